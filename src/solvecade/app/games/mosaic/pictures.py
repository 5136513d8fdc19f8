"""Choosing one of our pictures, or setting up a puzzle from the player's own."""

import functools
import random
from pathlib import PurePath

from solvecade.app.activities.play import Play
from solvecade.app.boards import Tiles
from solvecade.app.controls import Command, Effect, Remark
from solvecade.app.form import Form
from solvecade.app.games.mosaic.game import MosaicGame
from solvecade.app.games.mosaic.paper import mosaic_sheet
from solvecade.app.messages import OpenFile
from solvecade.app.options import Option, choices_of
from solvecade.app.record import Record
from solvecade.app.registry import Visitor
from solvecade.app.screen import Fields, LabelledFields, Preview, Row, Rows, Screen, Submit
from solvecade.app.screens.printing import PrintScreen
from solvecade.app.screens.route import UNSAVED, Later, Route
from solvecade.app.view import BoardView
from solvecade.core.clues.logic import Logic
from solvecade.core.limit import Limit
from solvecade.mosaic.gallery import THRESHOLD, gallery
from solvecade.mosaic.generation import GRADES
from solvecade.mosaic.pictures import ENDINGS, Picture, read_picture

_LOGIC = Option("logic", "Logic", Logic.EASY, choices_of(GRADES))
_SIDES = 10, 15, 20, 25, 30, 40, 50, 60, 80, 100
_PREVIEW_COLOURS = "ffffff", "20242c"
_OPEN = Command(
    "open", "Open a picture", icon="import", effect=Effect.OPEN_FILE, text=",".join(ENDINGS)
)
_PLAY = Command("play", "Play", "return", icon="play", is_primary=True)
_PRINT = Command("print", "Print", icon="print")


class Gallery(Route):
    """A picture's name is shown only once it has been solved."""

    def describe(self) -> Screen:
        form = Form(self.context, "pictures", (_LOGIC,))
        shown, pager = self.page_of([*enumerate(gallery().items(), 1)])
        rows = tuple(self._row(n, *picture, form.value(_LOGIC)) for n, picture in shown)
        blocks = Fields((self.form_field(form, _LOGIC),)), Rows("Pictures", rows), *pager
        return Screen(title="Mosaic pictures", tools=(self.command(_OPEN),), blocks=blocks)

    def _row(self, number: int, name: str, picture: Picture, logic: Logic) -> Row:
        def start(limit: Limit) -> Play:
            rng = random.Random(f"{name} {logic}")
            game = MosaicGame.of_picture(picture, name, THRESHOLD, logic, rng, limit)
            return Play(self.context, Record(game))

        solved = self.context.store.first_game_with("mosaic", f'"picture": "{name}"', True)
        play = Command(f"play {number}", "Play", icon="play", full_label=f"Play picture {number}")
        size, title = f"{picture.width}x{picture.height}", name if solved else f"Picture {number}"
        command = self.command(play, lambda: Later(start))
        return Row(title, size, "Solved" if solved else "Not solved yet", (command,))


class OwnPicture(Route):
    """The preview shows the answer, so the game is practice."""

    def __init__(self, visitor: Visitor, file: OpenFile) -> None:
        super().__init__(visitor, UNSAVED)
        self._name, self._picture = PurePath(file.name).stem, read_picture(file.content)
        self._fitted = functools.cache(self._fit)
        self._side, self._logic = max(self._picture.size_with_side()), Logic.EASY
        self._sides = sorted({*_SIDES, self._side})
        self._threshold: int | None = None

    def describe(self) -> Screen:
        grid = self._fitted(self._side)
        sizes = {n: "{}x{}".format(*self._picture.size_with_side(n)) for n in self._sides}
        thresholds = {None: f"Best: {grid.best_threshold}"} | choices_of(range(5, 100, 5))
        options = (
            Option("_side", "Size", 0, sizes),
            Option("_threshold", "Threshold", None, thresholds),
            Option("_logic", "Logic", None, _LOGIC.choices),
        )
        fields = (
            (self.field(o, getattr(self, o.name), functools.partial(setattr, self, o.name)),)
            for o in options
        )
        mines = grid.mines(self._threshold or grid.best_threshold)
        colours = tuple("".join(_PREVIEW_COLOURS[cell] for cell in row) for row in mines)
        blank = ("." * grid.width,) * grid.height
        tiles = Tiles(blank, ("c" * grid.width,) * grid.height, blank, colours)
        words = (
            "Making it…" if self.is_loading else "Cells darker than the threshold are the mines."
        )
        play = self.command(_PLAY, lambda: Later(self._play))
        sheet = self.command(_PRINT, lambda: PrintScreen(self.visitor, UNSAVED, self._sheet))
        submit = Submit(Remark(self._name, words), play, (sheet,))
        preview = Preview(BoardView(game=MosaicGame.KIND, contents=tiles))
        return Screen(title="Your picture", blocks=(preview, LabelledFields(tuple(fields)), submit))

    def _fit(self, side: int) -> Picture:
        return self._picture.fitted(*self._picture.size_with_side(side))

    def _game(self, limit: Limit) -> MosaicGame:
        grid, rng = self._fitted(self._side), random.Random(self.context.seed)
        return MosaicGame.of_picture(grid, self._name, self._threshold, self._logic, rng, limit)

    def _play(self, limit: Limit) -> Play:
        return Play(self.context, Record(self._game(limit), helped=True))

    def _sheet(self, count: int, limit: Limit) -> str:
        return mosaic_sheet([self._game(limit).puzzle])
