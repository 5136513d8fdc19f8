"""Of the games that levels 1 to 3 lose to `hard`, how many get a review that helps the loser.

A review helps if one of its key moments is a move of the loser's, with a better column named.
"""

import argparse
import itertools
import re
from collections import Counter
from collections.abc import Iterator

from solvecade.app.activities.key_moments import key_moments
from solvecade.app.games.connect.game import ConnectGame
from solvecade.app.record import Record
from solvecade.connect import Board, Limit, player


def lost_games(seed: int) -> Iterator[Board]:
    """The beginner starts every second game."""
    hard = player("hard", seed)
    for game in itertools.count():
        board, own_turn = Board(), game % 2
        beginner = player(f"level:{game % 3 + 1}", seed + game)
        while not (outcome := board.outcome()):
            mover = beginner if len(board.moves) % 2 == own_turn else hard
            board.push(mover.choose(board, Limit()))
        if outcome.winner and len(board.moves) % 2 == own_turn:
            yield board


def first_lesson(board: Board) -> tuple[str, str]:
    """The heading and the words of the first key moment that helps the loser."""
    record = Record(ConnectGame.for_study(board))
    for judgement in record.duel_coach.judge(record.state, Limit()):
        record.line[judgement.ply + 1].judgement = judgement
    for moment in key_moments(record, record.line):
        node = record.line[moment.ply]
        if node.judgement and node.seat == record.mover and not moment.is_of_the_opening:
            why = node.judgement.refutation
            words = f"{moment.words} {why.words}" if why else moment.words
            if re.search(r"(Instead,( blocking)?|where) column \d", words):
                return moment.heading, f"{Board.from_moves(board.moves[: moment.ply])}\n{words}"
    return "None", str(board)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--show", type=int, default=0, help="print so many of them")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    lessons = [*map(first_lesson, itertools.islice(lost_games(options.seed), options.games))]
    for _, words in lessons[: options.show]:
        print(words, end="\n\n")
    print("| The first key moment | Games |\n| --- | --- |")
    for heading, count in Counter(heading for heading, _ in lessons).most_common():
        print(f"| {heading} | {count} |")


if __name__ == "__main__":
    main()
