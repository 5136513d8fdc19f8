import itertools
import random
import threading

import pytest

from solvecade.connect import Board, Limit
from solvecade.connect.coach.coach import Coach
from solvecade.connect.coach.explanations import how_it_ended, what_was_better
from solvecade.connect.coach.threats import threats_on
from tests.connect.coach import claims
from tests.connect.coach.oracles import level_games, oracle_for
from tests.connect.positions import plain_from, shape_name

ZUGZWANG = "44444343373337555775551117111722"
SEVEN, NINE, FOUR = (7, 6, 4), (9, 5, 4), (4, 3, 3)


def positions(shape, count, most_empty, seed):
    """Three from each game. On a lost turn in every twenty, most games have one."""
    rng, found = random.Random(seed), {}
    for game in level_games(shape, seed, lost_turns=0.05):
        boards = (Board.from_moves(game.moves[:n], *shape) for n in range(len(game.moves)))
        boards = [board for board in boards if plain_from(board).empty <= most_empty]
        found |= {plain_from(board): board for board in rng.sample(boards, min(3, len(boards)))}
        if len(found) >= count:
            return [*found.values()][:count]
    return []


def story_of(board, found, score_of):
    game = plain_from(board)
    story = claims.Story(game, [*found.line], score_of(game), score_of)
    assert found.low == found.high == story.score
    for ply, (x, before) in enumerate(zip(story.line, story.games, strict=False)):
        assert score_of(before) == story.score * (-1) ** ply
        assert before.wins(x) == (story.score != 0 and ply == len(story.line) - 1)
    assert story.score or not story.games[-1].open
    return story


def check_explanations(shape, count, most_empty, seed):
    coach, score_of, kinds = Coach(), oracle_for(shape), set()
    for board in positions(shape, count, most_empty, seed):
        found = coach.explain(board, Limit())
        story = story_of(board, found, score_of)
        assert (found.idea.ending, 2 <= found.text.count(".") <= 4) == (story.ending, True)
        kinds |= story.check(found.text)
        threats = {(threat.side.value, threat.cell) for threat in threats_on(board)}
        assert threats == {(d, cell) for d in (1, 2) for cell in claims.threats_of(story.game, d)}
    return kinds


@pytest.mark.parametrize("shape", [SEVEN, FOUR], ids=shape_name)
def test_lines_are_best_play_and_what_is_said_of_them_is_true(shape):
    assert len(check_explanations(shape, 40, 24, seed=1)) >= 6


@pytest.mark.slow
def test_on_two_thousand_positions_every_kind_of_claim_is_made_and_is_true():
    plans = (SEVEN, 1200, 32), (NINE, 500, 24), (FOUR, 300, 12)
    kinds = set().union(*(check_explanations(*plan, seed=2) for plan in plans))
    assert kinds == {*claims.KINDS} - {"all_lose"}  # Only the opening course says that.


@pytest.mark.parametrize(
    ("true", "false"), [("row 2", "row 3"), ("O has two", "X has two"), ("next move", "2 moves")]
)
def test_a_false_claim_is_caught(true, false):
    found = Coach().explain(board := Board.from_moves(ZUGZWANG[:30]), Limit())
    story = story_of(board, found, oracle_for(SEVEN))
    assert "has_threats" in story.check(found.text)
    with pytest.raises(AssertionError):
        story.check(found.text.replace(true, false))


def check_mistakes(games):
    """It gives how many there were."""
    coach, score_of, count = Coach(), oracle_for(SEVEN), 0
    for game in itertools.islice(level_games(SEVEN, 3, lost_turns=0.02), games):
        for found in itertools.takewhile(lambda j: j.ply >= 12, coach.review(game, None, Limit())):
            if found.after:
                after = Board.from_moves(game.moves[: found.ply + 1])
                story = story_of(after, found.after, score_of)
                lead, _, reasons = found.refutation.partition(". ")
                assert not reasons or story.check(reasons)
                x, before = found.move, plain_from(Board.from_moves(game.moves[: found.ply]))
                assert ("plays under" in lead) == (story.line == [x])
                assert ("doesn't block" in lead) == (
                    story.line[0] in claims.to_block(before)
                    and len(story.line) == 1
                    and x != story.line[0]
                )
                assert ("hold the draw" in lead) == (story.score == 0)
                assert "on top of it" not in lead or story.line[0] == x
                earlier = Board.from_moves(game.moves[: found.ply])
                claims.check_the_better_move(
                    story_of(earlier, found.before, score_of), story, found.better
                )
                count += 1
    return count


def test_a_mistake_gets_its_refutation_and_a_best_move():
    assert check_mistakes(6) >= 3


@pytest.mark.slow
def test_so_do_those_of_many_games():
    assert check_mistakes(200) >= 100


@pytest.mark.parametrize(
    ("moves", "cell"),
    [
        ("4255", "column 6 (row 1) before X"),
        ("4432653445332125554224", "column 3 (row 5) before X"),
    ],
)
def test_the_cell_that_the_better_move_takes_is_named(moves, cell):
    coach = Coach()
    before, after = (coach.explain(Board.from_moves(own), Limit()) for own in (moves[:-1], moves))
    assert what_was_better(before, after).endswith(f"by taking the cell in {cell} does.")


@pytest.mark.parametrize(
    "text",
    [
        "O has a threat in column 5 (row 6). Column 4 draws, by taking that cell before O does.",
        "That blocks O's threat there.",
        "The rest of the board fills up, until X runs out of safe moves and must play under it.",
    ],
)
def test_a_cell_that_is_meant_and_not_named_is_caught(text):
    with pytest.raises(AssertionError, match="no cell is named"):
        claims.check_that_cells_are_named(text)


def test_a_zugzwang_is_explained_by_its_two_threats_on_row_2():
    words = "O had two threats on row 2, in columns 2 and 6. X ran out of safe moves"
    assert how_it_ended(Board.from_moves(ZUGZWANG))[0].startswith(words)


def test_a_board_with_no_room_for_a_line_says_so():
    assert (
        Coach().explain(Board(1, 1, 2), Limit()).text.endswith("No line of 2 fits on this board.")
    )


def test_a_threat_right_above_the_other_sides_is_useless():
    threats = threats_on(Board.from_moves(ZUGZWANG[:30]))
    assert {t.cell for t in threats if t.is_useless} == {(1, 2), (5, 2)}
    assert {t.cell for t in threats if not t.is_odd} == {(1, 1), (5, 1), (1, 5)}


def test_where_nothing_is_proved_it_says_so_and_gives_only_what_can_be_seen():
    (stop := threading.Event()).set()
    found = Coach().explain(Board.from_moves("5,1,5,2,5", 10, 6), Limit(stop=stop))
    assert (found.line, found.idea) == ((), None)
    assert found.text.startswith("Nothing could be proved in time")
    assert found.text.endswith("X has a threat in column 5 (row 4). O must block column 5.")


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("121212", "Column 1 wins at once (proved best). That makes 4 in a row, up column 1."),
        ("43652343", "Column 3 holds the draw (proved best). That blocks O's threat in column 3"),
        ("44363443", "Column 2 wins in 2 moves (proved best). That makes two threats at once"),
        (".", "Column 4 wins in 21 moves (proved best)."),
        ("4", "holds out the longest, but X wins in 20 moves with best play."),
    ],
)
def test_a_hint_gives_its_reason(moves, words):
    assert words in str(Coach().hint(Board.from_moves(moves), Limit()))
