"""Reading text files as people and their programs save them."""

import codecs
import io
import os
import re
import stat
import warnings
from collections.abc import Iterator
from typing import NamedTuple

from solvecade.core.errors import InputError, SolvecadeWarning, quote

LONGEST_LINE = 64 * 1024
LARGEST_BOARD_FILE = 16 << 20

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))
_WORD = re.compile(r"\b[^\W\d_]{2,}\b")


class Line(NamedTuple):
    """A line without its comment or the spaces around it. One that can't be used has a `fault`."""

    number: int
    text: str
    fault: str | None = None


class TextFile:
    """A file, or `-` for standard input, whose lines are given as soon as they arrive."""

    def __init__(self, path: str) -> None:
        self._name = "standard input" if path == "-" else path
        try:
            self._file = io.BufferedReader(
                io.FileIO(0, closefd=False) if path == "-" else io.FileIO(path)
            )
        except OSError as error:
            raise InputError(f"can't read {self._name}: {error.strerror}") from error

    def count_lines(self) -> int | None:
        """About how many lines are left, if that can be told quickly and without using them up."""
        status = os.fstat(self._file.fileno())
        if not stat.S_ISREG(status.st_mode) or status.st_size > 64 << 20:
            return None
        start = self._file.tell()
        count = sum(chunk.count(b"\n") for chunk in iter(lambda: self._file.read(1 << 20), b""))
        self._file.seek(start)
        return count or None

    def __iter__(self) -> Iterator[Line]:
        """The lines that hold something."""
        encoding = _encoding(self._file.peek(4)[:256])
        with io.TextIOWrapper(self._file, encoding, errors="replace") as stream:
            yield from _lines(stream, self._name)

    def read_board(self) -> bytes:
        """All of a file that holds one board."""
        with self._file:
            content = self._file.read(LARGEST_BOARD_FILE + 1)
        if len(content) > LARGEST_BOARD_FILE:
            raise InputError(f"{self._name} is larger than the limit of 16 MiB for a board")
        return content


def decode(content: bytes) -> str:
    return content.decode(_encoding(content[:256]), errors="replace")


def board_lines(text: str, data: str) -> list[Line]:
    """A board's lines, without its title: the lines of words above one that matches `data`."""
    if len(text) > LARGEST_BOARD_FILE:
        raise InputError("the text is larger than the limit of 16 MiB for a board")
    lines: list[Line] = []
    for line in _lines(io.StringIO(text, newline=None), "this"):
        if line.fault:
            raise InputError(f"line {line.number}: {line.fault}")
        if not lines and not re.fullmatch(data, line.text) and _WORD.search(line.text):
            note = f"line {line.number}: {quote(line.text)} is taken for a title, and skipped"
            warnings.warn(note, SolvecadeWarning, stacklevel=3)
        elif line.text.strip(" \t,;"):  # A spreadsheet writes a blank row as its separators.
            lines.append(line)
    return lines


def _lines(stream: io.TextIOBase, name: str) -> Iterator[Line]:
    for number, text in enumerate(iter(lambda: stream.readline(LONGEST_LINE + 1), ""), 1):
        if "\0" in text:
            raise InputError(f"line {number}: {name} is not a text file")
        if len(text.removesuffix("\n")) > LONGEST_LINE:
            yield Line(number, "", "the line is longer than the limit of 64 KiB")
            while text and not text.endswith("\n"):
                text = stream.readline(LONGEST_LINE)
        elif text := _without_comment(text.translate(_INVISIBLE)).strip(" \r\n\xa0"):
            yield Line(number, text)


def _without_comment(text: str) -> str:
    if "#" not in text:
        return text
    # A # between double quotes belongs to a CSV field, or to a string of JSON.
    quoted = r'"(?:\\.|[^"\\])*"' if text.lstrip().startswith("{") else r'"[^"]*"'
    return re.sub(f"({quoted})|#.*", lambda found: found[1] or "", text)


def _encoding(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in start[:2]:  # With no BOM, UTF-16 shows as a zero beside each plain character.
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return "utf-8"
