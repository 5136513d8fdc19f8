"""The `solvecade connect` commands. Private."""

from solvecade.cli.common import new_app
from solvecade.cli.connect import book, grade, label, match, play, replay, review, solve, train

__all__: list[str] = []

app = new_app("Connect-N: Connect 4 on any board, with any line length.")
app.command()(play.play)
app.command()(solve.solve)
app.command()(solve.analyze)
app.command()(review.review)
app.command()(match.match)
app.command()(replay.replay)
app.command()(grade.grade)
app.command()(label.label)
app.add_typer(book.app, name="book")
app.command()(train.train)
