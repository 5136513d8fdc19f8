"""Keeping the variations and notes in a record's tree together with its saved game."""

import contextlib
from collections.abc import Iterator
from typing import Any

from solvecade.app.record import Record
from solvecade.app.storage import notes
from solvecade.app.storage.store import Store
from solvecade.app.storage.types import Step
from solvecade.app.tree import Node
from solvecade.core.errors import InputError, SolvecadeError

LONGEST_NOTE = 500


class Study:
    """Each change is saved by itself, so two pages can work on one game. Until the record has a
    saved game, changes are kept only in its tree."""

    def __init__(self, store: Store, record: Record[Any]) -> None:
        self._store, self._record = store, record

    def load(self) -> None:
        """Add what is saved to the tree. A damaged line is kept as far as it follows the rules."""
        record = self._record
        line, ply = list(record.line), record.ply
        for moves, note in notes.notes_of(self._store, record.saved.id) if record.saved else ():
            record.go_to(0)
            with contextlib.suppress(InputError):
                for move in moves:
                    record.add(Step(move, 0.0))
                record.here.note = note
        record.go_to(0)
        record.line[:] = line
        record.go_to(ply)

    def keep_the_variation(self) -> None:
        """Save the moves up to the cursor."""
        if saved := self._record.saved:
            notes.save_variation(self._store, saved.id, self._moves)

    def write_note(self, text: str) -> None:
        """The note is for the position at the cursor."""
        if len(text := text.strip()) > LONGEST_NOTE:
            raise InputError(f"a note can have {LONGEST_NOTE} characters, and this has {len(text)}")
        self._record.here.note = text = text.encode(errors="replace").decode()
        if saved := self._record.saved:
            notes.save_note(self._store, saved.id, self._moves, text)

    def delete_from_here(self) -> None:
        """Take out the move at the cursor, with all that follows it."""
        record, moves, node = self._record, self._moves, self._record.here
        record.go_to(record.ply - 1)
        record.here.children.remove(node)
        if record.saved:
            notes.delete_variation(self._store, record.saved.id, moves)
            self.keep_the_variation()

    def save_as_new(self, main_line: list[Node[Any]]) -> None:
        """Put a record that has no saved game into the history, as a study."""
        study = Record(self._record.game, (node.step for node in main_line[1:]))
        study.is_a_study = self._record.is_a_study = True
        study.save(self._store)
        if not study.saved:
            raise SolvecadeError("the study can't be saved, as games can't be saved here")
        self._record.saved = study.saved
        for moves, node in each_position(main_line[0]):
            if node.note or not node.children:
                notes.save_note(self._store, study.saved.id, moves, node.note)

    @property
    def _moves(self) -> list[str]:
        return [step.move for step in self._record.steps()]


def each_position(root: Node[Any]) -> Iterator[tuple[tuple[str, ...], Node[Any]]]:
    """Each node of a tree with the moves that lead to it. The main line comes first."""
    waiting: list[tuple[tuple[str, ...], Node[Any]]] = [((), root)]
    while waiting:
        moves, node = waiting.pop()
        yield moves, node
        waiting += (((*moves, child.step.move), child) for child in reversed(node.children))
