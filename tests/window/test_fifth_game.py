"""A new game needs its place in the catalog, and one drawing function for each front end."""

import pytest
from rich.text import Text

from solvecade.app import history
from solvecade.app.catalog import GAMES
from solvecade.terminal import menu, prompt
from solvecade.terminal.boards import DRAWINGS
from solvecade.terminal.console import Console, QuitError
from solvecade.terminal.saved import print_scores
from solvecade.window.boards.board import Board
from solvecade.window.boards.kinds import BOARDS
from solvecade.window.toolkit.buttons import Button
from solvecade.window.toolkit.layout import columns
from tests.app.stones import STONES, Pile
from tests.app.table import new_room


def draw_pile(picture, marks):
    return Text("o" * picture.stones)


class PileBoard(Board):
    def draw(self, ui, area):
        count = self.view.picture.stones
        for number, place in enumerate(columns(area, count) if count else (), 1):
            take = Button("", "dot", lambda n=number: self.send(str(n)), name=f"Stone {number}")
            take.draw(ui, place)


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    monkeypatch.setitem(DRAWINGS, "stones", (draw_pile, "Each o is a stone."))
    monkeypatch.setitem(BOARDS, "stones", PileBoard)
    GAMES.append(STONES)
    yield
    GAMES.remove(STONES)


@pytest.mark.parametrize(("rival", "left", "rest"), [("Off", 6, "33"), ("On", 5, "13")])
def test_in_the_window(window, rival, left, rest):
    def click(*names):
        for name in names:
            window.wait()
            window.click(name)
            window.until(
                lambda: (
                    not getattr(window.screen, "view", None) or not window.view.is_playing_itself
                )
            )

    click("How to play", "Game: Stones", "Menu", "Stones", "Stones: back", f"A rival: {rival}")
    window.begin()
    click("Stone 3", "Menu", "Continue")
    assert window.view.picture == Pile(left)
    click(*(f"Stone {count}" for count in rest))
    assert window.view.ending.result == 1
    click("Menu", "Scores", "Menu", "History", "Replay 1", "Next")
    assert window.view.picture == Pile(6)
    [score] = window.store.scores()
    assert (score.kind, score.wins) == ("stones", 1)


class Typist(Console):
    def __init__(self, *entries):
        super().__init__()
        self.interactive, self._entries = False, list(entries)

    def ask(self, *pieces, seconds=None):
        if not self._entries:
            raise QuitError
        return self._entries.pop(0)


@pytest.mark.parametrize(("rival", "left", "rest"), [("no", 6, "33"), ("yes", 5, "13")])
def test_in_the_terminal(capsys, rival, left, rest):
    room = new_room()
    with pytest.raises(QuitError):
        prompt.run(Typist("help", "3"), menu.set_up(Typist("5", "9", rival), room), 0)
    assert "Each o is a stone." in capsys.readouterr().out
    prompt.run(Typist(*rest, "n"), history.resume(room, room.store.game(1)), 0)
    assert capsys.readouterr().out.count(f"\n{'o' * left}\n") == 1
    prompt.run(Typist(), history.replay(room, room.store.game(1)), 0)
    assert "\nMove 3" in capsys.readouterr().out
    print_scores(room.store.scores())
    *names, won, lost, drawn, _ = capsys.readouterr().out.splitlines()[1].split()
    assert (names[0].strip(":"), won, lost, drawn) == ("Stones", "1", "0", "0")
