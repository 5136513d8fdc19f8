"""Running this checkout of Solvecade, or another, in a process of its own."""

import argparse
import os
from pathlib import Path

OURS = Path(__file__).parent.parent


def checkout(text: str) -> Path:
    """For argparse."""
    if not Path(text, "src", "solvecade").is_dir():
        raise argparse.ArgumentTypeError(f"{text} has no src/solvecade")
    return Path(text).resolve()


def environment(folder: Path) -> dict[str, str]:
    return os.environ | {"PYTHONPATH": str(folder / "src")}
