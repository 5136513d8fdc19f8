"""Make the README's pictures, or with --all, one of every screen in both themes at two sizes."""

import argparse
import os
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame

from solvecade.app.games.mines.game import MinesGame
from solvecade.app.games.mines.lessons import LESSONS
from solvecade.core.folders import cache_folder
from solvecade.mines.position import cells_showing
from solvecade.mines.rules import FirstClick, Rules
from tests.mines.recordings import recorded, saved
from tests.window.driver import Driver, opened

_FOR_THE_README = {
    ("dark", "game"),
    ("light", "review"),
    ("light", "set-up"),
    ("dark", "mines"),
    ("light", "mines-review"),
    ("dark", "mosaic"),
    ("light", "hanoi"),
}
_CACHE = cache_folder()
_LOST_GAME = "44443533212332214112354626555511"
_EQUAL_COUNTS = ".......\n" * 3 + "R.....Y\n" * 3
_PLANNED = "44433334672642132122626"
_ZUGZWANG = "44444343373337555775551117111722"


def wait_for_the_solver(window: Driver) -> None:
    window.until(lambda: not window.view.is_thinking)


def settle(window: Driver) -> None:
    """Wait until nothing moves, and click on nothing, so that no focus ring shows."""
    window.settle()
    window.click_at((1, 1))


def open_a_board(window: Driver, address: str) -> None:
    window.go(address)
    window.until(lambda: window.view)
    settle(window)


def tour(window: Driver) -> Iterator[str]:
    """Go through the screens, and name each as it shows."""
    window.click("History")
    yield "history-empty"
    window.press("escape")
    window.start("human:Zoë", "human:李")
    window.drop("1212121")
    window.start("human", "leftmost")
    for _ in range(4):
        window.drop("7")
        window.until(lambda: window.view.board.may_move or window.view.ending)
        window.wait()
    yield "best-time"
    window.start("human", "perfect", opening=_LOST_GAME)
    window.drop("6")
    window.until(lambda: window.view.ending)
    window.wait()
    yield "end"
    window.click("Review")
    wait_for_the_solver(window)
    window.click_at((1, 1))
    yield "review"
    window.press("v")
    yield "review-values"
    window.press("a")
    window.drop("7")
    settle(window)
    yield "try-again"
    yield from tour_of_the_coach(window)
    window.start("human", "medium", shape=(12, 12, 5), opening="6,7,7,6,5,8,8,6", turn_limit=30)
    window.press("v")
    window.until(
        lambda: sum(m.value is not None for m in window.view.board.overlay.marks) == 12, tick=0
    )
    window.wait(8)
    yield "timed"
    window.start("greedy", "paths", shape=(26, 26, 6), opening="13,14,14,13,12,15,15,13,1,26")
    window.press("p")
    window.wait()
    yield "watching"
    window.start(shape=(1, 1, 1))
    yield "smallest"
    window.start("human", "hard", opening=_LOST_GAME[:20])
    window.press("h")
    wait_for_the_solver(window)
    window.wait()
    window.click_at((1, 1))
    yield "game"
    window.click("Values")
    window.click("Menu")
    yield "menu"
    for button in ("Connect-N", "History", "Scores", "Settings", "How to play"):
        window.click(button)
        window.click_at((1, 1))
        yield {"Connect-N": "set-up"}.get(button, button.lower().replace(" ", "-"))
        window.click("Menu")
    window.click("History")
    window.click("Replay game 3")
    window.press(*["right"] * 9)
    window.wait()
    yield "replay"
    window.press("escape")
    window.click("Delete game 3")
    yield "confirm"
    window.press("escape", "escape")
    window.paste(_EQUAL_COUNTS)
    yield "whose-turn"
    window.press("escape")
    yield from tour_of_minesweeper(window)
    yield from tour_of_the_mines_coach(window)
    yield from tour_of_mosaic(window)
    yield from tour_of_hanoi(window)
    for button in ("History", "Scores"):
        window.click(button)
        yield f"{button.lower()}-all"
        window.click("Menu")
    window.click("How to play")
    for game in ("Minesweeper", "Mosaic", "Tower of Hanoi"):
        window.click(f"Game: {game}")
        yield f"help-{game.split()[-1].lower()}"
    window.host.notices.add("The clipboard is empty: copy some moves first, such as 4453.")
    window.wait(0.1)
    yield "notice"


def tour_of_the_coach(window: Driver) -> Iterator[str]:
    window.go()
    window.paste(_ZUGZWANG)
    settle(window)
    yield "review-zugzwang"
    window.press("end")
    settle(window)
    yield "review-end"
    window.press("left", "left", "left", "left", "left", "d")
    window.drop("62")
    settle(window)
    yield "review-variation"
    window.press("m")
    yield "review-more"
    window.click("Set up a position")
    window.drop("22")
    yield "editor"
    window.go()
    window.click("Learn")
    window.click("6. A forcing run")
    settle(window)
    yield "lesson"
    window.press("escape")
    window.click("Solve puzzles")
    yield "puzzle"
    for number in range(12):
        solution = window.activity.task.solution
        wrong = next(str(c + 1) for c in window.state.legal_moves if str(c + 1) != solution[0])
        for move in solution[::2] if number % 3 else [wrong]:
            window.drop(move)
            settle(window)
        if number < 2:
            yield f"puzzle-{('wrong', 'right')[number]}"
        window.press("n")
    window.press("escape")
    yield "learn"
    window.click("Progress")
    yield "progress"
    window.press("escape", "a")
    window.drop("4455")
    settle(window)
    yield "analysis"
    window.start(opening="12131")
    window.press("w", "d", "4")
    yield "warning"
    window.press("w", "d")
    yield from tour_of_studies(window)


def tour_of_studies(window: Driver) -> Iterator[str]:
    for address, name in ((f"explore?pos={_PLANNED}", "plan"), ("openings?pos=44", "explorer")):
        open_a_board(window, address)
        yield name
    open_a_board(window, f"explore?pos={_PLANNED}")
    window.click("Try plan")
    settle(window)
    yield "plan-trial"
    window.go("enter")
    yield "enter"
    for address in ("openings/second", "practice/connect?lesson=11"):
        open_a_board(window, address)
        yield address.replace("/", "-").partition("?")[0]
    window.go()
    window.paste("Ann vs Ben: 4141424")
    settle(window)
    yield "slip"
    window.press("m")
    window.click("Write a note")
    yield "note"
    window.start(swap=True)
    window.drop("4")
    settle(window)
    yield "swap"


def tour_of_minesweeper(window: Driver) -> Iterator[str]:
    window.click("Minesweeper")
    window.click_each(*["Level: next"] * 4)  # From Beginner to Custom.
    yield "mines-set-up"
    window.click_each(*["Level: back"] * 2)  # To Expert.
    window.click("First click: Opens a zero")
    window.click_each("Play")
    game = window.record
    window.press("p")
    window.until(lambda: window.state.open_count > 170)
    window.press("p", "h")
    wait_for_the_solver(window)
    window.click_at((1, 1))
    yield "mines-hint"
    window.press("v")
    wait_for_the_solver(window)
    window.click_at((1, 1))
    yield "mines"
    window.press("a", "b")
    window.until(lambda: "".join(window.view.board.contents.marks).count("c") < 150)
    yield "backtracking"
    window.press("c", "v")
    hidden = cells_showing(window.state.position.rows, "H")
    window.click_cell(
        next(cell for cell in hidden if cell not in window.state.board.mines), button=3
    )
    window.click_cell(next(cell for cell in hidden if cell in window.state.board.mines))
    wait_for_the_solver(window)
    yield "mines-lost"
    window.press("v")
    wait_for_the_solver(window)
    yield "mines-lost-chances"
    window.play(MinesGame(Rules(255, 255, 9000, FirstClick.ZERO)))
    window.press("space")
    yield "mines-largest"
    window.press("escape")
    window.click("History")
    window.click(f"Replay game {game.saved.id}")
    window.press(*["right"] * 30)
    yield "mines-replay"
    window.press("escape", "escape")


def tour_of_the_mines_coach(window: Driver) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        window.post(pygame.DROPFILE, file=str(saved(Path(folder), recorded(random.Random(5)))))
    settle(window)
    yield "mines-review-end"
    window.press("t", "v")
    settle(window)
    yield "mines-review"
    window.press("a")
    window.click_cell(cells_showing(window.state.rows, "H")[0])
    settle(window)
    yield "mines-try-again"
    for seed in range(8):
        recording = recorded(random.Random(seed), 9, 9, 10)
        window.play(MinesGame(Rules(9, 9, 10), board=recording.board))
        for button, cell, _ in recording.clicks:
            window.click_cell(cell, 3 if button == "right" else 1)
    settle(window)
    yield "mines-won"
    window.go()
    window.click("Learn")
    window.click("Game: Minesweeper")
    yield "mines-learn"
    for number, lesson in enumerate(LESSONS, 1):
        window.click(f"{number}. {lesson.title}")
        settle(window)
        yield f"mines-lesson-{number}"
        window.press("escape")
    window.click("Solve puzzles")
    settle(window)
    yield "mines-drill"
    window.press("s")
    settle(window)
    yield "mines-drill-shown"
    window.press("escape")
    window.click("Progress")
    yield "mines-progress"
    window.press("escape", "escape")


def tour_of_mosaic(window: Driver) -> Iterator[str]:
    window.click("Mosaic")
    window.click("Clues: Fewest")
    yield "mosaic-set-up"
    window.click_each("Play")
    window.press("p")
    window.until(lambda: len(window.state.marks) > 45)
    window.press("p", "h")
    wait_for_the_solver(window)
    window.click_at((1, 1))
    yield "mosaic"
    window.press("p")
    window.until(lambda: window.view.ending)
    yield "mosaic-solved"
    window.click("Review")
    window.press(*["left"] * 40)
    settle(window)
    yield "mosaic-review"
    window.press("escape")
    window.press("escape")


def tour_of_hanoi(window: Driver) -> Iterator[str]:
    window.click("Tower of Hanoi")
    window.press(*["right"] * 5, "up")
    yield "hanoi-set-up"
    window.click_each("Play")
    window.press("a", "b", "b", "a", "p")
    yield "question"
    window.click("Confirm")
    window.until(lambda: window.state.made == 14)
    window.press("p")
    window.wait()
    window.press("h")
    wait_for_the_solver(window)
    yield "hanoi"
    window.press("p")
    window.until(lambda: window.view.ending)
    window.wait()
    yield "hanoi-solved"
    window.click("Review")
    settle(window)
    window.press("t")
    settle(window)
    yield "hanoi-review"
    window.press("escape")
    window.press("escape")
    window.click("Tower of Hanoi")
    window.press(*["right"] * 8, *["up"] * 4)
    window.click("Start: Random")
    window.click("Goal: Random")
    window.click_each("Play")
    window.press("a")
    wait_for_the_solver(window)
    yield "hanoi-largest"
    window.press("escape")


def shoot(folder: Path, theme: str, size: tuple[int, int], everything: bool) -> None:
    with tempfile.TemporaryDirectory() as home:
        _CACHE.mkdir(parents=True, exist_ok=True)
        Path(home, "cache").symlink_to(_CACHE)  # Nothing is compiled twice.
        os.environ["SOLVECADE_HOME"] = home
        with opened(size) as window:
            window.prefer("theme", theme)
            for name in tour(window):
                if everything:
                    pygame.image.save(window.surface, folder / f"{size[0]}-{theme}-{name}.png")
                elif (theme, name) in _FOR_THE_README:
                    pygame.image.save(window.surface, folder / f"{name}.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path("docs/pictures"))
    parser.add_argument("--all", action="store_true")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    for size in [(800, 600), (1920, 1080)] if options.all else [(1120, 760)]:
        for theme in ("dark", "light"):
            shoot(options.folder, theme, size, options.all)
