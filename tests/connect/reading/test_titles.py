"""The words around a position are obeyed or get a message, and other words change nothing."""

import random

import pytest

from solvecade.connect import Board, Side
from solvecade.connect.errors import TurnNeededError, UnclearInputError
from solvecade.connect.reading.entries import Flags, read_batch
from solvecade.connect.reading.pasting import is_a_game, read_pasted, to_emoji, to_query
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError
from solvecade.core.text import Line, Lines
from tests.connect.reading.forms import joined, labelled
from tests.damage import untidy

pytestmark = pytest.mark.filterwarnings("ignore::solvecade.core.errors.SolvecadeWarning")

CROSSES = ".......\n" * 3 + "X.....O\n" * 3
COLOURS = CROSSES.replace("X", "R").replace("O", "Y")
LEFT_BEGAN, RIGHT_BEGAN = Board.from_moves("171717"), Board.from_moves("717171")

PLACES = ["{words}\n{grid}", "# {words}\n{grid}", "{grid}{words}", "{grid}\n\n# {words}\n"]
TURNS = ["{} to move", "{} to play and win", "{}'s turn", "Turn: {}", "Puzzle 3 (**{}** moves)"]
OTHER_TITLES = [
    "Puzzle 12",
    "From the club, 2026-03-04",
    "X vs O",
    "Red has three in a row",
    "--- Club 2021 ---",
    "One of 500 rows",
]


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("turn", TURNS)
def test_a_stated_turn_is_obeyed(place, turn, read):
    for grid, left, right in ((COLOURS, "Red", "yellow"), (CROSSES, "X", "O")):
        assert read(place.format(words=turn.format(left), grid=grid)) == [LEFT_BEGAN]
        assert read(place.format(words=turn.format(right), grid=grid)) == [RIGHT_BEGAN]


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("words", ["Connect 5", "five in a row", "5 in a row", "7x6, Connect-Five"])
def test_a_stated_line_length_gets_a_message_until_the_flag_agrees(place, words):
    for position in (CROSSES, "171717\n"):
        text = place.format(words=words, grid=position)
        with pytest.raises(InputError, match=r"line length of 5.*--connect"):
            Board.parse(text)
        assert Board.parse(text, connect=5) == Board.from_moves("171717", connect=5)


@pytest.mark.parametrize("words", ["8x7", "8 by 7 board", "7 rows, 8 columns", "width=8 height=7"])
def test_a_stated_size_gets_a_message_until_the_board_has_it(words):
    assert Board.parse(f"{words}\n48", 8, 7) == Board.from_moves("48", 8, 7)
    for position in ("44", CROSSES):
        with pytest.raises(InputError, match=r"of 8.*--size"):
            Board.parse(f"{words}\n{position}")


@pytest.mark.parametrize(
    ("text", "flags", "message"),
    [
        (COLOURS, {}, "--turn red or --turn yellow"),
        (f"Yellow to move\n{CROSSES}", {}, "--turn x or --turn o"),
        (f"O am Zug\n{CROSSES}", {}, "--turn x or --turn o"),
        (f"It is not X's turn\n{CROSSES}", {}, "--turn x or --turn o"),
        (f"Yellow to move\n{COLOURS}", {"turn": "red"}, "disagree"),
        (f"Red to move\n{COLOURS}Yellow to move", {}, "disagree"),
        ("...\n.R.", {"turn": "red"}, "disagree"),
        ("O to move\n4453", {}, "disagree"),
        ("Connect 5\n4453", {"connect": 4}, "line length of 5, but the board has 4"),
        ("We tried five in a row today\n4453", {}, "--connect"),
        ("6x7\n4453", {}, "size of 6x7, but the board has 7x6: give --size"),
        (COLOURS, {"turn": "mine"}, "red, yellow, x or o"),
    ],
)
def test_what_is_unclear_gets_a_message(text, flags, message):
    with pytest.raises(InputError, match=message):
        Board.parse(text, **flags)


@pytest.mark.parametrize("grid", [CROSSES, CROSSES.replace("", " "), to_emoji(LEFT_BEGAN, True)])
@pytest.mark.parametrize("text", ["My own board: {}", "{}  <- look at this", "{} (Red to move)"])
def test_a_row_with_words_on_its_line_is_not_skipped_as_a_title(grid, text):
    with pytest.raises(InputError):
        Board.parse(text.format(grid.strip()), turn="x" if "X" in grid else "red")


def test_python_can_give_the_turn():
    assert Board.parse(COLOURS, turn="Red") == Board.parse(CROSSES, turn="x") == LEFT_BEGAN
    assert Board.parse(COLOURS, turn="yellow") == Board.parse(CROSSES, turn=Side.SECOND)
    assert Board.parse(CROSSES, turn="o") == RIGHT_BEGAN


def test_in_a_batch_a_caption_belongs_to_the_grid_under_it(read):
    both = [RIGHT_BEGAN, LEFT_BEGAN]
    assert read(f"O to move\n{CROSSES}\nX to move\n{CROSSES}") == both
    for gap in ("", "\n"):
        with pytest.raises(UnclearInputError, match="may be about the position before it"):
            read(f"{CROSSES}O to move\n{gap}{CROSSES}X to move")
    with pytest.raises(TurnNeededError, match="line 9"):
        read(f"O to move\n{CROSSES}\n{CROSSES}")


def piped(text):
    """The batch, and the lines that it has asked its sender for so far."""
    asked = []

    def source():
        for number, line in enumerate(text.splitlines(), 1):
            asked.append(line)
            yield Line(number, line, line)

    return read_batch(Lines(source(), is_pipe=True), Flags()), asked


@pytest.mark.parametrize(
    "first", ["1", "123", "121212", "1,2,3", "ddec", "4 4 5", "d1 d2", "1. d1 d2 2. e1", "4453 -2"]
)
def test_a_pipe_is_not_read_beyond_the_line_that_is_answered(first):
    batch, asked = piped(f"{first}\n44\n")
    assert (next(batch).board, asked) == (Board.parse(first), [first])


def test_on_a_pipe_words_that_come_after_the_answer_stop_the_batch():
    assert next(piped(f"{CROSSES}O to move\n")[0]).board == RIGHT_BEGAN
    with pytest.raises(UnclearInputError, match="may be about the position before it"):
        list(piped(f"{CROSSES}\nO to move\n")[0])


LISTED_EMPTIES = [*".0_-*e·•~□⬜⬛⚪◯"]
OTHER_EMPTIES = [*" #?+=:/,n@▢", "..", "None", "nan", "-1"]


def random_game(rng):
    board = Board(rng.choice([7, 7, 5, 8]), rng.choice([6, 6, 4, 7]), rng.choice([4, 4, 5]))
    for _ in range(rng.randint(2, board.width * board.height - 1)):
        board.push(rng.choice(board.legal_moves))
        if board.outcome():
            board.pop()
    return board


@pytest.mark.parametrize("empty", LISTED_EMPTIES + OTHER_EMPTIES)
def test_a_position_among_words_reads_back_or_is_refused(empty):
    rng = random.Random(empty)
    for _ in range(25):
        board = random_game(rng)
        sides = rng.choice([{"X": "X", "O": "O"}, {"R": "Red", "Y": "Yellow"}])
        first, second = rng.sample(list(sides), 2)
        symbols = [empty, first, second]
        write = rng.choice(
            [
                joined(symbols, ""),
                joined(symbols),
                joined(symbols, "|", "|", "|"),
                labelled(symbols, "b"),
            ]
        )
        mover = sides[first if board.turn is Side.FIRST else second]
        text = write(board)
        for words in rng.sample(
            [rng.choice(TURNS).format(mover), f"Connect {board.connect}", rng.choice(OTHER_TITLES)],
            3,
        ):
            text = rng.choice(PLACES).format(words=words, grid=text.rstrip("\n") + "\n")
        try:
            found = Board.parse(untidy(text, rng), connect=board.connect)
        except InputError:
            assert empty not in LISTED_EMPTIES, text
        else:
            assert found == board, text


@pytest.mark.parametrize("text", ["asdf qwer", "asdf", "q w", "!?", "https://news.example/today"])
def test_pasted_text_that_is_no_position_is_told_what_can_be_pasted(text):
    with pytest.raises(InputError, match=r"(no position|no board).*moves such as 4453.*a link"):
        read_pasted(text, Shape())
    assert not is_a_game(text)


def test_a_pasted_grid_asks_for_the_turn_and_keeps_its_colours():
    with pytest.raises(TurnNeededError) as caught:
        read_pasted(COLOURS, Shape())
    assert (caught.value.choices, is_a_game(COLOURS)) == (("red", "yellow"), True)
    entry = read_pasted(COLOURS, Shape(), "yellow")
    assert (entry.board, entry.first_colour) == (RIGHT_BEGAN, "yellow")
    assert read_pasted(to_emoji(Board.from_moves("4"), False), Shape()).first_colour == "yellow"


@pytest.mark.parametrize("board", [Board.from_moves("4453", 9), Board.parse(CROSSES)])
def test_our_own_link_keeps_the_board_and_who_began(board):
    entry = read_pasted(f"http://host:7640/#explore?{to_query(board, False)}", Shape())
    assert (entry.board, entry.first_colour) == (board, "yellow")
