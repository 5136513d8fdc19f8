"""A new screen needs nothing of the window, and a new game needs only a board."""

import pytest

from solvecade.window.boards.board import Board
from solvecade.window.boards.kinds import BOARDS
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.layout import columns
from tests.app.stones import Pile


class PileBoard(Board):
    def draw(self, ui, area):
        count = self.contents.stones
        for number, place in enumerate(columns(area, count) if count else (), 1):
            take = Button("", "dot", lambda n=number: self.send(str(n)), name=f"Stone {number}")
            take.draw(ui, place)


@pytest.fixture(autouse=True)
def listed(extras, monkeypatch):
    monkeypatch.setitem(BOARDS, "stones", PileBoard)


def test_a_new_screen_has_its_form_and_its_list(window):
    window.click_each("Wishes", "Wish")
    window.type("A pony")
    window.click_each("Urgency: Later", "Add")
    assert {"Wanted later", "Grant"} <= set(window.words)
    window.click_each("Grant A pony")
    assert not {"Wanted later", "Grant"} & set(window.words)


@pytest.mark.parametrize(("rival", "left", "rest"), [("Off", 6, "33"), ("On", 5, "13")])
def test_a_new_game_is_played_to_its_end_and_replayed(window, rival, left, rest):
    window.click_each("Stones", "Stones: back", f"A rival: {rival}", "Play", "Stone 3")
    window.settle()
    assert window.board.contents == Pile(left)
    for count in rest:
        window.click(f"Stone {count}")
        window.settle()
    assert (window.view.ending.result, window.view.ending.headline in window.words) == (1, True)
    window.click_each("Menu", "History", "Replay game 1", "next")
    assert window.board.contents == Pile(6)
