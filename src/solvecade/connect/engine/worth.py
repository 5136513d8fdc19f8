"""The evaluation's weights, which `scripts/fit_evaluation.py` makes."""

import functools
import json
from pathlib import Path

from solvecade.connect.engine.estimate_layout import FEATURES

PATH = Path(__file__).parent / "data" / "evaluation.json"


def family_of(connect: int) -> str:
    """Boards of every size share their weights."""
    return "long lines" if connect > 4 else "short lines"


@functools.cache
def worth_for(connect: int) -> list[int]:
    """The follower's weight for each feature, and then the leader's."""
    weights = json.loads(PATH.read_bytes())[family_of(connect)]
    return [weights[feature][side] for side in (0, 1) for feature in FEATURES]
