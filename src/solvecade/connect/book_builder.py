"""Building an opening book, and checking one.

A book has every position up to some number of discs. Beyond that, it follows the positions that
were costly to solve, as the ones that come after them are the likeliest to be costly too.
"""

import contextlib
import random
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from solvecade.connect.board import Board, board_of
from solvecade.connect.bulk import solve_each
from solvecade.connect.engine.book import Book
from solvecade.connect.engine.engine import Options
from solvecade.connect.engine.root import Bounds
from solvecade.connect.position import Position
from solvecade.connect.shape import Shape
from solvecade.connect.solver import Solver
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.limit import Limit
from solvecade.core.output import ResumeLog, Row
from solvecade.core.progress import Report
from solvecade.core.sealed import label_of

_MOST_POSITIONS = 2_000_000

Solve = Callable[[Iterable[Position]], Iterator[tuple[int, int]]]
"""Yields each position's score, and the nodes that its search took."""


class _Journal(ResumeLog):
    """A line for each solved position, with its key, its score, its nodes and a checksum.

    Builds of any depth share the results, so these are looked up by key. A damaged line is
    ignored, and its position is solved again.
    """

    def __init__(self, path: Path, shape: Shape) -> None:
        super().__init__(str(path))
        self._shape = shape
        self.results = {row["key"]: row for row in self.rows() if row}

    def encode(self, row: Row) -> str:
        fields = f"{row['key']} {row['score']} {row['nodes']}"
        return f"\n{fields} {zlib.crc32(f'{self._shape} {fields}'.encode())}"

    def decode(self, line: bytes) -> Row:
        key, score, nodes, _ = map(int, line.split())
        row = {"key": key, "score": score, "nodes": nodes}
        return row if self.encode(row).encode().split() == line.split() else {}


def build_book(
    shape: Shape,
    path: Path,
    depth: int,
    costly: int,
    solve: Solve,
    report: Report,
    force: bool = False,
) -> Book:
    """Write a book with all positions of up to `depth` discs, and the successors of `costly` ones.

    Each result goes to a journal beside the book at once, and a later build starts from that.
    A deeper book at the path is replaced only with `force`.
    """
    levels = [_unsettled([Position(shape)])]
    for discs in range(1, depth + 1):
        report(f"Listing positions of {count_of(discs, 'disc')}", 0, None)
        if len(levels[-1]) * shape.width > 3 * _MOST_POSITIONS:
            raise InputError(f"a {shape} book of {depth} discs is too big; try --depth {discs - 1}")
        levels.append(_successors(levels[-1]))
    earlier, frontier = None if force else _book_at(path), levels.pop()
    path.parent.mkdir(parents=True, exist_ok=True)
    with _Journal(journal_of(path), shape) as journal:
        if earlier and earlier.shape == shape and not frontier.keys() <= journal.results.keys():
            # Refuse now, or hours of search might pass before the new book's size showed this.
            beyond = _successors(frontier).values()
            if beyond and all(earlier.score(position) is not None for position in beyond):
                raise _deeper_book_error(path, earlier)
        scores: dict[int, int] = {}
        while True:
            _solve_new(frontier, journal, solve, report)
            scores.update((key, journal.results[key]["score"]) for key in frontier)
            while levels:  # These need no search, as all that can follow them is known.
                scores.update((key, _by_successors(p, scores)) for key, p in levels.pop().items())
            book = Book.of(shape, scores)
            is_smaller = earlier is not None and len(book) < len(earlier)
            if not is_smaller:
                book.write(path)
            frontier = _successors(
                {key: p for key, p in frontier.items() if journal.results[key]["nodes"] >= costly}
            )
            if not frontier:
                if earlier and is_smaller:
                    raise _deeper_book_error(path, earlier)
                return book


def journal_of(path: Path) -> Path:
    return path.with_name(path.name + ".journal")


def is_journal(path: Path) -> bool:
    """A journal has nothing but numbers, and the zero bytes that a crash may leave."""
    with path.open("rb") as file:
        return bool(re.fullmatch(rb"[-0-9 \r\n\0]*", file.read(200)))


def check_book(
    book: Book, sample: int, seed: int | None, options: Options
) -> Iterator[tuple[Board, int, int]]:
    """Search a sample of entries again. Each gives its board, the book's score and the search's."""
    entries = [
        book.entry(i) for i in random.Random(seed).sample(range(len(book)), min(sample, len(book)))
    ]
    with contextlib.closing(
        solve_each(_solve, (position for position, _ in entries), options)
    ) as results:
        for (position, score), searched in zip(entries, results, strict=True):
            yield board_of(position), score, searched


def _book_at(path: Path) -> Book | None:
    """The book in this file, whatever board it is for."""
    with contextlib.suppress(InputError):
        sizes = re.findall("[0-9]+", str(label_of(path).get("shape")))
        return Book.read(path, Shape(*map(int, sizes[:3])))
    return None


def _deeper_book_error(path: Path, book: Book) -> InputError:
    return InputError(
        f"{path} is a deeper book, of {count_of(len(book), 'position')} for {book.shape}: "
        "choose another --output, or overwrite it with --force"
    )


def _unsettled(positions: Iterable[Position]) -> dict[int, Position]:
    """By key, the distinct positions whose score takes a search."""
    distinct = {position.key: position for position in positions}
    return {
        key: p for key, p in sorted(distinct.items()) if not Bounds.by_the_rules(p).is_settled()
    }


def _successors(positions: dict[int, Position]) -> dict[int, Position]:
    return _unsettled(p.play(column) for p in positions.values() for column in p.columns)


def _by_successors(position: Position, scores: dict[int, int]) -> int:
    replies = map(position.play, position.columns)
    return -min(scores.get(reply.key, Bounds.by_the_rules(reply).low) for reply in replies)


def _solve(solver: Solver, limit: Limit, position: Position) -> int:
    return solver.solve(board_of(position), limit).low


def _solve_new(
    positions: dict[int, Position], journal: _Journal, solve: Solve, report: Report
) -> None:
    new = {key: position for key, position in positions.items() if key not in journal.results}
    results = solve(new.values())
    for done, (key, position) in enumerate(new.items(), len(positions) - len(new)):
        discs = position.shape.area - position.empty
        report(f"Solving positions of {count_of(discs, 'disc')}", done, len(positions))
        score, nodes = next(results)
        journal.results[key] = row = {"key": key, "score": score, "nodes": nodes}
        journal.append([row])
