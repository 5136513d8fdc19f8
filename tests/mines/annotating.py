"""Titles and comments, as people write them around a Minesweeper or Mosaic board."""

TITLES = ["Puzzle 12", "From the club, 2026-03-01", "**Hard one**"]
COMMENTS = ["# the top", "#easy", "## Notes", "# 2026", "# 5x5", "#", "# row 3 is #2"]


def annotated(lines, rng, width, height, mine_count, may_end_rows):
    """The text, and whether its title is true. Comments may be between rows, or after them."""
    lines = [
        f"{line}  {rng.choice(COMMENTS[:5])}" if may_end_rows and rng.random() < 0.1 else line
        for line in lines
    ]
    for _ in range(rng.randrange(3)):
        lines.insert(rng.randint(0, len(lines)), rng.choice(COMMENTS))
    true = [*TITLES, f"A {width}x{height} board", f"{height} rows and {width} columns"]
    true += [] if mine_count is None else [f"It has {mine_count} mines"]
    false = [f"A {width}x{height + 50} board", f"Width: {width + 50}", "With 999 mines"]
    title = rng.choice([*true, *true, *false, "", ""])
    return "\n".join([title, *lines]) + "\n", title not in false
