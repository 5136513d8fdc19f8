"""Everything in the static site but its Python: the page, the icons and the service worker.

All that can differ between two builds is in one folder, which is named by a hash of its content.
So no cache, in a browser or on the way to it, can give a page a file of another version.
"""

import hashlib
import json
import tempfile
from io import BytesIO
from pathlib import Path
from threading import Event

import pygame
from msgspec.structs import replace

from solvecade.app.context import AppContext
from solvecade.app.controls import Remark
from solvecade.app.messages import Go
from solvecade.app.registry import Registry
from solvecade.app.screen import Row, SideBySide, Spotlight
from solvecade.app.session import Session
from solvecade.app.storage.store import Store
from solvecade.looks.colours import THEMES
from solvecade.looks.shapes import LOGO
from solvecade.server import assets, wire

_SCRIPTS = Path(assets.__file__).parents[1] / "page" / "site"
_SERVICE_WORKER, _MANIFEST = "service-worker.js", "manifest.json"
_DESCRIPTION = "Connect-N, Minesweeper, Mosaic and the Tower of Hanoi, with solvers that coach you."
_POLICY = "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'"
_ICON_SIDES = 192, 512
_NOTICES = """<p id="warning"></p>
      <p id="loading"><span>Loading…</span><progress aria-label="Loading"></progress></p>"""


def write_shell(site: Path) -> None:
    """`site` holds only `python/`, which is moved to the version's folder."""
    version = site / "version"
    version.mkdir()
    (site / "python").rename(version / "python")
    files = assets.every_file()
    files |= {f"site/{path.name}": path.read_bytes() for path in _SCRIPTS.glob("*.js")}
    files["transport.js"] = b'export * from "./site/transport.js";\n'
    files |= {f"icon-{side}.png": _icon(side) for side in _ICON_SIDES}
    for name, content in files.items():
        (version / "page" / name).parent.mkdir(parents=True, exist_ok=True)
        (version / "page" / name).write_bytes(content)

    menu = _menu()
    digest = hashlib.sha256((_page("", menu) + _manifest("")).encode())
    for name in _files_in(version):
        digest.update(name.encode() + (version / name).read_bytes())
    folder = digest.hexdigest()[:12]
    version = version.rename(site / folder)

    names = [_MANIFEST, *(f"{folder}/{name}" for name in _files_in(version))]
    listing = json.dumps({"folder": folder, "files": names})
    texts = {
        _SERVICE_WORKER: f"self.SITE = {listing};\n{files[f'site/{_SERVICE_WORKER}'].decode()}",
        _MANIFEST: _manifest(folder),
        "index.html": _page(folder, menu),
        f"{folder}/index.html": _page(folder, menu),  # The service worker's own copy.
        ".nojekyll": "",  # Or GitHub Pages would leave out files whose names start with _.
    }
    for name, text in texts.items():
        (site / name).write_text(text, "utf-8")


def _files_in(folder: Path) -> list[str]:
    """The smallest come first, so that a short visit leaves as many as it can in the cache."""
    paths = sorted((path.stat().st_size, path) for path in folder.rglob("*") if path.is_file())
    return [path.relative_to(folder).as_posix() for _, path in paths]


def _menu() -> str:
    """The menu, as a session sends it. The page shows it while Python loads."""
    with tempfile.TemporaryDirectory() as scratch:
        store = Store(Path(scratch) / "solvecade.db")
        context = AppContext(store, start_job=lambda *_: Event(), site_url="./")
        context.use_graphics()
        screen = Session(Registry(context)).handle(Go(""))
        store.close()
    looking = Spotlight(Row("", below="Looking for an unfinished game…"))
    blocks = (replace(b, right=looking) if isinstance(b, SideBySide) else b for b in screen.blocks)
    return wire.Writer().update(replace(screen, blocks=tuple(blocks)), [])


def _page(folder: str, menu: str) -> str:
    page, menu = f"{folder}/page", menu.replace("<", r"\u003c")
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        f'<meta name="description" content="{_DESCRIPTION}">',
        f'<script type="module" async src="{page}/site/offline.js"></script>',
        f'<link rel="manifest" href="{_MANIFEST}">',
        f'<link rel="apple-touch-icon" href="{page}/icon-{_ICON_SIDES[0]}.png">',
        f'<script type="application/json" id="menu">{menu}</script>',
    ]
    for name in ("transport", "channel", "storage"):
        head.append(f'<link rel="modulepreload" href="{page}/site/{name}.js">')
    return assets.page(
        "device", Remark("", ""), folder=page, head="\n    ".join(head), notices=_NOTICES
    )


def _manifest(folder: str) -> str:
    icons = [
        {"src": f"{folder}/page/icon-{side}.png", "sizes": f"{side}x{side}", "purpose": purpose}
        for side in _ICON_SIDES
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "Solvecade",
        "description": _DESCRIPTION,
        "start_url": ".",
        "display": "standalone",
        "background_color": THEMES["dark"].page,
        "theme_color": THEMES["dark"].page,
        "icons": icons,
    }
    return json.dumps(manifest, indent=2)


def _icon(side: int) -> bytes:
    """The logo on a square of its own colour, as a phone cuts an icon to a shape of its choice."""
    background = f'<g transform="translate(-50 -50) scale(2)">{LOGO.partition("<circle")[0]}</g>'
    drawing = f'{background}<g transform="translate(10 10) scale(0.8)">{LOGO}</g>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{drawing}</svg>'
    pygame.image.save(
        pygame.image.load_sized_svg(BytesIO(svg.encode()), (side, side)), png := BytesIO(), "png"
    )
    return png.getvalue()
