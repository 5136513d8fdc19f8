"""Binary files that say what they are, and show when they are damaged.

A sealed file is a line of JSON, the zlib-compressed content, and the SHA-256 of both.
"""

import hashlib
import json
import zlib
from collections.abc import Mapping
from pathlib import Path

from solvecade.core.errors import InputError
from solvecade.core.folders import write_whole
from solvecade.core.output import writing_to

Label = Mapping[str, str | int]

_CHECKSUM_BYTES = hashlib.sha256().digest_size


def write_sealed(path: Path, label: Label, content: bytes) -> None:
    level = 9 if len(content) < 1 << 20 else 1  # The best takes too long on a big file.
    body = json.dumps(label).encode() + b"\n" + zlib.compress(content, level)
    with writing_to(path):
        write_whole(path, body + hashlib.sha256(body).digest())


def label_of(path: Path) -> Label:
    """The label of a book or a network, even a damaged one. Any other file has an empty label."""
    try:
        with path.open("rb") as file:
            label = dict(json.loads(file.readline(1000)))
    except (OSError, ValueError, TypeError, RecursionError):
        return {}
    return label if label.keys() == {"kind", "version", "shape"} else {}


def read_sealed(path: Path, label: Label) -> bytes:
    """The content of a file that is whole, and that carries this label."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path} can't be read: {error.strerror}") from error
    body, checksum = data[:-_CHECKSUM_BYTES], data[-_CHECKSUM_BYTES:]
    if hashlib.sha256(body).digest() != checksum:
        raise InputError(f"{path} is damaged: its checksum is wrong")
    header, _, packed = body.partition(b"\n")
    try:
        found, content = dict(json.loads(header)), zlib.decompress(packed)
    except (ValueError, TypeError, zlib.error) as error:
        raise InputError(f"{path} is not a Solvecade file") from error
    for key, wanted in label.items():
        if found.get(key) != wanted:
            raise InputError(
                f"{path} doesn't match: its {key} is {found.get(key)!r}, not {wanted!r}"
            )
    return content
