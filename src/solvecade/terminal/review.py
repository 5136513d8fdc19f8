"""Looking back on a game: move by move, or as a table of the coach's verdicts."""

import collections
import textwrap
from collections.abc import Callable, Sequence

from rich.text import Text

from solvecade.app.boards import Role
from solvecade.app.messages import Press
from solvecade.app.view import Layout, ReviewView, Verdict, View
from solvecade.core.display import clock_time, printable
from solvecade.terminal.console import Console, Piece
from solvecade.terminal.host import Host
from solvecade.terminal.progress import progress_bar
from solvecade.terminal.showing import board_of, named, piece, what_it_does
from solvecade.terminal.table import print_table

_LONGEST_BAR = 8
_STYLES = {"?": "bold magenta", "??": "bold reverse", "?!": "magenta"}


def step_through(host: Host) -> None:
    console, view = host.console, host.view
    review, is_a_duel = view.review, view.layout is Layout.DUEL_REVIEW
    assert review
    for number, move in enumerate(review.moves, 1):
        host.send(Press("next"))
        now = host.view
        if is_a_duel:
            console.say(f"\nMove {number}: ", named(now, move.seat), f" {what_it_does(move)}.")
        elif now.clock:
            when = clock_time(now.clock.seconds, now.clock.digits)
            console.say(f"\nMove {number}, at {when}: {move.words}.")
        console.say("\n", board_of(now), "\n")
        if console.interactive and number < len(review.moves):
            console.ask("Press Enter for the next move, or type quit:")
    if is_a_duel and view.ending and view.ending.words:
        console.say(printable(view.ending.words))
    console.say(printable(review.summary))


def wait_for_the_coach(host: Host) -> View:
    with progress_bar() as report:
        while (view := host.view).is_thinking:
            moves = view.review.moves if view.review else ()
            report("Reviewing", sum(move.verdict is not None for move in moves), len(moves))
            host.tick()
    return view


def print_review(
    console: Console, view: View, view_after: Callable[[str], View], shows_names: bool = False
) -> None:
    """`view_after` carries out a command. The sides are X and O, unless it `shows_names`."""
    assert view.review
    if view.layout is Layout.SOLO_REVIEW:
        _print_solo(console, view, view.review)
    else:
        sides = [named(view, n) if shows_names else piece(view.seats[n]) for n in (0, 1)]
        _print_duel(console, view, view.review, sides, view_after)


def _print_solo(console: Console, view: View, review: ReviewView) -> None:
    """Only the slips and the guesses get a line of their own."""
    verdicts = [move.verdict for move in review.moves if move.verdict]
    for number, (move, verdict) in enumerate(zip(review.moves, verdicts, strict=False), 1):
        if verdict.tone < 0 or verdict.risk:
            line = f"{number:>4}  {move.words}: {verdict.label}. {verdict.words}"
            console.say(textwrap.fill(line, 79, subsequent_indent=" " * 6))
    counts = collections.Counter(verdict.label for verdict in verdicts).most_common()
    slowest = (f"{b.label} before number {b.ply + 1:,}" for b in review.timeline if b.label)
    tally = ", ".join(f"{label} {count:,}" for label, count in counts)
    console.say("\n", (view.variant, "bold"), f": {review.progress}")
    lines = {"": "   ".join(review.figures), "Verdicts: ": tally, "Slowest: ": ", ".join(slowest)}
    for line in (*(head + words for head, words in lines.items() if words), review.summary):
        console.say(textwrap.fill(line, 79))


def _print_duel(
    console: Console,
    view: View,
    review: ReviewView,
    sides: Sequence[Piece],
    view_after: Callable[[str], View],
) -> None:
    """It starts with what is easiest to see, and ends with the turning point."""
    if view.advice:
        console.say(textwrap.fill(f"{view.advice.heading}: {view.advice.words}", 79))
    for moment in review.moments:
        if moment.words != review.summary:
            console.say(textwrap.fill(moment.words, 79))
    console.say()
    chart = f"{'O ahead ':>{_LONGEST_BAR}}| X ahead"
    heads = (">Move", "By", ">Column", "Verdict", "For the mover", chart, "Best")
    colours = {seat.symbol: seat.colour for seat in view.seats}
    judged = [(n, move, move.verdict) for n, move in enumerate(review.moves, 1) if move.verdict]
    rows: list[list[Piece]] = [
        [
            str(number),
            sides[move.seat],
            "none" if move.is_lost_turn else move.text,
            (verdict.name or "?", _STYLES.get(verdict.sign, "")),
            verdict.value,
            _bar(verdict, colours),
            verdict.best or "?",
        ]
        for number, move, verdict in judged
    ]
    print_table(console, heads, rows)
    console.say()
    if not all(verdict.is_exact for _, _, verdict in judged):
        console.say("A ? or ~ marks what there was no time to prove.")
    for number, _, verdict in judged:
        if verdict.reason:
            console.say(textwrap.fill(f"Move {number}: {verdict.reason}", 79), "\n")
    if review.turning_point:
        there = view_after(f"go {review.turning_point}")
        if any(mark.role is Role.RANK for mark in there.board.marks):
            console.say(board_of(there), "\n\n", textwrap.fill(there.remarks[-1].words, 79), "\n")
    for number, move in enumerate(review.moves, 1):
        if move.note:
            console.say(textwrap.fill(printable(f"Note on move {number}: {move.note}"), 79), "\n")
    for side, accuracy in zip(sides, review.accuracies, strict=True):
        share = f"{accuracy.value}, with {accuracy.label} decisions right"
        console.say("Accuracy of ", side, f": {share if accuracy.label else 'no decisions'}.")
    console.say(review.summary)


def _bar(verdict: Verdict, colours: dict[str, str]) -> Text:
    length = round((verdict.standing or 0) * _LONGEST_BAR)
    bar = ("#" if verdict.is_proved else "~") * abs(length)
    left, right = ("", bar) if length > 0 else (bar, "")
    return Text.assemble((left.rjust(_LONGEST_BAR), colours["O"]), "|", (right, colours["X"]))
