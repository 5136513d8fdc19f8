"""Plans, key moments, openings and the club's rules, with no screen."""

import itertools
import time

import pytest

from solvecade.app.boards import Role
from solvecade.connect import Board, Limit, openings, player
from solvecade.connect.board import text_of
from solvecade.core.errors import InputError
from tests.app.driver import Person, connect
from tests.connect import reference

PLANNED = "44433334672642132122626"
IGNORED = "4141424"


def ranks_on(view):
    return {mark.at: int(mark.label) for mark in view.board.marks if mark.role is Role.RANK}


def by_the_rule(view):
    """The plan's move, worked out from the screen alone."""
    rows, ranks = view.board.contents.rows, ranks_on(view)
    columns = (tuple(" XO".index(d) for d in c[::-1] if d != ".") for c in zip(*rows, strict=True))
    game = reference.Plain(tuple(columns), len(rows), 4, " XO".index(view.board.contents.turn))
    if urgent := [x for own in (game, game.lose_turn()) for x in own.open if own.wins(x)]:
        return str(urgent[0] + 1)
    cells = {x: ranks.get((x, len(rows) - 1 - len(game.columns[x]))) for x in game.open}
    alone = [x for x, rank in cells.items() if rank and [*cells.values()].count(rank) == 1]
    return str(min(alone, key=cells.get) + 1)


def open_columns(view):
    return [str(x) for x, cell in enumerate(view.board.contents.rows[0], 1) if cell == "."]


@pytest.mark.slow
def test_a_hints_plan_can_not_be_beaten_and_wins_when_it_is_carried_out():
    person = connect(opening=PLANNED).press("hint")
    assert person.view.remarks[0].words.startswith("O wins by a plan that starts with column")
    person.press("plan")
    while not person.view.ending:
        person.press(open_columns(person.view)[0])
    assert person.view.ending.headline == "The plan wins"
    person.press("follow")
    wrong = next(x for x in open_columns(person.view) if x != by_the_rule(person.view))
    assert person.act(wrong).remarks[0].heading == "That is not the plan's move"
    assert "".join(person.moves) == PLANNED
    while not person.view.ending:
        person.press(by_the_rule(person.view))
    assert person.view.ending.headline == "You won!"
    assert "".join(person.back().moves) == PLANNED


@pytest.mark.slow
def test_the_lesson_on_plans_is_passed_by_following_the_numbers():
    person = Person().go("practice/connect?lesson=11")
    assert ranks_on(person.view)
    for _ in range(3):
        person.press("next")
        while not person.view.ending:
            person.press(by_the_rule(person.view))
    assert "Lesson passed." in person.text


def test_a_review_starts_at_a_slip_even_in_a_lost_position():
    review = Person().paste(IGNORED)
    assert review.view.advice.heading == "How the game ended"
    assert (review.view.review.ply, review.view.remarks[0].heading) == (6, "A slip")
    assert review.view.review.moves[5].verdict.label == "slip ?!"
    words = review.view.remarks[-1].words
    assert "Column 2 doesn't block column 4, so X wins there at once." in words
    assert "Instead, blocking column 4 holds out" in words
    assert review.view.review.accuracies[1].value == "-"


def test_the_key_moments_come_in_order_and_their_button_goes_round():
    review = Person().paste("314142434")
    moments = review.view.review.moments
    assert [moment.heading for moment in moments] == ["A slip", "Turning point", "Left the course"]
    plies = [review.view.review.ply, *(review.act("turn").review.ply for _ in range(2))]
    assert plies[:2] == [moments[0].ply, moments[1].ply]


def test_each_review_of_a_beginners_loss_names_a_move_of_theirs_and_a_better_one():
    hard, found = player("hard", 1), 0
    for seed in itertools.count():
        board, side = Board(), seed % 2
        beginner = player(f"level:{seed % 3 + 1}", seed)
        while not board.outcome():
            board.push((beginner if len(board.moves) % 2 == side else hard).choose(board, Limit()))
        if board.outcome().winner and len(board.moves) % 2 == side:
            review = Person().paste(text_of(board)).view.review
            own = [m for m in review.moments if not m.is_of_the_opening and m.ply % 2 != side]
            verdict = review.moves[own[0].ply - 1].verdict
            assert "Instead, " in verdict.reason or "where column" in verdict.words
            if (found := found + 1) == 3:
                return


def test_a_defender_is_told_the_move_that_sets_the_most_problems():
    assert "sets the most problems" in connect(opening="444443").press("3", "hint").text


def test_the_drill_teaches_the_course_in_order_and_brings_each_position_back(monkeypatch):
    person, (first, second) = Person().go("learn").press("course", "openings/first"), openings()[:2]
    assert "This is new. Play column 4." in person.text
    assert "It comes back in 10 minutes." in person.press("4").text
    assert "".join(person.press("next").moves) == second.moves
    person.press(str(second.play + 1))
    monkeypatch.setattr(time, "time", lambda now=time.time(): now + 601)  # noqa: B008
    person = Person().go("openings/first")
    assert (person.moves, first.text in person.text) == ([], False)
    assert "It comes back in 1 day." in person.press("4").text
    wrong = person.press("next").act(str((second.play + 1) % 7 + 1))
    assert (wrong.remarks[0].heading, wrong.remarks[0].words) == ("Not that one", second.text)
    assert "mistakes of your own" not in Person().go("learn").text


def test_the_explorer_shows_values_and_the_players_own_results():
    connect("human", "leftmost").press(*"4444")
    connect("human", "leftmost").press(*"2424")
    explorer = Person().go("openings")
    assert explorer.view.board.overlay.marks[3].label == "wins in 21"
    words = (
        "The course plays column 4. Your games as X: after column 2, lost 1; after column 4, won"
    )
    assert explorer.view.remarks[0].words.startswith(words)
    assert "after column 7, lost 1" in explorer.press("6").text
    assert explorer.address == "openings?pos=6"


def test_a_swap_takes_over_the_first_disc_and_is_saved_scored_and_undone():
    game = connect("human:Ann", "human:Ben", swap=True)
    assert game.command("swap") is None
    view = game.act("4", "swap")
    assert (view.board.contents.rows[-1], view.board.mover) == ("...O...", 0)
    assert Person().go("game/1").view.board.contents == view.board.contents
    assert game.press("1").command("swap") is None
    with pytest.raises(InputError, match="only after the first disc"):
        game.press("swap")
    assert game.act(*"41414").ending.headline == "Ben wins!"
    assert "Connect-N, pie rule" in Person().go("scores").text
    review = game.act("review").review
    assert [move.verdict is not None for move in review.moves[:3]] == [False, False, True]
    assert connect(swap=True).act("4", "swap", "undo").board.contents.rows[-1] == "...X..."
    with pytest.raises(InputError, match="only the pie rule"):
        connect().press("4", "swap")


@pytest.mark.parametrize(("column", "swaps"), [("4", True), ("3", False), ("1", False)])
def test_perfect_swaps_only_a_first_disc_that_wins(column, swaps):
    assert (connect("human", "perfect", swap=True).press(column).moves[1] == "swap") == swaps


def test_under_the_pie_rule_perfect_starts_with_a_draw_and_every_level_plays():
    assert connect("perfect", "human", swap=True).moves[0] in ("3", "5")
    replies = {
        connect("human", f"level:{level}", swap=True, seed=level).press("4").moves[1]
        for level in range(1, 10)
    }
    assert "swap" in replies
    assert "Swap, and take over" in connect(swap=True).press("4", "hint").text


def test_five_in_a_row_starts_with_its_outer_columns_full_and_is_scored():
    choices = {"Club rules": "Five-in-a-Row", "Second seat": "Human"}
    game = Person("window").start("connect", choices)
    assert game.view.board.contents.rows[-2:] == ("O.......X", "X.......O")
    assert (game.view.variant, game.view.play.is_practice) == ("Five-in-a-Row", False)
    assert game.act(*"2233445").ending
    assert "Connect-N, Five-in-a-Row" in Person().go("scores").text
