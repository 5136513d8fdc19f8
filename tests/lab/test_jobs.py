import os
import sys

import pytest

from solvecade.core.errors import SolvecadeError
from solvecade.lab.jobs import Where, run_jobs

JOBS = """
import os

def square_but_die_once(argument):
    number, marker = argument
    if number == 5 and not os.path.exists(marker):
        open(marker, "w").close()
        os._exit(1)
    return number * number
"""


def test_a_lost_process_loses_no_result(tmp_path, monkeypatch):
    (tmp_path / "dying_jobs.py").write_text(JOBS)
    monkeypatch.syspath_prepend(tmp_path)
    job = __import__("dying_jobs").square_but_die_once
    with Where(2).crew() as crew:
        results = list(run_jobs(crew, job, ((n, tmp_path / "died") for n in range(300))))
    assert (results, (tmp_path / "died").exists()) == ([n * n for n in range(300)], True)


def test_a_job_that_always_kills_its_process_gets_a_message():
    with Where(1).crew() as crew, pytest.raises(SolvecadeError, match="died 4 times"):
        list(run_jobs(crew, os._exit, [1]))


def test_the_arguments_are_read_only_as_they_are_needed():
    numbers = iter(range(10**9))
    with Where(1).crew() as crew:
        assert next(run_jobs(crew, abs, numbers)) == 0
    assert next(numbers) < 1000


def test_a_missing_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(SolvecadeError, match=r"solvecade\[cluster\]"), Where(None, "x").crew():
        pass
