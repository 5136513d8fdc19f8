"""The few moves of a duel that a review leads its reader to, in the order that helps them most.

1. The last slip, which is a mistake that they could have seen.
2. The turning point: the last move that is proved to have changed the outcome.
3. If the loser made neither, their costliest move.
4. The move that left the opening course.
"""

from collections.abc import Sequence
from typing import Any

from solvecade.app.games.coach import Judgement
from solvecade.app.record import Record
from solvecade.app.tree import Node
from solvecade.app.view import Moment


def key_moments(record: Record[Any], line: Sequence[Node[Any]]) -> tuple[Moment, ...]:
    """`line` is the game as it was played, with the judgements that have been made so far."""
    judged = [(node.seat, node.judgement) for node in line if node.judgement]
    end = line[-1].state
    outcome = record.game.rules.outcome(end) if end else None
    loser = None if not outcome or outcome.winner is None else 1 - outcome.winner
    reader = record.humans[0] if len(record.humans) == 1 else loser

    def moment(ply: int, heading: str, story: str) -> Moment:
        node, judgement = line[ply], line[ply].judgement
        move = record.game.presentation.describe_move(node.step.move).lower()
        words = f"{story} at move {ply}: {move} {judgement.verdict.words if judgement else ''}."
        return Moment(ply, heading, f"{record.players[node.seat].symbol} {words}")

    moments = []
    slips = [(seat == reader, seat == loser, j.ply + 1) for seat, j in judged if j.is_a_slip]
    slip, turn = max(slips)[-1] if slips else None, turning_point(line)
    if slip and slip != turn:
        moments.append(moment(slip, "A slip", "slipped"))
    if turn:
        moments.append(moment(turn, "Turning point", "threw the game"))
    is_all_judged = len(judged) >= len(line) - 1 - record.game.unjudged_moves
    if is_all_judged and all(line[found.ply].seat != loser for found in moments):
        costliest = max((j for seat, j in judged if seat == loser), key=_cost, default=None)
        if costliest and costliest.cost:
            moments.append(moment(costliest.ply + 1, "Costliest move", "gave up the most"))
    seat = reader if reader in record.humans else next(iter(record.humans), None)
    if end and seat is not None and (left := record.duel_coach.where_the_course_ends(end, seat)):
        moments.append(left)
    return tuple(moments)


def turning_point(line: Sequence[Node[Any]]) -> int | None:
    verdicts = ((j.ply + 1, j.verdict) for j in (node.judgement for node in line) if j)
    return max((ply for ply, v in verdicts if v.tone < 0 and v.is_a_decision), default=None)


def _cost(judgement: Judgement) -> tuple[int, int]:
    return judgement.cost, judgement.ply
