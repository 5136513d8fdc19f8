import json

import pytest

from solvecade.connect import Board
from solvecade.connect.reading.entries import Format

CLEAN = [Board.from_moves("4453"), Board.from_moves("71")]
GRID = str(CLEAN[0])


@pytest.mark.parametrize(
    "content",
    [
        "4453\n71",
        "4453\r\n71\r\n",
        "4453\r71\r",
        *(
            "4453\r\n71\r\n".encode(e)
            for e in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        b"# caf\xe9\n4453\n71\n",
        "\n\n  4453 \t\n\n# a comment\n71 # another\n;;\n,,,\n\t\n",
        "DDEC\nga\n",
        "`4453`\n`71`\n",
        "4,4,5,3\n7, 1\n",
        "4 4 5 3\ng a\n",
        "4453 -2\n71 0\n",
        "4453\t-2\n71;+3\n",
        "4453 ; -2;\n71 -18..18\n",
        "4 4 5 3\t-2\n7,1 3\n",
        "moves\n4453\n71\n",
        'score,Moves,note\n-2,"4,4,5,3","see #3"\n0,71\n',
        'id;MOVES\n1;4,4,5,3\n2;"71";\n',
        "moves\tscore\n4453\t-2\nmoves\tscore\n71\t\n",
        'moves,note\n4453,"two\nlines"\n71,\n',
        f"{GRID}\n{CLEAN[1]}\n".replace("\n", "\n\n"),
        f"{GRID.lower().replace(' ', '')}\n\n{CLEAN[1]}\n",
        "".join(",".join(map(str, row)) + "\n" for board in CLEAN for row in board.to_numpy()),
        "......./......./......./......./...O.../..OXX..  -2\n71\n",
    ],
)
def test_every_form_gives_the_clean_files_positions(read, content):
    assert read(content) == CLEAN
    assert read.notes == []


@pytest.mark.parametrize(
    "title", ["My positions", "Positions", "Openings, 2026", "Games", "Позиции", "a bad deed"]
)
def test_a_title_is_skipped_with_a_note(read, title):
    assert read(f"{title}\n\n4453\n71\n") == CLEAN
    assert read.notes == [f"line 1: skipped the title {title!r}"]


def test_a_title_may_stand_above_a_header(read):
    assert read("Exported today\nmoves,score\n4453,1\n71,2\n") == CLEAN


def test_a_word_made_of_columns_is_moves(read):
    assert read("bad\n") == [Board.from_moves("214")]


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("2899", "line 1, move 2: there is no column 8"),
        ("44x3", "line 1, move 3: there is no column 24"),
        ("aaaaaaa", "line 1, move 7: column 1 is full"),
        ("4453 1 2", "line 1: '4453 1 2' is neither moves, nor moves and a score"),
        ("4453 wins", "is neither moves, nor moves and a score"),
        ("4453,1", "'4453' is not a column"),
        ("4" * 65537, "line 1: the line is longer than the limit of 64 KiB"),
        ("ddez", "line 1, move 4: there is no column 26"),
        ("Game: 4453", "line 1, move 3"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_line_is_reported_and_passed_over(read, line, fault):
    reported, rest = read(f"{line}\n71\n", (7, 6))
    assert fault in reported
    assert (rest, read.notes) == (CLEAN[1], [])


def test_words_below_the_data_are_no_title(read):
    assert read("71\nThe end\n")[1].startswith("line 2")


def test_a_quote_that_is_never_closed_is_reported(read):
    assert read('moves,note\n4453,a 5" disc\n71,"open\n4,\n') == [
        CLEAN[0],
        "line 3: a quote is never closed, so up to the end is unread",
    ]


def test_a_csv_row_that_does_not_fit_its_header_is_not_guessed_at(read):
    too_many, empty = read("moves,score\n4,4,5,3,-2\n,1\n")
    assert "put quotes around moves" in too_many
    assert "moves field is empty" in empty


@pytest.mark.parametrize("line", ["3340", "0120120", "0,1,2"])
def test_a_zero_stops_the_batch(read, line):
    with pytest.raises(ValueError, match=r"line 2, move .* count from 1.*misread.*--zero-based"):
        read(f"3342\n{line}\n71\n")


def test_zero_based_files_can_be_read(read):
    assert read("3342\n60 0\n", zero_based=True) == CLEAN


def test_a_score_of_zero_or_a_column_ten_is_no_grid(read):
    assert read("121122 0\n" * 6) == [Board.from_moves("121122")] * 6
    assert read("10,1,2,10,1,2,1,2\n" * 6, (10, 6)) == [Board.from_moves("jabjabab", 10)] * 6


def test_a_binary_file_is_refused(read):
    with pytest.raises(ValueError, match="not a text file"):
        read(b"PK\x03\x04\x00\x00\x00")


@pytest.mark.parametrize("value", ["#DIV/0!", "#N/A", "NaN", "about 0"])
def test_a_spreadsheets_error_is_neither_a_comment_nor_a_title(read, value):
    assert "line 2" in read(f"moves,score\n{value},1\n")[0]
    with pytest.raises(ValueError, match=r"line 1|belong to none"):
        Board.parse(f"{value},0,0,0,0,0,0\n" + "0,0,0,0,0,0,0\n" * 5)


def test_grids_may_touch_unless_they_could_be_one_tall_grid(read):
    empty, one = ".......\n" * 6, ".......\n" * 5 + "...X...\n"
    assert read(one + empty) == [Board.from_moves("4"), Board()]
    assert read(empty + one, (7, 6)) == read(f"{empty}\n{one}") == [Board(), Board.from_moves("4")]
    assert Board.parse(empty + one) == Board.from_moves("4", 7, 12)
    with pytest.raises(ValueError, match="--size 7x12 for one, or --size 7x6"):
        read(empty + one)


def test_a_grid_of_the_wrong_size_is_reported_and_passed_over(read):
    reported, rest = read(f".......\n{GRID}\n{CLEAN[1]}\n", (7, 6))
    assert ("the grid is 7x7, not 7x6" in reported, rest) == (True, CLEAN[1])


def test_a_file_holds_grids_or_moves_but_not_both(read):
    bad_row = "line 8, column 1: '7' is not a disc or an empty cell"
    assert read(f"{GRID}\n71\n") == [CLEAN[0], bad_row]
    with pytest.raises(ValueError, match=r"line 2: .* is a grid's row"):
        read(f"71\n{GRID}\n")


@pytest.mark.parametrize("typo", ["ddez", "DDEZ", "Ddez", "zzzz", "ddez -2", "dz"])
def test_mistyped_letters_are_a_bad_line_on_the_first_line_too(read, typo):
    first, _, second = read(f"{typo}\nddec\n{typo}\n")
    assert first.replace("line 1", "line 3") == second


@pytest.mark.parametrize(
    ("text", "format", "games"),
    [
        ("4 4 5\n4 5", None, ["445", "45"]),
        ("4 5\n4 4 5", None, ["45", "445"]),
        ("44 1\n4 5", None, ["44", "4"]),
        ("1 2\n2 1\n3 0", None, ["1", "2", "3"]),
        ("4 5", Format.SPACED, ["45"]),
        ("4 5", Format.SCORED, ["4"]),
    ],
)
def test_a_space_means_the_same_on_every_line(read, text, format, games):
    assert read(text, format=format) == [*map(Board.from_moves, games)]


@pytest.mark.parametrize("text", ["4 5", "4453\n4\t5", "4 4 5\n44 1\n4 5"])
def test_two_numbers_that_no_other_line_explains_get_a_message(read, text):
    with pytest.raises(ValueError, match="--format spaced or --format scored"):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "See {}.",
        "[My game]({})",
        "(it was <{}>), I think",
        "{}&amp;width=7.",
        "**{}**!",
        "{};-2",
    ],
)
@pytest.mark.parametrize("site", ["https://solver.example/", "solver.example/en/"])
@pytest.mark.parametrize("position", ["4453", "......./" * 4 + "...O.../..OXX.."])
def test_a_link_is_found_among_words(read, text, site, position):
    assert read(text.format(f"{site}?pos={position}")) == CLEAN[:1]


def test_a_grid_and_its_later_moves_are_no_title():
    assert Board.parse("......./" * 5 + "...X...+453") == CLEAN[0]


def test_each_link_on_a_line_is_a_position(read):
    assert read("Is https://a.example/?pos=4453 like https://a.example/?pos=71?") == CLEAN


@pytest.mark.parametrize("text", ["[3, 3, 4, 2]", '{"moves": [3, 3, 4, 2]}', "[\n3,\n3,\n4,\n2\n]"])
def test_a_list_of_moves_needs_to_be_told_how_it_counts(read, text):
    assert read(text, zero_based=True) == CLEAN[:1]
    assert read(text, format=Format.MOVES) == [Board.from_moves("3342")]
    with pytest.raises(ValueError, match="--zero-based"):
        read(text)


def test_openspiel_gives_the_rules_and_must_give_this_game(read):
    text = "[Meta]\nVersion: 1\n\n[Game]\n{}\n[State]\n2\n0\n\n"
    first, second = read(
        text.format("connect_four(columns=6,rows=5,x_in_row=3)") + text.format("go()")
    )
    assert first == Board.from_moves("31", 6, 5, 3)
    assert "not a game of connect_four" in second


@pytest.mark.parametrize("moves", ["", "12"])
def test_the_labels_of_a_board_two_wide_are_no_row(read, moves):
    board = Board.from_moves(moves, 2, 3)
    assert read(f"{board}\n{board}\n") == [board, board]


def test_a_heading_of_0_1_2_is_no_row_of_a_narrow_board(read):
    assert read("0 1 2\n_ _ _\nX _ _\nX _ O\n") == [Board.from_moves("131", 3, 3)]


def test_a_spreadsheets_own_spelling_still_says_that_moves_count_from_0(read):
    assert read("Moves;Zero Based\n3342;TRUE\n71;FALSE\n") == CLEAN


def test_an_episodes_cells_may_be_text(read):
    steps = [[{"observation": {"board": [*cells]}}] for cells in ("0000", "0001", "0201")]
    [board] = read(json.dumps({"steps": steps, "configuration": {"rows": 2, "columns": 2}}))
    assert board.moves == (1, 1)
