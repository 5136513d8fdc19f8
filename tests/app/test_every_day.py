"""Fair games, daily boards, races, analysis, best times and pictures, with no screen."""

import datetime
import random
import time
import zlib

import pytest

from solvecade.app.boards import Role
from solvecade.app.catalog import entry_of
from solvecade.app.games.mines.game import MinesGame
from solvecade.app.messages import OpenFile
from solvecade.app.screen import Preview, Row
from solvecade.core.errors import InputError
from solvecade.core.limit import Limit
from solvecade.mines import Position, analyze
from solvecade.mines.position import cells_showing
from solvecade.mines.rules import Rules
from tests.app.driver import Person, playing, score_rows, statuses
from tests.command import records, run_here
from tests.mosaic.test_pictures import ELL, image_of, saved


def seen_by(person, mines):
    return analyze(Position(mines, person.view.board.contents.rows))


def clear(person, mines):
    """It plays from the screen alone."""
    while not person.view.ending:
        person.press("r {} {}".format(*seen_by(person, mines).best))
    return person


def fill_in_the_mines(person):
    solution = person.record.game.solver.solution
    mines = (f"m {x} {y}" for y, row in enumerate(solution) for x, n in enumerate(row) if n)
    return person.press(";".join(mines))


def fair_game(seed):
    return playing(MinesGame(Rules(6, 6, 9, fair=True), rng=random.Random(seed))).press("r 0 0")


def test_a_fair_game_whose_mines_moved_is_saved_replayed_and_reviewed():
    games = (clear(fair_game(seed), 9) for seed in range(20))
    game = next(game for game in games if any(len(move.split()) > 3 for move in game.moves))
    assert game.view.ending.headline == "You win!"
    review = Person().go(f"review/{game.record.saved.id}")
    assert review.view.board.contents == game.view.board.contents
    assert {move.verdict.name for move in review.view.review.moves} == {"sure", "forced guess"}
    assert "luck had no part" in review.view.review.summary
    assert "6x6, 9 mines, safe start, fair" in Person().go("scores").text


def test_a_needless_guess_loses_and_is_shown_the_safe_cell_and_why():
    game = next(game for seed in range(50) if seen_by(game := fair_game(seed), 9).safe)
    found, mines = seen_by(game, 9), game.record.state.board.mines
    hidden = cells_showing(game.view.board.contents.rows, "H")
    lucky = next(cell for cell in hidden if cell not in (*found.safe, *mines))
    view = game.act("r {} {}".format(*lucky))
    roles = {role: {m.at for m in view.board.marks if m.role is role} for role in Role}
    assert view.ending.words.startswith("A guess loses while a cell can be proved safe. ")
    assert (roles[Role.SAFE] <= {*found.safe}, bool(roles[Role.REASON])) == (True, True)
    game.store.change("UPDATE moves SET move = ? WHERE ply = 1", "r 5 5 m000000000")
    assert "can't be opened" in Person().go(f"replay/{game.record.saved.id}").text


def test_each_grade_has_its_own_scores():
    for logic in ("Easy logic", "Hard logic"):
        choices = {"No guessing": "On", "Logic": logic}
        clear(Person("window").start("mines", choices).press("r 4 4"), 10)
    variants = [score["variant"] for score in records(run_here("scores --json"))]
    assert variants == [f"Beginner, safe start, no-guess, {n} logic" for n in ("hard", "easy")]


@pytest.mark.parametrize(("kind", "checksum"), [("mines", 3096360207), ("mosaic", 2123150341)])
def test_a_days_board_never_changes(kind, checksum):
    first, second = (
        entry_of(kind).type.daily(datetime.date(2027, 1, day), Limit()).to_text(())
        for day in (1, 2)
    )
    assert (zlib.crc32(first.encode()), first == second) == (checksum, False)


def test_a_streak_counts_the_days_that_were_won_at_the_first_try(monkeypatch):
    def on_day(day):
        noon = datetime.datetime(2027, 1, day, 12).timestamp()
        monkeypatch.setattr(time, "time", lambda: noon)
        return Person().go("daily")

    for day in (1, 2, 4):
        clear(on_day(day).press("mines"), 40)
    assert on_day(5).parts(Row)[0].beside == "Streak: 1 day. Best: 2."
    left = on_day(5).press("mines")
    left.press("r {} {}".format(*seen_by(left, 40).best))
    assert len(on_day(5).press("mines").moves) == 1
    fill_in_the_mines(on_day(5).press("mosaic"))
    assert on_day(5).press("mosaic").view.play.is_practice
    assert [row.beside for row in on_day(6).parts(Row)] == [
        "Streak: 0 days. Best: 2.",
        "Streak: 1 day. Best: 1.",
    ]


class Racers:
    def __init__(self):
        self.host = Person("server").start("race", {"Your name": "Zed"})
        self.code = self.host.address.removeprefix("friend/")
        self.guest = self.visitor("key").fill_in({"Your name": "Bob"}).press("join")

    def visitor(self, key):
        return Person(registry=self.host.registry, code=self.code, key=key).go("")

    def start(self):
        return self.host.press("ready"), self.guest.press("ready")


def test_racers_get_one_board_and_see_only_each_others_progress():
    race = Racers()
    with pytest.raises(InputError, match="not on"):
        race.host.press("r 0 0")
    host, guest = race.start()
    start = host.view.board.contents
    assert guest.view.board.contents == start
    assert [command.name for command in host.view.commands] == ["resign"]
    guest.press("r {} {}".format(*seen_by(guest, 10).best))
    assert host.view.board.contents == start != guest.view.board.contents
    assert [(c.label, c.value == "0%") for c in host.view.counters[:2]] == [
        ("You", True),
        ("Bob", False),
    ]
    assert set("".join(race.visitor("other").view.board.contents.rows)) == {"H"}
    assert statuses() == []

    race.host = Person("server").go(f"friend/{race.code}")
    assert race.visitor("key").view.board.contents == guest.view.board.contents
    host, guest = race.host, clear(race.visitor("key"), 10)
    assert (guest.view.ending.headline, host.view.ending.headline) == ("You win!", "Bob wins!")
    assert host.view.board.contents == start
    assert "Zed vs Bob" in host.another_page().go("").text


def test_a_mine_loses_a_race_and_the_next_has_a_new_board():
    race = Racers()
    host, guest = race.start()
    start = host.view.board.contents
    guest.press("r {} {}".format(*min(host.activity._game.board.mines)))
    assert (host.view.ending.words, host.view.ending.figures[0]) == (
        "Bob hit a mine.",
        "You: 1 won",
    )
    race.start()
    assert (host.view.ending, host.view.board.contents == start) == (None, False)


def test_the_analysis_follows_each_edit_and_lights_the_numbers_that_clash():
    board = Person("window").paste("5x3x3\n01HHH\n02HFH\n01HHH")
    chances = {mark.at: mark.value for mark in board.view.board.overlay.marks[:-1]}
    assert (board.view.title, chances[2, 0], chances[2, 1]) == ("Analysis", 1, 0)
    assert "1-2-1" in board.view.board.overlay.words
    view = board.act("r 1 1")
    assert (view.remarks[0].heading, view.board.overlay) == ("This is impossible", None)
    assert (1, 1) in {mark.at for mark in view.board.marks}
    assert len(view.board.marks) <= 2
    assert board.act("undo", "fewer").counters[0].value == "2"
    assert board.after_a_restart().view.board.contents == board.view.board.contents
    assert "only 1 mine" in board.press("fewer").text
    assert board.act("clear", "3 0 0", "f 1 0", "type 5 3 2").board.contents.rows[::2] == (
        "3FHHH",
        "HHHH2",
    )


def test_the_ten_best_times_are_kept_in_order():
    for seconds in (5, 12, 3, 8, 7, 11, 2, 9, 10, 6, 4):
        Person("window").start("hanoi", {"Disks": "2"}).press("A B").wait(seconds).press(
            "A C", "B C"
        )
    [score] = records(run_here("scores --json"))
    assert score["best_times"] == [*range(2, 12)]
    assert [row.title for row in Person().go("times").parts(Row)][::9] == [
        "1.  0:02.0",
        "10.  0:11.0",
    ]
    assert "  10  0:11.0" in run_here("scores --times").stdout


def test_a_setting_hides_the_solver_until_the_game_is_over():
    person = Person("window").go("settings").fill_in({"Solver's help": "Off"})
    for kind in ("connect", "mines", "mosaic", "hanoi"):
        view = person.start(kind).view
        assert not {c.name for c in view.commands} & {"hint", "overlay", "step", "solve", "threats"}
        with pytest.raises(InputError):
            person.press("hint")
    assert person.start("hanoi", {"Disks": "1"}).press("A C").command("review")


def test_one_of_our_pictures_is_named_and_shown_in_colour_only_once_it_is_solved():
    game = Person("window").go("pictures").press("play 1")
    assert ("heart" in game.text, game.view.board.contents.colours) == (False, ())
    assert fill_in_the_mines(game).view.ending.words == "The picture is “A heart”."
    assert Person().go("replay/1").act("last").board.contents.colours[0][:12] == "ffffffc8202c"
    assert [row.title for row in game.go("pictures").parts(Row)[:2]] == ["A heart", "Picture 2"]
    assert [*score_rows()] == ["Mosaic"]


def test_the_players_own_picture_has_a_preview_that_follows_its_threshold():
    grey = image_of(ELL, 20).point(lambda level: 60 + level // 2)
    person = Person("window").send(OpenFile("ell.PNG", saved(grey))).fill_in({"Size": "10x5"})
    dark = "".join(person.parts(Preview)[0].board.contents.colours).count("20242c")
    assert 10 <= dark <= 15
    person.fill_in({"Threshold": "95"})
    assert "ffffff" not in "".join(person.parts(Preview)[0].board.contents.colours)
    with pytest.raises(InputError, match="every cell of this picture is dark"):
        person.press("play")
    game = person.fill_in({"Threshold": "50"}).press("play")
    assert (game.view.play.is_practice, bool(fill_in_the_mines(game).view.ending)) == (True, True)


@pytest.mark.parametrize("kind", ["connect", "mines", "mosaic", "hanoi"])
def test_each_set_up_leads_to_a_sheet(kind):
    person = Person("window").go(f"new/{kind}").press(f"print/{kind}").fill_in({"Puzzles": "2"})
    sheet = person.press("make", "save").screen.download.content.decode()
    assert (sheet.count("<figure"), "http" in sheet, "<script" in sheet) == (4, False, False)
