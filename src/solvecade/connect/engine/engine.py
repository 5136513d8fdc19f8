"""Everything that the solver has for one board shape: its book, its network and its kernel."""

import contextlib
import functools
import numbers
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from solvecade.connect.engine.book import find_book
from solvecade.connect.engine.compiled import first_recipe, tuned_after_long_work, tuned_recipe
from solvecade.connect.engine.root import Bounds
from solvecade.connect.engine.searcher import Searcher
from solvecade.connect.engine.weights import find_weights
from solvecade.connect.position import Position
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError, wrong_type
from solvecade.core.limit import IN_A_BROWSER, Deadline
from solvecade.core.native.kernels import Kernel, kernel_for
from solvecade.core.native.threads import available_cores

DEFAULT_MEGABYTES = 32 if IN_A_BROWSER else 128
"""The table size for computer players and bulk jobs' workers, as many may run at once."""

MOST_THREADS = 256


def megabytes_to_spare() -> int:
    """The table size for a solver that runs alone: an eighth of the memory, up to 1,000 MB."""
    import psutil

    return min(1000, int(psutil.virtual_memory().total) // 2**20 // 8)


@dataclass(frozen=True)
class Options:
    """An engine's settings.

    `free_threads`, if given, says how many of the threads a search may use at the moment. With
    `plain`, the plain solver may answer while the kernel compiles. Its node counts differ from the
    kernel's, so work that must be repeatable leaves that off.
    """

    megabytes: float = DEFAULT_MEGABYTES
    threads: int | None = None
    book: bool = True
    free_threads: Callable[[], int] | None = None
    plain: bool = False

    @classmethod
    def for_solving(cls, megabytes: float | None, threads: int | None, book: bool) -> "Options":
        """The options that suit a person who is waiting for exact scores."""
        size = megabytes_to_spare() if megabytes is None else megabytes
        return cls(size, threads, book, plain=True)

    def __post_init__(self) -> None:
        if not isinstance(self.megabytes, numbers.Real):
            raise wrong_type("memory", "a number of MB", self.megabytes)
        if not isinstance(self.threads, numbers.Integral | None):
            raise wrong_type("threads", "a whole number", self.threads)
        if not 1 <= self.megabytes < float("inf"):
            raise InputError(f"the table needs at least 1 MB of memory, not {self.megabytes}")
        if self.threads is not None and not 1 <= self.threads <= MOST_THREADS:
            raise InputError(f"threads must be from 1 to {MOST_THREADS}, not {self.threads}")

    @property
    def thread_count(self) -> int:
        return self.threads or available_cores()


class Engine:
    """The solver for one shape. Its kernel is compiled at the first search, or by `prepare`."""

    def __init__(self, shape: Shape, options: Options) -> None:
        self.shape, self._options = shape, options
        self._book = find_book(shape) if options.book else None
        self._network = find_weights(shape)
        self._searcher: Searcher | None = None

    def at_a_glance(self, position: Position) -> Bounds:
        """The bounds on the score that the rules and the book give, with no search."""
        score = self._book.score(position) if self._book else None
        return Bounds.by_the_rules(position) if score is None else Bounds(position, score, score)

    @property
    def is_ready(self) -> bool:
        """Whether its kernel is loaded, so that a search won't wait for the compiler."""
        return self._searcher is not None

    def prepare(self) -> Kernel:
        """The kernel to start with. If it isn't cached, it starts compiling in the background."""
        return kernel_for(first_recipe(self.shape, learned=self._network is not None))

    def wants_a_plain_answer(self) -> bool:
        """Whether the plain solver should try first, as the kernel is still being compiled."""
        return self._options.plain and not self.is_ready and self.prepare().is_compiling()

    def searcher(self, deadline: Deadline) -> Searcher | None:
        """The searcher, ready for a new position, or None if the compiler misses the deadline."""
        if self._searcher is None:
            learned = self._network is not None
            first = first_recipe(self.shape, learned=learned)
            tuned = tuned_recipe(self.shape, learned=learned)
            successor = None if first == tuned else functools.partial(tuned_after_long_work, tuned)
            kernel = kernel_for(first)
            if not kernel.wait(deadline):
                return None
            self._searcher = Searcher(
                self.shape,
                kernel,
                megabytes=self._options.megabytes,
                threads=self._options.thread_count,
                free_threads=self._options.free_threads,
                network=self._network,
                book=self._book,
                successor=successor,
            )
        self._searcher.begin()
        return self._searcher


class Engines:
    """Keeps the engine for the shape that was last used, and lends it to one thread at a time."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self._engine: Engine | None = None
        self._lock = threading.Lock()
        self._borrowing_thread: int | None = None

    def __reduce__(self) -> tuple[type["Engines"], tuple[Options]]:
        """A pickled copy has the same options, and starts with an empty table."""
        return Engines, (self.options,)

    @contextlib.contextmanager
    def using(self, shape: Shape) -> Iterator[Engine]:
        """A thread that has the engine already gets a spare one, as it would wait for ever. That
        happens in a browser, where a job runs on top of a paused one."""
        if self._borrowing_thread == threading.get_ident():
            yield Engine(shape, self.options)
            return
        with self._lock:
            if self._engine is None or self._engine.shape != shape:
                self._engine = Engine(shape, self.options)
            self._borrowing_thread = threading.get_ident()
            try:
                yield self._engine
            finally:
                self._borrowing_thread = None
