"""Short sounds, made from sine waves."""

import array
import contextlib
import math
import os
from collections.abc import Iterator

import pygame

from solvecade.looks.tunes import TUNES

_RATE = 22050


class Speaker:
    """With no audio device it is silent."""

    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] | None = None

    def prepare(self) -> None:
        """Opening the device takes a while, so do it when nothing is moving."""
        if self._sounds is None:
            self._sounds = {}
            with contextlib.suppress(pygame.error, NotImplementedError), _without_stderr():
                pygame.mixer.init(_RATE, -16, 1, allowedchanges=0)
                self._sounds = {
                    name: pygame.mixer.Sound(buffer=_samples(tune)) for name, tune in TUNES.items()
                }

    def play(self, name: str) -> None:
        self.prepare()
        if self._sounds:
            self._sounds[name].play()


def _samples(tune: tuple[tuple[float, float], ...]) -> bytes:
    samples = array.array("h")
    for pitch, seconds in tune:
        count = int(seconds * _RATE)
        for i in range(count):
            phase = math.tau * pitch * i / _RATE
            loudness = min(1, i / 60) * (1 - i / count) ** 2  # A sudden start would click.
            samples.append(int(7000 * loudness * (math.sin(phase) + math.sin(2 * phase) / 3)))
    return samples.tobytes()


@contextlib.contextmanager
def _without_stderr() -> Iterator[None]:
    """ALSA prints a screenful when it finds no device."""
    with contextlib.ExitStack() as undo:
        with contextlib.suppress(OSError):  # There may be no standard error.
            kept = os.dup(2)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, 2)
            with open(os.devnull, "w") as nowhere:
                os.dup2(nowhere.fileno(), 2)
        yield
