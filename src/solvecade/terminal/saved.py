"""The scores, the history and a player's progress."""

from collections.abc import Iterable

from solvecade.core.display import printable
from solvecade.app import history
from solvecade.app.catalog import title_of
from solvecade.app.learning.charts import Progress
from solvecade.app.storage.types import SavedGame, Score
from solvecade.terminal.console import Console
from solvecade.terminal.table import print_table

_BARS, _MOST_BARS = "▁▂▃▄▅▆▇█", 56


def print_scores(scores: list[Score]) -> None:
    if not scores:
        return Console().say("No game has been finished yet, but for any practice.")
    rows = [
        [
            printable(": ".join(filter(None, (title_of(score.kind), score.variant)))),
            printable(history.players_of(score)),
            *map(str, (score.wins, score.losses, score.draws)),
            history.best_time(score),
        ]
        for score in scores
    ]
    return print_table(Console(), ("Game", "Players", ">Won", ">Lost", ">Drawn", ">Best"), rows)


def print_progress(found: Iterable[Progress]) -> None:
    console = Console()
    for number, progress in enumerate(page for own in found for page in (own, *own.levels)):
        console.say("\n" * bool(number), (printable(progress.title), "bold"))
        for chart in progress.charts:
            console.say(f"  {chart.heading}: {chart.figure}  {chart.words}")
            if len(chart.points) > 1:
                rises = ((point - chart.low) / (chart.high - chart.low) for point in chart.points)
                bars = "".join(_BARS[round(rise * (len(_BARS) - 1))] for rise in rises)
                console.say(f"    {bars[-_MOST_BARS:]}  ({chart.low} to {chart.high})")
        for fact in progress.facts:
            console.say(f"  {fact.heading}: {fact.words}")


def print_history(games: Iterable[SavedGame], notes: Iterable[str]) -> None:
    console, rows = Console(), []
    for saved in games:
        summary, when = history.summary_of(saved), history.when_played(saved)
        cells = (when, summary.board, summary.title, history.time_taken(saved), summary.status)
        rows.append([str(saved.id), *map(printable, cells)])
    if rows:
        print_table(console, (">ID", "Played", "Board", "Game", ">Time", "Result"), rows)
    for note in notes:
        console.say(note)
    if rows and console.interactive:
        console.say(("\nsolvecade history --resume ID, --replay ID or --delete ID", "dim"))
