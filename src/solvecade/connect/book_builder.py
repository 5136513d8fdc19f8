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
from solvecade.core.progress import Report
from solvecade.core.sealed import label_of

_MOST_POSITIONS = 2_000_000

Solve = Callable[[Iterable[Position]], Iterator[tuple[int, int]]]
"""It gives each position's score in turn, and the nodes that it took."""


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
    It takes `force` to put a shallower book in the place of a deeper one.
    """
    levels = [_open_ones([Position(shape)])]
    for discs in range(1, depth + 1):
        report(f"Listing positions of {count_of(discs, 'disc')}", 0, None)
        if len(levels[-1]) * shape.width > 3 * _MOST_POSITIONS:
            raise InputError(f"a {shape} book of {depth} discs is too big; try --depth {discs - 1}")
        levels.append(_successors(levels[-1]))
    earlier = None if force else _book_at(path)
    journal = _Journal(journal_of(path), shape)
    if earlier and earlier.shape == shape and not levels[-1].keys() <= journal.results.keys():
        # Hours of search might go by before the book's size showed this.
        beyond = _successors(levels[-1]).values()
        if beyond and all(earlier.score(position) is not None for position in beyond):
            raise _is_deeper(path, earlier)
    scores: dict[int, int] = {}
    frontier = levels.pop()
    while True:
        _solve_new(frontier, journal, solve, report)
        scores.update((key, journal.results[key][0]) for key in frontier)
        while levels:  # These need no search, as all that can follow them is known.
            scores.update((key, _by_successors(p, scores)) for key, p in levels.pop().items())
        book = Book.of(shape, scores)
        is_smaller = earlier is not None and len(book) < len(earlier)
        if not is_smaller:
            book.write(path)
        frontier = _successors(
            {k: p for k, p in frontier.items() if journal.results[k][1] >= costly}
        )
        if not frontier:
            if earlier and is_smaller:
                raise _is_deeper(path, earlier)
            return book


def journal_of(path: Path) -> Path:
    return path.with_name(path.name + ".journal")


def is_journal(path: Path) -> bool:
    """It has nothing but numbers, and the zeros that a crash may leave."""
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
    """Of whatever board it is for."""
    with contextlib.suppress(InputError):
        sizes = re.findall("[0-9]+", str(label_of(path).get("shape")))
        return Book.read(path, Shape(*map(int, sizes[:3])))
    return None


def _is_deeper(path: Path, book: Book) -> InputError:
    return InputError(
        f"{path} is a deeper book, of {count_of(len(book), 'position')} for {book.shape}: "
        "choose another --output, or overwrite it with --force"
    )


def _open_ones(positions: Iterable[Position]) -> dict[int, Position]:
    """By key, the distinct positions whose score takes a search."""
    distinct = {position.key: position for position in positions}
    return {
        key: p for key, p in sorted(distinct.items()) if not Bounds.by_the_rules(p).is_settled()
    }


def _successors(positions: dict[int, Position]) -> dict[int, Position]:
    return _open_ones(p.play(column) for p in positions.values() for column in p.columns)


def _by_successors(position: Position, scores: dict[int, int]) -> int:
    replies = map(position.play, position.columns)
    return -min(scores.get(reply.key, Bounds.by_the_rules(reply).low) for reply in replies)


def _solve(solver: Solver, limit: Limit, position: Position) -> int:
    return solver.solve(board_of(position), limit).low


def _solve_new(
    positions: dict[int, Position], journal: "_Journal", solve: Solve, report: Report
) -> None:
    new = {key: position for key, position in positions.items() if key not in journal.results}
    results = solve(new.values())
    for done, (key, position) in enumerate(new.items(), len(positions) - len(new)):
        discs = position.shape.area - position.empty
        report(f"Solving positions of {count_of(discs, 'disc')}", done, len(positions))
        journal.add(key, *next(results))


class _Journal:
    """A line for each solved position: its key, score and nodes, and a checksum."""

    def __init__(self, path: Path, shape: Shape) -> None:
        self._path, self._shape = path, shape
        self.results: dict[int, tuple[int, int]] = {}
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        for line in path.read_text("ascii", errors="replace").splitlines():
            with contextlib.suppress(ValueError):  # A line that a kill cut short is solved again.
                key, score, nodes, _ = map(int, line.split())
                if line == self._line(key, score, nodes):
                    self.results[key] = score, nodes

    def add(self, key: int, score: int, nodes: int) -> None:
        self.results[key] = score, nodes
        with self._path.open("a") as file:
            file.write("\n" + self._line(key, score, nodes))

    def _line(self, key: int, score: int, nodes: int) -> str:
        fields = f"{key} {score} {nodes}"
        return f"{fields} {zlib.crc32(f'{self._shape} {fields}'.encode())}"
