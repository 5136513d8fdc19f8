"""Other programs' replays, which the tests write themselves."""

import importlib.util
import random
import shlex
import sys

import ms_toollib
import pytest

from solvecade.app.games.mines.replays import read_replay, replay_bytes
from solvecade.core.errors import InputError
from solvecade.mines import Limit
from solvecade.mines.board import Board
from solvecade.mines.replays import reading
from tests.command import ROOT
from tests.mines.recordings import WRITERS, Recording, evf, rawvf, recorded, saved

SAMPLE = ROOT / "tests" / "samples" / "game.rawvf"
CORNERS = Board(3, 3, frozenset({(0, 0), (2, 2)}))


def load_file(path):
    return read_replay(path, replay_bytes(path))


def report_on(record):
    moves = [step.move for step in record.steps()]
    return record.coach.report(moves, record.seconds, True, Limit())


@pytest.mark.parametrize("format", WRITERS)
def test_the_board_and_every_click_come_back_and_the_figures_are_the_librarys(tmp_path, format):
    recording = recorded(random.Random(format), 20, 10, 35)
    path = saved(tmp_path, recording, format).rename(tmp_path / f"王 3BV=9.{format.upper()}")
    found = report_on(record := load_file(str(path)))
    assert (record.game.board, found["won"]) == (recording.board, True)
    assert [move["cell"] for move in found["moves"]] == [cell for _, cell, _ in recording.clicks]
    assert found["seconds"] == pytest.approx(recording.clicks[-1][2] / 100)
    assert sum(step.seconds for step in record.steps()) == pytest.approx(found["seconds"])
    video = getattr(ms_toollib, f"{format.capitalize()}Video")(raw_data=path.read_bytes())
    video.parse()
    video.analyse()
    video.current_time = 1e9
    assert (found["three_bv"], found["clicks"]) == (video.bbbv, video.cl)
    assert found["efficiency"] == pytest.approx(100 * video.ioe)
    assert found["clicks"] - video.ce == [m["verdict"] for m in found["moves"]].count("wasted")


def test_a_lost_game_with_clicks_that_did_nothing():
    clicks = [("left", (1, 0)), ("double", (1, 0)), ("right", (1, 1)), ("left", (1, 1))]
    clicks += [("left", (7, 7)), ("double", (1, 0))]
    recording = Recording(CORNERS, [(*click, 50 * n) for n, click in enumerate(clicks)])
    found = report_on(read_replay("lost.evf", evf(recording)))
    assert [(move["kind"], move["verdict"]) for move in found["moves"]] == [
        ("reveal", "sure"),
        ("chord", "wasted"),
        ("flag", "unproved-flag"),
        ("reveal", "wasted"),
        ("reveal", "wasted"),
        ("chord", "forced-guess"),
    ]
    assert found["moves"][4]["cell"] is None
    assert (found["won"], found["finished"], found["three_bv_done"]) == (False, True, 0)


@pytest.mark.parametrize("format", WRITERS)
def test_a_damaged_file_is_refused_even_if_the_library_panics(format, capfd, tmp_path, monkeypatch):
    (folder := tmp_path / "mine").mkdir()
    monkeypatch.chdir(folder)
    whole = WRITERS[format](recorded(random.Random(1), 9, 9, 10))
    for content in (whole[: len(whole) // 2], whole[:6] + b"\xff" * 400, b"<html>Not found</html>"):
        with pytest.raises(InputError, match=f"game.{format}.* can't be read as a replay from"):
            read_replay(f"game.{format}", content)
    assert capfd.readouterr().err == ""
    assert not list(folder.iterdir())


@pytest.mark.parametrize(
    ("name", "size", "cause"),
    [
        ("game.avf", 0, "is empty"),
        ("game.avf", reading.LARGEST + 1, "larger than the limit of 4 MiB"),
        ("game.png", 9, "is not a replay, whose name ends in one of .avf, .rmv, .mvf, .evf"),
    ],
)
def test_what_cannot_be_a_replay_is_refused_unread(tmp_path, name, size, cause):
    (tmp_path / name).write_bytes(bytes(size))
    with pytest.raises(InputError, match=cause):
        load_file(str(tmp_path / name))


@pytest.mark.parametrize("has_pip", [True, False])
def test_without_the_library_it_says_how_to_install_it_for_this_python(monkeypatch, has_pip):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: name == "pip" and has_pip)
    with pytest.raises(InputError) as refusal:
        read_replay("game.evf", b"\3")
    command = shlex.split(str(refusal.value).split("`")[1])
    assert {sys.executable, "pip", "install"} < {*command}
    assert (command[-1].split(">")[0], "-m" in command) == ("ms-toollib", has_pip)
    assert load_file(str(SAMPLE)).outcome


def test_the_rawvf_sample_is_won_in_one_click():
    found = report_on(load_file(str(SAMPLE)))
    assert (found["won"], found["clicks"], found["three_bv"]) == (True, 1, 1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_rawvf_gives_the_clicks_that_the_library_finds_in_the_same_game(encoding):
    recording = recorded(random.Random(encoding), 20, 10, 35)
    text = rawvf(recording).decode().replace("\n", "\r\n")
    ours = reading.read_replay("game.rawvf", text.encode(encoding))
    theirs = reading.read_replay("game.evf", evf(recording))
    assert ours.board == theirs.board
    assert [click._replace(time=round(click.time, 2)) for click in theirs.clicks] == ours.clicks


def replay_of(options, events):
    """On a board of 4x1, with mines at both ends. The first click opens the second cell."""
    text = f"{options}\nBoard:\n*00*\n{events}".replace("; ", "\n")
    return [
        (c.button, c.cell[0], c.has_effect)
        for c in reading.read_replay("a.rawvf", text.encode()).clicks
    ]


OPENING = "0.0 lc (16 0); 0.0 lr (16 0); 1.0 rc (0 0); 1.0 rr (0 0)"


@pytest.mark.parametrize(
    ("options", "events", "clicks"),
    [
        ("", "2.0 mc (16 0); 2.1 mr (16 0); 2.1 won", [("double", 1, True)]),
        ("", "2.0 sc (16 0); number1 3 1; 2.1 lr (16 0)", [("double", 1, True)]),
        ("SuperClick: On", "2.0 lc 2 1 (16 0); 2.1 lr 2 1 (16 0)", [("double", 1, True)]),
        ("SuperClick: Off", "2.0 lc (16 0); 2.1 lr (16 0)", [("left", 1, False)]),
        ("SquareSize: 15", "2.0 lc (46 0); 2.1 lr (46 0); boom", [("left", 3, True)]),
        ("", "2.0 lc (32 0); 2.1 mv (-5 0) (l); 2.2 lr (-5 0)", [("left", 4, False)]),
        (
            "Marks: On",
            "2.0 rc (0 0); 2.0 rr (0 0); 3.0 rc (0 0); 3.0 rr (0 0)",
            [("right", 0, True), ("right", 0, False)],
        ),
    ],
)
def test_rawvf_as_other_programs_write_it(options, events, clicks):
    assert replay_of(options, f"{OPENING}; {events}")[2:] == clicks


@pytest.mark.parametrize(
    ("options", "events", "cause"),
    [
        ("Status: won", OPENING, "don't lead to the result"),
        ("Width: 5", OPENING, "its board has 4"),
        ("Autoflag: on", OPENING, "Autoflag"),
        ("", f"{OPENING}; Board:; 0*0*", "more than one board"),
        ("", f"{OPENING}; 2.0 lc (1", "line 8: .* is no event"),
        ("", "Events:", "no click"),
    ],
)
def test_rawvf_that_is_not_one_plain_game_gets_its_cause(options, events, cause):
    with pytest.raises(InputError, match=cause):
        replay_of(options, events)
