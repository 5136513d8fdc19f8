"""`--report`, which keeps what a notebook would show as one HTML file."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from solvecade.core.errors import InputError
from solvecade.core.folders import write_whole
from solvecade.core.output import writing_to
from solvecade.core.pages import check_that_it_may_be_replaced, whole_page
from solvecade.lab.tables import escaped

ReportFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE.html", help="Write a report here, to open in a browser."),
]

_STYLE = """
body { font: 15px/1.4 system-ui, sans-serif; max-width: 60em; margin: auto; padding: 1em }
table { display: block; overflow-x: auto; border-collapse: collapse; margin-block: 1em }
th, td { padding: .15em .6em; white-space: nowrap }
th { border-bottom: 1px solid } svg { max-width: 100% }
"""


def check_report(path: Path | None, output: str | None = None) -> None:
    """This comes before the work, so that none of it is lost."""
    if path:
        check_that_it_may_be_replaced(path, advice="")
        if not path.parent.is_dir():
            raise InputError(f"there is no folder {path.parent} for the report")
        if output and os.path.realpath(output) == os.path.realpath(path):
            raise InputError("--output and --report need a file each")


def write_report(path: Path, title: str, *results: Any, notes: Iterable[str] = ()) -> None:
    body = "<hr>".join(result._repr_html_() for result in results)
    body += "".join(f"<p><b>{escaped(note)}</b></p>" for note in notes)
    page = whole_page(title, _STYLE, f"<h1>{title}</h1>{body}")
    with writing_to(path):
        write_whole(path, page.encode(errors="replace"))
