"""`match` and `grade` from Python."""

import os
import pickle
import random
import subprocess
import sys
import threading
import time

import numpy as np
import psutil
import pytest

from solvecade.connect import Board, Limit, Player, Solver, player
from solvecade.connect.board import position_of
from solvecade.connect.engine.engine import Engine, Options
from solvecade.connect.engine.mate_search import MateSearch
from solvecade.connect.players.level import SKILLS, play_by_feel
from solvecade.connect.players.names import LEVELS, STRATEGIES
from solvecade.connect.shape import Shape
from solvecade.core.limit import Deadline
from solvecade.lab import grade, match
from solvecade.lab.connect.grade import levels_with
from solvecade.lab.connect.questions import KnownScores
from tests.command import ROOT, records, run
from tests.connect import reference
from tests.connect.positions import board_from, plain_from

SMALL = {"width": 4, "height": 3, "connect": 3}

COUNTED = """
import os, time
from solvecade.connect import Player

class Counted(Player):
    def __init__(self):
        with open(__file__ + ".built", "a") as file:
            file.write("x")
        time.sleep(0.3)

    def choose(self, board, limit):
        return self.rng.choice(board.legal_moves)

class Broken(Counted):
    def __init__(self):
        raise OSError("no weights")
"""


@pytest.fixture
def built(tmp_path, monkeypatch):
    (tmp_path / "counted.py").write_text(COUNTED)
    monkeypatch.syspath_prepend(tmp_path)
    yield lambda: len((tmp_path / "counted.py.built").read_text())
    sys.modules.pop("counted", None)


def own_processes():
    """loky's resource trackers are left out, since they last as long as their parent."""
    children = psutil.Process().children(recursive=True)
    return {child for child in children if "resource_tracker" not in " ".join(child.cmdline())}


def leftmost(board):
    return board.legal_moves[0]


def test_a_match_has_the_commands_results():
    [printed] = records(run("connect match leftmost easy --games 6 --seed 4 --jobs 1 --json"))
    result = match(leftmost, player("easy"), games=6, seed=4)
    untimed = printed.keys() - {"seconds_per_move", "slowest_move"}
    assert {key: getattr(result, key) for key in untimed} == {key: printed[key] for key in untimed}
    assert sum(board.outcome().winner is not None for board in result.boards) == sum(result.wins)


def test_a_seed_gives_the_games_and_the_grade_that_the_first_release_gave():
    games = match("random", "easy", games=4, seed=3).boards
    assert games == [*map(Board.from_moves, ("36341537", "364545172", "572515222545", "5725453"))]
    report = grade("easy", 12, source="random", seed=3, blunders=2)
    assert [counts["kept_outcome"] for counts in report.by_stage.values()] == [2, 3, 1]
    worst = [(blunder["moves"], blunder["column"]) for blunder in report.blunders]
    assert worst == [("46317166464443633352262111453", 4), ("23711362", 3)]


def test_lambdas_that_use_global_chance_play_the_same_games_on_any_workers():
    players = (lambda b: random.choice(b.legal_moves), lambda b: np.random.choice(b.legal_moves))
    before = random.getstate(), np.random.get_state()[1].tolist()
    here = match(*players, games=12, seed=1).boards
    assert (random.getstate(), np.random.get_state()[1].tolist()) == before
    assert len({board.moves for board in here}) == 12
    assert match(*players, games=12, seed=1, jobs=2).boards == here


def test_more_players_get_a_result_for_each_pair():
    class Rightmost(Player):
        def choose(self, board, limit):
            return board.legal_moves[-1]

    results = match(Rightmost, Rightmost(), "greedy", games=2, seed=1)
    names = [["Rightmost", "Rightmost"], ["Rightmost", "greedy"], ["Rightmost", "greedy"]]
    assert [result.players for result in results] == names
    assert results[1].boards == results[2].boards
    assert "Rightmost 2" in results._repr_html_()


def test_a_script_needs_no_main_guard_and_runs_once(tmp_path):
    (tmp_path / "script.py").write_text(
        "from solvecade.lab import match\nprint('once')\n"
        "def first(board): return board.legal_moves[0]\n"
        "print(match(first, 'random', games=4, jobs=1).games)"
    )
    done = subprocess.run([sys.executable, tmp_path / "script.py"], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("once\n4\n", "")


@pytest.mark.parametrize("jobs", [None, 2])
def test_a_class_is_built_once_for_each_worker_and_outside_its_time(built, jobs):
    children = own_processes()
    result = match("counted:Counted", "leftmost", games=12, seed=1, jobs=jobs)
    assert 1 <= built() <= (jobs or 1)
    assert result.slowest_move[0] < 0.3
    assert own_processes() <= children


def test_a_class_that_cannot_be_built_is_an_error_and_not_a_forfeit(built):
    with pytest.raises(ValueError, match="can't load counted:Broken: OSError: no weights"):
        grade("counted:Broken", 3, source="random", **SMALL)


def test_a_bot_files_time_is_its_agents_alone(tmp_path):
    (tmp_path / "bot.py").write_text(
        "import time\ntime.sleep(0.5)\n"
        "def agent(o, c):\n time.sleep(0.01)\n return o.board.index(0)"
    )
    result = match(str(tmp_path / "bot.py"), "leftmost", games=1)
    assert 0.01 <= result.seconds_per_move[0] <= result.slowest_move[0] < 0.5


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        (lambda: os._exit(3), "it exited with status 3"),
        pytest.param(lambda: time.sleep(999), "no answer in 5.1 s", marks=pytest.mark.slow),
        pytest.param(lambda: sum(range(10**15)), "no answer in 5.1 s", marks=pytest.mark.slow),
    ],
)
def test_a_player_that_crashes_or_hangs_forfeits_and_plays_on(fault, reason):
    def fails_to_start(board):
        return leftmost(board) if board.moves else fault()

    with pytest.warns(UserWarning, match=f"fails_to_start forfeits game 1: .*{reason}"):
        result = match(fails_to_start, "leftmost", games=2, openings="none", move_time=0.01, jobs=1)
    assert (result.forfeits, result.wins) == ([1, 0], [0, 2])


def test_an_array_is_no_column():
    with pytest.warns(UserWarning, match=r"it chose array\(\[3\]\)"):
        assert match(lambda board: np.array([3]), "random", games=1).forfeits == [1, 0]


def test_a_player_that_cannot_be_copied_plays_here_and_is_refused_by_workers():
    lock, seen = threading.Lock(), []

    def watched(board):
        with lock:
            seen.append(board)
        return leftmost(board)

    assert grade(watched, 5, source="random", **SMALL).positions == len(seen) == 5
    with pytest.raises(ValueError, match="watched can't be copied to a worker"):
        match(watched, "random", jobs=1)


def test_a_grade_on_own_positions_agrees_with_an_exhaustive_search():
    rng = random.Random(1)
    games = [reference.random_ending(rng, (7, 6, 4), 9) for _ in range(40)]
    kept = best = 0
    for game in games:
        scores = [score for score in reference.column_scores(game, {}) if score is not None]
        kept += np.sign(scores[0]) == np.sign(max(scores))
        best += scores[0] == max(scores)
    report = grade(leftmost, [*map(board_from, games)])
    assert (report.positions, report.kept_outcome, report.best) == (40, kept, best)
    assert report.interval[0] < kept / 40 < report.interval[1]
    assert sum(counts["positions"] for counts in report.by_stage.values()) == 40


def test_real_play_tells_levels_apart_places_each_and_has_themes():
    low, high = (grade(name, 60, seed=2) for name in ("easy", "level:6"))
    assert low.interval[1] < high.interval[0]
    assert low.level_interval[0] < 2 < low.level_interval[1] < 5
    assert 3 < high.level_interval[0] < 6 < high.level_interval[1]
    assert sum(counts["positions"] for counts in high.by_theme.values()) == 60
    assert high.by_theme["block"]["kept_outcome"] == high.by_theme["block"]["positions"]


def test_positions_where_no_move_matters_show_no_level():
    board = Board.from_moves("42724171156422567742411324673155373363665")
    assert len(board.legal_moves) == 1
    assert "show no level" in (report := grade("random", [board]))._repr_html_()
    assert (report.level, report.kept_outcome) == (None, 1)
    live = [Board.from_moves("121215")]
    assert (
        grade(leftmost, live + [board] * 9).level_interval == grade(leftmost, live).level_interval
    )


def test_a_level_plays_the_same_from_known_scores_as_from_searching():
    rng, solver = random.Random(1), Solver()
    sight = MateSearch(Engine(Shape(), Options(threads=1)), Deadline())
    for seed in range(30):
        game = reference.quiet_game(rng, (7, 6, 4), 18)
        position = position_of(board := board_from(game))
        scores = {c: s for c, s in enumerate(solver.analyze(board).scores) if s is not None}
        for skill in SKILLS.values():
            ways = (sight, KnownScores(position, scores))
            assert len({play_by_feel(position, skill, random.Random(seed), w) for w in ways}) == 1


@pytest.mark.parametrize(
    ("share", "levels"),
    [(0.1, (0, 0)), (0.3, (0.5, 0.5)), (0.4, (1, 2)), (0.7, (2.5, 2.5)), (1, (3, 4))],
)
def test_a_share_is_placed_between_the_levels(share, levels):
    assert levels_with(share, [0.2, 0.4, 0.35, 1, 1]) == pytest.approx(levels)


def test_a_name_is_text_in_a_notebook():
    def policy(board):
        return leftmost(board)

    policy.__name__ = "<script>$x$"
    for result in (match(policy, "random", games=2), grade(policy, 9, source="random", **SMALL)):
        page = result._repr_html_()
        assert ("<script" in page, "$x$" in page, "&lt;script&gt;" in page) == (False, False, True)
        assert "<table" in page
        assert "<svg" in page


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: match("random"), ValueError, "two players or more"),
        (lambda: match("random", 3), TypeError, "a name, a Player or a function"),
        (lambda: match("random", "nobody"), ValueError, "no computer player 'nobody'"),
        (lambda: match("random", "easy", games=0), ValueError, "games must be 1 or more"),
        (lambda: match("random", "easy", move_time=0), ValueError, "seconds above 0"),
        (lambda: match("random", "easy", seed="1"), TypeError, "seed must be a whole number"),
        (lambda: match("random", "easy", jobs=2, scheduler="x"), ValueError, "not both"),
        (lambda: grade("random", 1.5), TypeError, "positions must be a whole number"),
        (lambda: grade("random", []), ValueError, "no positions"),
        (lambda: grade("random", source="real"), ValueError, "play or random"),
        (lambda: grade("random", [Board(), Board(8)]), ValueError, "index 1: it is 8x6"),
    ],
)
def test_bad_arguments_get_their_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


@pytest.mark.parametrize("name", sorted({*STRATEGIES, *LEVELS.values(), "examples/bot.py"}))
def test_a_player_that_has_played_pickles_and_its_copy_plays_as_it_would(name, monkeypatch):
    monkeypatch.chdir(ROOT)
    one, limit = player(name, seed=1), Limit(time=60)
    one.choose(Board.from_moves("444444333355"), limit)
    twin, board = pickle.loads(pickle.dumps(one)), Board.from_moves("4444443335")
    assert twin.choose(board, limit) == one.choose(board, limit)


def test_a_solver_pickles_with_its_settings():
    solver, board = Solver(book=False, threads=1), Board.from_moves("44444433355")
    first = solver.solve(board)
    again = pickle.loads(pickle.dumps(solver)).solve(board)
    assert (again.score, again.nodes) == (first.score, first.nodes)


def test_a_solutions_line_is_best_play_to_the_end():
    rng = random.Random(2)
    for _ in range(12):
        board = board_from(reference.random_ending(rng, (7, 6, 4), 10))
        solution = Solver().solve(board, weak=rng.random() < 0.5)
        for column in pickle.loads(pickle.dumps(solution)).line:
            game = plain_from(board)
            assert reference.column_scores(game, {})[column] == reference.score(game, {})
            board.push(column)
        assert board.outcome()
    assert Solver(book=False).solve(Board(), Limit(time=0.01)).line is None
