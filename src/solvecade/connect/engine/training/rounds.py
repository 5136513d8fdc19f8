"""Training a network in rounds. Each round samples searches that use the last round's network."""

import contextlib
import functools
import hashlib
import io
import itertools
import threading
from pathlib import Path
from typing import Any, NamedTuple

import numpy
from numpy.typing import NDArray

from solvecade import __version__
from solvecade.connect.engine.cropping import Crop
from solvecade.connect.engine.network_layout import NetworkLayout
from solvecade.connect.engine.training.fitting import Network
from solvecade.connect.engine.training.samples import Openings, Samples, make_samples
from solvecade.connect.engine.weights import write_weights
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError
from solvecade.core.folders import cache_folder
from solvecade.core.jobs import Threads
from solvecade.core.progress import Report
from solvecade.core.sealed import read_sealed, write_sealed

_SHARES = (0.05, 0.15, 0.8)
"""The part of the samples that each round makes."""

_CHUNK, _CHUNK_OF_A_MIXTURE = 20_000, 5_000
_EPOCHS = 5


class _Chunk(NamedTuple):
    openings: Openings
    seed: str
    size: int


def train(
    shape: Shape,
    path: Path,
    *,
    samples: int,
    openings: list[Openings],
    seed: int,
    threads: int,
    report: Report,
    refined: bytes = b"",
) -> None:
    """Write weights to the path. Samples are cached, so that a killed run can resume.

    The `openings` take equal shares, and their boards must fit the network for `shape`. With
    `refined`, there is one round, which starts from those weights and ends halfway back to them.
    """
    layout = NetworkLayout(shape)
    if shape.width < 2 or not shape.lines:
        raise InputError(f"a {shape} board has no moves worth ordering")
    if layout.tables["position"][0] >= 1 << 16:
        raise InputError(f"a {shape} board has too many lines for the network")
    weights, gathered, shares = refined, [], (1,) if refined else _SHARES
    columns = max(kind.shape.width for kind in openings)
    for number, share in enumerate(shares, 1):
        stage = f"Round {number} of {len(shares)}"
        count = max(1, round(samples * share))
        size = _CHUNK if len(openings) == 1 else _CHUNK_OF_A_MIXTURE
        chunks = [
            _Chunk(kind, f"{seed}/{number}/{at}", min(size, count - at))
            for at, kind in zip(range(0, count, size), itertools.cycle(openings))
        ]
        with Threads(threads) as executor:
            make = functools.partial(_widened, layout, columns, weights, executor.stop)
            made = executor.map(make, chunks)
            for done in range(len(chunks)):
                report(f"{stage}: sampling", done * size, count)
                gathered.append(next(made))
        gathered = [Samples(*map(numpy.concatenate, zip(*gathered, strict=True)))]
        network = Network(layout, numpy.random.default_rng([abs(seed), number]))
        if refined:
            network.start_from(refined)
        network.fit(gathered[0], _EPOCHS, functools.partial(report, f"{stage}: fitting"))
        weights = network.to_bytes()
    write_weights(path, shape, _halfway(refined, weights) if refined else weights)


def _halfway(before: bytes, after: bytes) -> bytes:
    """The mean of two networks keeps most of what was learned, and forgets less of the rest."""
    mean = numpy.mean([numpy.frombuffer(weights, "<i2") for weights in (before, after)], axis=0)
    return bytes(numpy.rint(mean).astype("<i2").tobytes())


def _widened(
    layout: NetworkLayout, columns: int, weights: bytes, stop: threading.Event, chunk: _Chunk
) -> Samples:
    """The chunk's samples in the network's own rows, with room for this many columns."""
    crop = Crop(layout, NetworkLayout(chunk.openings.shape))
    width = crop.small.shape.width
    rows, costs = _sampled(chunk, weights and crop.weights(weights), stop)
    moves, position = numpy.split(rows, [width * crop.small.move_rows], axis=1)
    moves = numpy.array(crop.move_rows, numpy.uint16)[moves].reshape(len(rows), width, -1)
    moves = _padded(moves, columns, layout.move_rows).reshape(len(rows), -1)
    position = _padded(
        numpy.array(crop.position_rows, numpy.uint16)[position], layout.most_position_rows
    )
    return Samples(numpy.hstack([moves, position]), _padded(costs, columns))


def _padded(array: NDArray[Any], *sizes: int) -> NDArray[Any]:
    extra = [(0, size - had) for size, had in zip(sizes, array.shape[1:], strict=True)]
    return numpy.pad(array, [(0, 0), *extra])


def _sampled(chunk: _Chunk, weights: bytes, stop: threading.Event) -> Samples:
    name = hashlib.sha256(f"{__version__} {chunk}".encode() + weights).hexdigest()
    path = cache_folder() / "samples" / f"{chunk.openings.shape}-{name[:16]}.bin"
    label = {"kind": "samples", "name": name}
    with contextlib.suppress(InputError):
        return Samples(**numpy.load(io.BytesIO(read_sealed(path, label))))
    samples = make_samples(chunk.openings, chunk.size, chunk.seed, weights, stop)
    if not stop.is_set():
        content = io.BytesIO()
        numpy.savez(content, rows=samples.rows, costs=samples.costs)
        with contextlib.suppress(OSError):
            write_sealed(path, label, content.getvalue())
    return samples
