"""Whether kernels run in a browser, which has no threads, a small stack and little memory."""

import os

from solvecade.core.limit import IN_A_BROWSER


def is_for_a_browser() -> bool:
    """`make site` compiles for one, by setting SOLVECADE_CPU=wasm32."""
    return IN_A_BROWSER or os.environ.get("SOLVECADE_CPU") == "wasm32"
