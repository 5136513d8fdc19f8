import itertools
import json
import math
import random
import signal

import pytest

from solvecade.connect import Board, Side, Solver
from solvecade.connect.board import position_of
from solvecade.connect.shape import Shape
from solvecade.lab.connect.match import balanced_openings
from solvecade.lab.connect.match_results import GameResult, Pairing
from tests.command import records, run, started, wait_until


def games_in(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def pairing_of(rounds):
    """Each round says who won its games: 0 or 1 for a seat, or None. No two games are alike."""
    pairing, numbers = Pairing(("a", "b")), itertools.count()
    for winners in rounds:
        for starter, winner in enumerate(winners):
            number = next(numbers)
            moves = ",".join(str(number // 26**digit % 26 + 1) for digit in range(3))
            moves += "" if winner == starter else ",1"
            board = Board.from_moves(moves, 26, 26, 9)
            pairing.add(GameResult(starter, 0, board, (), forfeit="it gave up"))
    return pairing


def test_each_opening_is_played_from_both_seats_and_the_file_agrees_with_the_result(tmp_path):
    done = run("connect match greedy paths --games 21 --seed 1 --json --output", tmp_path / "games")
    [result], games = records(done), games_in(tmp_path / "games")
    assert [game["players"][0] for game in games] == (["greedy", "paths"] * 11)[:21]
    assert [game["opening"] for game in games[1::2]] == [game["opening"] for game in games[:20:2]]
    assert len({game["moves"] for game in games}) > 18
    winners = []
    for game in games:
        side = Board.from_moves(game["moves"]).outcome().winner
        assert game["winner"] == {Side.FIRST: 0, Side.SECOND: 1, None: None}[side]
        winners.append(side and game["players"][game["winner"]])
    assert [*result["wins"], result["draws"]] == [*map(winners.count, ("greedy", "paths", None))]
    share = (result["wins"][0] + result["draws"] / 2) / 21
    assert result["elo"] == pytest.approx(400 * math.log10(share / (1 - share)), abs=0.1)
    assert result["elo_interval"][0] < result["elo"] < result["elo_interval"][1]


@pytest.mark.slow
def test_a_round_robin_does_not_depend_on_its_workers(tmp_path):
    command = "connect match random easy examples/bot.py --games 6 --seed 1 --output"
    outputs = [run(command, tmp_path / str(jobs), "--jobs", jobs).stdout for jobs in (1, 3)]
    one, three = ([game["moves"] for game in games_in(tmp_path / name)] for name in "13")
    assert (len(one), one) == (18, three)
    assert outputs[0].count("Elo") == 4  # Each pair has its difference, and then come the ratings.
    assert "Standings" in outputs[0]


def test_with_no_openings_predictable_players_repeat_and_are_told_so():
    done = run("connect match greedy leftmost --openings none --json")
    [result] = records(done)
    assert "only 2 different games" in done.stderr
    assert result["elo_interval"][1] - result["elo_interval"][0] > 700


def test_openings_on_the_standard_board_are_distinct_draws():
    openings = itertools.islice(balanced_openings(Shape(), random.Random(1)), 60)
    boards = [Board.from_moves("".join(str(column + 1) for column in moves)) for moves in openings]
    assert len({position_of(board).key for board in boards}) == 60
    assert sum(Solver().solve(board).score == 0 for board in boards) >= 55


@pytest.mark.parametrize(
    "board", ["1x1 --connect 1", "2x2 --connect 2", "3x9 --connect 26", "26x4"]
)
def test_any_board_has_openings_that_leave_a_game_to_play(board, tmp_path):
    [result] = records(run(f"connect match random greedy --games 30 --json --size {board}"))
    assert sum(result["wins"]) + result["draws"] == 30
    assert max(result["slowest_move"]) > 0


def test_the_interval_holds_the_true_difference_95_times_in_100():
    """The opening favours one side, so its two games are not independent."""
    rng, held = random.Random(1), 0
    for _ in range(200):
        leans = [rng.choice((-0.25, 0.25)) for _ in range(20)]
        rounds = [[int(rng.random() > 0.7 + lean) for _ in range(2)] for lean in leans]
        low, high = pairing_of(rounds).elo_interval
        held += low < 400 * math.log10(0.7 / 0.3) < high
    assert 182 <= held <= 198


def test_a_clean_sweep_has_a_finite_elo():
    pairing = pairing_of([(0, 0)] * 50)
    assert pairing.elo == pytest.approx(400 * math.log10(199))
    assert 400 < pairing.elo_interval[0] < pairing.elo < pairing.elo_interval[1] < 2000


def test_forfeits_are_told_and_the_match_goes_on(tmp_path, monkeypatch):
    (tmp_path / "bot.py").write_text("import os\ndef agent(o, c): print('noise'); os._exit(1)")
    source = "from solvecade.connect import Player\nclass Bot(Player):\n def choose(*_): return 9"
    (tmp_path / "mine.py").write_text(source)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    done = run("connect match --games 4 --json random mine:Bot", tmp_path / "bot.py")
    assert [result["forfeits"] for result in records(done)] == [[0, 4], [0, 4], [2, 2]]
    assert "mine:Bot forfeits game 1: it chose 9" in done.stderr
    assert "forfeits game 5: it exited with status 1 (see " in done.stderr
    assert (done.returncode, "noise" in done.stderr) == (0, False)


@pytest.mark.slow
def test_games_are_not_overwritten_unless_forced_and_can_be_replayed_and_reviewed(tmp_path):
    path = tmp_path / "games.jsonl"
    path.write_text("precious")
    command = f"connect match leftmost greedy --games 2 --size 4x3 --connect 3 --output {path}"
    assert (run(command).returncode, path.read_text()) == (2, "precious")
    run(f"{command} --force")
    moves = games_in(path)[1]["moves"]
    assert run("connect replay", path).stdout.startswith("1  leftmost vs greedy: ")
    assert run("connect replay --game 2", path).stdout.count("plays column") == len(moves)
    reviewed = records(run("connect review --size 4x3 --connect 3 --json --input", path))
    assert reviewed[-1]["moves"] == moves
    assert records(run("connect review --json --input", path))[-1]["moves"] == moves
    assert "its width is 4, not 7" in run("connect review --size 7x6 --input", path).stderr


def test_even_force_spares_a_player_and_a_file_that_gets_no_game(tmp_path):
    source = "def agent(o, c): return 0"
    for name in ("bot.py", "games"):
        (tmp_path / name).write_text(source)
    for flags in ("--output bot.py", "--output games --python true"):
        assert run(f"connect match bot.py random --force {flags}", cwd=tmp_path).returncode == 2
    assert (tmp_path / "bot.py").read_text() == (tmp_path / "games").read_text() == source


def test_ctrl_c_gives_the_results_so_far(tmp_path):
    path = tmp_path / "games"
    with started(f"connect match random greedy paths --games 99999999 --output {path}") as process:
        wait_until(lambda: path.exists() and path.stat().st_size)
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), b"random against greedy" in process.stdout.read()) == (130, True)


def test_a_file_of_games_cannot_run_code_and_its_bad_lines_are_named():
    lines = [
        '{"moves": "4", "players": ["\\u001b[2J\\"#", "gone.py"]}',
        '{"moves": "0"}',
        '{"moves',
    ]
    done = run("connect replay -", stdin="\n".join(lines))
    assert (done.returncode, done.stdout) == (
        1,
        '1  \\x1b[2J"# vs gone.py: Unfinished after 1 move\n',
    )
    assert "line 2: move 1: there is no column 0" in done.stderr
    assert "line 3: the JSON is cut off" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("match random", "two players or more"),
        ("match random human", "there is no computer player 'human'"),
        ("match random random --jobs 2 --scheduler x", "not both"),
        ("match random random --output /nowhere/games", "can't write /nowhere/games"),
        ("grade gone.py", "there is no bot file"),
        ("replay README.md", "has no games"),
    ],
)
def test_bad_input_gets_its_cause(arguments, cause):
    done = run(f"connect {arguments}")
    assert (done.returncode, cause in done.stderr) == (2, True)
