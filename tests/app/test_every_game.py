"""What holds for every game in the catalog, and for a fifth that joins it."""

import json
import random
import threading

import msgspec
import pytest

from solvecade.app.catalog import GAMES
from solvecade.app.games.rules import Hint
from solvecade.app.messages import Press, SetField, Visible
from solvecade.core.errors import InputError
from solvecade.core.limit import Limit
from tests.app.driver import Person, score_rows, statuses

SET_UPS = [(entry.kind, {}) for entry in GAMES if entry.kind != "connect"] + [
    ("connect", {"second": "leftmost", "turn_limit": "30"}),
    ("connect", {"second": "human", "full_column": "forfeit"}),
    ("mines", {"no_guess": "yes"}),
    ("hanoi", {"pegs": "4", "disks": "4", "from": "random"}),
    ("stones", {}),
    ("stones", {"rival": "yes"}),
]


@pytest.fixture(params=SET_UPS, ids=str)
def play(request, extras):
    kind, typed = request.param
    person = Person().go(f"new/{kind}").send(*(SetField(*answer) for answer in typed.items()))
    yield person.press("play")
    person.session.close()


def any_move(play, rng):
    """It is often against the rules."""
    cell = f"{rng.randrange(10)} {rng.randrange(10)}"
    return {
        "mines": f"{rng.choice('rff')} {cell}",
        "mosaic": f"{rng.choice('msca')} {cell}",
        "hanoi": " ".join(rng.choices("ABCD", k=2)),
    }.get(play.record.game.KIND, str(rng.randint(1, 8)))


def good_moves(play):
    """What the solver would do, found behind the session's back so that it is no help."""
    record = play.record
    return ";".join(record.game.solver.hint(record.state, record.last_move, Limit(time=0.2)).moves)


def make_a_move(play):
    return play.wait(1).act(good_moves(play))


def finish(play):
    while not play.view.ending:
        make_a_move(play)
    return play.view


def is_plain(value):
    if isinstance(value, msgspec.Struct):
        parts = msgspec.structs.astuple(value)
        return value.__struct_config__.frozen and all(map(is_plain, parts))
    if isinstance(value, tuple):
        return all(map(is_plain, value))
    return isinstance(value, str | int | float | None)


def test_random_actions_keep_the_screen_the_rules_and_the_saved_game_in_step(play):
    rng, taken, clock, reader = random.Random(1), set(), 0, Person()
    for _ in range(120):
        before, record = play.wait(rng.random()).view, play.record
        skipped = "overlay", "review", "mosaic", "show", "warnings"
        names = [command.name for command in before.commands if command.name not in skipped]
        action = rng.choice(names) if rng.random() < 0.3 else any_move(play, rng)
        command, refusal = before.command(action), None
        try:
            view = play.act(action)
        except InputError as error:
            refusal = str(error)
        if refusal:
            assert play.view == before
            assert command is None or command.refusal == refusal
            continue
        taken.add(command and action)
        assert not command.refusal if command else before.board.may_move
        assert is_plain(play.screen)
        json.dumps(msgspec.to_builtins(play.screen), allow_nan=False)
        assert view.clock.seconds >= clock or play.record is not record
        clock = view.clock.seconds
        if view.play.saved_as:
            saved = reader.go(f"replay/{view.play.saved_as}").act(f"go {len(play.moves)}")
            assert [move.text for move in saved.review.moves] == play.moves
            assert saved.board.contents == view.board.contents
    assert taken >= {None, "new", "hint"}


def test_undo_and_redo_go_through_the_same_boards(play):
    boards = [play.view.board.contents] + [make_a_move(play).board.contents for _ in range(3)]
    assert len(set(boards)) == 4
    assert [play.act("undo").board.contents for _ in range(3)] == boards[2::-1]
    assert [play.act("redo").board.contents for _ in range(3)] == boards[1:]
    play.act("undo")
    assert make_a_move(play).command("redo").refusal == "there is nothing to redo"


def test_a_game_is_continued_as_it_was_left(play):
    before = make_a_move(play)
    make_a_move(play)
    left = play.wait(2).view
    play.go("")
    again = Person().go("").press("continue")
    assert (again.view.board.contents, again.view.clock, again.view.board.mover) == (
        left.board.contents,
        left.clock,
        left.board.mover,
    )
    assert again.act("undo").board.contents == before.board.contents


def test_a_move_is_too_late_only_past_a_turn_limit(play):
    move = good_moves(play)
    play.context.clock.now += 31
    if play.record.game.turn_limit:
        with pytest.raises(InputError, match="time is up"):
            play.act(move)
        assert play.settle().moves[0] == "_"
    else:
        assert play.act(move).board.last_move


@pytest.mark.parametrize("meanwhile", ["undo", "new", "move"])
def test_an_answer_that_comes_late_is_dropped(play, meanwhile, monkeypatch):
    make_a_move(play)
    move, go, answered = good_moves(play), threading.Event(), threading.Event()

    def hint(*_):
        go.wait()
        answered.set()
        return Hint("Too late.", moves=tuple(move.split(";")))

    monkeypatch.setattr(type(play.record.game.solver), "hint", hint)
    play.session.handle(Press("step" if play.command("step") else "hint"))
    before = play.act(move if meanwhile == "move" else meanwhile)
    go.set()
    answered.wait()
    play.activity._tasks._has_results.wait(0.05)
    assert play.settle().view == before
    assert not before.remarks


def test_the_clock_stops_out_of_sight_and_undo_never_winds_it_back(play):
    make_a_move(play)
    reading = play.wait(2).view.clock.seconds
    play.send(Visible(False)).context.clock.now += 1000
    assert play.send(Visible(True)).act("undo").clock.seconds == reading >= 2


@pytest.mark.parametrize("helper", [None, "hint", "undo", "step", "solve", "overlay"])
def test_only_a_game_played_alone_is_in_the_scores(play, helper, monkeypatch):
    monkeypatch.setattr("solvecade.app.games.connect.rules._SECONDS_FOR_VALUES", 0.05)
    command = make_a_move(play).command(helper)
    is_helped = command is not None
    assert not play.view.play.is_practice
    if is_helped:
        assert command.key_question
        assert play.act(helper, *["overlay"] * (helper == "overlay")).play.is_practice
        assert not any(command.key_question for command in play.view.commands)
    ending, [status] = finish(play).ending, statuses()
    assert len(score_rows()) == (not is_helped)
    assert ("practice" in status, "Practice" in ending.note) == (is_helped,) * 2


def test_a_key_asks_first_only_while_a_scored_game_is_under_way(play):
    def asking():
        return {command.name for command in play.view.commands if command.key_question}

    assert not asking()
    make_a_move(play)
    assert asking() == {c.name for c in play.view.commands} - {"redo", "pause", "warnings"}
    finish(play)
    assert not asking()


def test_a_result_stands_and_playing_on_from_it_is_a_new_practice_game(play):
    finish(play)
    scores, [status] = score_rows(), statuses()
    assert play.act("undo").play.is_practice
    assert (score_rows(), statuses()[1]) == (scores, status)
    finish(play)
    assert (score_rows(), statuses()[1:]) == (scores, [status])
    assert len(scores) == 1


@pytest.mark.parametrize("way_back", ["look", "reload", "move"])
def test_the_screen_follows_a_game_that_was_played_on_elsewhere(play, way_back):
    make_a_move(play)
    location, stale_move = play.screen.location, good_moves(play)
    elsewhere = finish(Person().go(location.address))
    if way_back == "move":
        with pytest.raises(InputError, match="played on elsewhere"):
            play.act(stale_move)
    else:
        play.wait(1) if way_back == "look" else play.go(location.address, location.key)
    assert play.settle().view.board.contents == elsewhere.board.contents
    [figures] = score_rows().values()
    assert (sum(map(int, figures[:3])), len(statuses())) == (1, 1)


@pytest.mark.parametrize("way_back", ["back", "move"])
def test_a_game_that_was_deleted_stays_deleted(play, way_back):
    make_a_move(play)
    location, move = play.screen.location, good_moves(play)
    if way_back == "back":
        play.go("history?show=true").press("delete 1").go(location.address, location.key)
    else:
        Person().go("history?show=true").press("delete 1")
        play.press(move)
    assert "There is no such game" in play.text
    assert statuses() == []
