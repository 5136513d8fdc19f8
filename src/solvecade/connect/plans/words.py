"""A plan, as a player would say it. Each sentence restates a rank, or tells how a game ends."""

from collections.abc import Collection, Iterator, Sequence

from solvecade.connect.board import Side
from solvecade.connect.coach import phrases
from solvecade.connect.coach.threats import own_threats
from solvecade.connect.plans.plan import Plan, Step
from solvecade.connect.position import Position

RULE = "play the lowest number that just one playable cell has"
_MOST_RANKS_TOLD = 3


def describe_ranks(
    plan: Plan, position: Position, turn: Side, first: int, tied: Collection[int]
) -> list[str]:
    """What to do after the first move. `tied` are the ranks that two playable cells may share."""
    after, other = position.play(first), turn.other.symbol
    empty = ~(after.mine | after.theirs)
    ranks = [(n, cells & empty) for n, cells in enumerate(plan.ranks, 1) if cells & empty]

    def instructions() -> Iterator[str]:
        for told, (rank, cells) in enumerate(ranks, 1):
            if told == _MOST_RANKS_TOLD < len(ranks):
                yield RULE
                return
            is_covered = not cells & (after.playable | (plan.cells & empty) << 1)
            if cells.bit_count() == 2 and not cells & ~after.playable:
                yield f"if {other} takes one of the two cells marked {rank}, take the other"
            elif rank in tied:
                yield f"play a cell marked {rank}, if just one can be played"
            elif is_covered and told == 1:
                yield f"answer in the same column whenever {other} plays under a {rank}"
            else:
                which = "a" if cells.bit_count() > 1 else "the"
                yield f"play {which} cell marked {rank}{' if you can' if told < len(ranks) else ''}"

    told = enumerate(instructions())
    sentences = [f"{'Otherwise' if n else 'From then on'}, {words}." for n, words in told]
    if not sentences:
        return ["After that, every move is a win or a block."]
    return [*sentences, "A win or a block always comes first."]


def describe_the_end(
    position: Position, turn: Side, line: Sequence[int], must_win: bool
) -> tuple[str, int]:
    """How the plan's game against the longest defence ends, and the threat if it names one."""
    if not must_win:
        return f"{turn.other.symbol} then never gets a line.", 0
    standing = own_threats(position.play(line[0]).lose_turn())
    for column in line[:-1]:
        position = position.play(column)
    shape, cell = position.shape, position.landing(line[-1])
    place, lead = phrases.where(shape, cell), f"Against the longest defence, {turn.symbol}"
    if cell & standing:
        return f"{lead}'s {'even' if shape.cell(cell)[1] % 2 else 'odd'} threat {place} wins.", cell
    return f"{lead} wins {place}.", 0


def why(step: Step, position: Position) -> str:
    """The part of the rule that gives this move."""
    column = f"Column {step.column + 1}"
    if step.rank:
        return f"{column} has a {step.rank}, the lowest number that just one playable cell has."
    return f"{column} {'wins at once' if position.wins(step.column) else 'blocks a threat'}."
