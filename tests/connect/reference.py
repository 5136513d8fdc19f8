"""Connect-N done the slow and obvious way, with no code from the package, to check it against."""

from typing import NamedTuple

DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))


class Plain(NamedTuple):
    """Each column is its discs from the bottom up, as 1 and 2. `turn` is 1 or 2."""

    columns: tuple
    height: int
    connect: int
    turn: int = 1

    @classmethod
    def new(cls, width, height, connect):
        return cls(((),) * width, height, connect)

    @property
    def open(self):
        return [x for x, discs in enumerate(self.columns) if len(discs) < self.height]

    @property
    def empty(self):
        return sum(self.height - len(discs) for discs in self.columns)

    @property
    def rows(self):
        width = len(self.columns)
        return [[self.at(x, y) for x in range(width)] for y in reversed(range(self.height))]

    def at(self, x, y):
        inside = 0 <= x < len(self.columns) and 0 <= y < len(self.columns[x])
        return self.columns[x][y] if inside else 0

    def run(self, x, y, dx, dy, disc):
        """The discs in a row from beside (x, y)."""
        columns, length, x, y = self.columns, 0, x + dx, y + dy
        while 0 <= x < len(columns) and 0 <= y < len(columns[x]) and columns[x][y] == disc:
            length, x, y = length + 1, x + dx, y + dy
        return length

    def chain(self, x, y, disc):
        """The longest chain that this disc would be in at (x, y)."""
        return 1 + max(
            self.run(x, y, dx, dy, disc) + self.run(x, y, -dx, -dy, disc) for dx, dy in DIRECTIONS
        )

    def wins(self, x):
        return self.chain(x, len(self.columns[x]), self.turn) >= self.connect

    @property
    def can_win(self):
        return any(map(self.wins, self.open))

    def with_column(self, x, discs):
        columns = (*self.columns[:x], discs, *self.columns[x + 1 :])
        return Plain(columns, self.height, self.connect, self.turn)

    def lose_turn(self):
        return Plain(self.columns, self.height, self.connect, 3 - self.turn)

    def play(self, x):
        return self.with_column(x, (*self.columns[x], self.turn)).lose_turn()


def lines_of(width, height, connect):
    for x in range(width):
        for y in range(height):
            for dx, dy in DIRECTIONS:
                cells = [(x + dx * i, y + dy * i) for i in range(connect)]
                if all(0 <= i < width and 0 <= j < height for i, j in cells):
                    yield cells


def column_scores(game, known):
    scores = [None] * len(game.columns)
    for x in game.open:
        scores[x] = (game.empty + 1) // 2 if game.wins(x) else -score(game.play(x), known)
    return scores


def score(game, known):
    """By trying every game from here. `known` gets the score of each position on the way."""
    if game not in known:
        if game.can_win:
            known[game] = (game.empty + 1) // 2
        else:
            known[game] = max((-score(game.play(x), known) for x in game.open), default=0)
    return known[game]


def wins_within(game, moves):
    if game.can_win:
        return True
    return moves > 1 and any(
        after.open
        and not after.can_win
        and all(wins_within(after.play(y), moves - 1) for y in after.open)
        for after in map(game.play, game.open)
    )


def random_game(rng, shape, discs):
    """Random play with some lost turns, and no line. It stops early if it can't avoid one."""
    game = Plain.new(*shape)
    for _ in range(discs):
        if rng.random() < 0.15:
            game = game.lose_turn()
        quiet = [x for x in game.open if not game.wins(x)]
        if not quiet:
            break
        game = game.play(rng.choice(quiet))
    return game


def quiet_game(rng, shape, discs):
    """Like `random_game`, but a side that could win at once loses its turn, and is blocked."""
    game = Plain.new(*shape)
    for _ in range(discs):
        if game.can_win:
            game = game.lose_turn()
        if game.can_win:
            break
        blocks = [x for x in game.open if game.lose_turn().wins(x)]
        game = game.play(rng.choice(blocks or game.open))
    return game


def random_ending(rng, shape, empty):
    """A position with no line and about this many empty cells, on a board of any size."""
    width, height, connect = shape
    if connect < 3:
        return random_game(rng, shape, rng.randrange(width * height))
    # Start from a pattern that has no three in a row, and hollow out a few neighbouring columns.
    columns = tuple(tuple(1 + (x // 2 + y) % 2 for y in range(height)) for x in range(width))
    game = Plain(columns, height, connect, rng.choice((1, 2)))
    span = min(width, rng.randint(-(-empty // height), max(connect + 2, -(-empty // height))))
    left = rng.randint(0, width - span)
    for _ in range(min(empty, span * height)):
        x = rng.choice([x for x in range(left, left + span) if game.columns[x]])
        game = game.with_column(x, game.columns[x][:-1])
    # Grow long chains near the hollow, but few that win at once, which would make it trivial.
    for _ in range(6 * connect):
        x, y = (
            left + rng.randrange(span),
            height - 1 - rng.randrange(min(height, empty // span + 2)),
        )
        (dx, dy), disc = rng.choice(DIRECTIONS), rng.choice((1, 2))
        for step in range(1 - connect, connect):
            i, j = x + dx * step, y + dy * step
            if game.at(i, j) == 3 - disc and game.chain(i, j, disc) < connect:
                changed = game.with_column(
                    i, (*game.columns[i][:j], disc, *game.columns[i][j + 1 :])
                )
                if not (changed.can_win or changed.lose_turn().can_win) or rng.random() < 0.01:
                    game = changed
    return game
