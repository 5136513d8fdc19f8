"""Make the page's picture for the README, or with --all, one of every screen, in both themes, at
the sizes of a phone both ways up, a tablet and a desktop."""

import argparse
import itertools
import os
import tempfile
from pathlib import Path

import pygame

from solvecade.core.folders import cache_folder
from tests.browser.driver import DESKTOP, PHONE, TABLET, TURNED, chromium
from tests.browser.tour import tour
from tests.command import ROOT
from tests.server.serving import Served

_DEVICES = {"phone": PHONE, "turned": TURNED, "tablet": TABLET, "desktop": DESKTOP}
_THEMES = "dark", "light"
_SHOWN, _GAP = ("light-menu", "dark-invite", "light-asked", "dark-mines-beginner"), 16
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


def for_the_readme() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for theme in _THEMES:
            take(Path(folder), "phone", theme)
        shots = [pygame.image.load(Path(folder, f"phone-{name}.png")) for name in _SHOWN]
    width, height = shots[0].size
    whole = pygame.Surface(((width + _GAP) * len(shots) - _GAP, height), pygame.SRCALPHA)
    whole.fblits([(shot, (number * (width + _GAP), 0)) for number, shot in enumerate(shots)])
    pygame.image.save(whole, ROOT / "docs" / "pictures" / "browser.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    if not (folder := parser.parse_args().all):
        return for_the_readme()
    folder.mkdir(parents=True, exist_ok=True)
    for device, theme in itertools.product(_DEVICES, _THEMES):
        take(folder, device, theme)
    return None


if __name__ == "__main__":
    main()
