"""Using a screen that has no board.

A screen with a `Submit` is a form, and asks for each field in turn. On any other screen, the player
names a field or a command.
"""

from rich.text import Text

from solvecade.app.controls import Command, Field
from solvecade.app.messages import Back, SetField
from solvecade.app.options import Option
from solvecade.app.screen import Banner, GameCards, Screen, Submit, parts_of
from solvecade.core.display import printable
from solvecade.core.errors import InputError, quote, sentence
from solvecade.terminal import blocks
from solvecade.terminal.console import HELP, Console
from solvecade.terminal.host import Host

_MOST_CHOICES_IN_A_QUESTION = 4


def print_screen(console: Console, screen: Screen) -> None:
    """A form's fields and tools are left out, as its questions follow."""
    shown, tools = screen.blocks, blocks.typed_as(screen.tools)
    advice = "Type back to go back, or quit to leave."
    if any(parts_of(screen, Submit)):
        shown = tuple(block for block in shown if not any(parts_of(block, Field)))
        tools, advice = Text(), ""
    elif any(parts_of(screen, GameCards)):
        advice = "Press Enter to take the answer in brackets, or type quit to leave."
    elif any(parts_of(screen, Field)):
        advice = f"To change what is in brackets, type the name before it. {advice}"
    if not any(parts_of(screen, Banner)):
        console.say()
    title = Text(printable(screen.title), "bold")
    console.say(blocks.paragraphs((title, *map(blocks.text_of, shown), tools, Text(advice))), "\n")


def take_input(host: Host) -> None:
    """Ask until something has been done, after which the screen should be printed again."""
    while True:
        if submit := next(parts_of(host.screen, Submit), None):
            is_done = _fill_in(host, submit.command.name)
        else:
            is_done = _ask_what_to_do(host)
        if is_done:
            return


def _fill_in(host: Host, submit_name: str) -> bool:
    """An answer may add fields or take some away, so the screen is read again after each."""
    asked: list[Field] = []
    while field := next(
        (f for f in parts_of(host.screen, Field) if all(f.name != a.name for a in asked)), None
    ):
        if all(field.notes != earlier.notes for earlier in asked):
            _print_the_notes(host.console, field)
        if _ask_for(host, field, submit_name):
            return True
        asked.append(field)
    return host.use(next(parts_of(host.screen, Submit)).command)


def _print_the_notes(console: Console, field: Field) -> None:
    if field.notes:
        console.say()
        for number, (choice, note) in enumerate(zip(field.choices, field.notes, strict=True), 1):
            console.say((f"{number:>3}  {choice:<10}", "bold"), note)
        console.say(field.about, "\n")


def _ask_for(host: Host, field: Field, submit_name: str = "") -> bool:
    """Ask until the field has a good answer. Return True if the player used a command instead."""
    question = field.label
    if field.expects and not field.notes and len(field.choices) <= _MOST_CHOICES_IN_A_QUESTION:
        question += f": {field.expects}"
    while answer := host.console.ask(f"{question} [{blocks.value_of(field)}]:"):
        command = _command_named(host.screen, answer)
        if answer.lower() == "back":
            return host.send(Back())
        if answer.lower() in HELP:
            host.console.say(field.about or printable(f"Type {field.expects or 'it as text'}."))
        elif command and command.name != submit_name:
            if host.use(command):
                return True
        elif host.send(SetField(field.name, answer)):
            break
    return False


def _ask_what_to_do(host: Host) -> bool:
    screen, console = host.screen, host.console
    games = {kind: card for cards in parts_of(screen, GameCards) for kind, card in cards.cards}
    default = next(iter(games), "back")
    answer = console.ask(f"{'Game' if games else 'What next'} [{default}]:") or default
    if answer.lower() in HELP:
        return True
    if answer.lower() == "back":
        return host.send(Back())
    if command := _command_named(screen, answer):
        return host.use(command)
    for field in parts_of(screen, Field):
        if f"{answer} ".lower().startswith(f"{field.label.lower()} "):
            if value := answer[len(field.label) :].strip():
                return host.send(SetField(field.name, value))
            _ask_for(host, field)
            return True
    if not games:
        console.say(f"{quote(answer)} is not on this screen: type help to see it again.")
        return False
    choice = Option("game", "Game", default, {kind: card.label for kind, card in games.items()})
    try:
        return host.use(games[choice.read(answer, {})])
    except InputError as error:
        console.say(sentence(error))
        return False


def _command_named(screen: Screen, answer: str) -> Command | None:
    """A label will do as well as a name, unless several commands share it."""
    commands, typed = list(parts_of(screen, Command)), " ".join(answer.lower().split())
    found = [c for c in commands if typed in (c.name.lower(), c.full_label.lower())]
    found = found or [command for command in commands if typed == command.label.lower()]
    return found[0] if len(found) == 1 else None
