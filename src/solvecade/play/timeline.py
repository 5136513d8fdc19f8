"""A reviewed game as bars, which show where the time went and where the slips were."""

import math
from collections.abc import Sequence

from solvecade.play.view import Moment, Verdict

_MOST_BARS, _SLOWEST, _APART = 240, 3, 0.1
_KINDS = "plain", "wasted", "guess", "slip"


def timeline_of(verdicts: Sequence[Verdict], seconds: Sequence[float]) -> tuple[Moment, ...]:
    """In a long game a bar stands for several moves: the slowest, and the gravest of them."""
    count, longest = len(verdicts), max(seconds, default=0) or 1
    stride, labels = -(-count // _MOST_BARS) or 1, _slowest(seconds)
    bars = []
    for start in range(0, count, stride):
        plies = range(start, min(count, start + stride))
        slow = max(plies, key=seconds.__getitem__)
        kind = _KINDS[max(_gravity(verdicts[ply]) for ply in plies)]
        height = round(math.sqrt(seconds[slow] / longest), 3)
        bars.append(Moment(slow, height, kind, labels.get(slow, "")))
    return tuple(bars)


def _slowest(seconds: Sequence[float]) -> dict[int, str]:
    """They are far enough apart for their labels."""
    labels: dict[int, str] = {}
    for ply in sorted(range(len(seconds)), key=lambda ply: -seconds[ply]):
        if len(labels) == _SLOWEST or seconds[ply] < 0.05:
            break
        if all(abs(ply - other) > _APART * len(seconds) for other in labels):
            labels[ply] = f"{seconds[ply]:.1f} s"
    return labels


def _gravity(verdict: Verdict) -> int:
    return 3 if verdict.tone < 0 else 2 if verdict.risk else int(verdict.name == "wasted")
