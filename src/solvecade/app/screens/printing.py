"""Making a sheet to print, with the choices of a game's set-up."""

import functools
import pkgutil
import random
from collections.abc import Callable

from solvecade.app.catalog import entry_of
from solvecade.app.controls import Command, Effect, Remark
from solvecade.app.form import Form
from solvecade.app.options import Option, choices_of
from solvecade.app.registry import Visitor
from solvecade.app.screen import Block, Download, Screen, Setting, Submit
from solvecade.app.screens.route import Later, Route, split_address
from solvecade.core.limit import Limit

MakeSheet = Callable[[int, Limit], str]
"""It is given the number of puzzles."""

_COUNT = Option("count", "Puzzles", 4, choices_of((1, 2, 4, 6, 8, 12, 24)), "How many to print.")
_MAKE = Command("make", "Make the sheet", "return", icon="print", is_primary=True)
_SAVE = Command(
    "save", "Save it", "return", icon="export", effect=Effect.SAVE_FILE, is_primary=True
)


class PrintScreen(Route):
    """`print/KIND` takes its board from that game's set-up. With `make`, it prints one puzzle."""

    def __init__(self, visitor: Visitor, address: str, make: MakeSheet | None = None) -> None:
        super().__init__(visitor, address)
        self._count, self._has_a_count = _COUNT.default, make is None
        self._make = make or self._from_the_set_up(split_address(address)[1])
        self._sheet: Download | None = None

    def describe(self) -> Screen:
        count = self.field(_COUNT, self._count, self._set_the_count)
        blocks: list[Block] = [Setting(_COUNT.label, _COUNT.about, (count,))] * self._has_a_count
        if self._sheet:
            remark = Remark("It is ready", "Save it, open the file in a browser, and print it.")
            blocks.append(Submit(remark, self.command(_SAVE)))
        else:
            words = "Making it…" if self.is_loading else "The answers get a page of their own."
            make = self.command(_MAKE, lambda: Later(self._make_the_sheet))
            blocks.append(Submit(Remark("For A4 or Letter", words), make))
        return Screen(title="Print", blocks=tuple(blocks), download=self._sheet)

    def _from_the_set_up(self, kind: str) -> MakeSheet:
        chosen = Form(self.context, kind, entry_of(kind).type.OPTIONS).chosen
        sheet_for = pkgutil.resolve_name(f"solvecade.app.games.{kind}.paper:sheet_for")
        return functools.partial(sheet_for, chosen, random.Random(self.context.seed))

    def _set_the_count(self, count: int) -> None:
        self._count, self._sheet = count, None

    def _make_the_sheet(self, limit: Limit) -> None:
        count, text = self._count, self._make(self._count, limit)
        if count == self._count:
            self._sheet = Download("puzzles.html", text.encode())
