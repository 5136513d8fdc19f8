"""A file of 500 games with one byte flipped."""

import contextlib
import random
import re
import warnings

import pytest

from solvecade.app import history
from solvecade.app.games.connect.game import ConnectGame
from solvecade.app.games.connect.settings import Settings
from solvecade.app.record import Record
from solvecade.app.storage.store import Store
from solvecade.app.storage.types import GameFilter, Step
from solvecade.core.errors import SolvecadeWarning
from solvecade.desktop import warnings_as_notices
from tests.app.driver import Person

GAMES, PAGE = 500, 4096


@pytest.fixture(scope="module")
def sound_file(tmp_path_factory):
    """Its content, and each game's moves by its id."""
    rng, moves = random.Random(1), {}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SOLVECADE_HOME", str(tmp_path_factory.mktemp("sound")))
        with contextlib.closing(Store()) as store:
            for _ in range(GAMES):
                record = Record(ConnectGame.new(Settings()))
                while not record.outcome:
                    record.add(Step(str(rng.choice(record.state.legal_moves) + 1), 1.0))
                record.save(store)
                moves[record.saved.id] = [step.move for step in record.steps()]
        return store.path.read_bytes(), moves


def open_flipped(sound_file, offset, mask, folder, monkeypatch):
    """It returns how many games are listed with all their own moves, and any warnings."""
    content, moves = bytearray(sound_file[0]), sound_file[1]
    content[offset] ^= mask
    folder.mkdir()
    (folder / "solvecade.db").write_bytes(content)
    monkeypatch.setenv("SOLVECADE_HOME", str(folder))
    with warnings.catch_warnings(record=True) as heard, contextlib.closing(Store()) as store:
        warnings.simplefilter("always", SolvecadeWarning)
        listed = filter(None, map(store.game, set(store.numbers(GameFilter()))))
        whole = sum(
            [step.move for step in store.steps(saved)] == moves.get(saved.id)
            and history.describe(store, saved).board != history.UNREADABLE
            for saved in listed
        )
    return whole, [str(warning.message) for warning in heard]


@pytest.mark.parametrize("trials", [10, pytest.param(100, marks=pytest.mark.slow)])
def test_a_random_flip_costs_only_the_rows_that_it_touched(
    trials, sound_file, tmp_path, monkeypatch
):
    rng, counts = random.Random(trials), []
    for trial in range(trials):
        flip = rng.randrange(len(sound_file[0])), rng.randrange(1, 256)
        counts.append(open_flipped(sound_file, *flip, tmp_path / str(trial), monkeypatch)[0])
    print("Games kept:", sorted(counts))
    assert sum(count >= 490 for count in counts) >= 0.95 * trials
    assert min(counts) > 0


@pytest.mark.parametrize("offset", [0, 16, 18, 19, 21, 29, 47, 59])
def test_a_flip_in_the_files_header_costs_no_game(offset, sound_file, tmp_path, monkeypatch):
    assert open_flipped(sound_file, offset, 0xFF, tmp_path / "flipped", monkeypatch)[0] == GAMES


def test_a_lost_page_costs_its_own_games_and_the_warning_counts_them(
    sound_file, tmp_path, monkeypatch
):
    page = sound_file[0].index(b'connect{"width"', len(sound_file[0]) // 2) // PAGE * PAGE
    whole, [warning] = open_flipped(sound_file, page, 0xFF, tmp_path / "flipped", monkeypatch)
    kept, lost, old_file = re.search(r"(\d+) games kept, (\d+) lost.* is (.*)", warning).groups()
    assert (int(kept), int(lost)) == (whole, GAMES - whole)
    assert 480 < whole < GAMES
    assert (tmp_path / "flipped" / old_file).stat().st_size == len(sound_file[0])
    assert Person().connect().press("4").record.saved.id == GAMES + 1


@pytest.mark.filterwarnings("always::solvecade.core.errors.SolvecadeWarning")
def test_the_warning_waits_for_a_screen_of_the_owners(home, monkeypatch):
    (home / "solvecade.db").write_bytes(b"This is no database at all." * 1000)
    monkeypatch.setattr(warnings, "showwarning", lambda *_: None)
    person = Person()
    with warnings_as_notices(person.context):
        person.context.use_graphics()
        person.go("history")
    guest = Person(registry=person.registry, code="c0de")
    assert guest.session.take_notices() == []
    [notice] = person.session.take_notices()
    assert re.search(r"damaged: no game is readable. The old file is .*\.damaged-", notice)
