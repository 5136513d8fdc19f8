"""Reading the coach's sentences back, and checking each against the plain rules."""

import re

from tests.connect import reference

SIDES = {"X": 1, "O": 2}
COUNTS = {"a": 1, "two": 2, "three": 3}

_PARTS = {
    "SIDE": "([XO])",
    "N": r"(\d+)",
    "SOON": r"(at once|on the next move|in \d+ moves)",
    "THREATS": r"(\w+) threats?,? ((?:in|on) [^.]+?)",
    "COLUMNS": r"[Cc]olumns? ([\d, and]+?)",
    "CELLS": r"((?:in|on) [^.]+?)",
    "TRAP": r"(\w+ threats at once, in columns [\d, and]+?\d|stacked threats in [^.]+? and \d+)",
    "ESCAPE": r"(?:and . can block only one|so if . blocks the lower, . wins on the upper)",
    "LINE": r"(\d+) in a row, (up column \d+|along row \d+|on a diagonal)",
    "STUCK": "([XO]) runs out of safe moves and must play under (?:it|one)",
    "ANSWER": "([XO]) only has to answer in the same column each time",
}
KINDS = {}


def claim(pattern):
    def register(check):
        expanded = re.sub(r"<(\w+)>", lambda part: _PARTS[part[1]], pattern)
        KINDS[check.__name__] = re.compile(expanded), check
        return check

    return register


def numbers(text):
    return [int(number) - 1 for number in re.findall(r"\d+", text)]


def cells_in(text):
    first, *rest = found = numbers(text)
    if text.startswith("on row"):
        return {(x, first) for x in rest}
    return (
        {(first, y) for y in rest}
        if "rows" in text
        else {*zip(found[::2], found[1::2], strict=True)}
    )


def threats_of(game, disc):
    empty = ((x, y) for x, discs in enumerate(game.columns) for y in range(len(discs), game.height))
    return {(x, y) for x, y in empty if game.chain(x, y, disc) >= game.connect}


def to_block(game):
    return [x for x in game.open if game.lose_turn().wins(x)]


def is_stuck(game):
    return not game.can_win and all(game.play(x).can_win for x in game.open)


def by_answering(game, known):
    """The least that the other side gets, whatever the mover does: 1, 0 or -1."""
    if game.can_win or not game.open:
        return -game.can_win
    if game not in known:
        known[game] = min(
            -1
            if x not in after.open
            else 1
            if after.wins(x)
            else by_answering(after.play(x), known)
            for x, after in ((x, game.play(x)) for x in game.open)
        )
    return known[game]


def check_that_cells_are_named(text):
    """A reader takes "that cell" for the last one named, so its own sentence must name one. "Under
    it" and "the lower" may also point to the threats of the sentence before."""
    sentences = text.split(". ")
    for earlier, sentence in zip(["", *sentences], sentences, strict=False):
        for pointer in re.finditer(r"th(?:at|ose) cells?|threat there", sentence):
            assert "row" in sentence[: pointer.start()], f"no cell is named in: {sentence}"
        for pointer in re.finditer(r"under (?:it|one)|the lower", sentence):
            said = earlier + sentence[: pointer.start()]
            assert "row" in said, f"no cell is named before: {sentence}"


class Story:
    """A position, with a line that is known to be best play and its score.

    `score_of` gives the score of any position.
    """

    def __init__(self, game, line, score, score_of):
        self.score_of = score_of
        self.game, self.line, self.score, self.games = game, line, score, [game]
        for x in line:
            self.games.append(self.games[-1].play(x))
        self.winner = 0 if score == 0 else game.turn if score > 0 else 3 - game.turn
        self.losers_turns = self.games[score > 0 : -2 : 2]

    @property
    def first_cell(self):
        return self.line[0], len(self.game.columns[self.line[0]])

    @property
    def ending(self):
        if not self.winner or len(self.line) == 1:
            return "win-now" if self.winner else "draw"
        last = self.games[-3]
        blocks, threats = to_block(last), threats_of(last, self.winner)
        assert is_stuck(last)
        if len(blocks) == 1:
            assert (blocks[0], len(last.columns[blocks[0]]) + 1) in threats
        return ("zugzwang", "stacked", "two-threats")[min(len(blocks), 2)]

    def check(self, text):
        """It gives the kinds of claim that the text made. Each sentence must be of some kind."""
        check_that_cells_are_named(text)
        kinds = set()
        for sentence in text.removesuffix(".").split(". "):
            found = {name: pattern.fullmatch(sentence) for name, (pattern, _) in KINDS.items()}
            names = [name for name, match in found.items() if match]
            assert names, f"no check for: {sentence}"
            assert KINDS[names[0]][1](self, *found[names[0]].groups()), f"false: {sentence}"
            kinds.add(names[0])
        return kinds

    def outcome_of(self, x, game=None):
        game = game or self.game
        score = 1 if game.wins(x) else -self.score_of(game.play(x))
        return (score > 0) - (score < 0)

    def wins(self, side, soon):
        moves = numbers(soon)[0] + 1 if numbers(soon) else 1
        is_as_said = (len(self.line) + 1) // 2 == moves and (soon == "at once") == (
            len(self.line) == 1
        )
        return SIDES[side] == self.winner and is_as_said

    def has(self, game, disc, count, where):
        cells = cells_in(where)
        return len(cells) == (COUNTS.get(count) or int(count)) and cells <= threats_of(game, disc)

    def ends_in(self, trap):
        last = self.games[-3]
        if trap.startswith("stacked"):
            x, y = min(cells := cells_in(trap.partition("threats ")[2]))
            is_stacked = cells == {(x, y), (x, y + 1)} <= threats_of(last, self.winner)
            return is_stacked and to_block(last) == [x] and len(last.columns[x]) == y
        count, columns = trap.split()[0], numbers(trap.partition(",")[2])
        return to_block(last) == columns and len(columns) == (COUNTS.get(count) or int(count))

    def runs_out(self, side):
        return self.ending == "zugzwang" and SIDES[side] == 3 - self.winner

    def answering_wins(self, side):
        return SIDES[side] == self.winner and by_answering(self.losers_turns[0], {}) == 1


@claim("<SIDE> wins <SOON>, (?:in|starting with( a block in)?) column <N>")
def wins_with(story, side, soon, block, column):
    is_block = bool(block) == (story.line[0] in to_block(story.game)) or soon == "at once"
    return (
        story.wins(side, soon)
        and story.score > 0
        and numbers(column) == story.line[:1]
        and is_block
    )


@claim("<SIDE> wins <SOON>, whatever <SIDE> does")
def wins_anyway(story, side, soon, loser):
    return story.wins(side, soon) and SIDES[loser] == story.game.turn != story.winner


@claim("It is a draw with best play, and <SIDE> holds it with column <N>")
def draws(story, side, column):
    return (story.score, SIDES[side], numbers(column)) == (0, story.game.turn, story.line[:1])


@claim("That makes <LINE>")
def makes_a_line(story, length, way):
    game, x = story.game, story.line[0]
    y, ways = len(game.columns[x]), {"up": [(0, 1)], "along": [(1, 0)], "on": [(1, 1), (1, -1)]}
    runs = [
        game.run(x, y, dx, dy, game.turn) + game.run(x, y, -dx, -dy, game.turn)
        for dx, dy in ways[way.split()[0]]
    ]
    is_there = numbers(way) in ([], [x if way.startswith("up") else y])
    return max(runs) + 1 >= game.connect == int(length) and is_there


@claim("(That makes|[XO] has|Then column \\d+ makes|That leaves) <TRAP>, <ESCAPE>")
def traps_at_once(story, how, trap):
    length = {"That makes": 3, "That leaves": len(story.line)}.get(how, 4 if numbers(how) else 2)
    return (
        story.ends_in(trap) and len(story.line) == length and numbers(how) in ([], story.line[1:2])
    )


@claim("Against the best defence, <SIDE> can end up with <TRAP>, <ESCAPE>")
def traps_in_the_end(story, side, trap):
    return SIDES[side] == story.winner and story.ends_in(trap)


@claim("In the end (the lower|more than one) can be played, <ESCAPE>")
def threats_ripen(story, which):
    return story.ending == ("stacked" if which == "the lower" else "two-threats")


@claim("<SIDE> can later make <THREATS>, but <SIDE> gets that cell")
def later_threat_fails(story, side, count, where, other):
    is_made = any(story.has(game, SIDES[side], count, where) for game in story.games[1:])
    return is_made and story.games[-1].at(*min(cells_in(where))) == SIDES[other]


@claim("<SIDE> must block column <N>")
def must_block(story, side, column):
    return SIDES[side] == story.game.turn and to_block(story.game) == numbers(column)


@claim(r"<SIDE> plays column ([\d, then]+), and [XO] must keep blocking")
def forces(story, side, columns):
    is_forced = all(len(to_block(game)) == 1 for game in story.losers_turns[:-1])
    own = story.line[story.score < 0 : -2 : 2]
    return SIDES[side] == story.winner and numbers(columns) == own and is_forced


@claim("That gives <SIDE> <THREATS>")
def makes_threats(story, side, count, where):
    are_new = not cells_in(where) & threats_of(story.game, SIDES[side])
    return are_new and story.has(story.games[1], SIDES[side], count, where)


@claim("<SIDE> has <THREATS>, but with best play <SIDE> gets (?:that cell|those cells)")
def threats_fail(story, side, count, where, other):
    is_taken = all(story.games[-1].at(*cell) == SIDES[other] for cell in cells_in(where))
    return story.has(story.game, SIDES[side], count, where) and is_taken


@claim("<SIDE> (then )?has <THREATS>")
def has_threats(story, side, then, count, where):
    return story.has(story.games[bool(then)], SIDES[side], count, where)


@claim("Against the best defence, <SIDE> can end up with <THREATS>")
def gets_threats(story, side, count, where):
    return story.has(story.games[-3], SIDES[side], count, where)


@claim("<SIDE> has no safe move left, and must play under (?:it|one)")
def has_no_safe_move(story, side):
    return story.runs_out(side) and len(story.losers_turns) == 1


@claim("The rest of the board fills up, until <STUCK>")
def runs_out(story, side):
    return story.runs_out(side)


@claim("There are (?:then )?<N> other cells to fill, and <SIDE> gets the last, so <STUCK>")
def counts_the_cells(story, count, _, side):
    start, end = story.losers_turns[0], story.games[-3]
    return story.runs_out(side) and int(count) == start.empty - end.empty


@claim("<ANSWER>, until <STUCK>")
def answers_until_stuck(story, side, loser):
    return story.answering_wins(side) and story.runs_out(loser)


@claim("(?:From then on, )?<ANSWER>")
def answers(story, side):
    return story.answering_wins(side)


@claim("That way <SIDE> completes a line with the cells? <CELLS>, and [XO] never gets one")
def gets_cells(story, side, where, /):
    start, cells, disc = story.losers_turns[0], cells_in(where), SIDES[side]
    are_upper = all(y > len(start.columns[x]) and (y - len(start.columns[x])) % 2 for x, y in cells)
    lines = reference.lines_of(len(start.columns), start.height, start.connect)
    return are_upper and any({c for c in line if start.at(*c) != disc} == cells for line in lines)


@claim("That blocks <SIDE>'s threat <CELLS>")
def blocks(story, side, where):
    is_a_block = SIDES[side] != story.game.turn and story.line[0] in to_block(story.game)
    return is_a_block and cells_in(where) == {story.first_cell}


@claim("<SIDE> can't lose: answering in the same column each time leaves [XO] no line")
def answering_draws(story, side):
    return SIDES[side] != story.game.turn and by_answering(story.game, {}) >= 0


@claim("Left alone, <SIDE> would play column <N> and win [^.]+")
def would_win(story, side, column):
    after = story.game.lose_turn().play(numbers(column)[0])
    is_lost = all(reference.wins_within(after.play(x), 2) for x in after.open)
    return SIDES[side] != story.game.turn and is_lost and not after.can_win


@claim("Each side can stop every line of the other's, and the board fills up")
def fills_up(story):
    return story.score == 0 and not story.games[-1].open


@claim("(?:Only )?<COLUMNS> (win|draw)s?")
def has_these_outcomes(story, columns, outcome):
    wanted = int(outcome == "win")
    return numbers(columns) == [x for x in story.game.open if story.outcome_of(x) == wanted]


@claim(r"(Columns? [\d, and]+ loses? to column \d+(?:; .+)?)")
def lose_to_replies(story, text):
    groups, game = [numbers(group) for group in text.split("; ")], story.game
    replies = {x: reply for *columns, reply in groups for x in columns}
    is_whole = sorted(replies) == [x for x in game.open if story.outcome_of(x) < 0]
    return is_whole and all(story.outcome_of(y, game.play(x)) > 0 for x, y in replies.items())


@claim("Every column loses against the best play")
def all_lose(story):
    return story.score < 0


@claim("Column <N> sets the most problems: levels 3 to 7 lost the win with <N> of their 50 replies")
def sets_problems(story, column, errors):
    """The count is of a sample. There must at least be a reply that goes wrong."""
    after = story.game.play(numbers(column)[0])
    has_a_wrong_reply = any(story.outcome_of(x, after) < 1 for x in after.open)
    return story.score < 0 < int(errors) <= 50 and has_a_wrong_reply and not after.can_win


def check_the_better_move(story, after, text):
    """`after` is the story of the position that the mistake led to."""
    check_that_cells_are_named(text)
    if "holds out" in text:
        pattern = (
            r"Instead, (blocking )?column (\d+) holds out: ([XO]) then needs (\d+) moves to win."
        )
        block, column, side, moves = re.fullmatch(pattern, text).groups()
        assert (numbers(column), bool(block)) == (story.line[:1], bool(to_block(story.game)))
        assert story.wins(side, f"in {moves} moves")
        assert len(story.line) >= len(after.line) + 7
        return
    text, _, known = text.partition(". ")
    if known:
        story.check(known)
        text += "."
    found = re.fullmatch(
        r"Instead, (blocking )?column (\d+) (?:wins (.+?)|holds the draw)(?:, (.+))?\.", text
    )
    block, column, soon, clause = found.groups("")
    assert numbers(column) == story.line[:1]
    assert story.wins(" XO"[story.game.turn], soon) if soon else story.score == 0
    assert story.line[0] in to_block(story.game) or not (block or "by blocking" in clause)
    if trap := re.search(_PARTS["TRAP"] + "$", clause):
        assert story.ends_in(trap[1])
    elif where := re.fullmatch("by blocking [XO]'s threat (.+)", clause):
        assert cells_in(where[1]) == {story.first_cell}
    elif where := re.fullmatch("by taking the cell (.+) before ([XO]) does", clause):
        assert cells_in(where[1]) == {story.first_cell} == {after.first_cell}
        assert SIDES[where[2]] == after.game.turn
    elif where := re.search(r"threats?,? ((?:in|on) .+?)(?:, which|$)", clause):
        assert story.ending == "zugzwang"
        game = story.games[-3 if "building" in clause else 1]
        assert cells_in(where[1]) <= threats_of(game, story.winner)
    elif where := re.search("needs, (.+)", clause):
        assert story.games[-1].at(*min(cells_in(where[1]))) == story.game.turn
    elif line := re.fullmatch(f"with {_PARTS['LINE']}", clause):
        assert makes_a_line(story, *line.groups())
    else:
        assert not clause, f"no check for: {clause}"
