import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvecade.connect import Board, GameOverError, Limit, Player, Side, player
from solvecade.connect.board import position_of
from solvecade.connect.players.minimax import open_lines
from solvecade.connect.players.strategies import live_chains
from tests.command import ROOT
from tests.connect import reference
from tests.connect.positions import board_from, shape_name
from tests.connect.reference import DIRECTIONS, lines_of

PLAIN = ["leftmost", "random", "greedy", "paths", "chains", "minimax"]


def choice(name, moves, *shape):
    return player(name, seed=1).choose(Board.from_moves(moves, *shape), Limit())


@st.composite
def games(draw):
    shape = draw(st.integers(1, 9)), draw(st.integers(1, 7)), draw(st.integers(2, 6))
    discs = draw(st.integers(0, shape[0] * shape[1] - 1))
    return reference.random_game(random.Random(draw(st.integers())), shape, discs)


def play_out(players, board):
    while not board.outcome():
        board.push(
            players[len(board.moves) % 2].choose(
                board, Limit(time=0.02 if board.width > 20 else None)
            )
        )
    return board


@pytest.mark.parametrize(
    "shape", [(1, 1, 1), (1, 5, 2), (5, 1, 3), (3, 3, 9), (6, 5, 5), (26, 26, 4)], ids=shape_name
)
@pytest.mark.parametrize("name", PLAIN)
def test_every_player_finishes_a_game_on_any_board(name, shape):
    assert play_out([player(name, 1), player("random", 2)], Board(*shape)).legal_moves == []


@pytest.mark.parametrize("name", [*PLAIN, "perfect"])
def test_a_finished_game_is_refused(name):
    with pytest.raises(GameOverError):
        choice(name, "1212121")


def test_a_seed_repeats_a_game_and_another_changes_it():
    moves = [
        play_out([player("random", seed), player("greedy")], Board()).moves for seed in (1, 1, 2)
    ]
    assert moves[0] == moves[1] != moves[2]


def test_leftmost_passes_over_a_full_column():
    assert (choice("leftmost", "."), choice("leftmost", "111111")) == (0, 1)


def test_random_uses_every_column_with_room():
    board, chooser = Board.from_moves("111111"), player("random", 1)
    assert {chooser.choose(board, Limit()) for _ in range(200)} == {1, 2, 3, 4, 5, 6}


@given(games())
def test_greedy_makes_its_longest_chain_then_blocks_then_plays_leftmost(game):
    def merit(x):
        y = len(game.columns[x])
        return game.chain(x, y, game.turn), game.lose_turn().wins(x), -x

    assert player("greedy").choose(board_from(game), Limit()) == max(game.open, key=merit)


def test_greedy_plays_on_top_of_a_disc_that_is_leftmost():
    assert choice("greedy", "1") == 0


@given(games())
def test_paths_adds_up_the_runs_that_touch_each_landing_cell(game):
    def merit(x):
        y, total = len(game.columns[x]), 0
        for dx, dy in (*DIRECTIONS, *((-dx, -dy) for dx, dy in DIRECTIONS)):
            if disc := game.at(x + dx, y + dy):
                total += 4 ** game.run(x, y, dx, dy, disc) * (2 if disc == game.turn else 1)
        return total, -abs(x - (len(game.columns) - 1) / 2), -x

    assert player("paths").choose(board_from(game), Limit()) == max(game.open, key=merit)


def lines_open_to_the_mover(game):
    every = lines_of(len(game.columns), game.height, game.connect)
    return [line for line in every if all(game.at(*cell) != 3 - game.turn for cell in line)]


@given(games())
def test_minimax_values_open_lines_by_how_full_they_are(game):
    counts = [sum(game.at(*cell) > 0 for cell in line) for line in lines_open_to_the_mover(game)]
    assert open_lines(*position_of(board_from(game))) == sum(4 ** (n - 1) for n in counts if n)


@given(games())
def test_chains_values_each_disc_by_its_longest_live_chain(game):
    longest = {}
    for line in lines_open_to_the_mover(game):
        dx, dy = line[1][0] - line[0][0], line[1][1] - line[0][1]
        for x, y in (cell for cell in line if game.at(*cell)):
            length = 1 + game.run(x, y, dx, dy, game.turn) + game.run(x, y, -dx, -dy, game.turn)
            longest[x, y] = max(length, longest.get((x, y), 0))
    assert live_chains(*position_of(board_from(game))) == sum(longest.values())


@pytest.mark.parametrize(
    ("name", "shape", "empty"), [("minimax:9", (5, 4, 3), 9), ("chains", (3, 6, 3), 6)]
)
def test_a_search_that_reaches_the_end_plays_perfectly(name, shape, empty):
    rng = random.Random(1)
    for _ in range(40):
        game = reference.random_ending(rng, shape, empty)
        scores = reference.column_scores(game, {})
        assert scores[player(name).choose(board_from(game), Limit())] == max(
            s for s in scores if s is not None
        )


def test_minimax_sees_as_far_as_its_depth():
    # X wins by playing beside its pair, and then at an open end: three discs in all.
    board = Board.from_moves("2_3_", 12, 6)
    assert player("minimax:3").choose(board, Limit()) == 3
    assert player("minimax:1").choose(Board.from_moves("2_3_4_", 12, 6), Limit()) in (0, 4)


@pytest.mark.parametrize("name", ["chains", "minimax", "minimax:1", "perfect"])
def test_a_searcher_wins_at_once_and_blocks_even_when_lost(name):
    assert choice(name, "121212") == 0
    assert choice(name, "22334") in (0, 4)
    assert choice(name, "1212", 7, 6, 3) == 0
    assert choice(name, "1717171", 7, 6, 5) == 0


@pytest.mark.parametrize("name", ["chains", "minimax:100", "perfect"])
def test_a_searcher_with_no_time_still_wins_and_blocks(name):
    assert player(name).choose(Board.from_moves("717171"), Limit(time=0)) == 6
    assert player(name).choose(Board.from_moves("71717"), Limit(time=0)) == 6


def test_a_search_that_could_take_years_answers_under_a_limit():
    assert player("minimax:100").choose(Board(26, 26, 7), Limit(time=0.1)) in range(26)


def test_the_example_player_wins_on_a_diagonal(monkeypatch):
    monkeypatch.chdir(ROOT)
    diagonal = player("examples.diagonal:Diagonal", 1)
    assert isinstance(diagonal, Player)
    board = Board.from_moves("1223433447")
    board.push(diagonal.choose(board, Limit()))
    assert board.outcome().winner is Side.FIRST
    assert board.outcome().line == {(i, i) for i in range(4)}


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("champion", "no computer player 'champion': choose from easy"),
        ("minimax:0", "depth must be from 1"),
        ("minimax:deep", "depth must be from 1"),
        ("no_such_module:Bot", "No module named"),
        ("json:Missing", "no attribute 'Missing'"),
        ("json:JSONDecoder", "not a subclass"),
        ("solvecade.connect:Player", "abstract"),
    ],
)
def test_a_bad_name_is_explained(name, message):
    with pytest.raises(ValueError, match=message):
        player(name)
