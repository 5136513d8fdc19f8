"""Users' own players, each in a process beside its worker's.

There one is built only once, can be stopped if it hangs, and takes nothing with it if it crashes.
"""

import contextlib
import functools
import operator
import pickle
import random
import threading
import uuid
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Self

import cloudpickle

from solvecade.core.errors import InputError, describe
from solvecade.lab.child import Child, ChildEndedError
from solvecade.lab.jobs import Crew

_MOST_FORFEITS_TOLD = 10

_hosts: dict[tuple[str, int], Child] = {}
"""In a worker: by the guest's token, and the worker's thread."""

_built: list[Any] = []
"""In a host: its guest."""


@dataclass(frozen=True)
class Guest:
    name: str
    recipe: bytes = field(repr=False)
    token: str = field(default_factory=lambda: uuid.uuid4().hex)

    @classmethod
    def made_by(cls, name: str, make: Callable[[], object]) -> Self:
        try:
            return cls(name, cloudpickle.dumps(make))
        except Exception as error:
            raise InputError(
                f"{name} can't be copied to a worker ({describe(error)}): leave out jobs and "
                "scheduler, or give it as a class, which each worker builds"
            ) from error

    def call(self, method: str, *arguments: object, seconds: float | None = None) -> Any:
        """After `ChildEndedError`, the next call builds it again. That is outside the `seconds`."""
        key = self.token, threading.get_ident()
        host = _hosts.pop(key, None) or self._new_host()
        use = functools.partial(_use, operator.methodcaller(method, *arguments))
        try:
            return host.call(use, seconds)
        finally:
            if host.is_running:
                _hosts[key] = host

    def _new_host(self) -> Child:
        host = Child()
        try:
            host.call(functools.partial(_build, self.name, self.recipe))
        except ChildEndedError as error:
            raise InputError(f"can't load {self.name}: it {error}") from None
        return host


@contextlib.contextmanager
def hosting(crew: Crew, guests: Iterable[Guest]) -> Iterator[None]:
    """Their processes end with this block."""
    try:
        yield
    finally:
        if tokens := {guest.token for guest in guests}:
            crew.on_each(functools.partial(_dismiss, tokens))


def patience_for(move_time: float) -> float:
    """Keeping to its time is up to a guest. Only after this long is it taken to have hung."""
    return 10 * move_time + 5


class Forfeits:
    """The first few are told."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell, self._count = tell, 0

    def tell_of(self, name: str, occasion: str, reason: str) -> None:
        self._count += 1
        if self._count <= _MOST_FORFEITS_TOLD:
            self._tell(f"{name} forfeits {occasion}: {reason}")
        elif self._count == _MOST_FORFEITS_TOLD + 1:
            self._tell("More forfeits follow, which are only counted.")


def seed_global_chance(seed: int) -> None:
    """What a user's code draws from `random` or NumPy then doesn't depend on its worker."""
    import numpy

    random.seed(seed)
    numpy.random.seed(seed)


@contextlib.contextmanager
def global_chance_kept() -> Iterator[None]:
    """For seeding it in the user's own process."""
    import numpy

    python_state, numpy_state = random.getstate(), numpy.random.get_state(legacy=False)
    try:
        yield
    finally:
        random.setstate(python_state)
        numpy.random.set_state(numpy_state)


def _dismiss(tokens: set[str]) -> None:
    for key in [key for key in list(_hosts) if key[0] in tokens]:
        _hosts.pop(key).close()


def _build(name: str, recipe: bytes) -> None:
    seed_global_chance(0)
    try:
        _built.append(pickle.loads(recipe)())
    except InputError:
        raise
    except Exception as error:
        raise InputError(f"can't load {name}: {describe(error)}") from None


def _use(call: Callable[[Any], object]) -> object:
    return call(_built[0])
