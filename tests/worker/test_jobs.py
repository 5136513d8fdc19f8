"""Jobs with no threads. The clock moves only when a job says that it has worked."""

from types import SimpleNamespace

import pytest

from solvecade.worker import jobs as jobs_module
from solvecade.worker.jobs import Jobs


class Bench:
    """At each of its turns, the host does the next thing in `to_do`."""

    def __init__(self):
        self.time, self.log, self.to_do = 0.0, [], []
        self.jobs = Jobs(lambda: self.to_do and self.to_do.pop(0)())

    def start(self, name, seconds, is_long=False, heeds_its_flag=True):
        def work(stop):
            self.log.append(f"{name} starts")
            end = self.jobs.now() + seconds
            while not (heeds_its_flag and stop.is_set()) and self.jobs.now() < end:
                self.time += 1 / 64
            self.log.append(f"{name} ends")
            yield

        return self.jobs.start(work, is_long)

    def run(self, *during_the_first_job):
        self.to_do = [lambda: None, *during_the_first_job]
        while self.jobs.has_work:
            self.jobs.take_a_turn()
        return ", ".join(self.log)


@pytest.fixture
def bench(monkeypatch):
    made = Bench()
    monkeypatch.setattr(jobs_module, "time", SimpleNamespace(monotonic=lambda: made.time))
    return made


def test_a_hint_does_not_wait_for_a_review_and_each_gets_all_its_time(bench):
    bench.start("review", 10, is_long=True)
    log = bench.run(lambda: None, lambda: bench.start("hint", 1))
    assert log == "review starts, hint starts, hint ends, review ends"
    assert bench.time == 11


def test_a_long_job_never_holds_up_a_short_one(bench):
    bench.start("values", 10, is_long=True)
    bench.start("reply", 1)
    assert bench.run() == "reply starts, reply ends, values starts, values ends"


def test_a_stopped_job_ends_before_the_one_that_replaces_it_starts(bench):
    stop = bench.start("old", 10, is_long=True)
    log = bench.run(lambda: (stop.set(), bench.start("new", 1, is_long=True)))
    assert log == "old starts, old ends, new starts, new ends"
    assert bench.time < 1.1


def test_a_job_that_ignores_its_flag_does_not_hold_up_the_next(bench):
    stop = bench.start("deaf", 10, heeds_its_flag=False)
    log = bench.run(lambda: (stop.set(), bench.start("new", 1, is_long=True)))
    assert log == "deaf starts, new starts, new ends, deaf ends"


def test_a_job_that_is_stopped_before_its_turn_never_starts(bench):
    bench.start("unwanted", 1).set()
    bench.start("wanted", 1)
    assert bench.run() == "wanted starts, wanted ends"


def test_a_turn_ends_after_each_step_and_a_stopped_job_is_closed(bench):
    def steps(stop):
        try:
            while True:
                yield bench.log.append("step")
        finally:
            bench.log.append("closed")

    stop = bench.jobs.start(steps, is_long=True)
    bench.jobs.take_a_turn()
    bench.jobs.take_a_turn()
    stop.set()
    assert bench.run() == "step, step, closed"
