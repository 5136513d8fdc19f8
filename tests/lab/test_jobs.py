import os
import signal
import threading

import psutil
import pytest

from solvecade.core.errors import InputError, SolvecadeError
from solvecade.core.jobs import Threads
from solvecade.lab.executors import Processes, ThisThread
from tests.command import COMMAND, started, wait_until


def test_a_lost_process_loses_no_result(tmp_path):
    def square_but_die_once(number):
        if number == 5 and not (tmp_path / "died").exists():
            (tmp_path / "died").touch()
            os._exit(1)
        return number * number

    with Processes(2) as executor:
        results = list(executor.map(square_but_die_once, range(300)))
    assert (results, (tmp_path / "died").exists()) == ([n * n for n in range(300)], True)


def test_a_job_that_always_kills_its_process_gets_a_message():
    with Processes(1) as executor, pytest.raises(SolvecadeError, match="died 4 times"):
        list(executor.map(os._exit, [1]))


def test_the_items_are_read_only_as_they_are_needed():
    numbers, threads = iter(range(10**9)), set(threading.enumerate())
    with Threads(2) as executor:
        assert next(executor.map(abs, numbers)) == 0
    wait_until(lambda: set(threading.enumerate()) <= threads)
    assert next(numbers) < 1000


@pytest.mark.parametrize("executor", [ThisThread(), Threads(3)])
def test_results_keep_their_order_and_come_before_an_error_in_the_items(executor):
    def items():
        yield from range(-500, 0)
        raise InputError("a bad line")

    results = []
    with executor, pytest.raises(InputError, match="a bad line"):
        results.extend(executor.map(abs, items()))
    assert results == list(range(500, 0, -1))


def test_workers_import_nothing_from_the_current_folder(tmp_path):
    (tmp_path / "random.py").write_text("open(__name__, 'w')\ndef agent(o, c): return 0")
    command = [COMMAND[0], "-P", *COMMAND[1:], "connect", "match", "random.py", "greedy"]
    assert psutil.Popen([*command, "--games", "1", "--jobs", "1"], cwd=tmp_path).wait() == 0
    assert not (tmp_path / "random").exists()


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
def test_workers_that_are_still_starting_end_in_silence(ending):
    def has_ended(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    command = "connect match random greedy --games 99999999 --jobs 1"
    with started(command, start_new_session=True) as program:
        family = psutil.Process(program.pid).children
        wait_until(lambda: any("--pipe" in child.cmdline() for child in family()))
        children = family()
        (os.killpg if ending == signal.SIGINT else os.kill)(program.pid, ending)
        errors = program.stderr.read().decode()
    assert wait_until(lambda: all(map(has_ended, children)))
    assert ("Traceback" in errors, "Warning" in errors) == (False, False)
