"""How the games in the scores have gone, on each kind of board."""

import collections
import contextlib
import functools
import itertools
import statistics
from collections.abc import Iterator, Sequence

from solvecade.app.controls import Remark
from solvecade.app.games.mines.game import MinesGame
from solvecade.app.learning.trainer import Progress, chart_of
from solvecade.app.record import Record, game_from
from solvecade.app.storage.store import Store
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.mines.board import Board
from solvecade.mines.figures import Figures
from solvecade.mines.zini import zini_clicks

_MOST_WINS, _MOST_CELLS = 50, 50_000
"""Only the latest wins are charted, as each takes a moment to measure."""


def levels_in(store: Store) -> tuple[Progress, ...]:
    """A page for each board with a scored game. The one that was played the most comes first."""
    games = collections.defaultdict(list)
    for variant, number, outcome in store.results(MinesGame.KIND):
        games[variant].append((number, outcome))
    scored = (variant for variant in games if any(o is not None for _, o in games[variant]))
    ranked = sorted(scored, key=lambda variant: -len(games[variant]))
    return tuple(_level(store, variant, games[variant]) for variant in ranked)


def _level(store: Store, variant: str, outcomes: Sequence[tuple[int, int | None]]) -> Progress:
    """A game with no outcome was left or helped. It ends a streak, but isn't in the win rate."""
    games = [number for number, outcome in outcomes if outcome is not None]
    wins = [number for number, outcome in outcomes if outcome == 1]
    by_result = itertools.groupby(outcome == 1 for _, outcome in outcomes)
    runs = [len(list(run)) if is_won else 0 for is_won, run in by_result]
    latest = [*_latest(store, wins)][::-1]
    whole = [own for own, _ in latest if own.has_all_clicks]
    series: dict[str, Sequence[float]] = {
        "three_bv_per_second": [round(own.speed, 3) for own, _ in latest if own.speed],
        "efficiency": [round(own.efficiency, 1) for own in whole if own.efficiency],
        "clicks": [own.clicks for own in whole],
        "zini": [zini for _, zini in latest],
    }
    looks = (
        ("3BV/s", "{:.2f}", 2),
        ("Efficiency", "{:.0f}%", 20),
        ("Clicks", "{:.0f}", 10),
        ("ZiNi", "{:.0f}", 10),
    )
    charts = tuple(
        chart_of(
            heading,
            form.format(statistics.mean(points)),
            f"The mean of {count_of(len(points), 'win')}.",
            points,
            step,
        )
        if points
        else chart_of(heading, "-", "No win shows it yet.", points, step)
        for (heading, form, step), points in zip(looks, series.values(), strict=True)
    )
    facts = (
        Remark("Win rate", f"{len(wins) / len(games):.0%}: {len(wins):,} of {len(games):,}"),
        Remark("Streak", count_of(runs[-1], "win")),
        Remark("Best streak", count_of(max(runs), "win")),
    )
    figures = {"variant": variant, "games": len(games), "wins": len(wins)}
    figures |= {"win_rate": round(len(wins) / len(games), 4), "streak": runs[-1]}
    return Progress(variant, charts, facts, figures | {"best_streak": max(runs), **series})


def _latest(store: Store, wins: Sequence[int]) -> Iterator[tuple[Figures, int]]:
    """Each win's figures and ZiNi, the last first. A deleted or damaged game is skipped."""
    cells = 0
    for saved in itertools.islice(filter(None, map(store.game, reversed(wins))), _MOST_WINS):
        with contextlib.suppress(InputError):
            game = game_from(saved.kind, saved.settings)
            if isinstance(game, MinesGame) and (board := game.board):
                if game.size.fair:  # Its mines may have moved.
                    board = Record.load(store, saved).state.board
                (three_bv, zini), wasted = _measures(board), saved.wasted
                clicks = saved.length + len(wasted or ())
                figures = Figures(three_bv, three_bv, 0, clicks, wasted is not None, saved.seconds)
                yield figures, zini
                if (cells := cells + board.width * board.height) > _MOST_CELLS:
                    return


@functools.lru_cache(maxsize=4 * _MOST_WINS)
def _measures(board: Board) -> tuple[int, int]:
    return len(board.fewest_clicks), len(zini_clicks(board))
