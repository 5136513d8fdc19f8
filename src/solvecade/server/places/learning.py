"""The way in to the puzzles, lessons and analysis board, and a player's progress."""

import functools
import re

from solvecade.app import wording
from solvecade.app.learning.study import GAME, Study
from solvecade.app.options import Option
from solvecade.server.messages import Act, Choose, Message
from solvecade.server.places.fields import chosen, field_of
from solvecade.server.places.place import Fields, Onward, Sheet


class _Studying(Sheet):
    @functools.cached_property
    def _study(self) -> Study:
        return Study.last_chosen(self.room)


class Learn(_Studying):
    def gather(self) -> Fields:
        study, form = self._study, self._study.form
        standing, lessons = study.overview()
        return {
            "screen": "learn",
            "title": study.title,
            "game": field_of(GAME, study.kind),
            "rows": [
                [field_of(o, form.value(o), form.blank(o)) for o in row] for row in form.rows()
            ],
            "standing": standing,
            "lessons": lessons,
            "labels": {
                "puzzles": wording.PUZZLES,
                "start": wording.START_PUZZLES,
                "lessons": wording.LESSONS,
                "analysis": wording.ANALYSIS * study.is_a_duel,
                "progress": wording.PROGRESS,
            },
        }

    def obey(self, message: Message) -> Onward:
        match message:
            case Choose(name=GAME.name):
                self.room.prefer(GAME.name, chosen([GAME], message)[1])
                del self._study
                return None
            case Choose():
                self._study.form.set(*chosen(self._study.form.options, message))
                return None
            case Act(action="puzzles"):
                return self._study.puzzles()
            case Act(action="analysis"):
                return self._study.analysis()
            case Act(action=action) if lesson := re.fullmatch("lesson ([0-9]{1,3})", action):
                return self._study.lesson(int(lesson[1]))
        return super().obey(message)


class Progress(_Studying):
    _player, _page = "", 1

    def gather(self) -> Fields:
        players, player = self._players(), self._player or self._study.player
        own = self._study.progress(player)
        self._levels = Option("level", "Level", 0, own.pages)
        page = min(self._page, len(own.levels))
        progress = (own, *own.levels)[page]
        return {
            "screen": "progress",
            "title": wording.PROGRESS,
            "choices": [
                field_of(players, player),
                *[field_of(self._levels, page)] * bool(own.levels),
            ],
            "charts": progress.charts,
            "facts": progress.facts,
        }

    def obey(self, message: Message) -> Onward:
        if not isinstance(message, Choose):
            return super().obey(message)
        if message.name == self._levels.name:
            _, self._page = chosen([self._levels], message)
        else:
            _, self._player = chosen([self._players()], message)
        return None

    def _players(self) -> Option:
        names = [*self._study.players(), *filter(None, [self._player])]
        return Option("player", "Player", "", {name: name for name in names})
