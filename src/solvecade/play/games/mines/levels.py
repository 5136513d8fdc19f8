"""How the games in the scores have gone, on each kind of board."""

import collections
import contextlib
import functools
import itertools
import statistics
from collections.abc import Iterator, Sequence

from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.mines.board import Board
from solvecade.mines.figures import Figures
from solvecade.mines.zini import zini_clicks
from solvecade.play.games.mines.game import MinesGame
from solvecade.play.learning.charts import Chart, Progress
from solvecade.play.record import game_from
from solvecade.play.saving.store import Store
from solvecade.play.view import Remark

_MOST_WINS, _MOST_CELLS = 50, 50_000
"""The latest wins that are charted, as each takes a moment. There is always at least one."""


def levels_in(store: Store) -> tuple[Progress, ...]:
    """The one that has been played the most comes first."""
    games = collections.defaultdict(list)
    for variant, number, is_won in store.results(MinesGame.KIND):
        games[variant].append((number, bool(is_won)))
    ranked = sorted(games, key=lambda variant: -len(games[variant]))
    return tuple(_level(store, variant, games[variant]) for variant in ranked)


def _level(store: Store, variant: str, games: Sequence[tuple[int, bool]]) -> Progress:
    wins = [number for number, is_won in games if is_won]
    runs = [len([*run]) * is_won for is_won, run in itertools.groupby(won for _, won in games)]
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
        Chart.of(
            heading,
            form.format(statistics.mean(points)),
            f"The mean of {count_of(len(points), 'win')}.",
            points,
            step,
        )
        if points
        else Chart.of(heading, "-", "No win shows it yet.", points, step)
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
    """With its ZiNi, the last first. A game that was deleted or is spoilt is passed over."""
    cells = 0
    for saved in itertools.islice(filter(None, map(store.game, reversed(wins))), _MOST_WINS):
        played = saved.transcript
        with contextlib.suppress(InputError):
            game = game_from(played.kind, played.settings)
            if isinstance(game, MinesGame) and (board := game.board):
                (three_bv, zini), wasted = _measures(board), played.wasted
                clicks = len(played.steps) + len(wasted or ())
                figures = Figures(three_bv, three_bv, 0, clicks, wasted is not None, played.seconds)
                yield figures, zini
                if (cells := cells + board.width * board.height) > _MOST_CELLS:
                    return


@functools.lru_cache(maxsize=4 * _MOST_WINS)
def _measures(board: Board) -> tuple[int, int]:
    return len(board.fewest_clicks), len(zini_clicks(board))
