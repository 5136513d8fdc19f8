"""The page's files. Its colours, icons and sounds are made here, from the window's."""

import asyncio
import contextlib
import functools
import html
import importlib.resources
import io
import itertools
import json
import string
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import asdict

from solvecade.app.controls import Remark
from solvecade.core.errors import SolvecadeError
from solvecade.core.folders import cache_folder, write_whole
from solvecade.desktop import run_in_thread
from solvecade.looks import shapes
from solvecade.looks.colours import THEMES
from solvecade.looks.tunes import TUNES

_FOLDER = Path(__file__).parents[1] / "page"
_STYLES: tuple[str, ...] = "base", "controls", "blocks", "views", "review", "narrow"
_STYLES += "discs", "cells", "towers"
_FONTS = {f"{weight}.woff": weight for weight in ("Regular", "Semibold")}
_LATIN = (*range(0x20, 0x180), *range(0x2010, 0x2030), 0x2212)
_LICENCE_NAMES = [0, 13, 14]


def page(
    theme: str,
    refusal: Remark,
    token: str = "",
    *,
    folder: str = "page",
    head: str = "",
    notices: str = "",
) -> str:
    """The page shows `refusal` if its socket is not let in. Its script keeps any `token`.

    The static site has its files in another `folder`, and adds HTML to the `head` and `notices`.
    """
    drawings = {f"icon-{name}": (24, f'<path d="{d}"/>') for name, d in shapes.ICONS.items()}
    drawings |= {"red": (100, shapes.disc(True)), "yellow": (100, shapes.disc(False))}
    for role, colour in itertools.product(shapes.CELL_MARKS, ("red", "yellow")):
        drawings[f"{role}-{colour}"] = 100, shapes.mark(role, colour == "red")
    symbols = "".join(
        f'<symbol id="{name}" viewBox="0 0 {side} {side}">{body}</symbol>'
        for name, (side, body) in drawings.items()
    )
    # Or the browser would learn of each module only from the one that imports it.
    scripts = (name for name in _texts() if name.endswith(".js"))
    modules = "".join(f'<link rel="modulepreload" href="{folder}/{name}">' for name in scripts)
    texts = {"theme": theme, "token": token, "folder": folder, **asdict(refusal)}
    escaped = {name: html.escape(text) for name, text in texts.items()}
    template = string.Template(_text_of("index.html"))
    return template.substitute(
        escaped, symbols=symbols, modules=modules, head=head, notices=notices
    )


def every_file() -> dict[str, bytes]:
    fonts = {name: _font(weight) for name, weight in _FONTS.items()}
    return {name: content for name, (_, content) in _texts().items()} | fonts


async def file(name: str) -> tuple[str, bytes] | None:
    """A file's type and content. The name is only looked up, and is never used as a path."""
    if name not in _FONTS:
        return _texts().get(name)
    made, loop = asyncio.Event(), asyncio.get_running_loop()

    def make(stop: object) -> Iterator[None]:
        try:
            _font(_FONTS[name])
            yield
        finally:
            loop.call_soon_threadsafe(made.set)

    with contextlib.suppress(SolvecadeError):  # If no thread can start, the event loop makes it.
        run_in_thread(make)
        await made.wait()
    return "font/woff", _font(_FONTS[name])


@functools.cache
def _texts() -> dict[str, tuple[str, bytes]]:
    logo = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{shapes.LOGO}</svg>'
    styles = "".join(_text_of(f"styles/{name}.css") for name in _STYLES)
    texts = {
        "style.css": ("text/css", _colours() + styles),
        "logo.svg": ("image/svg+xml", logo),
        "tunes.json": ("application/json", json.dumps(TUNES)),
    }
    for name in sorted(path.relative_to(_FOLDER).as_posix() for path in _FOLDER.rglob("*.js")):
        if name != "types.js" and not name.startswith("site/"):
            texts[name] = "text/javascript", _text_of(name)
    return {name: (kind, text.encode()) for name, (kind, text) in texts.items()}


@functools.cache
def _font(weight: str) -> bytes:
    """The window's font, cut down to its Latin letters, from 290 KB to 18."""
    kept = cache_folder() / "fonts" / f"latin-{weight}.woff"
    with contextlib.suppress(OSError):
        return kept.read_bytes()
    from fontTools import subset

    options = subset.Options(
        flavor="woff", hinting=False, name_IDs=_LICENCE_NAMES, layout_features=["kern"]
    )
    whole = importlib.resources.files("font_source_sans_pro") / "files"
    face = subset.load_font(str(whole / f"SourceSansPro-{weight}.ttf"), options)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=_LATIN)
    cutter.subset(face)
    subset.save_font(face, cut := io.BytesIO(), options)
    with contextlib.suppress(OSError):
        write_whole(kept, cut.getvalue())
    return cut.getvalue()


def _colours() -> str:
    def variables(name: str) -> str:
        colours = {**vars(THEMES[name]), "red": shapes.RED, "yellow": shapes.YELLOW}
        colours |= {f"n{n}": ink for n, ink in enumerate(colours.pop("numbers"), 1)}
        lines = (f"--{key.replace('_', '-')}:{colour};" for key, colour in colours.items())
        return f"{{color-scheme:{name};{''.join(lines)}}}"

    light = variables("light")
    by_the_device = f"@media (prefers-color-scheme:light){{:root[data-theme=device]{light}}}"
    return f":root{variables('dark')}:root[data-theme=light]{light}{by_the_device}"


def _text_of(name: str) -> str:
    return (_FOLDER / name).read_text("utf-8")
