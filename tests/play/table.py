"""Using an activity as a front end does, with no screen and a clock that the test moves."""

import time

from solvecade.connect.shape import Shape
from solvecade.play.activities.play import Play
from solvecade.play.games.connect.game import ConnectGame
from solvecade.play.games.connect.settings import Settings, Start
from solvecade.play.record import Record
from solvecade.play.room import Room
from solvecade.play.saving.store import Store


class Clock:
    now = 100.0

    def __call__(self):
        return self.now


def new_room(seed=1):
    room = Room(Store(), seed)
    room.clock = Clock()
    return room


def opened(activity):
    activity.open()
    return settled(activity)


def settled(activity):
    """Once it has nothing more to do by itself."""
    give_up = time.monotonic() + 120
    activity.tick()
    while (view := activity.view(None)).is_thinking or view.is_playing_itself:
        assert time.monotonic() < give_up, "it never settled"
        if activity.tick() != 0:
            activity.wait(0.02)
    return activity


def act(activity, *actions):
    """For whoever is at the keyboard. It gives the view after the last."""
    for action in actions:
        activity = opened(activity.act(activity.seat_here, action) or activity)
    return activity.view(activity.seat_here)


def wait(activity, seconds):
    activity.room.clock.now += seconds
    return settled(activity).view(activity.seat_here)


def playing(game, room=None):
    return opened(Play(room or new_room(), Record(game)))


def connect(first="human", second="human", shape=(7, 6, 4), room=None, **settings):
    settings = {"start": Start.FIRST, "players": (first, second), "shape": Shape(*shape)} | settings
    return playing(ConnectGame.new(Settings(**settings)), room)


def moves_of(activity):
    return [step.move for step in activity.record.steps()]
