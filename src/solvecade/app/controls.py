"""The small things that every screen is made of: text, commands and fields."""

import enum

from msgspec import Struct
from msgspec.structs import replace


class Remark(Struct, frozen=True):
    """A heading, and the words under it."""

    heading: str
    words: str


class Group(enum.StrEnum):
    """Beside a board, the commands of one group are drawn together."""

    MAIN = "main"
    PACE = "pace"
    """Commands that start or stop the moves."""
    NEXT = "next"
    """What to do after this."""
    ASIDE = "aside"
    ANSWER = "answer"
    """The replies to a friend's request."""
    STEPS = "steps"
    """Commands that go along a line of moves, or of sizes."""
    MORE = "more"
    """Commands that are out of sight until the player asks for more."""
    LEVELS = "levels"
    """The opponents to play on against. They are shown with `MORE`."""


class Effect(enum.StrEnum):
    """What a front end does when a command is used."""

    PRESS = "press"
    """Send `Press` with the command's name. This is right for the next two as well."""
    LINK = "link"
    """It leads to the address in the command's `text`, so a page can draw it as a link."""
    BACK = "back"
    """It goes back, so a page can use the browser's own history."""
    COPY = "copy"
    """Put the command's `text` on the clipboard."""
    COPY_LINK = "copy-link"
    """Copy a link to the address in its `text`."""
    COPY_PICTURE = "copy-picture"
    """Copy a picture of the board, or where that can't be done, its `text`."""
    PASTE = "paste"
    """Get text from the player, and send `Paste`."""
    OPEN_FILE = "open-file"
    """Get a file with one of the endings in its `text`, and send `OpenFile`."""
    SAVE_FILE = "save-file"
    """Send `Press`, and give the player the `download` of the screen that comes back."""


class Command(Struct, frozen=True):
    """A button, with its key. Its `name` is unique on the screen."""

    name: str
    label: str
    key: str = ""
    group: Group = Group.MAIN
    about: str = ""
    """What it does, for a tooltip or the terminal's help."""
    icon: str = ""
    full_label: str = ""
    """For a screen reader, where the label is missing or needs its surroundings to make sense."""
    effect: Effect = Effect.PRESS
    text: str = ""
    refusal: str = ""
    """If it can't be used now, the reason."""
    is_on: bool | None = None
    """None unless it is a switch."""
    is_primary: bool = False
    question: Remark | None = None
    """To be asked first, as the command can't be undone."""
    key_question: Remark | None = None
    """To be asked first only if its key was pressed, which is easily done by accident."""
    confirm_label: str = ""
    """The answer to either question that goes ahead. By default it is the label."""
    uses_solver: bool = False

    def unless(self, is_refused: bool, reason: str) -> "Command":
        """The same command, refused for this reason if the condition holds. An earlier one wins."""
        return replace(self, refusal=reason) if is_refused and not self.refusal else self


def link(address: str, label: str, icon: str = "", key: str = "", about: str = "") -> Command:
    """A command that goes to an address."""
    name = address or "menu"
    return Command(name, label, key, about=about, icon=icon, effect=Effect.LINK, text=address)


class Field(Struct, frozen=True, kw_only=True):
    """One of its `choices`, by number from 0, or if it has none, a line of text."""

    name: str
    label: str
    value: int | str
    choices: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    """A line about each choice, if they need explaining."""
    about: str = ""
    expects: str = ""
    """The choices in a few words, for a question in the terminal."""
    placeholder: str = ""
    longest: int = 60
    keys: tuple[str, ...] = ()
    """The two keys that step down and up through the choices."""
    takes_focus: bool = False
