from hypothesis import given, settings

from solvecade.mines import Limit, Position, analyze, plain
from solvecade.mines.hints import find_hint, judge_loss
from tests.mines import reference


def position(*lines):
    found = Position.parse("\n".join(lines))
    analyze(found)  # A hint given while the solver compiles may be a rougher one.
    return found


def hint_for(*lines):
    return find_hint(position(*lines), Limit())


@settings(max_examples=200)
@given(reference.positions(most_hidden=11))
def test_a_hint_is_true_and_guesses_only_when_nothing_is_sure(seen):
    hint, chances = find_hint(seen, Limit()), plain.chances(seen)
    assert all(chances[cell] == 0 for cell in hint.safe)
    assert all(chances[cell] == 1 for cell in hint.mines)
    assert bool(hint.safe) == (0 in chances.values()) != bool(hint.guess)
    assert all(seen.rows[y][x].isdigit() for x, y in hint.clues)


def test_one_number_is_the_simplest_reason():
    hint = hint_for("7x1x1", "H0HHH1H")
    assert (hint.clues, hint.safe) == ({(1, 0)}, {(0, 0), (2, 0)})
    assert "touches no mine" in hint.words


def test_two_numbers_are_the_next():
    hint = hint_for("4x3x3", "11HH", "HHHH", "HHHH")
    assert (hint.clues, hint.safe) == ({(0, 0), (1, 0)}, {(2, 0), (2, 1)})
    assert "shares" in hint.words


def test_the_hint_says_when_the_count_is_why():
    hint = hint_for("5x1x1", "1HHHH")
    assert hint.safe == {(2, 0), (3, 0), (4, 0)}
    assert "the mine count" in hint.words


def test_the_hint_reports_a_wrong_flag():
    assert "The flag at column 3, row 1 is wrong" in hint_for("5x1x1", "1HFHH").words


def test_a_loss_is_told_apart_from_a_forced_guess():
    forced = judge_loss(position("4x2x1", "001H", "001H"), (3, 0), Limit())
    careless = judge_loss(position("5x1x1", "1HHHH"), (1, 0), Limit())
    assert forced.words.startswith("It was a forced guess")
    assert "50%" in forced.words
    assert careless.words.endswith("a safe cell was there to find, at column 3, row 1.")
