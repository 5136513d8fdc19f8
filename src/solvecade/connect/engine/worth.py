"""What each feature of a position is worth to the evaluation.

`scripts/fit_evaluation.py` fits these weights, and saves them at `PATH`.
"""

import functools
import json
from pathlib import Path

from solvecade.connect.engine.estimate_layout import FEATURES

PATH = Path(__file__).parent / "data" / "evaluation.json"


def family_of(connect: int) -> str:
    """The name of the set of weights for this line length. The board's size makes no difference."""
    return "long lines" if connect > 4 else "short lines"


@functools.cache
def worth_for(connect: int) -> list[int]:
    """The follower's weight for each feature, and then the leader's.

    The follower is the side that would play the last disc if the board filled up.
    """
    weights = json.loads(PATH.read_bytes())[family_of(connect)]
    return [weights[feature][side] for side in (0, 1) for feature in FEATURES]
