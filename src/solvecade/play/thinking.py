"""Work in the background, so that a front end never freezes. Only this knows of threads."""

import atexit
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from solvecade.core.limit import Deadline, Limit

A = TypeVar("A")

Job = Callable[[Limit], A]

_running: set["_Thought"] = set()


class Thinking:
    """One activity's jobs, each under a name. A job's answers go to its `then`, in `take_in`.

    A job that is cancelled, or replaced by another of its name, is never heard of again.
    """

    def __init__(self) -> None:
        self._thoughts: dict[str, _Thought] = {}
        self._news = threading.Event()

    def __bool__(self) -> bool:
        return bool(self._thoughts)

    def __iter__(self) -> Iterator[str]:
        return iter(self._thoughts)

    def start(
        self, name: str, job: Job[A], then: Callable[[A], object], seconds: float | None = None
    ) -> None:
        self.stream(name, lambda limit: [job(limit)], then, seconds)

    def stream(
        self,
        name: str,
        job: Job[Iterable[A]],
        then: Callable[[A], object],
        seconds: float | None = None,
    ) -> None:
        """For a job that gives one answer after another."""
        self.cancel(name)
        self._thoughts[name] = _Thought(job, then, seconds, self._news)

    def cancel(self, name: str) -> None:
        if thought := self._thoughts.pop(name, None):
            thought.stop.set()

    def cancel_all(self) -> None:
        for name in list(self):
            self.cancel(name)

    def wait(self, seconds: float) -> None:
        """Until there may be something to take in, or for so long."""
        if self._thoughts:
            Deadline().within(seconds).wait_for(self._news)

    def take_in(self) -> bool:
        """Say whether there was anything. What a job raised is raised here."""
        self._news.clear()
        has_news = False
        for name, thought in list(self._thoughts.items()):
            is_done = thought.done.is_set()
            while thought.answers and self._thoughts.get(name) is thought:
                has_news, answer = True, thought.answers.popleft()
                if is_done and not (thought.answers or thought.failure):
                    del self._thoughts[name]
                thought.then(answer)
            if is_done and self._thoughts.get(name) is thought:
                del self._thoughts[name]
                has_news = True
                if thought.failure:
                    raise thought.failure
        return has_news


class _Thought:
    def __init__(
        self,
        job: Job[Iterable[Any]],
        then: Callable[[Any], object],
        seconds: float | None,
        news: threading.Event,
    ) -> None:
        self.then, self._news = then, news
        self.stop, self.done = threading.Event(), threading.Event()
        self.answers: deque[Any] = deque()
        self.failure: BaseException | None = None
        _running.add(self)
        limit = Limit(time=seconds, stop=self.stop)
        threading.Thread(target=self._run, args=(job, limit), daemon=True).start()

    def _run(self, job: Job[Iterable[Any]], limit: Limit) -> None:
        try:
            answers = job(limit)
            if isinstance(answers, list):  # They are all there, so the end comes with them.
                self.answers += answers
            else:
                for answer in answers:
                    self.answers.append(answer)
                    self._news.set()
        except BaseException as failure:
            self.failure = failure
        _running.discard(self)
        self.done.set()
        self._news.set()


@atexit.register
def _stop_thinking() -> None:
    """Let each search leave its table before the program frees it. A user's bot may never stop."""
    thoughts, deadline = list(_running), Deadline().within(0.1)
    for thought in thoughts:
        thought.stop.set()
    for thought in thoughts:
        deadline.wait_for(thought.done)
