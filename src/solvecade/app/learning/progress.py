"""How a player is getting on, as figures and as what a screen shows."""

from solvecade.app.catalog import title_of
from solvecade.app.controls import Remark
from solvecade.app.learning.learner import TO_PASS, Learner
from solvecade.app.learning.trainer import MOST_POINTS, Progress, chart_of
from solvecade.app.screen import Chart
from solvecade.app.storage import progress
from solvecade.app.storage.store import Store
from solvecade.app.storage.types import YOU
from solvecade.core.display import count_of


def progress_of(store: Store, learner: Learner) -> Progress:
    who, trainer, rating = learner.id, learner.trainer, learner.rating
    ratings, reviews = [round(r.value) for r in learner.ratings], progress.reviews(store, who)
    shares = [right / decisions for right, decisions in reviews]
    right, decisions = sum(r for r, _ in reviews), sum(d for _, d in reviews)
    scores = [s for s in store.scores() if (s.kind, *s.players[:1]) == (who.kind, who.player)]
    themes, weakest = learner.by_theme(), learner.weakest_theme()
    tried, solved = len(learner.attempts), sum(attempt.is_solved for attempt in learner.attempts)
    passed = sum(learner.solved_in(lesson) >= TO_PASS for lesson in trainer.LESSONS)
    level, due = trainer.next_level(scores, rating.value), len(learner.due_mistakes())
    figures = {
        "game": who.kind,
        "player": who.player,
        "rating": ratings[-1],
        "deviation": round(rating.deviation),
        "attempts": tried,
        "solved": solved,
        "ratings": ratings[1:],
        "accuracy": round(right / decisions, 4) if decisions else None,
        "accuracies": [round(share, 4) for share in shares],
        "themes": {theme: {"solved": n, "attempts": of} for theme, (n, of) in themes.items()},
        "weakest_theme": weakest,
        "next_level": level,
        "lessons": passed,
        "mistakes_due": due,
    }
    levels = trainer.levels(store) if who.player == YOU else ()
    figures |= {"levels": [own.figures for own in levels]} if level is None else {}
    games = count_of(len(reviews), "reviewed game")
    charts = (
        chart_of(
            "Puzzle rating",
            str(rating),
            f"{solved} of {tried} solved at the first attempt."
            if tried
            else "No puzzle tried yet.",
            ratings,
            100,
        ),
        Chart(
            "Accuracy",
            f"{right / decisions:.0%}" if decisions else "-",
            f"{right} of {decisions} decisions right, in {games}."
            if reviews
            else "Review a game that you played with no help.",
            tuple(round(100 * share) for share in shares[-MOST_POINTS:]),
            0,
            100,
        ),
    )
    weakness = "None yet"
    if weakest:
        weakness = "{}: {} of {}".format(trainer.THEMES[weakest], *themes[weakest])
    facts = (
        Remark("Weakest theme", weakness),
        *([] if level is None else [Remark("Level to try next", f"Level {level}")]),
        Remark("Lessons passed", f"{passed} of {len(trainer.LESSONS)}"),
        Remark("Own mistakes due", str(due)),
    )
    return Progress(f"{who.player}: {title_of(who.kind)}", charts, facts, figures, levels)
