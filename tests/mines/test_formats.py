import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvecade.core.errors import InputError, SolvecadeWarning
from solvecade.mines import Position
from solvecade.mines.board import Board
from solvecade.mines.formats import board_in, is_minesweeper, load_board, load_position, to_json
from solvecade.mines.tatham import read_id, write_id
from solvecade.mosaic.formats import is_mosaic
from tests.command import ROOT
from tests.tatham import save_of

PLAIN, MASKED = "9x9:4,4,004000007c00010022080", "9x9:4,4,mb071b49fbd1cb6a0d5868"
SAMPLES = ROOT / "tests" / "samples"
CLEAN = "4x2x1\n001H\n001F\n"


@pytest.fixture
def saved(tmp_path):
    def save(content, name="board"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return str(tmp_path / name)

    return save


def test_tathams_id_reads_the_same_plain_or_masked():
    board = load_board(PLAIN)
    assert (len(board.mines), board.opened, (0, 1) in board.mines) == (10, ((4, 4),), True)
    assert load_board(MASKED) == load_board(PLAIN.replace(",0", ",u0")) == board
    assert write_id(board) == MASKED


@given(st.integers(1, 20), st.integers(2, 20), st.data())
def test_an_id_reads_back(width, height, data):
    cells = st.tuples(st.integers(0, width - 1), st.integers(1, height - 1))
    board = Board(width, height, data.draw(st.frozensets(cells)), ((0, 0),))
    assert read_id(write_id(board)) == board


def test_json_and_mbf_and_a_marked_position_give_boards(saved):
    board = load_board(PLAIN)
    assert load_board(saved(json.dumps(to_json(board), indent=1))) == board
    assert load_board(saved(bytes([3, 2, 0, 2, 2, 0, 0, 1]))).mines == {(2, 0), (0, 1)}
    assert load_board(saved("4x1x2\n1?HM")) == Board(4, 1, {(1, 0), (3, 0)}, ((0, 0),), ((3, 0),))


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("utf-16"),
        "# mine\n\n 4 X 2 x 1 \n0 0 1 h  # a note\n\n001f",
    ],
)
def test_an_untidy_file_gives_the_clean_ones_position(saved, content):
    assert str(load_position(saved(content))) == CLEAN.strip()


def test_a_title_is_skipped_with_a_note(saved):
    with pytest.warns(SolvecadeWarning, match="skipped the title 'My position'"):
        assert str(load_position(saved(f"My position\n{CLEAN}"))) == CLEAN.strip()


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        ("", "a.mine", "there is no position"),
        ("4x2x1\n001H", "a.mine", "cut off: it has 1 of its 2 rows"),
        ("4x2x1\n001H\n00", "a.mine", "line 3: the row has 2 cells, not 4, so the file may be cut"),
        (CLEAN + "HHHH", "a.mine", "line 4: there is more after the 2 rows"),
        ("4x1x1\n0Z1H", "a.mine", "line 2, column 2: 'Z'"),
        ("256x1x1\n" + "H" * 256, "a.mine", "from 1x1 to 255x255"),
        ("2x1x3\nHH", "a.mine", "can't have 3 mines"),
        ("2x1x1\n" + "H" * 70_000, "a.mine", "64 KiB"),
        (b"#\n" * (9 << 20), "a.mine", "16 MiB"),
        (bytes([9, 9]), "a.mbf", "cut off"),
        (
            bytes([9, 9, 0, 2, 1, 1]),
            "a.mbf",
            "cut off: a board with 2 mines takes 8 bytes, and it has 6",
        ),
        (bytes([9, 9, 0, 1, 9, 1]), "a.mbf", "column 10, row 2 is off the board"),
        (bytes([9, 9, 0, 2, 1, 1, 1, 1]), "a.mbf", "listed more than once"),
        (PLAIN[:-3], "id", "the id is cut off"),
        (PLAIN.replace("4,4", "0,1"), "id", "the first click, column 1, row 2, is a mine"),
        ('{"width": 9, "height": 9, "mines": [[1, 1],', "a.json", "the JSON is cut off"),
        ('{"width": 9, "mines": []}', "a.json", "needs height"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_bad_file_gets_its_cause(saved, content, name, cause):
    with pytest.raises(InputError, match=cause):
        load_position(saved(content, name))


@pytest.mark.parametrize(
    ("content", "cause"), [("4x1x1\n01HH", "marks 0 of 1"), ("3x1x1\n0?H", "touches 1 marked mine")]
)
def test_a_position_is_played_only_if_its_mines_are_marked_truly(saved, content, cause):
    with pytest.raises(InputError, match=cause):
        load_board(saved(content))


def test_a_dot_that_could_be_open_or_hidden_gets_a_message():
    text = "3x1x1\n.1F"
    with pytest.raises(InputError, match="--format dots-open or --format dots-hidden"):
        Position.parse(text)
    assert Position.parse(text, format="dots-open").rows == ("01F",)
    assert Position.parse(text, format="dots-hidden").rows == ("H1F",)
    assert Position.parse("3x1x1\n.1.").rows == ("H1H",)


@pytest.mark.parametrize(
    ("moves", "rows"),
    [
        ([("MOVE", "F0,0;O4,0")], ("F1HH1H",)),
        ([("MOVE", "F0,0"), ("MOVE", "C1,0")], ("F1001H",)),
        ([("MOVE", "F0,0"), ("RESTART", "1,0,u84")], ("H1HHHH",)),
        ([("MOVE", "O1,0"), ("MOVE", "O5,0")], ("H1HHHH",)),
    ],
    ids=["two in one", "chord", "restart", "lost"],
)
def test_a_save_is_read_as_it_stood(moves, rows):
    assert Position.parse(save_of("Mines", "6x1n2:1,0,u84", moves)).rows == rows


def test_a_link_may_name_a_level():
    board = board_in("https://zini.example/?b=1&m=g" + "0" * 15 + "g")
    assert (board.width, board.height, board.mines) == (9, 9, {(0, 0), (8, 8)})


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("https://puzzles.example/mines.html#9x9n10%23123456", "copy its game id"),
        ("https://puzzles.example/mines.html#9x9n10#123456", "copy its game id"),
        ("9x9n10#123456", "copy its game id"),
        ("https://zini.example/?b=0605&m=2004", "cut off or spoilt: 6x5 takes an m of 6 digits"),
        ("https://zini.example/?b=605&m=200408", "not a level or a size"),
        (save_of("Mines", "9x9n10:r10,u,abcd"), "no mines yet"),
        (save_of("Mines", PLAIN, [("SOLVE", "S")]), "solution has been shown"),
        (save_of("Mines", PLAIN, [("MOVE", "O0,0")] * 2).rsplit("MOVE", 1)[0], "cut off"),
    ],
    ids=lambda text: text[-12:],
)
def test_a_link_or_a_save_with_no_whole_board_gets_its_cause(source, cause):
    with pytest.raises(InputError, match=cause):
        load_position(source)


ONE_BOARD = {
    "id": "4x2:0,0,u10",
    "link": "https://puzzles.example/mines.html#4x2:0,0,u10",
    "board link": "https://zini.example/?b=42&m=20",
    "json": '{"width": 4, "height": 2, "mines": [[3, 0]]}',
    "hex": "04 02 00 01 03 00",
    "save": save_of("Mines", "4x2:0,0,u10"),
    "position": "4x2x1\n001?\n001H",
}


@pytest.mark.parametrize("first", ONE_BOARD)
def test_a_second_board_or_any_other_line_after_one_gets_a_message(first):
    assert board_in(ONE_BOARD[first] + "\n# a comment").mines == {(3, 0)}
    for more in (*ONE_BOARD.values(), PLAIN, "Thanks!"):
        with pytest.raises(InputError):
            board_in(f"{ONE_BOARD[first]}\n{more}")


@pytest.mark.parametrize("between", ["\n", " ", " and ", ";"])
def test_the_message_for_two_ids_says_to_give_one(saved, between):
    with pytest.raises(InputError, match="give one board at a time"):
        load_position(saved(f"{PLAIN}{between}4x2:0,0,u10"))


@pytest.mark.parametrize("form", ["id", "link", "board link"])
@pytest.mark.parametrize(
    "sentence", ["Is {} a 50/50?", "Try {}.", "[this]({})", "Game ID: {}", "**{}**", '"{}",,']
)
def test_a_link_or_an_id_in_a_sentence_is_read_and_claimed_by_this_game_alone(sentence, form):
    text = sentence.format(ONE_BOARD[form])
    assert load_board(text).mines == {(3, 0)}
    assert (is_minesweeper(text), is_mosaic(text)) == (True, False)


def test_an_mbf_board_in_hex(saved):
    board, text = Board(5, 3, {(0, 0), (4, 2)}), (SAMPLES / "board_hex.txt").read_text()
    assert load_board(str(SAMPLES / "board_hex.txt")) == load_board(text.strip()) == board
    assert load_board(saved("05 03 00 02\n00 00 04 02", "a.mbf")) == board
    assert is_minesweeper(text)


def test_a_link_with_only_a_games_number_holds_no_board():
    for source in (str(SAMPLES / "site_link.txt"), "See https://sweeper.example/game/1234567."):
        with pytest.raises(InputError, match="holds no board, and links are never fetched"):
            load_board(source)


@pytest.mark.filterwarnings("ignore")
def test_a_link_in_a_title_changes_nothing():
    assert str(Position.parse(f"From https://sweeper.example/game/12\n{CLEAN}")) == CLEAN.strip()


@pytest.mark.parametrize("title", ["A 9x9 board", "2 mines", "Mines: 2", "Height = 3", "Of 4x2/9"])
def test_a_title_that_contradicts_the_board_gets_a_message(title):
    for text in ONE_BOARD.values():
        with pytest.raises(InputError, match=r"the title .* gives a"):
            board_in(f"{title}\n{text}")


def test_a_hash_that_could_be_a_cell_is_one():
    assert Position.parse("3x2x1\n# my game\n### # the top\n#1#").rows == ("HHH", "H1H")
    with pytest.raises(InputError, match="more after the 2 rows"):
        Position.parse("3x2x1\n#1#\nH1H\nHHH")
    with pytest.raises(InputError, match="the row has 4 cells, not 3"):
        Position.parse("3x2x1\nH1H#\nHHH#")
