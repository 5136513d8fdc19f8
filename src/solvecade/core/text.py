"""Reading text files as people and their programs save them."""

import collections
import io
import json
import os
import re
import stat
import warnings
from collections.abc import Callable, Iterator
from typing import NamedTuple

from solvecade.core.errors import InputError, SolvecadeWarning, wrong_type

LONGEST_LINE = 64 * 1024
LARGEST_BOARD_FILE = 16 << 20

JSON_STRING = r'"(?:\\.|[^"\\])*+"?'
"""A pattern for a string in JSON, which may lack its closing quote."""

_INVISIBLE = re.compile(r"[\ufeff\u200b\x1a]|\x1b\[[0-9;]*m")
"""A BOM, a zero-width space, an end-of-file mark, or a terminal's colour code."""
_CELL_ERROR = r"#(?:N/A|DIV/0!|NAME\?|(?:NULL|NUM|REF|VALUE)!)"
"""A spreadsheet writes these in place of a value, so they start no comment."""


class Line(NamedTuple):
    """`text` is the `raw` line without its comment or the spaces around it.

    A line that can't be used has a `fault`.
    """

    number: int
    text: str
    raw: str = ""
    fault: str | None = None

    @property
    def is_blank(self) -> bool:
        """A spreadsheet writes a blank row as its separators."""
        return not (self.text.strip(' \t,;"') or self.fault)

    @property
    def spaced(self) -> str:
        """The text with the spaces around it, for forms in which those may be cells."""
        return _without_comment(self.raw)

    @property
    def comment(self) -> str:
        """The end of the raw line, from the # that starts a comment."""
        return self.raw.removeprefix(self.spaced) if "#" in self.raw else ""

    def redrawn(self, raw: str) -> "Line":
        """The same line with another text, in which a # starts no comment."""
        return Line(self.number, raw.strip(" "), raw)


class Lines:
    """A text's lines, as they arrive. A reader may look ahead, without using any up."""

    def __init__(self, source: Iterator[Line], is_pipe: bool = False) -> None:
        self._source = source
        self._seen: collections.deque[Line] = collections.deque()
        self.is_pipe = is_pipe
        """Whether looking ahead may have to wait for the sender."""

    @classmethod
    def of(cls, text: str) -> "Lines":
        if not isinstance(text, str):
            raise wrong_type("what is to be read", "text", text)
        if len(text) > LARGEST_BOARD_FILE:
            raise InputError("the text is larger than the limit of 16 MiB for a board")
        return cls(_lines(io.StringIO(text, newline=None), "this"))

    def __iter__(self) -> "Lines":
        return self

    def __next__(self) -> Line:
        return self._seen.popleft() if self._seen else next(self._source)

    @property
    def is_awaited(self) -> bool:
        """Whether the sender may be waiting for an answer: nothing is known to follow on a pipe."""
        return self.is_pipe and not any(line.text or line.comment for line in self._seen)

    def put_back(self, *lines: Line) -> None:
        self._seen.extendleft(reversed(lines))

    def ahead(self) -> Iterator[Line]:
        """The lines to come. Each is read only when it is asked for, and none is used up."""
        yield from list(self._seen)
        for line in self._source:
            self._seen.append(line)
            yield line

    def data_ahead(self) -> Iterator[Line]:
        """As `ahead`, without blank lines and comments."""
        return (line for line in self.ahead() if not line.is_blank)

    def take_while(self, is_wanted: Callable[[Line], bool]) -> list[Line]:
        taken = []
        for line in self:
            if not is_wanted(line):
                self.put_back(line)
                break
            taken.append(line)
        return taken

    def take_through(self, last: Line) -> list[Line]:
        """The lines up to and including one that `ahead` has shown."""
        return [next(self) for _ in range(self._seen.index(last) + 1)]


class TextFile:
    """A file, or `-` for standard input."""

    def __init__(self, path: str) -> None:
        self._name = "standard input" if path == "-" else path
        try:
            self._file = io.BufferedReader(
                io.FileIO(0, closefd=False) if path == "-" else io.FileIO(path)
            )
        except OSError as error:
            raise InputError(f"can't read {self._name}: {error.strerror}") from error
        self._status = os.fstat(self._file.fileno())

    def count_lines(self) -> int | None:
        """About how many lines are left, if that can be told quickly and without using them up."""
        if not stat.S_ISREG(self._status.st_mode) or self._status.st_size > 64 << 20:
            return None
        start = self._file.tell()
        count = sum(chunk.count(b"\n") for chunk in iter(lambda: self._file.read(1 << 20), b""))
        self._file.seek(start)
        return count or None

    def lines(self) -> Lines:
        return Lines(self._each_line(), is_pipe=not stat.S_ISREG(self._status.st_mode))

    def read_board(self) -> bytes:
        """All of a file that holds one board."""
        with self._file:
            content = self._file.read(LARGEST_BOARD_FILE + 1)
        if len(content) > LARGEST_BOARD_FILE:
            raise InputError(f"{self._name} is larger than the limit of 16 MiB for a board")
        return content

    def as_text(self) -> io.TextIOWrapper:
        encoding = json.detect_encoding(self._file.peek(4))
        return io.TextIOWrapper(self._file, encoding, errors="replace")

    def _each_line(self) -> Iterator[Line]:
        with self.as_text() as stream:
            yield from _lines(stream, self._name)


def decode(content: bytes) -> str:
    return content.decode(json.detect_encoding(content), errors="replace")


def warn(note: str) -> None:
    warnings.warn(note, SolvecadeWarning, stacklevel=3)


def _lines(stream: io.TextIOBase, name: str) -> Iterator[Line]:
    for number, raw in enumerate(iter(lambda: stream.readline(LONGEST_LINE + 1), ""), 1):
        longest, limit = LONGEST_LINE, "64 KiB"
        if len(raw) > longest and raw[-1] != "\n" and re.match(r'\s*[\[{]\s*[{"]', raw):
            longest, limit = LARGEST_BOARD_FILE, "16 MiB"  # JSON is often all on one line.
            raw += stream.readline(longest + 1 - len(raw))
        if "\0" in raw:
            raise InputError(f"line {number}: {name} is not a text file")
        if len(raw.removesuffix("\n")) > longest:
            yield Line(number, "", "", f"the line is longer than the limit of {limit}")
            while raw and not raw.endswith("\n"):
                raw = stream.readline(LONGEST_LINE)
        else:
            raw = _INVISIBLE.sub("", raw.removesuffix("\n"))
            yield Line(number, _without_comment(raw).strip(" \r\xa0"), raw)


def _without_comment(text: str) -> str:
    if text.startswith("```"):  # A chat or a forum puts these around a board.
        return ""
    if "#" not in text:
        return text
    # A # belongs to a link, and between double quotes to a CSV field or a string of JSON.
    quoted = JSON_STRING if text.lstrip()[:1] in "{[" else r'"[^"]*"'
    return re.sub(
        rf"({quoted}|(?:://|\.html)\S*|{_CELL_ERROR})|#.*", lambda found: found[1] or "", text
    )
