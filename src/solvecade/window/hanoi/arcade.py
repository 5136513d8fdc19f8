"""The Tower of Hanoi's place in the arcade."""

import random
import re

from pygame import FRect

from solvecade.hanoi.rules import State
from solvecade.play.hanoi import HanoiGame
from solvecade.play.saving.records import SavedGame
from solvecade.window.app import App
from solvecade.window.hanoi.drawing import Stand, draw_disks, draw_goal, draw_stand
from solvecade.window.hanoi.game import HanoiScreen
from solvecade.window.hanoi.set_up import HanoiSetUp
from solvecade.window.screen import ArcadeGame
from solvecade.window.solo.replay import ReplayScreen
from solvecade.window.toolkit.canvas import Canvas
from solvecade.window.toolkit.ui import Ui

_FLAG = re.compile(r"--(disks|pegs|from|to)[ =]((?:(?! --).)+)")
_PICTURED = (1, 2, 2, 0, 0, 0)

_RULES = (
    (
        "The puzzle",
        "Bring every disk to its outline. Move one top disk at a time, and never put it on a "
        "smaller one. Start from the whole tower, or from any position.",
    ),
    (
        "Moving",
        "Drag a disk, or click its peg and then another, or press the two pegs' keys. The counters "
        "show your moves, the fewest possible, and the fewest still needed from here.",
    ),
    (
        "Hint and the solver",
        "Hint gives the next move of a shortest way from where the disks are now. Step makes it, "
        "and Solve makes the rest. With many disks on more than three pegs, a count that is not "
        "proved says “or fewer”.",
    ),
)
_KEYS = (
    ("Left, Right", "Disks, in the set-up"),
    ("Down, Up", "Pegs, in the set-up"),
    ("A to H", "Lift a disk, or drop it"),
    ("1 to 8", "The same"),
    ("H", "Hint; T with 8 pegs"),
    ("S, P", "Step, solve or pause"),
    ("U, Y", "Undo, redo"),
    ("R", "Restart"),
    ("Enter", "Start, or play again"),
)


def _picture(canvas: Canvas, area: FRect) -> None:
    stand = Stand(area.inflate(8, -area.h * 0.2).move(0, -area.h * 0.04), 3, len(_PICTURED))
    draw_stand(canvas, stand, labels=False)
    draw_disks(canvas, stand, _PICTURED, labels=False)


def _replay(app: App, saved: SavedGame) -> None:
    game = HanoiGame.read(saved.transcript)
    puzzle = game.puzzle

    def paint(ui: Ui, area: FRect, state: State, move: str | None) -> None:
        stand = Stand.fit(area, puzzle.pegs, puzzle.disks)
        draw_stand(ui, stand, lit=game.read_move(move) if move else ())
        draw_goal(ui, stand, puzzle.goal)
        draw_disks(ui, stand, state)

    app.push(ReplayScreen(app, game, paint))


def _paste(app: App, text: str) -> None:
    flags = {name: value.strip("'\" ") for name, value in _FLAG.findall(text)}
    disks, pegs = (
        int(flags[name]) if re.fullmatch("[0-9]{1,9}", flags.get(name, "")) else None
        for name in ("disks", "pegs")
    )
    game = HanoiGame.new(disks, pegs, flags.get("from"), flags.get("to"), random.Random(app.seed))
    app.start(HanoiScreen(app, game))


HANOI = ArcadeGame(
    kind=HanoiGame.KIND,
    title=HanoiGame.TITLE,
    blurb="Move the tower on 3 to 8 pegs, and see the shortest way out of any position.",
    rules=_RULES,
    keys=_KEYS,
    picture=_picture,
    set_up=lambda app: app.push(HanoiSetUp(app)),
    resume=lambda app, saved: app.start(HanoiScreen(app, HanoiGame.resume(saved))),
    replay=_replay,
    paste=_paste,
    claims=_FLAG.search,
)
