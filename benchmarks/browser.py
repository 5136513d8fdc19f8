"""The page and the server on loopback: the menu, clicks on Expert, and many games between friends.

The peer for a move's delay is a bare relay on the same Starlette and uvicorn, which passes a
message of the same size to the other side, and has no rules and saves nothing.
"""

import argparse
import asyncio
import contextlib
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

from solvecade.app.storage.store import Store
from solvecade.app.storage.types import GameFilter
from solvecade.core.folders import cache_folder
from solvecade.mines.tatham import read_id
from tests.browser.driver import DESKTOP, Tab, chromium
from tests.server.serving import Served, changed, friends_at, owner_of

_WHEN_THE_MENU_SHOWS = """
new MutationObserver((_, observer) => {
  if (!document.querySelector("main.menu")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => { window.menuAt = performance.now(); }));
}).observe(document, { childList: true, subtree: true });
"""
TIME_EACH_CLICK = """() => {
  window.delays = [];
  let since = 0;
  addEventListener("pointerup", (event) => { since = event.timeStamp; }, true);
  new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => {
    if (since) delays.push(performance.now() - since);
    since = 0;
  }))).observe(document.querySelector("main"), { attributeFilter: ["data-position"] });
}"""
_IF_HIDDEN = """(at) => {
  const box = document.querySelector(`[data-at="${at}"].covered`)?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
_RELAY = """
import contextlib, socket, uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
pairs = {}
async def relay(own):
    await own.accept()
    (pair := pairs.setdefault(own.query_params["pair"], [])).append(own)
    async for _ in own.iter_text():
        for end in pair:
            await end.send_text(" " * 1000)
listener = socket.create_server(("127.0.0.1", 0))
listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
print(listener.getsockname()[1], flush=True)
app = Starlette(routes=[WebSocketRoute("/", relay)])
uvicorn.Server(uvicorn.Config(app, log_level="error", ws_per_message_deflate=False)).run([listener])
"""
_THINKERS = {
    "the exact solver": {"width": "9", "height": "7"}
    | {
        f"{seat}.{name}": words
        for seat in ("first", "second")
        for name, words in (("kind", "Strategy"), ("strategy", "Perfect"))
    },
    "minimax, in Python": {
        f"{seat}.{name}": words
        for seat in ("first", "second")
        for name, words in (("strategy", "Minimax"), ("depth", "Depth 12"))
    },
}


def percentile(values: list[float], share: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[share - 1]


def menu(browser: Any, served: Served) -> tuple[float, float, float]:
    """In a new browser: the milliseconds, and the KB as sent and as unpacked, with the fonts."""
    page = browser.new_context(**DESKTOP).new_page()
    page.add_init_script(_WHEN_THE_MENU_SHOWS)
    requests: list[Any] = []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(served.link)
    page.locator("main.menu").wait_for()
    page.evaluate("document.fonts.ready")
    page.wait_for_timeout(300)
    sizes = (request.sizes() for request in requests)
    sent = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    whole = sum(len(r.response().body()) for r in requests if r.response().status == 200)
    figures = page.evaluate("menuAt"), sent / 1000, whole / 1000
    page.context.close()
    return figures


def clicks(browser: Any, served: Served, count: int) -> list[float]:
    """From the button's release to the frame after the change. The clicks are on safe cells."""
    tab, rng, delays = Tab(browser, served.link), random.Random(1), list[float]()
    while len(delays) < count:
        tab.start("mines", {"Level": "Expert"})
        tab.page.evaluate(TIME_EACH_CLICK)
        tab.page.mouse.click(*tab.page.evaluate(_IF_HIDDEN, "15,8"), delay=30)
        time.sleep(1)
        with contextlib.closing(Store()) as store:
            saved = store.game(store.numbers(GameFilter())[0])
        mines = read_id(saved.settings["board"]).mines
        safe = [(x, y) for x in range(30) for y in range(16) if (x, y) not in mines]
        for x, y in rng.sample(safe, len(safe)):
            if point := tab.page.evaluate(_IF_HIDDEN, f"{x},{y}"):
                tab.page.mouse.click(*point, delay=30)
                time.sleep(0.2)  # A locator that waited would run on the page's own thread.
        delays += tab.page.evaluate("delays")
    tab.page.context.close()
    return delays


class Side:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.screen: Any = None

    async def until(self, condition: Callable[[dict[str, Any]], object]) -> None:
        while True:
            update = json.loads(await self.socket.recv())
            assert "refusal" not in update, update
            for path, value in update["changes"]:
                self.screen = changed(self.screen, path, value)
            if condition(update):
                return

    async def send(self, **message: object) -> None:
        await self.socket.send(json.dumps({"id": 0, **message}))

    async def act(self, name: str, other: "Side", field: str) -> float:
        """The seconds until the other side has that field's new value."""
        started = time.perf_counter()
        await self.send(type="Press", name=name, stamp=self.screen["stamp"])
        await other.until(lambda update: any(field in path for path, _ in update["changes"]))
        taken = time.perf_counter() - started
        await self.until(lambda update: "reply" in update)
        return taken


async def each_second(seconds: int, rng: random.Random, move: Callable[[], Any]) -> list[float]:
    start, delays = time.monotonic() + 2 + rng.random(), []
    for number in range(seconds):
        await asyncio.sleep(start + number - time.monotonic())
        delays.append(1000 * await move())
    return delays


async def series(lines: Any, seconds: int, rng: random.Random) -> list[float]:
    sides = []
    for line in lines:
        socket = await connect(
            f"ws{line.url[4:]}socket{line.query}",
            origin=line.url.rstrip("/"),
            subprotocols=[Subprotocol(name) for name in ("solvecade", line.token) if name],
            additional_headers={"Cookie": line.cookie},
            proxy=None,
        )
        await (side := Side(socket)).send(type="Go", address=line["address"])
        await side.until(lambda update: "reply" in update)
        sides.append(side)

    async def move() -> float:
        if sides[0].screen["view"]["ending"]:
            await sides[0].act("again", sides[1], "request")
            await sides[1].act("agree", sides[0], "contents")
        board = sides[0].screen["view"]["board"]
        mover = board["mover"]
        free = [n for n, cell in enumerate(board["contents"]["rows"][0], 1) if cell == "."]
        return await sides[mover].act(str(rng.choice(free)), sides[1 - mover], "contents")

    delays = await each_second(seconds, rng, move)
    await asyncio.sleep(1)
    for side in sides:
        await side.socket.close()
    return delays


async def relayed(url: str, seconds: int, rng: random.Random) -> list[float]:
    async with connect(url, proxy=None) as one, connect(url, proxy=None) as other:

        async def move() -> float:
            started = time.perf_counter()
            await one.send(" " * 80)
            await other.recv()
            taken = time.perf_counter() - started
            await one.recv()
            return taken

        return await each_second(seconds, rng, move)


def all_at_once(games: list[Any]) -> list[float]:
    async def gather() -> list[list[float]]:
        return await asyncio.gather(*games)

    return [delay for delays in asyncio.run(gather()) for delay in delays]


@contextlib.contextmanager
def thinking(served: Served, choices: dict[str, str]) -> Iterator[list[int]]:
    """Two computers play at full speed. It gives a list that gets each of their positions."""
    line, positions, done = owner_of(served).start("connect", choices), [], threading.Event()
    line.act("speed Fast")

    def watch() -> None:
        while not done.wait(0.2):
            positions.append(line.fresh()["position"])
            if line["ending"]:
                line.act("again")

    (watcher := threading.Thread(target=watch)).start()
    yield positions
    done.set()
    watcher.join()
    line.close()


def report(name: str, delays: list[float], more: str = "") -> None:
    figures = (f"{share}%: {percentile(delays, share):.1f}" for share in (50, 95, 99))
    print(f"{name}, {len(delays):,} in ms: {', '.join(figures)}, most {max(delays):.1f}{more}")


def friends(served: Served, games: int, seconds: int) -> None:
    pairs, process, rng = [], psutil.Process(served.process.pid), random.Random(1)
    for _ in range(games):
        pairs.append(friends_at(served))
        for line in pairs[-1]:
            line.close()
    with subprocess.Popen([sys.executable, "-c", _RELAY], stdout=subprocess.PIPE) as relay:
        url = f"ws://127.0.0.1:{int(relay.stdout.readline())}/?pair="
        for name, choices in _THINKERS.items():
            with thinking(served, choices) as positions:
                before = sum(process.cpu_times()[:2]), time.monotonic()
                delays = all_at_once([series(pair, seconds, rng) for pair in pairs])
                cores = (sum(process.cpu_times()[:2]) - before[0]) / (time.monotonic() - before[1])
                bare = all_at_once(
                    [relayed(f"{url}{name[:3]}{n}", seconds, rng) for n in range(games)]
                )
            status = Path(f"/proc/{process.pid}/status").read_text()
            peak = int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
            busy = f"{cores:.1f} cores, {len(set(positions))} computer moves"
            report(f"Moves beside {name}", delays, f"; peak {peak:.0f} MB, {busy}")
            ratio = percentile(delays, 99) / percentile(bare, 99)
            report("  The bare relay", bare, f"; at 99%, ours is {ratio:.1f} times that")
        relay.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--clicks", type=int, default=300)
    options, cache = parser.parse_args(), cache_folder()
    with tempfile.TemporaryDirectory() as home:
        os.environ["SOLVECADE_HOME"] = home
        with Served() as served, chromium() as browser:
            first, *later = (menu(browser, served) for _ in range(6))
        typical = statistics.median(figures[0] for figures in later)
        print(f"Menu: {first[0]:.0f} ms on a first run, then {typical:.0f} ms in the median")
        print(f"  {first[1]:.0f} KB sent, which unpack to {first[2]:.0f} KB")
    with tempfile.TemporaryDirectory() as home:
        os.environ["SOLVECADE_HOME"] = home
        cache.mkdir(parents=True, exist_ok=True)
        Path(home, "cache").symlink_to(cache)
        # So that the solver is compiled, and thinks from the start.
        warm_up = "connect solve 4455 --size 9x7 --time 0.1"
        subprocess.run([sys.executable, "-m", "solvecade", *warm_up.split()], capture_output=True)
        with Served() as served, chromium() as browser:
            report("Clicks on Expert", clicks(browser, served, options.clicks))
        with Served() as served:
            friends(served, options.games, options.seconds)


if __name__ == "__main__":
    main()
