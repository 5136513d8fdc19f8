"""Writing a position as other people and programs do. None of this uses the product's writers."""

import json
import string

import numpy

from solvecade.connect import Board

LETTERS = string.ascii_lowercase


def random_board(rng):
    """A game in play, with a disc of each side, on a board that is from 3x3 to 26x26."""
    while True:
        board = Board(*(rng.choice([*range(3, 13), rng.randint(3, 26)]) for _ in "wh"))
        for _ in range(rng.randint(2, min(60, board.width * board.height - 1))):
            board.push(rng.choice(board.legal_moves))
            if board.outcome():
                board.pop()
                break
        if len(board.moves) > 1:
            return board


def cells(board, symbols):
    return [[symbols[cell] for cell in row] for row in board.to_numpy()]


def joined(symbols, between=" ", left="", right=""):
    return lambda board: "".join(
        f"{left}{between.join(row)}{right}\n" for row in cells(board, symbols)
    )


def labelled(symbols, sides, names=None, first=1, step=-1):
    """`sides` has the first letters of above, below, left and right."""

    def write(board):
        heading = names or [str(first + column) for column in range(board.width)]
        heading = [""] * ("l" in sides) + [*heading[: board.width]]
        numbers = [str(first + row) for row in range(board.height)][::step]
        rows = [
            [number] * ("l" in sides) + row + [number] * ("r" in sides)
            for number, row in zip(numbers, cells(board, symbols), strict=True)
        ]
        rows = [heading] * ("a" in sides) + rows + [heading] * ("b" in sides)
        return "".join(" ".join(field.rjust(2) for field in row) + "\n" for row in rows)

    return write


def ruled(symbols, bar, corner, dash):
    def write(board):
        rule = corner + f"{dash * 3}{corner}" * board.width + "\n"
        rows = joined(symbols, f" {bar} ", f"{bar} ", f" {bar}")(board).splitlines(True)
        return rule + rule.join(rows) + rule

    return write


def markdown(board):
    head = "".join(f"| {n + 1} " for n in range(board.width)) + "|\n" + "|---" * board.width
    return f"{head}|\n{joined(' XO', ' | ', '| ', ' |')(board)}"


def printed(write, dtype, symbols=(0, 1, 2)):
    def print_it(board):
        with numpy.printoptions(linewidth=1000, threshold=10_000):
            return write(numpy.array(cells(board, symbols), dtype))

    return print_it


def size_of(board):
    return {"columns": board.width, "rows": board.height, "inarow": board.connect}


def flat(board):
    return board.to_numpy().ravel().tolist()


def kaggle(board):
    seen = {"board": flat(board), "mark": board.turn.value}
    return json.dumps({"observation": seen, "configuration": size_of(board)})


def episode(board):
    replay, steps = Board(board.width, board.height), []
    for move in (*board.moves, None):
        steps.append([{"observation": {"board": flat(replay)}}, {"observation": {}}])
        replay.push(move)
    return json.dumps({"configuration": size_of(board), "steps": steps}, indent=1, sort_keys=True)


def by_column(board):
    columns = numpy.array(cells(board, "bxo"))[::-1].T
    names = [f"{LETTERS[x]}{y + 1}" for x in range(board.width) for y in range(board.height)]
    return f"{','.join(names)},class\n{','.join(columns.ravel())},win\n"


def cell_names(board):
    heights = [0] * board.width
    for move in board.moves:
        heights[move] += 1
        yield f"{LETTERS[move]}{heights[move]}"


def numbered(board):
    names = [*cell_names(board)]
    return " ".join(f"{n // 2 + 1}. {' '.join(names[n : n + 2])}" for n in range(0, len(names), 2))


def openspiel(board):
    game = f"connect_four(columns={board.width},rows={board.height})"
    return "\n".join(
        ["[Meta]", "Version: 1", "", "[Game]", game, "[State]", *map(str, board.moves)]
    )


def openspiel_json(board):
    state = {"current_player": board.turn.symbol.lower(), "is_terminal": False, "winner": ""}
    return json.dumps({"board": cells(board, ".xo")[::-1], **state})


def in_colours(write):
    """Red moves first, and a title says so."""
    return lambda board: f"Red moved first\n{write(board)}"


def columns(board):
    return ",".join(str(move + 1) for move in board.moves)


DIAGRAMS = {
    "dots": joined(".XO"),
    "packed": joined(".xo", ""),
    "digits": joined("012"),
    "packed digits": joined("012", ""),
    "commas": joined("012", ","),
    "sheet": joined(["", "X", "O"], ";"),
    "tabs": joined("0XO", "\t"),
    "signs": joined(["0", "1", "-1"]),
    "underscores": joined("_XO", "  ", "  "),
    "dashes": joined("-XO"),
    "zeros for noughts": joined(".X0"),
    "coloured": joined([".", "\x1b[31mX\x1b[0m", "\x1b[1;33mO\x1b[0m"]),
    "initials": in_colours(joined(".RY")),
    "bars": joined(" XO", "|", "|", "|"),
    "sides": joined(".XO", " ", "| ", " |"),
    "brackets": joined(" XO", "][", "[", "]"),
    "lists": joined("012", ", ", "[", "]"),
    "emoji": in_colours(joined("⚪🔴🟡", "")),
    "dark emoji": in_colours(joined(["⚫\ufe0f", "🔴", "🔵"], " ")),
    "short codes": in_colours(joined([":white_circle:", ":red_circle:", ":yellow_circle:"], "")),
    "numbers below": labelled(".XO", "b"),
    "from zero above": labelled("_XO", "a", first=0),
    "lettered": labelled(".XO", "al", LETTERS),
    "letters below": labelled("012", "bl", LETTERS.upper()),
    "all round": labelled(".XO", "ablr"),
    "rows on the right": labelled("-XO", "r", step=1),
    "pandas": labelled("012", "al", first=0, step=1),
    "boxed": ruled("012", "|", "+", "-"),
    "box drawing": ruled(" XO", "│", "┼", "─"),
    "markdown": markdown,
    "print": printed(str, int),
    "floats": printed(str, float, (0, 1, -1)),
    "repr": printed(repr, numpy.int8),
    "strings": printed(repr, str, ".XO"),
    "savetxt": joined([f"{n:.18e}" for n in range(3)]),
}
"""These give their own size, and are drawn a row a line."""

SIZED = {
    "slashes": lambda board: "/".join(joined(".XO", "")(board).split()),
    "nested": lambda board: json.dumps(board.to_numpy().tolist()),
    "indented": lambda board: json.dumps(board.to_numpy().tolist(), indent=2),
    "kaggle": kaggle,
    "episode": episode,
    "openspiel": openspiel,
    "openspiel json": openspiel_json,
    "by column": by_column,
    "flags": lambda board: f"{columns(board)} --size {board.width}x{board.height}",
}

UNSIZED = {
    "columns": columns,
    "letters": lambda board: ",".join(LETTERS[move] for move in board.moves),
    "cells": lambda board: " ".join(cell_names(board)),
    "joined cells": lambda board: "".join(cell_names(board)).upper(),
    "numbered": numbered,
    "link": lambda board: f"https://solver.example/en/?pos={columns(board)}",
    "flat": lambda board: json.dumps(flat(board)),
    "flat board": lambda board: json.dumps({"board": flat(board), "score": 2}),
    "table": lambda board: f'id,moves\n1,"{columns(board)}"\n',
}
