"""The worker's host, run here in one thread. tests/site runs it in a browser."""

import json

import pytest

from solvecade.connect import Board, Limit
from solvecade.connect.coach.coach import Coach
from solvecade.core import limit
from solvecade.worker.host import Host


class Page:
    """It sends each message once the last has been answered, even in the middle of a job."""

    def __init__(self, file):
        self.unsent, self.updates, self.failures = [], [], []
        self.host = Host(
            str(file), "https://example.org/", self._take, self._post, self.failures.append
        )

    def _take(self):
        return self.unsent.pop(0) if self.unsent else ""

    def _post(self, text):
        self.updates.append(json.loads(text))

    def send(self, *messages):
        """It returns their replies, once every job has ended."""
        self.updates = []
        self.unsent = [json.dumps({"id": n, **sent}) for n, sent in enumerate(messages)]
        while (self.host.take_a_turn() is not None or self.unsent) and not self.failures:
            pass
        return [update for update in self.updates if "reply" in update]


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.setattr(limit, "now", limit.now)  # The host replaces it.
    return Page(tmp_path / "solvecade.db")


def test_a_screen_that_a_job_loads_comes_with_the_reply(page):
    [reply] = page.send({"type": "Go", "address": "explore?pos=4453"})
    [(_, screen)] = reply["changes"]
    assert screen["view"]
    assert not screen["is_loading"]


def test_a_message_that_is_refused_gets_its_reason_and_the_session_goes_on(page):
    replies = page.send({"type": "Dance"}, {"type": "Go", "address": "help"})
    assert "can't be read" in replies[0]["refusal"]["words"]
    assert replies[1]["reply"] == 1
    assert "refusal" not in replies[1]


def test_a_fault_in_the_session_is_reported(page, monkeypatch):
    monkeypatch.setattr("solvecade.app.session.Session.handle", lambda *_: 1 / 0)
    page.send({"type": "Go", "address": ""})
    assert page.failures[0] == "ZeroDivisionError: division by zero"


def test_a_coach_that_a_paused_job_is_using_still_answers():
    coach, board = Coach(), Board.from_moves("445566")
    paused = coach.values(board, 1, Limit())
    next(paused)
    assert coach.hint(board, Limit(time=1)).column in (2, 6)
