"""A match's results and a player's grade, as tables and boards."""

from collections.abc import Sequence

from solvecade.app.games.connect.presentation import discs_of, marks_on
from solvecade.connect.board import text_of
from solvecade.connect.words import score_in_words
from solvecade.core.display import printable
from solvecade.lab.connect import match_results
from solvecade.lab.connect.grade import Grade, heading_of, tables_of, verdict, worst_of
from solvecade.lab.connect.match_results import Pair, Pairing
from solvecade.terminal.boards import draw_discs
from solvecade.terminal.console import Console
from solvecade.terminal.table import print_table


def print_match(pairings: dict[Pair, Pairing], players: Sequence[str], seed: int) -> None:
    console, names = Console(), match_results.distinct_names(players)
    for pair, pairing in pairings.items():
        both = [names[place] for place in pair]
        print_table(console, *match_results.table_of(pairing, both))
        lead, elo, interval = match_results.elo_in_words(pairing, both)
        console.say(lead, (elo, "bold"), interval, "\n")
        if pairing.test:
            console.say(match_results.verdict_of(pairing, both), "\n")
    if len(players) > 2:
        print_table(console, *match_results.standings_of(pairings, names))
        console.say()
    console.say((f"--seed {seed} plays the same openings again.", "dim"))


def print_grade(grade: Grade) -> None:
    console = Console()
    console.say((printable(grade.player), "bold"), heading_of(grade), "\n")
    for table in tables_of(grade):
        print_table(console, *table)
        console.say()
    console.say(verdict(grade))
    for number, answer in enumerate(worst_of(grade), 1):
        question, board = answer.question, answer.question.board
        assert answer.column is not None
        played, best = (
            score_in_words(board, score, score)
            for score in (question.scores[answer.column], question.best_score)
        )
        moves, columns = text_of(board), [str(c + 1) for c in question.best]
        console.say(
            (f"\nBlunder {number}", "bold"), f": {board.turn.symbol} to move after {moves}\n"
        )
        console.say(draw_discs(discs_of(board), marks_on(board)), "\n")
        console.say(f"It played column {answer.column + 1}: {played}.")
        console.say(f"Best was column {' or '.join(columns)}: {best}.")
