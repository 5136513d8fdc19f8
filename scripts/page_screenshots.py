"""Make the page's picture for the README, or with --all, one of every screen, in both themes, at a
phone's size and a desktop's."""

import argparse
import itertools
import os
import tempfile
from pathlib import Path

from solvecade.core.folders import cache_folder
from tests.browser.driver import DESKTOP, PHONE, chromium
from tests.browser.tour import tour
from tests.web.serving import Served

_DEVICES = {"phone": PHONE, "desktop": DESKTOP}
_CACHE = cache_folder()


def take(folder: Path, device: str, theme: str) -> None:
    with tempfile.TemporaryDirectory() as home:
        _CACHE.mkdir(parents=True, exist_ok=True)
        Path(home, "cache").symlink_to(_CACHE)
        os.environ["SOLVECADE_HOME"] = home
        flags = "--seed 4" + " --public-url https://games.example.org" * (theme == "dark")
        with Served(flags) as served, chromium() as browser:
            for name, tab in tour(browser, served, _DEVICES[device], color_scheme=theme):
                tab.page.wait_for_timeout(800 if name != "try-again" else 500)
                tab.page.screenshot(path=folder / f"{device}-{theme}-{name}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    folder = parser.parse_args().all
    folder.mkdir(parents=True, exist_ok=True)
    for device, theme in itertools.product(_DEVICES, ("dark", "light")):
        take(folder, device, theme)


if __name__ == "__main__":
    main()
