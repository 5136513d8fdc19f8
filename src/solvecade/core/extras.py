"""Advice on installing the libraries that only some features need."""

import importlib.util
import shlex
import sys

EXTRAS = {
    "cluster": ["dask[distributed]>=2026.11"],
    "llm": ["inspect-ai>=0.3.298"],
    "parquet": ["pyarrow>=20"],
    "replays": ["ms-toollib>=1.5.20,<2"],
    "rl": ["gymnasium>=1.1", "pettingzoo>=1.27"],
}
"""The requirements of each extra in pyproject.toml."""


def install_command(extra: str) -> str:
    """A command that installs an extra into the Python that is running, from any folder.

    It names the libraries themselves, because Solvecade is on no package index.
    """
    python = shlex.quote(sys.executable) if sys.platform != "win32" else sys.executable
    if sys.platform == "win32" and " " in python:
        python = f'"{python}"'
    requirements = " ".join(f'"{requirement}"' for requirement in EXTRAS[extra])
    if importlib.util.find_spec("pip"):
        return f"{python} -m pip install {requirements}"
    return f"uv pip install --python {python} {requirements}"  # uv's environments have no pip.
