import json

from solvecade.core.text import Line
from solvecade.lab.connect.match_file import read_game
from solvecade.window.screens.match_games import MatchGames


def test_a_bot_file_takes_a_seat_and_forfeits_with_its_reason(window, tmp_path):
    (tmp_path / "bot.py").write_text("def agent(o, c): return 6 if o.step < 2 else 9")
    window.click("Connect-N")
    window.wait()
    for button in ("Second seat: Bot", "Seat that starts: First", "Play"):
        window.click(button)
    window.until(lambda: window.app.notices.showing)
    assert "no bot file" in window.app.notices.showing
    window.click("Second file")
    window.type(str(tmp_path / "bot.py"))
    window.begin()
    window.drop("1")
    window.until(lambda: window.moves == "17")
    window.wait()
    window.drop("1")
    window.until(lambda: "Play again" in window.app.controls.listed)
    assert window.view.ending.headline == "You win!"
    assert window.app.notices.showing.startswith("bot.py forfeits: it returned 9")
    window.press("u")
    assert (window.moves, window.record.outcome, window.store.scores()) == ("17", None, [])


def test_the_games_of_a_match_are_listed_and_replayed(window):
    games = [{"moves": "1212121", "players": ["a.py", "hard"]}] * 20 + [{"moves": "9"}]
    lines = [Line(number, json.dumps(game)) for number, game in enumerate(games, 1)]
    window.app.push(MatchGames(window.app, 21, lambda index: read_game(lines[index])))
    window.wait()
    window.click("Replay 2")
    window.press("end")
    assert (window.where, window.state.outcome() is not None) == ("ReviewScreen", True)
    window.press("escape", *["page down"] * 9)
    window.click("Replay 21")
    assert window.app.notices.showing.startswith("Line 21: move 1: there is no column 9")
