"""Labels as arrays, and making them from an array of grids."""

import functools
import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from solvecade.connect import Limit
from solvecade.connect.engine.engine import Options
from solvecade.connect.engine.layout import STOPPED
from solvecade.connect.solver import score_late
from solvecade.connect.svg import analysis_svg
from solvecade.core.display import count_of
from solvecade.core.jobs import Executor
from solvecade.lab.connect import solving
from solvecade.lab.connect.grids import BLOCK, Grids
from solvecade.lab.connect.label import Labelling
from solvecade.lab.tables import side_by_side

NO_SCORE = -1000
"""The score of a column that is full or not finished. It is below every real score."""

_LATE_NODES = 30_000
_PICTURES = 3


@dataclass(eq=False, repr=False)
class Labels:
    """docs/lab.md describes the arrays. `seconds` is the time spent searching."""

    grids: NDArray[np.int8]
    turns: NDArray[np.int8]
    scores: NDArray[np.int16]
    legal: NDArray[np.bool]
    best: NDArray[np.bool]
    exact: NDArray[np.bool]
    seconds: float = field(default=0.0, kw_only=True)

    def __len__(self) -> int:
        return len(self.grids)

    def __repr__(self) -> str:
        count, height, width = self.grids.shape
        return f"<Labels: {count_of(count, 'position')} on {width}x{height}>"

    def _repr_html_(self) -> str:
        pictures = [*map(self._picture, range(min(len(self), _PICTURES)))]
        return f"<p>{repr(self).strip('<>')}</p>{side_by_side(pictures)}"

    def _picture(self, index: int) -> str:
        bounds = [
            ((score, -score) if score == NO_SCORE else (score, score)) if is_legal else None
            for score, is_legal in zip(self.scores[index].tolist(), self.legal[index], strict=True)
        ]
        caption = f"Index {index}: {'.XO'[self.turns[index]]} to move"
        best = np.flatnonzero(self.best[index]).tolist()
        return analysis_svg(self.grids[index].tolist(), bounds, best, caption)


def _blank(grids: Grids) -> Labels:
    legal = grids.legal
    scores, exact = np.full(legal.shape, NO_SCORE, np.int16), np.zeros(len(legal), bool)
    return Labels(grids.cells, grids.turns, scores, legal, np.zeros_like(legal), exact)


def label_grids(executor: Executor, labelling: Labelling, options: Options, grids: Grids) -> Labels:
    labels, start = _blank(grids), 0
    job = functools.partial(_label, labelling, solving.worker_options(options, executor))
    for part in executor.map(job, _in_jobs(grids)):
        rows, start = slice(start, start + len(part)), start + len(part)
        labels.scores[rows], labels.best[rows] = part.scores, part.best
        labels.exact[rows] = part.exact
        labels.seconds += part.seconds
    return labels


def _likely_nodes(grids: Grids) -> NDArray[np.float64]:
    shape = grids.shape
    by_discs = [solving.likely_nodes_after(shape, discs) for discs in range(shape.area)]
    discs = np.count_nonzero(grids.cells.reshape(-1, shape.area), axis=1)
    return np.asarray(np.take(by_discs, discs), np.float64)


def _in_jobs(grids: Grids) -> Iterator[Grids]:
    for start in range(0, len(grids.cells), BLOCK):
        block = grids.part(start, start + BLOCK)
        jobs = np.cumsum(np.minimum(1, _likely_nodes(block) / solving.NODES_IN_A_JOB)).astype(int)
        ends = np.flatnonzero(np.diff(jobs)) + 1
        yield from itertools.starmap(block.part, itertools.pairwise((0, *ends, len(jobs))))


def _label(labelling: Labelling, options: Options, grids: Grids) -> Labels:
    """The kernel scores the easy late positions in one call. The rest are analysed singly."""
    solver, labels = solving.workers_solver(options), _blank(grids)
    late = np.flatnonzero(_likely_nodes(grids) < _LATE_NODES)
    if len(late):
        discs, found = grids.bitboards()[late], np.full(labels.scores[late].shape, NO_SCORE)
        addresses = discs.ctypes.data, found.ctypes.data
        labels.seconds = score_late(solver, grids.shape, *addresses, len(late), labelling.weak)
        is_done = (found != -STOPPED).all(axis=1)
        late, found = late[is_done], found[is_done]
        if labelling.weak:
            found = np.where(found == NO_SCORE, found, np.sign(found))
        labels.scores[late], labels.exact[late] = found, True
        labels.best[late] = found == found.max(axis=1, keepdims=True)
    for index in np.flatnonzero(~labels.exact).tolist():
        one = solver.analyze(grids.board(index), Limit(time=labelling.seconds), weak=labelling.weak)
        labels.scores[index] = [NO_SCORE if score is None else score for score in one.scores]
        labels.best[index, one.best], labels.exact[index] = True, one.exact
        labels.seconds += one.seconds
    return labels
