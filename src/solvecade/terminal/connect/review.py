"""A game's review as a table, with a chart of its value down the side."""

from rich.text import Text

from solvecade.connect import Board, Limit
from solvecade.connect.board import text_of
from solvecade.connect.coach.coach import Coach
from solvecade.connect.coach.review import Judgement, Verdict, turning_point
from solvecade.terminal.connect.drawing import disc
from solvecade.terminal.console import Console, Piece
from solvecade.terminal.progress import progress_bar
from solvecade.terminal.table import print_table

_REACH = 8
_STYLES = {Verdict.MISTAKE: "bold magenta", Verdict.BLUNDER: "bold reverse"}


def judge(coach: Coach, board: Board, seconds: float | None = None) -> list[Judgement]:
    """In the order of play, with a progress bar meanwhile."""
    judgements: list[Judgement] = []
    with progress_bar() as report:
        report("Reviewing", 0, len(board.moves))
        for judgement in coach.review(board, seconds, Limit()):
            judgements.insert(0, judgement)
            report("Reviewing", len(judgements), len(board.moves))
    return judgements


def print_review(console: Console, board: Board, judgements: list[Judgement]) -> None:
    console.say(("Review of ", "bold"), text_of(board), "\n")
    chart = f"{'O ahead ':>{_REACH}}| X ahead"
    heads = (">Move", "By", ">Column", "Verdict", "For the mover", chart, "Best")
    print_table(console, heads, [_row(judgement) for judgement in judgements])
    console.say()
    if not all(judgement.exact for judgement in judgements):
        console.say("A ? or ~ marks what there was no time to prove.")
    if turn := turning_point(judgements):
        deed = "losing the turn" if turn.move is None else f"column {turn.move + 1}"
        console.say(
            disc(turn.side), f" threw the game at move {turn.ply + 1}: {deed} {turn.in_words()}."
        )
    elif all(judgement.verdict for judgement in judgements):
        console.say("No move changed the outcome.")
    else:
        console.say("No move is proved to have changed the outcome.")


def _row(judgement: Judgement) -> list[Piece]:
    verdict = judgement.verdict
    return [
        str(judgement.ply + 1),
        disc(judgement.side),
        "none" if judgement.move is None else str(judgement.move + 1),
        (verdict, _STYLES.get(verdict, "")) if verdict else "?",
        str(judgement.played),
        _bar(judgement),
        " ".join(str(column + 1) for column in judgement.best) or "?",
    ]


def _bar(judgement: Judgement) -> Text:
    length = round((judgement.standing or 0) * _REACH)
    bar = ("~" if judgement.played.outcome is None else "#") * abs(length)
    left, right = ("", bar) if length > 0 else (bar, "")
    return Text.assemble((left.rjust(_REACH), "yellow"), "|", (right, "red"))
