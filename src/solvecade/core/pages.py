"""HTML files that need nothing else, such as an exported review."""

import html
from pathlib import Path

from solvecade.core.errors import InputError
from solvecade.core.output import writing_to

_START = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="Solvecade">
"""


def whole_page(title: str, style: str, body: str) -> str:
    """`title` is plain text, and `body` is HTML."""
    return (
        f'{_START}<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{html.escape(title)}</title>\n<style>{style}</style>\n{body}\n</html>\n"
    )


def check_that_it_may_be_replaced(path: Path, advice: str = ", or give --force") -> None:
    """A page that was made here can be made again, but any other file would be lost."""
    with writing_to(path):
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a plain file, so choose another name")
        if path.exists():
            with path.open("rb") as file:
                if file.read(len(_START)) not in (b"", _START.encode()):
                    raise InputError(f"{path} is another file: choose a new name{advice}")
