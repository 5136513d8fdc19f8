"""The built site, from `python -m http.server` on loopback: its size, start, clicks and memory.

Times to start are taken from outside the browser, so they include its driver's delays.
"""

import argparse
import contextlib
import gzip
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.browser import TIME_EACH_CLICK, report
from tests.site.browsers import BROWSERS, Browser, play_every_game
from tests.site.hosting import SITE


@contextlib.contextmanager
def served() -> Iterator[str]:
    """It gives the site's address, which is a sub-folder."""
    command = [sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", "-d", "."]
    with tempfile.TemporaryDirectory() as root:
        Path(root, "arcade").symlink_to(SITE)
        with subprocess.Popen(
            [*command, "0"], cwd=root, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                yield f"http://127.0.0.1:{server.stdout.readline().split()[5]}/arcade/"
            finally:
                server.terminate()


def sizes() -> None:
    files = [path for path in SITE.rglob("*") if path.is_file()]
    first = [path for path in files if "later" not in path.relative_to(SITE).parts]
    for name, paths in (("Before the first game", first), ("The whole site", files)):
        contents = [path.read_bytes() for path in paths]
        whole, packed = sum(map(len, contents)), sum(len(gzip.compress(c, 6)) for c in contents)
        print(f"{name}: {packed / 1e6:.2f} MB with gzip, and {whole / 1e6:.2f} MB without")


def visit(browser: Browser, url: str) -> tuple[float, float]:
    """The seconds until the menu shows, and until a move of a new Connect-N game is on the board.

    A first visit reloads the page once. Only the menu that shows after that counts.
    """
    browser.go("about:blank")
    started = time.perf_counter()
    browser.go(url)
    browser.wait_for("crossOriginIsolated && !!document.querySelector('main.menu')")
    menu = time.perf_counter() - started
    browser.use("^Connect", "^Play(?! by)")
    browser.move("^Column 4")
    return menu, time.perf_counter() - started


def clicks(browser: Browser, count: int) -> list[float]:
    """From the button's release to the frame after the change. Each click stops a search that is
    far too long to end, and starts another."""
    browser.open("explore?width=9&height=7&pos=5544", "Move 4 of 4")
    browser.evaluate(f"({TIME_EACH_CLICK})()")
    for number in range(count):
        time.sleep(0.3)
        browser.use("^next move" if number % 2 else "^previous move")
    time.sleep(1)
    return browser.evaluate("delays")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--browser", action="append", choices=BROWSERS)
    parser.add_argument("--visits", type=int, default=5)
    parser.add_argument("--clicks", type=int, default=100)
    options = parser.parse_args()
    sizes()
    with served() as url, sync_playwright() as playwright:

        @contextlib.contextmanager
        def new_browser(name: str) -> Iterator[Browser]:
            with (
                tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
                BROWSERS[name](playwright, Path(profile)) as browser,
            ):
                time.sleep(3)  # A browser goes on starting for a while.
                yield browser

        for name in options.browser or BROWSERS:
            print(name)
            visits: dict[str, list[tuple[float, float]]] = {"A first visit": [], "A later one": []}
            for _ in range(options.visits):
                with new_browser(name) as browser:
                    visits["A first visit"].append(visit(browser, url))
                    browser.sees("now works offline")
                    visits["A later one"].append(visit(browser, url))
            for label, times in visits.items():
                menu, move = map(statistics.median, zip(*times, strict=True))
                print(f"  {label}, in the median: menu {menu:.2f} s, first move {move:.2f} s")
            with new_browser(name) as browser:
                browser.go(url)
                browser.sees("now works offline")
                print(
                    f"  The page's memory, with all four games: {play_every_game(browser):.0f} MB"
                )
                report("  Clicks while the solver thinks", clicks(browser, options.clicks))


if __name__ == "__main__":
    main()
