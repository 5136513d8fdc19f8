"""A match's results and a player's grade, as tables and boards."""

from collections.abc import Sequence
from typing import Any

from solvecade.connect.board import text_of
from solvecade.connect.words import score_in_words
from solvecade.core.display import count_of, percent, printable
from solvecade.lab.connect.grade import Answer
from solvecade.lab.connect.pairing import Pairing
from solvecade.play.games.connect.marks import marks_on, picture_of
from solvecade.terminal.boards import draw_discs
from solvecade.terminal.console import Console
from solvecade.terminal.table import print_table


def print_match(
    pairings: dict[tuple[int, int], Pairing], players: Sequence[str], seed: int
) -> None:
    console, points, games = Console(), [0.0] * len(players), [0] * len(players)
    names = [
        printable(name)
        + (f" {players[: place + 1].count(name)}" if players.count(name) > 1 else "")
        for place, name in enumerate(players)
    ]
    for (one, other), pairing in pairings.items():
        _print_pairing(console, pairing, names[one], names[other])
        for place, won in ((one, pairing.points), (other, pairing.games - pairing.points)):
            points[place] += won
            games[place] += pairing.games
    if len(players) > 2:
        standings = sorted(zip(names, points, games, strict=True), key=lambda entry: -entry[1])
        rows = [
            (name, f"{won:,.1f}", f"{n:,}", percent(won / n)) for name, won, n in standings if n
        ]
        print_table(console, ("Standings", ">Points", ">Games", ">Score"), rows)
        console.say()
    console.say((f"--seed {seed} plays the same openings again.", "dim"))


def _print_pairing(console: Console, pairing: Pairing, one: str, other: str) -> None:
    rows = [
        (
            name,
            *(f"{count:,}" for count in (own.wins, pairing.draws, rival.wins, own.forfeits)),
            percent((own.wins + pairing.draws / 2) / pairing.games),
            _duration(own.seconds_a_move) if own.moves else "-",
            _duration(own.slowest) if own.moves else "-",
        )
        for name, own, rival in ((one, *pairing.tallies), (other, *pairing.tallies[::-1]))
    ]
    heads = ("Player", ">Wins", ">Draws", ">Losses", ">Forfeits", ">Score", ">A move", ">Slowest")
    print_table(console, heads, rows)
    elo, low, high = (f"{round(value):+}" for value in (pairing.elo, *pairing.elo_interval))
    console.say(f"{one} against {other}: ", (f"{elo} Elo", "bold"), f" (95%: {low} to {high})\n")


def print_grade(result: dict[str, Any], worst: Sequence[Answer]) -> None:
    console = Console()
    about = f": {count_of(result['positions'], 'position')}, with --seed {result['seed']}\n"
    console.say((printable(result["player"]), "bold"), about)
    rows = [
        (
            stage.capitalize(),
            "{}-{}".format(*counts["discs"]) if "discs" in counts else "",
            f"{counts['positions']:,}",
            *(f"{counts[key] / counts['positions']:.1%}" for key in ("kept_outcome", "best")),
            f"{counts['forfeits']:,}",
        )
        for stage, counts in (result["by_stage"] | {"all": result}).items()
    ]
    heads = ("Stage", "Discs", ">Positions", ">Kept the outcome", ">Best", ">Forfeits")
    print_table(console, heads, rows)
    console.say(f"\nIt took {_duration(result['seconds_per_move'])} a move.")
    for number, answer in enumerate(worst, 1):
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
        console.say(draw_discs(picture_of(board), marks_on(board)), "\n")
        console.say(f"It played column {answer.column + 1}: {played}.")
        console.say(f"Best was column {' or '.join(columns)}: {best}.")


def _duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{1000 * seconds:.{1 + (seconds < 0.001)}f} ms"
