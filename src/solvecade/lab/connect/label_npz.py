"""Labels as NumPy's archive of arrays. docs/bulk.md lists them."""

import heapq
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from solvecade.connect.reading.entries import ZERO_BASED
from solvecade.core.jobs import batches
from solvecade.core.output import Row
from solvecade.lab.connect.grids import BLOCK
from solvecade.lab.connect.label import Labelled
from solvecade.lab.connect.label_arrays import NO_SCORE

_VERSION = 1
_SETTINGS = ("weak", "connect", "seed")
_DEFAULT_SETTINGS = {"width": 7, "height": 6, "connect": 4, "weak": False}


def write(labelled: Iterator[Labelled], file: BinaryIO) -> None:
    blocks: list[dict[str, Any]] = []
    first: Row = {}
    for block in batches(labelled, lambda _: 1 / BLOCK):
        first = first or next((one.row for one in block if one.cells), {})
        blocks.append(_arrays(block, first or _DEFAULT_SETTINGS))
    first = first or _DEFAULT_SETTINGS
    arrays = _arrays([], first)
    for key, empty in arrays.items():
        parts = (block.pop(key) for block in blocks)
        arrays[key] = np.concatenate([empty, *filter(len, parts)])
    arrays |= {key: first[key] for key in _SETTINGS if key in first}
    np.savez_compressed(file, **arrays, version=_VERSION)


def read(path: Path) -> Iterator[Row]:
    with np.load(path) as archive:
        if archive["version"] != _VERSION:
            raise ValueError(f"its version is {archive['version']}")
        if extra := archive.keys() - {*_arrays([], _DEFAULT_SETTINGS), *_SETTINGS, "version"}:
            raise ValueError(f"it also holds {', '.join(sorted(extra))}")
        _, height, width = archive["grids"].shape
        settings = {key: archive[key].item() for key in _SETTINGS if key in archive}
        settings |= {"width": width, "height": height}
        keys = ("line", "moves", "scores", "best", "exact", ZERO_BASED)
        good = (_row(*one) | settings for one in zip(*map(archive.__getitem__, keys), strict=True))
        faults = zip(archive["bad_lines"].tolist(), archive["errors"].tolist(), strict=True)
        bad = ({"line": line, "error": error} for line, error in faults)
        yield from heapq.merge(good, bad, key=lambda row: row["line"])


def _arrays(block: list[Labelled], like: Row) -> dict[str, Any]:
    good, width = [one for one in block if one.cells], like["width"]
    rows, bad = [one.row for one in good], [one.row for one in block if not one.cells]
    cells = np.frombuffer(b"".join(one.cells for one in good), np.int8)
    grids = cells.reshape(-1, like["height"], width)
    scores = [[NO_SCORE if score is None else score for score in row["scores"]] for row in rows]
    best = [[column in row["best"] for column in range(width)] for row in rows]
    return {
        "grids": grids,
        "turns": np.array([one.turn for one in good], np.int8),
        "scores": np.array(scores, np.int16).reshape(-1, width),
        "legal": grids[:, 0] == 0,
        "best": np.array(best, bool).reshape(-1, width),
        "exact": np.array([row["exact"] for row in rows], bool),
        "line": np.array([row["line"] for row in rows], np.int64),
        "moves": np.array([row["moves"] for row in rows], str),
        ZERO_BASED: np.array([ZERO_BASED in row for row in rows], bool),
        "bad_lines": np.array([row["line"] for row in bad], np.int64),
        "errors": np.array([row["error"] for row in bad], str),
    }


def _row(line: Any, moves: Any, scores: Any, best: Any, exact: Any, is_zero_based: Any) -> Row:
    row = {
        "line": int(line),
        "moves": str(moves),
        "scores": [None if score == NO_SCORE else score for score in scores.tolist()],
        "best": np.flatnonzero(best).tolist(),
        "exact": bool(exact),
    }
    return row | {ZERO_BASED: True} if is_zero_based else row
