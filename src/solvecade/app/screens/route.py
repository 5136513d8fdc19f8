"""A route is the code behind one address. It describes its screen, and takes the input there."""

import abc
import functools
import math
import urllib.parse
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from msgspec.structs import replace

from solvecade.app.activities.activity import Activity, PlayOn
from solvecade.app.catalog import CatalogEntry
from solvecade.app.controls import Command, Effect, Field, Remark, link
from solvecade.app.form import Form
from solvecade.app.messages import Back, Press, SetField
from solvecade.app.options import Option
from solvecade.app.registry import CLOSED, ClosedInvitationError, Visitor
from solvecade.app.screen import Pager, Placeholder, Screen
from solvecade.app.tasks import Job
from solvecade.core.errors import InputError, SolvecadeError, quote, sentence

T = TypeVar("T")

UNSAVED = "unsaved"
"""The address of a screen that can't be found again, such as another program's replay."""


@dataclass(frozen=True)
class Later:
    """A redirect that takes a while to work out, so it is done in the background."""

    job: "Job[Redirect]"


class Route(abc.ABC):
    """`describe` registers each command and field as it adds it to the screen, so that only what is
    on the screen can be used."""

    key = ""
    """Names the open game or review that it shows, if any."""
    entry_in_view: CatalogEntry | None = None
    """The game that is being set up here, whose options then apply to pasted text."""

    def __init__(self, visitor: Visitor, address: str) -> None:
        self.visitor, self.address = visitor, address
        self.registry, self.context = visitor.registry, visitor.registry.context
        self.is_loading = False
        """Whether a `Later` that it returned is being worked out."""
        self._handlers: dict[str, tuple[Command, Callable[[], Redirect]]] = {}
        self._setters: dict[str, tuple[Option, Callable[[Any], object], Form | None]] = {}

    @abc.abstractmethod
    def describe(self) -> Screen: ...

    # What the session calls.

    def screen(self) -> Screen:
        self._handlers.clear()
        self._setters.clear()
        return self.describe()

    @property
    def version(self) -> object:
        """A value that changes when the screen does so without any input."""
        return None

    def press(self, message: Press) -> "Redirect":
        if message.name not in self._handlers:
            raise InputError(f"{quote(message.name)} can't be done here")
        command, handler = self._handlers[message.name]
        if command.refusal:
            raise InputError(command.refusal)
        return handler()

    def set_field(self, message: SetField) -> None:
        if message.name not in self._setters:
            raise InputError(f"there is no field {quote(message.name)} here")
        (option, setter, form), value = self._setters[message.name], message.value
        if isinstance(value, int) and 0 <= value < len(option.choices):
            setter(list(option.choices)[value])
        elif isinstance(value, str) and not self.context.is_graphical:
            setter(option.read(value, form.chosen if form else {}))
        elif isinstance(value, str) and not option.choices and len(value) <= option.longest:
            setter(value)  # It is still being typed, so it is checked only when the form is used.
        else:
            raise InputError(f"{quote(str(value))} won't do for {option.label.lower()}")

    def enter(self) -> None:  # noqa: B027
        pass

    def leave(self) -> None:  # noqa: B027
        pass

    def check_presence(self) -> None:  # noqa: B027
        """The visitor may have come or gone, or hidden the screen."""

    def reload(self) -> None:  # noqa: B027
        """Catch up with the saved file, which another copy of the program may have changed."""

    def hold(self, seconds: float) -> None:  # noqa: B027
        """The last move takes this long to show."""

    def wait(self, seconds: float) -> None:  # noqa: B027
        """Block until a job has a result for `tick`, or for at most so many seconds."""

    def tick(self) -> float | None:
        """It returns the seconds until it needs the next call, if it does."""
        return None

    def forced_redirect(self) -> "Redirect":
        """Where the visitor must go now, without having asked to."""
        return None

    # What `describe` calls.

    def command(self, command: Command, handler: Callable[[], "Redirect"] | None = None) -> Command:
        """A link needs no handler, and nor does a command that the front end carries out."""
        self._handlers[command.name] = command, handler or functools.partial(follow, command)
        return command

    def field(self, option: Option, value: object, setter: Callable[[Any], object]) -> Field:
        self._setters[option.name] = option, setter, None
        return option.as_field(value, "" if callable(option.placeholder) else option.placeholder)

    def form_field(self, form: Form, option: Option) -> Field:
        self._setters[option.name] = option, functools.partial(form.set, option), form
        return option.as_field(form.value(option), form.placeholder(option))

    def query_field(self, option: Option) -> Field:
        """A field whose value is kept in the address. Changing it goes back to the first page."""

        def keep_in_the_address(value: object) -> None:
            text = "" if value == option.default else _as_query(value)
            self.address = self.address_with(**{option.name: text, "page": ""})

        return self.field(option, self.query_value(option), keep_in_the_address)

    def page_of(self, items: Sequence[T]) -> tuple[Sequence[T], tuple[Pager, ...]]:
        """The items on the page that the address names, and a pager if there are other pages."""
        size, asked = self.visitor.rows_per_page, self.query.get("page", "")
        pages = max(1, math.ceil(len(items) / size))
        page = min(max(1, int(asked)), pages) if asked.isdecimal() and len(asked) < 10 else 1

        def turn(to: int, label: str, icon: str, key: str) -> Command:
            command = link(self.address_with(page=str(to) if to > 1 else ""), "", icon, key)
            command = replace(command, name=f"{icon} page", full_label=label)
            return self.command(command.unless(not 1 <= to <= pages, "there is no such page"))

        previous = turn(page - 1, "Previous page", "back", "pageup")
        following = turn(page + 1, "Next page", "next", "pagedown")
        pager = Pager(f"Page {page} of {pages}", previous, following)
        return items[(page - 1) * size : page * size], (pager,) if pages > 1 else ()

    @property
    def query(self) -> dict[str, str]:
        return split_address(self.address)[2]

    def query_value(self, option: Option) -> Any:
        asked = self.query.get(option.name)
        return next(
            (value for value in option.choices if _as_query(value) == asked), option.default
        )

    def address_with(self, **changes: str) -> str:
        """This address with other parameters. An empty one is left out."""
        query = {name: value for name, value in (self.query | changes).items() if value}
        encoded = urllib.parse.urlencode(query, errors="replace")
        return f"{self.address.partition('?')[0]}?{encoded}".removesuffix("?")


Redirect = str | Route | Activity | PlayOn | Later | Back | None
"""Where to go next: to an address, a route, a new activity, or back. None stays."""


class ErrorScreen(Route):
    """For an address that leads nowhere."""

    def __init__(self, visitor: Visitor, address: str, error: SolvecadeError) -> None:
        super().__init__(visitor, address)
        self.is_final = isinstance(error, ClosedInvitationError)
        self._remark = CLOSED if self.is_final else Remark("That can't be done", sentence(error))

    def describe(self) -> Screen:
        return Screen(title="Solvecade", blocks=(Placeholder("help", self._remark),))


class LoadingScreen(Route):
    def describe(self) -> Screen:
        return Screen(title="Solvecade", blocks=(Placeholder("history", Remark("Opening…", "")),))


def follow(command: Command) -> Redirect:
    """Where a command leads, if it is a link or goes back."""
    if command.effect is Effect.BACK:
        return Back()
    return command.text if command.effect is Effect.LINK else None


def split_address(address: str) -> tuple[str, str, dict[str, str]]:
    """`practice/mines?lesson=2` gives `practice`, `mines`, and the parameters."""
    path, _, query = address.partition("?")
    head, _, rest = path.partition("/")
    return head, rest, dict(urllib.parse.parse_qsl(query))


def _as_query(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
