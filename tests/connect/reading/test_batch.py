import json

import pytest

from solvecade.connect import Board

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
        f"{GRID}\n71\n",
        f"{GRID.lower().replace(' ', '')}\n\n{CLEAN[1]}\n",
        "".join(",".join(map(str, row)) + "\n" for board in CLEAN for row in board.to_numpy()),
        "......./......./......./......./...O.../..OXX..  -2\n71\n",
    ],
)
def test_every_form_gives_the_clean_files_positions(read, content):
    assert read(content) == CLEAN
    assert read.notes == []


@pytest.mark.parametrize(
    "title", ["My positions", "Positions", "7x6 openings, 2026", "Позиции", "a bad deed"]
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
        ("...\n.X.", "line 1: the grid is 3x2, not 7x6; give its size with --size"),
        (f".......\n{GRID}", "the grid is 7x7"),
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
    spoilt, rest = read(f"{value},0,0,0,0,0,0\n" + "0,0,0,0,0,0,0\n" * 5)
    assert ("not a grid's row" in spoilt, "the grid is 7x5" in rest) == (True, True)


def test_grids_of_the_usual_size_may_touch_but_one_position_is_one_grid(read):
    tall = ".......\n" * 11 + "...X...\n"
    assert read(tall) == [Board(), Board.from_moves("4")]
    assert Board.parse(tall) == Board.from_moves("4", 7, 12)


def test_a_heading_of_0_1_2_is_no_row_of_a_narrow_board(read):
    assert read("0 1 2\n_ _ _\nX _ _\nX _ O\n") == [Board.from_moves("131", 3, 3)]


def test_a_spreadsheets_own_spelling_still_says_that_moves_count_from_0(read):
    assert read("Moves;Zero Based\n3342;TRUE\n71;FALSE\n") == CLEAN


def test_an_episodes_cells_may_be_text(read):
    steps = [[{"observation": {"board": [*cells]}}] for cells in ("0000", "0001", "0201")]
    [board] = read(json.dumps({"steps": steps, "configuration": {"rows": 2, "columns": 2}}))
    assert board.moves == (1, 1)
