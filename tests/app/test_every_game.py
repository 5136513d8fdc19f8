"""What holds for every game in the catalog, and for a fifth that joins it."""

import dataclasses
import json
import random
import threading

import pytest

from solvecade.core.errors import InputError
from solvecade.core.limit import Limit
from solvecade.app import history
from solvecade.app.catalog import GAMES, listing_of
from solvecade.app.form import Form
from solvecade.app.game import Finding
from solvecade.app.storage.types import Wanted
from tests.app.stones import STONES
from tests.app.table import act, moves_of, new_room, opened, settled, wait

SET_UPS = [(listing.kind, {}) for listing in GAMES if listing.kind != "connect"] + [
    ("connect", {"second": "leftmost", "turn_limit": 30}),
    ("connect", {"second": "human", "full_column": "forfeit"}),
    ("mines", {"no_guess": "yes"}),
    ("hanoi", {"pegs": 4, "disks": 4, "from": "random"}),
    ("stones", {}),
    ("stones", {"rival": "yes"}),
]


@pytest.fixture(params=SET_UPS, ids=str)
def play(request):
    GAMES.append(STONES)
    kind, choices = request.param
    form = Form(new_room(), listing_of(kind))
    for option in form.options:
        if option.name in choices:
            form.set(option, option.read(str(choices[option.name]), form.chosen))
    yield opened(activity := form.play())
    activity.close()
    GAMES.remove(STONES)


def any_move(play, rng):
    """It is often against the rules."""
    cell = f"{rng.randrange(10)} {rng.randrange(10)}"
    return {
        "mines": f"{rng.choice('rff')} {cell}",
        "mosaic": f"{rng.choice('msca')} {cell}",
        "hanoi": " ".join(rng.choices("ABCD", k=2)),
    }.get(play.record.game.KIND, str(rng.randint(1, 8)))


def good_moves(play):
    """What the solver would do, found behind the activity's back so that it is no help."""
    tree = play.record
    return ";".join(tree.game.hint(tree.state, tree.last, Limit(time=0.2)).moves)


def make_a_move(play):
    wait(play, 1)
    return act(play, good_moves(play))


def as_json(view):
    return json.loads(json.dumps(dataclasses.asdict(view), allow_nan=False))


def is_plain(value):
    if dataclasses.is_dataclass(value):
        parts = [getattr(value, field.name) for field in dataclasses.fields(value)]
        return value.__dataclass_params__.frozen and all(map(is_plain, parts))
    if isinstance(value, tuple):
        return all(map(is_plain, value))
    return isinstance(value, str | int | float | None)


@pytest.mark.parametrize("seed", range(2))
def test_random_actions_keep_the_view_the_rules_and_the_saved_game_in_step(play, seed):
    rng, taken, clock = random.Random(seed), set(), 0
    for _ in range(120):
        before, record = wait(play, rng.random()), play.record
        names = [
            a.name
            for a in before.actions
            if a.name not in ("overlay", "review", "mosaic", "show", "warnings")
        ]
        action = rng.choice(names) if rng.random() < 0.3 else any_move(play, rng)
        offer = before.action(action)
        view = refusal = None
        try:
            view = act(play, action)
        except InputError as error:
            refusal = str(error)
        if refusal:
            assert play.view(play.seat_here) == before
            assert offer is None or offer.refusal == refusal
            continue
        taken.add(offer and action)
        assert not offer.refusal if offer else before.may_move
        assert is_plain(view)
        assert as_json(view)["picture"] == json.loads(json.dumps(vars(view.picture)))
        assert view.clock.seconds >= clock or play.record is not record
        clock = view.clock.seconds
        if view.saved_as:
            again = history.replay(play.room, play.room.store.game(view.saved_as))
            assert (moves_of(play), view.picture) == (
                [move.text for move in again.view(0).moves],
                act(again, f"go {len(moves_of(play))}").picture,
            )
    assert taken >= {None, "new", "hint"}


def test_undo_and_redo_go_through_the_same_pictures(play):
    pictures = [play.view(0).picture] + [make_a_move(play).picture for _ in range(3)]
    assert len(set(pictures)) == 4
    assert [act(play, "undo").picture for _ in range(3)] == pictures[2::-1]
    assert [act(play, "redo").picture for _ in range(3)] == pictures[1:]
    act(play, "undo")
    assert make_a_move(play).action("redo").refusal == "there is nothing to redo"


def test_a_game_is_reopened_as_it_was_left(play):
    for _ in range(2):
        make_a_move(play)
    left = wait(play, 2)
    play.close()
    room = new_room()
    again = opened(history.resume(room, room.store.last_unfinished()))
    view = again.view(again.seat_here)
    assert (view.picture, view.clock.seconds, view.mover) == (
        left.picture,
        left.clock.seconds,
        left.mover,
    )
    assert act(again, "undo").picture == act(opened(play), "undo").picture


def test_only_the_seat_whose_turn_it_is_may_move(play):
    move, mover = good_moves(play), play.view(None).mover
    for seat in {None, 0, 1, 2} - {mover}:
        assert not play.view(seat).may_move
        for action in (move, "hint"):
            with pytest.raises(InputError, match=r"not your turn|only a player"):
                play.act(seat, action)
    assert all(action.refusal for action in play.view(None).actions if action.name != "mosaic")
    assert (moves_of(play), play.record.helped) == ([], False)


def test_a_move_is_too_late_only_past_a_turn_limit(play):
    move, seat = good_moves(play), play.seat_here
    play.room.clock.now += 31
    if play.record.game.turn_limit:
        with pytest.raises(InputError, match="time is up"):
            play.act(seat, move)
        assert moves_of(settled(play))[0] == "_"
    else:
        assert act(play, move).made


@pytest.mark.parametrize("meanwhile", ["undo", "new", "move"])
@pytest.mark.parametrize("question", ["hint", "step"])
def test_an_answer_that_comes_late_is_dropped(play, question, meanwhile, monkeypatch):
    make_a_move(play)
    if play.view(0).action(question) is None:
        question = "hint"
    move, go, answered = good_moves(play), threading.Event(), threading.Event()

    def hint(*_):
        go.wait()
        answered.set()
        return Finding("Too late.", moves=tuple(move.split(";")))

    monkeypatch.setattr(type(play.record.game), "hint", hint)
    play.act(play.seat_here, question)
    before = act(play, move if meanwhile == "move" else meanwhile)
    go.set()
    answered.wait()
    play.wait(0.05)
    assert wait(play, 0) == before
    assert not before.remarks


def test_the_clock_stops_out_of_sight_and_undo_never_winds_it_back(play):
    make_a_move(play)
    reading = wait(play, 2).clock.seconds
    play.close()
    play.room.clock.now += 1000
    assert act(opened(play), "undo").clock.seconds == reading >= 2


@pytest.mark.parametrize("helper", [None, "hint", "undo", "step", "solve", "overlay"])
def test_only_a_game_played_alone_is_in_the_scores(play, helper, monkeypatch):
    monkeypatch.setattr("solvecade.app.games.connect.game._SECONDS_FOR_VALUES", 0.05)
    view = make_a_move(play)
    is_helped = bool(helper and view.action(helper))
    view = act(play, helper, *["overlay"] * (helper == "overlay")) if is_helped else view
    while not view.ending:
        view = make_a_move(play)
    [number] = play.room.store.numbers(Wanted())
    summary = history.summary_of(play.room.store.game(number))
    assert len(play.room.store.scores()) == (not is_helped)
    assert ("practice" in summary.status, "Practice" in view.ending.note) == (is_helped,) * 2
