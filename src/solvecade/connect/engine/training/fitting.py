"""Fitting the network to samples."""

from collections.abc import Callable

import numpy

from solvecade.connect.engine.network_layout import HEAD, SCALE, TRUNK, NetworkLayout
from solvecade.connect.engine.training.gradient import Floats, Tables, adam_step, add_gradient
from solvecade.connect.engine.training.samples import Samples

_BATCH = 2048
_RATE, _RATE_FOR_REFINING = 0.01, 0.003
_DECAY = 0.07


class Network:
    def __init__(self, layout: NetworkLayout, rng: numpy.random.Generator) -> None:
        self._layout, self._rng, self._rate = layout, rng, _RATE
        self.weights = rng.normal(0, 0.05, layout.offsets["end"] // 2).astype(numpy.float32)
        tables = self._tables(self.weights)
        tables.direct[:] = 0
        tables.output[:] = rng.normal(0, 0.2, HEAD)

    def start_from(self, content: bytes) -> None:
        """Take on weights that `to_bytes` made. Fitting then changes them more gently."""
        self.weights[:] = numpy.frombuffer(content, "<i2") / SCALE
        mix = self._tables(self.weights).mix
        mix[:] = mix.reshape(TRUNK // 2, HEAD, 2).transpose(1, 0, 2).reshape(mix.shape)
        self._rate = _RATE_FOR_REFINING

    def judge(self, samples: Samples, gradient: Floats) -> tuple[float, Floats]:
        """The samples' loss and each column's rank. The loss's gradient is added to `gradient`."""
        layout = self._layout
        ranks = numpy.full(samples.costs.shape, -numpy.inf, numpy.float32)
        loss = add_gradient(
            self._tables(self.weights),
            self._tables(gradient),
            samples,
            ranks,
            (layout.move_inputs["cell"], layout.move_rows),
            numpy.empty((2, TRUNK), numpy.float32),
            numpy.empty((3 + samples.costs.shape[1], HEAD), numpy.float32),
        )
        return loss, ranks

    def fit(self, samples: Samples, epochs: int, report: Callable[[int, int], None]) -> None:
        """`report` gets how many batches are done, and how many there are."""
        gradient, mean = numpy.zeros_like(self.weights), numpy.zeros_like(self.weights)
        square = numpy.ones_like(self.weights)
        per_epoch = -(-len(samples.rows) // _BATCH)
        for epoch in range(epochs):
            batches = numpy.array_split(self._rng.permutation(len(samples.rows)), per_epoch)
            for number, batch in enumerate(batches, epoch * per_epoch):
                report(number, epochs * per_epoch)
                self.judge(Samples(samples.rows[batch], samples.costs[batch]), gradient)
                done = (number + 0.5) / (epochs * per_epoch)
                rate = self._rate * min(20 * done, 1 - done)
                adam_step(self.weights, gradient, mean, square, rate, _DECAY)

    def to_bytes(self) -> bytes:
        """The weights as the kernel reads them."""
        weights = self.weights.copy()
        tables = self._tables(weights)
        tables.position[0] = tables.move[0] = 0
        by_pairs = tables.mix.reshape(HEAD, TRUNK // 2, 2).transpose(1, 0, 2)
        tables.mix[:] = by_pairs.reshape(tables.mix.shape)
        return bytes(numpy.rint(weights * SCALE).astype("<i2").tobytes())

    def _tables(self, flat: Floats) -> Tables:
        parts = numpy.split(flat, [offset // 2 for offset in self._layout.offsets.values()][1:-1])
        widths = (TRUNK, HEAD, TRUNK, TRUNK, HEAD)
        return Tables(*(part.reshape(-1, width) for part, width in zip(parts, widths, strict=True)))
