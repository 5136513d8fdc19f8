"""A game looked back on: move by move, or as a table with a chart of its value down the side."""

import collections
import textwrap

from rich.text import Text

from solvecade.core.display import clock_time, printable
from solvecade.app.activities.replay import Replay
from solvecade.app.game import LOST_TURN
from solvecade.app.view import Verdict, View
from solvecade.terminal.console import Console, Piece
from solvecade.terminal.progress import progress_bar
from solvecade.terminal.showing import board_of, deed, named, piece
from solvecade.terminal.table import print_table

_REACH = 8
_STYLES = {"?": "bold magenta", "??": "bold reverse"}


def step_through(console: Console, review: Replay) -> None:
    view = review.view(0)
    for number, move in enumerate(view.moves, 1):
        review.act(0, "next")
        view = review.view(0)
        if len(view.seats) > 1:
            console.say(f"\nMove {number}: ", named(view, move.seat), f" {deed(move)}.")
        elif view.clock:
            when = clock_time(view.clock.seconds, view.clock.digits)
            console.say(f"\nMove {number}, at {when}: {move.words}.")
        console.say("\n", board_of(view), "\n")
        if console.interactive and number < len(view.moves):
            console.ask("Press Enter for the next move, or type quit:")
    if len(view.seats) > 1 and view.ending and view.ending.words:
        console.say(printable(view.ending.words))
    console.say(printable(view.summary))


def judge(review: Replay) -> View:
    """Wait for the coach, with a progress bar meanwhile."""
    review.open()
    try:
        with progress_bar() as report:
            while (view := review.view(0)).is_thinking:
                report("Reviewing", sum(bool(m.verdict) for m in view.moves), len(view.moves))
                review.wait(0.1)
                review.tick()
    finally:
        review.close()
    return view


def print_review(console: Console, view: View) -> None:
    (_print_duel if len(view.seats) > 1 else _print_solo)(console, view)


def _print_solo(console: Console, view: View) -> None:
    """Only the slips and the guesses are spelt out."""
    verdicts = [move.verdict for move in view.moves if move.verdict]
    for number, (move, verdict) in enumerate(zip(view.moves, verdicts, strict=False), 1):
        if verdict.tone < 0 or verdict.risk:
            line = f"{number:>4}  {move.words}: {verdict.label}. {verdict.words}"
            console.say(textwrap.fill(line, 79, subsequent_indent=" " * 6))
    counts = collections.Counter(verdict.label for verdict in verdicts).most_common()
    slowest = (f"{bar.label} before number {bar.ply + 1:,}" for bar in view.timeline if bar.label)
    tally = ", ".join(f"{label} {count:,}" for label, count in counts)
    console.say("\n", (view.variant, "bold"), f": {view.progress}")
    lines = {"": "   ".join(view.figures), "Verdicts: ": tally, "Slowest: ": ", ".join(slowest)}
    for line in (*(head + words for head, words in lines.items() if words), view.summary):
        console.say(textwrap.fill(line, 79))


def _print_duel(console: Console, view: View) -> None:
    chart = f"{'O ahead ':>{_REACH}}| X ahead"
    heads = (">Move", "By", ">Column", "Verdict", "For the mover", chart, "Best")
    colours = {seat.symbol: seat.colour for seat in view.seats}
    rows: list[list[Piece]] = [
        [
            str(number),
            piece(view.seats[move.seat]),
            "none" if move.text == LOST_TURN else move.text,
            (verdict.name or "?", _STYLES.get(verdict.sign, "")),
            verdict.value,
            _bar(verdict, colours),
            verdict.best or "?",
        ]
        for number, move in enumerate(view.moves, 1)
        if (verdict := move.verdict)
    ]
    print_table(console, heads, rows)
    console.say()
    if not all(move.verdict and move.verdict.is_exact for move in view.moves):
        console.say("A ? or ~ marks what there was no time to prove.")
    for number, move in enumerate(view.moves, 1):
        if move.verdict and move.verdict.reason:
            console.say(textwrap.fill(f"Move {number}: {move.verdict.reason}", 79), "\n")
    for seat, own in zip(view.seats, view.counters, strict=True):
        decisions = (
            f"{own.value}, with {own.label} decisions right" if own.label else "no decisions"
        )
        console.say("Accuracy of ", piece(seat), f": {decisions}.")
    if view.advice:
        console.say(textwrap.fill(f"{view.advice.heading}: {view.advice.words}", 79))
    console.say(view.summary)


def _bar(verdict: Verdict, colours: dict[str, str]) -> Text:
    length = round((verdict.standing or 0) * _REACH)
    bar = ("#" if verdict.is_proved else "~") * abs(length)
    left, right = ("", bar) if length > 0 else (bar, "")
    return Text.assemble((left.rjust(_REACH), colours["O"]), "|", (right, colours["X"]))
