"""The owner's token. It is kept in a file, so that their pages outlive a restart."""

import contextlib
import os
import re
import secrets
import warnings

from solvecade.core.errors import SolvecadeWarning
from solvecade.core.folders import data_folder

_BYTES = 32
"""A shorter token in the file is replaced, as it may have been sent to other ports as a cookie."""


class Owner:
    def __init__(self) -> None:
        self.token, self._passes = _kept_token(), set[str]()

    def has_token(self, given: str) -> bool:
        return secrets.compare_digest(given.encode(errors="replace"), self.token.encode())

    def new_pass(self) -> str:
        """A token that works once, for a browser's command line, which other users can read."""
        self._passes.add(made := secrets.token_hex(_BYTES))
        return made

    def lets_in(self, given: str) -> bool:
        """Whether a link holds the token, or a pass, which is then used up."""
        is_a_pass = given in self._passes
        self._passes.discard(given)
        return is_a_pass or self.has_token(given)


def _kept_token() -> str:
    path, token = data_folder() / "token", secrets.token_hex(_BYTES)
    with contextlib.suppress(OSError, ValueError):
        if re.fullmatch(f"[0-9a-f]{{{len(token)}}}", kept := path.read_text("ascii").strip()):
            return kept
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        with open(path, "x", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(token)
    except OSError as error:
        words = f"the owner's link lasts only for this run, as {path} can't be written"
        warnings.warn(f"{words}: {error.strerror}", SolvecadeWarning, stacklevel=2)
    return token
