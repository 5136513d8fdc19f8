"""Working through a stream on several threads, with the results in the stream's order."""

import contextlib
import queue
import threading
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_AHEAD = 256
"""How far the threads may get past a slow item. It bounds the memory."""


def in_order(
    workers: Sequence[Callable[[T], R]], items: Iterable[T], stop: threading.Event
) -> Generator[R, None, None]:
    """Give each item to a worker that is free, and yield each result as soon as it is due.

    The items are read in a thread too, so waiting for the next one holds no result back. However
    this ends, `stop` is set, and the workers must then finish quickly.
    """
    free: queue.SimpleQueue[Callable[[T], R]] = queue.SimpleQueue()
    for worker in workers:
        free.put(worker)
    due: queue.Queue[Future[R] | Exception | None] = queue.Queue(_AHEAD)
    pool = ThreadPoolExecutor(len(workers))

    def work(item: T) -> R:
        worker = free.get()
        try:
            return worker(item)
        finally:
            free.put(worker)

    def feed() -> None:
        try:
            for item in items:
                due.put(pool.submit(work, item))
            due.put(None)
        except Exception as error:
            due.put(error)

    threading.Thread(target=feed, daemon=True).start()
    try:
        while (result := due.get()) is not None:
            if isinstance(result, Exception):
                raise result
            while not result.done():  # An endless wait would hold Ctrl-C back on Windows.
                with contextlib.suppress(TimeoutError):
                    result.exception(timeout=0.05)
            yield result.result()
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)
        while not due.empty():  # The feeder may be waiting for room.
            due.get()
