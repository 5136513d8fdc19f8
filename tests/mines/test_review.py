"""Verdicts on clicks, and reasons for guesses, against a list of every layout."""

import collections
import random
import re

import pytest

from solvecade.app.games.mines.game import MinesGame
from solvecade.core.errors import InputError
from solvecade.core.grids import cells_of
from solvecade.mines import Limit, Position, analyze, plain
from solvecade.mines.board import Board
from solvecade.mines.field import Field
from solvecade.mines.generation import lay_mines
from solvecade.mines.guesses import best_guess
from solvecade.mines.review import luck_in_words
from solvecade.mines.rules import Rules
from tests.mines import reference


def game_on(width, height, mines, is_given):
    board = Board(width, height, frozenset(mines))
    return MinesGame(Rules(width, height, len(mines)), True, None, board, is_given)


def random_game(rng):
    """Its moves, and what was seen before each. It is seldom hit, so as to go on for a while."""
    width, height = rng.choice([(4, 3), (7, 2), (5, 3), (4, 4)])
    first, *cells = rng.sample([*cells_of(width, height)], width * height)
    mines = cells[: rng.randint(2, 4)]
    game = game_on(width, height, mines, rng.random() < 0.5)
    field, moves, seen, cell, letter = game.rules.opening(), [], [], first, "r"
    while not field.is_over and len(moves) < 40:
        move = f"{letter} {cell[0]} {cell[1]}"
        seen.append(field.position)
        try:
            field = game.rules.after(field, *game.rules.moves_for(field, move))
        except InputError:
            move = game.rules.wasted_click(field, move)
        moves.append(move)
        cell = rng.choice([first, *cells])
        letter = "f" if rng.random() < (0.8 if cell in mines else 0.15) else "r"
    return game, moves, seen


def by_the_listing(position, move):
    letter, *numbers = move.split()
    x, y = cell = tuple(map(int, numbers))
    if letter in "wcx":
        return {"w": "reveal", "c": "chord", "x": "flag"}[letter], "wasted", None
    layouts, shown = reference.layouts(position), position.rows[y][x]
    near = reference.around(cell, position.width, position.height) if shown.isdigit() else {cell}
    cells = {(x, y) for x, y in near if position.rows[y][x] == "H"} or {cell}
    chance = sum(bool(cells & mines) for mines in layouts) / len(layouts)
    if shown == "F":
        return "unflag", "wasted" if chance == 1 else "sure", None
    if letter == "f":
        return "flag", {0: "wrong-flag", 1: "sure"}.get(chance, "unproved-flag"), None
    is_forced = {*reference.hidden_cells(position)} == set().union(*layouts)
    guess = "forced-guess" if is_forced else "needless-guess"
    verdict = {0: "sure", 1: "provable-mine"}.get(chance, guess)
    return "chord" if shown.isdigit() else "reveal", verdict, pytest.approx(chance)


def test_every_verdict_agrees_with_a_listing_of_all_layouts():
    rng, met = random.Random(1), collections.Counter()
    for _ in range(250):
        game, moves, seen = random_game(rng)
        clicks = game.coach.report(moves, 1.0, True, Limit())["moves"]
        for ply, (click, position, move) in enumerate(zip(clicks, seen, moves, strict=True)):
            right = by_the_listing(position, move)
            if not (ply or game.is_known):
                right = "reveal", "sure", 0
            assert (click["kind"], click["verdict"], click.get("chance")) == right
            met[right[:2]] += 1
            if click["verdict"] == "forced-guess":
                chances = plain.chances(position)
                assert click["least_chance"] == pytest.approx(min(chances.values()))
                assert click["best_chance"] == pytest.approx(chances[click["best"]])
    assert len(met) == 16, met


def test_no_verdict_or_reason_uses_what_could_not_be_seen():
    rng, compared = random.Random(2), 0
    for _ in range(80):
        game, moves, seen = random_game(rng)
        last = rng.randrange(len(moves)) or len(moves) - 1
        other = rng.choice(reference.layouts(seen[last]))
        twins = [game, game_on(game.size.width, game.size.height, other, game.is_known)]
        said = []
        for twin in twins:
            field = twin.rules.opening()
            for move in moves[:last]:
                field = twin.rules.after(field, move)
            judged = [*twin.coach.judge(moves[: last + 1], Limit())]
            said.append((judged, twin.coach.reason(field, moves[last], Limit())))
        assert said[0] == said[1]
        compared += game.board != twins[1].board
    assert compared > 30


def test_the_endgames_chance_to_win_is_that_of_the_best_play():
    rng, checked = random.Random(3), 0
    while checked < 25:
        position = reference.drawn(rng, 4, 3, 3, 7)
        if not (found := analyze(position)).safe:
            guess = best_guess(position, found, Limit())
            wins = reference.wins_by_first_click(position)
            if counts := re.search(r"wins in (\d+) of the (\d+) layouts", guess.why):
                assert int(counts[1]) == wins[guess.cell] == max(wins.values())
                assert int(counts[2]) == len(reference.layouts(position))
                checked += 1


def test_on_expert_a_guess_that_is_not_the_safest_always_says_why():
    rng, reasons = random.Random(4), []
    kinds = ("teaches more", "50/50 that can't be avoided", "layouts that are left")
    while len(reasons) < 40 or not all(words in " ".join(reasons) for words in kinds):
        assert len(reasons) < 300, "one kind of reason is never given"
        field = Field.on(Board(30, 16, lay_mines(Rules(30, 16, 99), (0, 0), rng), ((0, 0),)))
        while not field.is_over:
            if not (cells := (found := analyze(field.position)).safe):
                guess = best_guess(field.position, found, Limit())
                reasons += [guess.why] * (guess.chance > guess.least + 0.001)
                cells = [guess.cell]
            for cell in cells:
                if field.shown(cell) == "H":
                    field.reveal(cell)
    assert all(reasons)


def test_a_fifty_fifty_that_is_taken_early_is_no_slip():
    game = game_on(8, 2, [(0, 0), (2, 0), (2, 1)], True)
    moves = ["r 1 0", "r 1 1", "r 3 0", "r 0 1"]
    assert analyze(Position.parse("8x2x3\nH3H2HHHH\nH3HHHHHH")).safe
    *_, early = game.coach.judge(moves, Limit())
    assert (early.verdict.name, early.verdict.tone, early.task) == ("needless guess", 0, None)
    assert "taking it early lost nothing" in early.verdict.words


@pytest.mark.parametrize(
    ("chances", "needless", "is_lost", "words"),
    [
        ([0, 0], 0, False, "there was no guess"),
        (
            [0, 0.5, 0.2, 0],
            1,
            False,
            "1 needless), and the chance to survive them all was 40%",
        ),
        ([0, 0.25], 0, True, "The fatal one's chance of a mine was 25%"),
        ([0, 0.25, 1], 0, True, "The loss was not bad luck"),
    ],
)
def test_luck(chances, needless, is_lost, words):
    assert words in luck_in_words(chances, needless, is_lost)
