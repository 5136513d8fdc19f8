"""Other programs' replays, which the tests write themselves."""

import importlib.util
import random

import ms_toollib
import pytest

from solvecade.core.errors import InputError
from solvecade.mines import Limit
from solvecade.mines.board import Board
from solvecade.mines.replays import reading
from solvecade.play import history
from tests.mines.recordings import WRITERS, Recording, evf, recorded, saved

CORNERS = Board(3, 3, frozenset({(0, 0), (2, 2)}))


def report_on(record):
    moves = [step.move for step in record.steps()]
    return record.coach.report(moves, record.seconds, True, Limit())


@pytest.mark.parametrize("format", WRITERS)
def test_the_board_and_every_click_come_back_and_the_figures_are_the_librarys(tmp_path, format):
    recording = recorded(random.Random(format), 20, 10, 35)
    path = saved(tmp_path, recording, format).rename(tmp_path / f"王 3BV=9.{format.upper()}")
    found = report_on(record := history.load_file(str(path)))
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
    found = report_on(history.read_file("lost.evf", evf(recording)))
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
            history.read_file(f"game.{format}", content)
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
        history.load_file(str(tmp_path / name))


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r"pip install 'solvecade\[replays\]'"):
        history.read_file("game.evf", b"\3")
