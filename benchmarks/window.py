"""The window on a real display: the time to its menu, its frames under load, and its idle cost."""

import argparse
import contextlib
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator

from benchmarks import checkouts
from solvecade.app.activities.play import Play
from solvecade.app.games.connect.game import ConnectGame
from solvecade.app.games.connect.settings import Settings
from solvecade.app.messages import Tick
from solvecade.app.record import Record
from solvecade.connect.shape import Shape
from solvecade.desktop import open_context
from solvecade.window.app import App
from solvecade.window.launch import arcade, open_display

_UNTIL_THE_MENU = """
import os
from solvecade.window.app import App
step = App.step
App.step = lambda app: step(app) and os._exit(0)
import solvecade.__main__
"""


def seconds_to_the_menu() -> float:
    """From starting Python to the first frame on the screen."""
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", _UNTIL_THE_MENU], check=True)
    return time.perf_counter() - started


@contextlib.contextmanager
def window(size: tuple[int, int]) -> Iterator[App]:
    display = open_display(size) or sys.exit("this needs a display, such as Xvfb's")
    with open_context(seed=1) as context, arcade(display, context) as app:
        yield app


def start(app: App, settings: Settings) -> Play:
    play = Play(app.host.context, Record(ConnectGame.new(settings)))
    app.host.session.show(play)
    app.host.send(Tick())
    return play


def run_for(app: App, seconds: float, each_turn: Callable[[], None]) -> list[float]:
    """Run the app's own loop, and return the time of each turn that showed a frame."""
    frames, end = [], time.monotonic() + seconds

    def timed_step() -> bool:
        started = time.perf_counter()
        each_turn()
        if shown := App.step(app):
            frames.append(time.perf_counter() - started)
        app.host.is_running = time.monotonic() < end
        return shown

    app.step, app.host.is_running = timed_step, True
    app.run()
    return frames


def time_frames(size: tuple[int, int], shape: Shape) -> None:
    """Random drops against `perfect` with the values on, from before anything is compiled."""
    with window(size) as app:
        app.host.context.set_preference("connect.values", True)
        game = start(app, Settings(shape=shape, players=("human", "perfect")))
        rng = random.Random(1)

        def play() -> None:
            if not (layout := app.layout) or rng.random() > 0.1:
                return
            if layout.view.ending:
                layout.send("new")
            elif layout.board.may_drop:
                layout.send(str(1 + rng.choice(game.record.state.legal_moves)))

        frames = sorted(1000 * frame for frame in run_for(app, 40, play))
    quick = sum(frame < 16 for frame in frames) / len(frames)
    print(
        f"{shape} at {size[0]}x{size[1]}: {quick:.2%} of {len(frames)} frames under 16 ms;",
        f"median {statistics.median(frames):.1f},",
        f"99th percentile {frames[len(frames) * 99 // 100]:.1f},",
        f"slowest {frames[-1]:.1f}",
        flush=True,
    )


def time_idling() -> None:
    with window((1920, 1080)) as app:
        for place in ("the menu", "a game"):
            run_for(app, 1, lambda: None)
            before = time.process_time()
            run_for(app, 10, lambda: None)
            print(
                f"idle in {place}: {(time.process_time() - before) / 10:.2%} of a core", flush=True
            )
            start(app, Settings(players=("human", "human")))


def measure() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["SOLVECADE_HOME"] = home
        waits = [seconds_to_the_menu() for _ in range(5)]
        print(f"the menu: median {statistics.median(waits):.2f} s, slowest {max(waits):.2f} s")
        time_idling()
        time_frames((800, 600), Shape(9, 7, 4))
        time_frames((1920, 1080), Shape())
        time_frames((1920, 1080), Shape(26, 26, 5))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    about = "another checkout, whose own benchmark is run in turn with this one"
    parser.add_argument("peer", type=checkouts.checkout, nargs="?", help=about)
    if (peer := parser.parse_args().peer) is None:
        measure()
    for folder in (checkouts.OURS, peer, peer, checkouts.OURS) if peer else ():
        print("The peer:" if folder is peer else "This checkout:", flush=True)
        command = [sys.executable, "-m", "benchmarks.window"]
        subprocess.run(command, cwd=folder, env=checkouts.environment(folder), check=True)
