"""Reading what is said about a plan, and checking it in every game that the plan allows."""

import functools
import re

from tests.connect.coach.claims import SIDES, cells_in, threats_of

KINDS = {
    "starts": r"([XO]) (wins|draws) by a plan that starts with column (\d+)",
    "answer": r"From then on, answer in the same column whenever ([XO]) plays under a (\d)",
    "pair": r"[\w ]+, if ([XO]) takes one of the two cells marked (\d), take the other",
    "alone": r"[\w ]+, play a cell marked (\d), if just one can be played",
    "play": r"[\w ]+, play (a|the) cell marked (\d)(?: if you can)?",
    "rule": r"Otherwise, play the lowest number that just one playable cell has",
    "urgent": r"A win or a block always comes first",
    "forced": r"After that, every move is a win or a block",
    "threat": r"Against the longest defence, ([XO])'s (odd|even) threat (in .+) wins",
    "wins": r"Against the longest defence, ([XO]) wins (in .+)",
    "holds": r"([XO]) then never gets a line",
}


def check_the_words(game, ranks, text):
    """The plan must be sound. It gives the kinds of sentence that the text has."""
    plan, kinds = _Games(game, ranks), set()
    for sentence in text.removesuffix(".").split(". "):
        found = ((kind, re.fullmatch(pattern, sentence)) for kind, pattern in KINDS.items())
        kind, match = next(((kind, match) for kind, match in found if match), (None, None))
        assert kind, f"no check for: {sentence}"
        assert getattr(plan, kind)(*match.groups()), f"false: {sentence}"
        kinds.add(kind)
    return kinds


class _Games:
    """Each kind of sentence has a method of its name."""

    def __init__(self, game, ranks):
        self.game, self.ranks = game, ranks
        self.choices = []
        """For each later turn that goes by rank, the ranks of the playable cells."""
        self.ending = functools.cache(self._ending)
        self.longest = self.ending(game)
        self.after = game.play(self.column(game))

    def playable(self, game):
        return {x: self.ranks[-1 - len(game.columns[x])][x] for x in game.open}

    def column(self, game):
        if urgent := [x for own in (game, game.lose_turn()) for x in own.open if own.wins(x)]:
            return urgent[0]
        ranks = self.playable(game)
        if game != self.game:
            self.choices.append(list(ranks.values()))
        alone = [x for x, rank in ranks.items() if rank and [*ranks.values()].count(rank) == 1]
        return min(alone, key=ranks.get)

    def _ending(self, game):
        """The length of the longest games from here, and the cells on which they are won."""
        if not game.open:
            return 0, set()
        if game.can_win:
            return 1, {(x, len(game.columns[x])) for x in game.open if game.wins(x)}
        after = game.play(self.column(game))
        endings = [self.ending(after.play(x)) for x in after.open] or [(-1, set())]
        most = max(length for length, _ in endings)
        return 2 + most, set().union(*(cells for length, cells in endings if length == most))

    def marked(self, rank):
        columns, rows = self.after.columns, self.ranks[::-1]
        cells = ((x, y) for x in range(len(columns)) for y in range(len(columns[x]), len(rows)))
        return {(x, y) for x, y in cells if rows[y][x] == int(rank)}

    def is_never_tied(self, rank):
        """Whenever no lower rank gives the move, at most one playable cell has this one."""
        turns = (c for c in self.choices if all(c.count(r) != 1 for r in range(1, int(rank))))
        return all(ranks.count(int(rank)) < 2 for ranks in turns)

    def starts(self, side, _, column):
        game, x = self.game, int(column) - 1
        return SIDES[side] == game.turn and (game.wins(x) or x == self.column(game))

    def answer(self, side, rank):
        is_open = any(y == len(self.after.columns[x]) for x, y in self.marked(rank))
        return SIDES[side] != self.game.turn and not is_open and self.is_never_tied(rank)

    def pair(self, side, rank):
        are_open = [y == len(self.after.columns[x]) for x, y in self.marked(rank)]
        return SIDES[side] != self.game.turn and are_open == [True, True]

    def alone(self, rank):
        return self.marked(rank)

    def play(self, which, rank):
        return (which == "the") == (len(self.marked(rank)) == 1) and self.is_never_tied(rank)

    def rule(self):
        return sum(bool(self.marked(rank)) for rank in range(1, 10)) > 3

    def urgent(self):
        return any(map(self.marked, range(1, 10)))

    def forced(self):
        return not self.choices

    def threat(self, side, parity, where):
        [(_, y)] = cells = cells_in(where)
        is_standing = cells <= threats_of(self.after, SIDES[side])
        return is_standing and (parity == "odd") == (y % 2 == 0) and self.wins(side, where)

    def wins(self, side, where):
        return SIDES[side] == self.game.turn and cells_in(where) <= self.longest[1]

    def holds(self, side):
        return SIDES[side] != self.game.turn
