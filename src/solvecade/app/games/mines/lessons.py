"""A lesson for each pattern. An example is a position with its mines, as docs/formats.md has it."""

from solvecade.app.learning.trainer import Lesson


def _position(text: str) -> str:
    rows = text.split()
    return "\n".join((f"{len(rows[0])}x{len(rows)}x{text.lower().count('m')}", *rows))


LESSONS = (
    Lesson(
        "The 1-1 pattern",
        "A 1 at an edge touches only two hidden cells, so its mine is in one of them. The next 1 "
        "touches both, so that is its mine too, and its third cell is safe.",
        _position("HHmHHmH HmHHHHH mHHmHHm 1111111 0000000"),
        ("1-1",),
    ),
    Lesson(
        "The 1-2 pattern",
        "A 2 along a wall has three hidden cells. A 1 beside it touches two of them, which can "
        "hold only one mine. So the 2's third cell is a mine, and the 1's own cells are safe.",
        _position("HHmHHH Hm211m mH102H HH123m HHHmmH HHHHHH"),
        ("1-2",),
    ),
    Lesson(
        "The 1-2-1 pattern",
        "This is a 1-2 from each side. The cells that face the 1s are mines. That fills all three "
        "numbers, so the cell that faces the 2 is safe, and so are those past the ends.",
        _position("mHHHHm HHHHmH HmH211 HHm100 HHH200 Hmm100"),
        ("1-2-1",),
    ),
    Lesson(
        "The 1-2-2-1 pattern",
        "Here too there is a 1-2 from each side, but now the mines face the 2s. Every other cell "
        "that the four numbers touch is safe.",
        _position("01HHHm 02mHHH 02mHHH 01HHmm 01HmHH 01mHHH"),
        ("1-2-2-1",),
    ),
    Lesson(
        "Reduced patterns",
        "Take the mines that you know off each number, and the same patterns show in rows that "
        "look quite different. Here the 2 and the 3 each touch one flag, so 2-3-1 is a 1-2-1.",
        _position("HHM200 HmM300 HHM200 HH2311 HHmHmH mHHHHH"),
        ("reduced-1-1", "reduced-1-2", "reduced-1-2-1", "reduced-1-2-2-1"),
    ),
    Lesson(
        "The mine count",
        "Near the end, look at how many mines are left. Here the numbers allow one more or two, "
        "but only one is left. It must be in the cell that they all touch, so the rest are safe.",
        _position("00000 01110 01M21 012mH 001HH"),
        ("mine-count",),
    ),
)
