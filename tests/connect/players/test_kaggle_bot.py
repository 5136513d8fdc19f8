import json
import os
import signal
import sys
import textwrap
import threading
import venv
from pathlib import Path

import pytest

from solvecade.connect import Board, ForfeitError, Limit, player
from tests.command import records, run, started, wait_until

TELLING = """
    import json
    def agent(observation, configuration):
        assert observation.board == observation["board"]
        assert configuration.rows == configuration["rows"]
        print(json.dumps([observation, configuration]))
        return 0
"""


@pytest.fixture
def written(tmp_path):
    def write(source, name="bot.py"):
        (tmp_path / name).write_text(textwrap.dedent(source))
        return str(tmp_path / name)

    return write


def printed(bot):
    bot.close()
    return [line for line in bot.log.path.read_text().splitlines() if line[:3] not in ("", "---")]


def is_running(pid):
    status = Path(f"/proc/{pid}/stat")
    return status.exists() and status.read_text().split()[2] != "Z"


def test_it_sees_the_board_top_row_first_with_kaggles_clock(written):
    bot = player(path := written(TELLING))
    bot.choose(Board.from_moves("221", 3, 2, 3), Limit())
    observation, configuration = json.loads(printed(bot)[0])
    assert observation == {"board": [0, 2, 0, 1, 1, 0], "mark": 2, "step": 3} | {
        "remainingOverageTime": 60
    }
    wanted = {"columns": 3, "rows": 2, "inarow": 3, "actTimeout": 2, "timeout": 2}
    assert configuration.items() >= (wanted | {"__raw_path__": path}).items()


def test_a_flat_clock_has_no_reserve(written):
    bot = player(written(TELLING))
    bot.choose(Board(), Limit(time=30))
    observation, configuration = json.loads(printed(bot)[0])
    assert (observation["remainingOverageTime"], configuration["actTimeout"]) == (0, 30)


def test_slow_moves_use_up_the_reserve_and_a_new_game_restores_it(written, monkeypatch):
    monkeypatch.setattr("solvecade.connect.players.kaggle.bot.SECONDS_A_MOVE", 0.01)
    bot = player(
        written("import time\ndef f(o): print(o.remainingOverageTime); time.sleep(.2); return 0")
    )
    for moves in ("", "12", "3"):
        bot.choose(Board.from_moves(moves), Limit())
    first, second, anew = map(float, printed(bot))
    assert (first, second < 59.82, anew) == (60, True, 60)


@pytest.mark.parametrize(
    "source",
    [
        "def agent(o, c): return 0\ndef last(o, c): return 5\nDEPTH = 3",
        "def agent(): return 5",
        "class Bot:\n def __call__(self, o, c): return c.columns - 2\nagent = Bot()",
        "from beside import FIVE\ndef agent(o, c):\n import beside\n return FIVE",
        "import sys\nsys.path.insert(0, sys.path[-1])\ndef f():\n import later\n return 5",
        "def agent(o, c): return 5\nif __name__ == '__main__': raise SystemExit",
        "import copy\ndef agent(o, c): return copy.deepcopy(c).inarow + 1",
        "import os, sys\ndef agent(o, c): os.write(1, b'3\\n'); return len(sys.stdin.read()) + 5",
        "\ufeffimport numpy\r\ndef agent(o, c): return numpy.int64(5)  # \xe9",
    ],
)
def test_a_file_that_kaggle_would_run_plays_unchanged(written, source):
    written("FIVE = 5", "beside.py")
    written("", "later.py")
    assert player(written(source)).choose(Board(), Limit()) == 5


def test_importing_a_file_beside_it_inside_the_agent_fails_as_on_kaggle(written):
    written("FIVE = 5", "later.py")
    bot = player(written("def agent(o, c):\n import later\n return later.FIVE"))
    with pytest.raises(ForfeitError, match=r"later must be imported at the top .* because Kaggle"):
        bot.choose(Board(), Limit())


def test_its_state_lasts_for_a_game_and_no_longer(written):
    bot = player(written("seen = []\ndef agent(o, c): seen.append(o); return len(seen)"))
    games = ("", "27", "2737", "", "2")
    assert [bot.choose(Board.from_moves(moves), Limit()) for moves in games] == [1, 2, 3, 1, 2]


@pytest.mark.parametrize(
    "source",
    [
        "import random\ndef agent(o, c): return random.randrange(26)",
        "def agent(o, c):\n import numpy\n return int(numpy.random.choice(26))",
        "import numpy as np\nDRAWN = int(np.random.choice(26))\ndef agent(o, c): return DRAWN",
    ],
)
def test_a_seed_repeats_its_chance(written, source):
    path = written(source)
    draws = [
        [bot.choose(Board(26, 2), Limit()) for _ in range(5)]
        for bot in (player(path, 1), player(path, 1), player(path, 2))
    ]
    assert draws[0] == draws[1] != draws[2]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("return {}['key']", "raised KeyError: 'key'"),
        ("return agent(o, c)", "raised RecursionError"),
        ("return (", "raised SyntaxError"),
        ("sys.exit(3)", "exited (SystemExit: 3)"),
        ("os._exit(4)", "exited with status 4"),
        ("os.kill(os.getpid(), 9)", "crashed (Killed)"),
        ("return 0", "returned 0, an illegal column, as it is full"),
        ("return 7", "returned 7, an illegal column, as it is not from 0 to 6"),
        ("return -1", "returned -1, an illegal column"),
        ("pass", "returned None, which is not a column"),
        ("return '3'", "returned '3', which is not a column"),
        ("import numpy; return numpy.array([3])", "returned array([3]), which is not a column"),
        ("import torch_", "raised ModuleNotFoundError: No module named 'torch_'; --python runs"),
        (
            "pass\ndef valid(): pass",
            "returned None, which is not a column; its agent is the file's",
        ),
        ("return True", "returned True, which is not a column"),
        ("raise ValueError('\\x1b[2J')", "raised ValueError: \\x1b[2J"),
    ],
)
def test_a_fault_forfeits_with_its_reason_and_its_log(written, body, reason):
    bot = player(written(f"import os, sys\ndef agent(o, c): {body}"))
    for _ in range(2):
        with pytest.raises(ForfeitError) as caught:
            bot.choose(Board.from_moves("111111"), Limit())
        assert str(caught.value).startswith(f"it {reason}")
    assert str(bot.log.path) in str(caught.value)
    assert ('bot.py", line 2' in bot.log.path.read_text()) == (
        "Error" in reason or "Exit" in reason
    )


def test_a_bot_that_hangs_and_floods_forfeits_and_fills_no_disk(written):
    bot = player(written("def agent(o, c):\n while True: print('x' * 9999)"))
    with pytest.raises(ForfeitError, match="ran out of time"):
        bot.choose(Board(), Limit(time=0.3))
    assert bot.log.path.stat().st_size < 300_000
    assert "Forfeit after" in bot.log.path.read_text()


def test_a_stop_ends_it_at_once_with_no_forfeit(written):
    bot, stop = (
        player(written("import os\ndef agent(o, c): print(os.getpid()); os.read(os.pipe()[0], 1)")),
        threading.Event(),
    )
    threading.Thread(target=lambda: (wait_until(bot.log.path.exists), stop.set())).start()
    assert bot.choose(Board(), Limit(stop=stop)) in range(7)
    assert not is_running(printed(bot)[0])


@pytest.mark.parametrize("command", ["play --start second --second", "match random"])
def test_neither_a_bot_nor_its_children_outlive_a_killed_program(written, tmp_path, command):
    path = written(f"""
        import os, subprocess
        def agent(o, c):
            child = subprocess.Popen(["sleep", "999"])
            with open({str(tmp_path / "pids")!r}, "a") as file:
                file.write(f"{{os.getpid()}} {{child.pid}} ")
            child.wait()
    """)
    with started(f"connect {command} {path}"):
        wait_until(lambda: (tmp_path / "pids").exists() and (tmp_path / "pids").read_text())
    assert wait_until(lambda: not any(map(is_running, (tmp_path / "pids").read_text().split())))


def test_it_runs_in_the_users_own_environment(written, tmp_path):
    venv.create(tmp_path / "env", symlinks=True)
    (next(tmp_path.glob("env/lib/*/site-packages")) / "theirs.py").write_text("COLUMN = 6")
    path = written("import theirs\ndef agent(o, c): return theirs.COLUMN")
    for python in ("env", "env/bin/python"):
        assert player(path, python=str(tmp_path / python)).choose(Board(), Limit()) == 6
    with pytest.raises(ForfeitError, match="ModuleNotFoundError"):
        player(path, python=sys.executable).choose(Board(), Limit())


@pytest.mark.parametrize(
    ("flags", "cause"),
    [("--python nowhere", "there is no Python at"), ("--python true", "did not start as Python")],
)
def test_a_bad_python_is_not_the_bots_fault(written, flags, cause):
    done = run(f"connect match random {written(TELLING)} {flags}")
    assert (done.returncode, cause in done.stderr, "forfeit" in done.stderr) == (2, True, False)


def test_built_in_names_come_first_and_a_missing_file_is_named(written, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("leftmost", "leftmost.py"):
        written("def agent(): return 5", name)
    assert [player(name).choose(Board(), Limit()) for name in ("leftmost", "leftmost.py")] == [0, 5]
    with pytest.raises(ValueError, match=r"there is no bot file gone\.py"):
        player("gone.py")


def test_in_the_terminal_a_forfeit_ends_the_game_and_is_saved(written):
    path = os.path.relpath(written("def agent(o, c): print('noise'); return 1 // (3 - o.step)"))
    run(f"connect play --second {path} --start first", stdin="4\n")
    output = run("history --resume 1", stdin="4\nn\n").stdout
    assert "bot.py forfeits: it raised ZeroDivisionError" in output
    assert "noise" not in output
    [game], [score] = records(run("history --json")), records(run("scores --json"))
    assert (game["moves"], game["finished"], game["winner"]) == ("414", True, 0)
    assert (score["players"], score["wins"], score["best_seconds"]) == (["You", "bot.py"], 1, None)
    assert "You won by forfeit after 3 moves" in run("history").stdout


THINKING = "import os, time\ndef agent(o, c): print(os.getpid()); time.sleep(999)"


def test_a_bot_that_is_ended_from_another_thread_has_not_forfeited(written):
    bot = player(written(THINKING))
    threading.Thread(target=lambda: (wait_until(bot.log.path.exists), bot.close())).start()
    assert bot.choose(Board(), Limit()) in range(7)
    assert "Forfeit" not in bot.log.path.read_text()


@pytest.mark.parametrize("command", ["play --start second --second", "match --jobs 1 random"])
def test_ctrl_c_while_it_thinks_is_no_forfeit(written, home, command):
    with started(f"connect {command} {written(THINKING)}", start_new_session=True) as program:
        [log] = wait_until(lambda: [log for log in home.glob("logs/*") if log.stat().st_size])
        os.killpg(program.pid, signal.SIGINT)  # As a terminal does.
        assert program.wait(60) == 130
    assert "Forfeit" not in log.read_text()
    assert wait_until(lambda: not is_running(log.read_text().split()[-1]))


def test_ctrl_c_in_a_call_leaves_no_answer_behind_for_the_next(written):
    interrupting = """
        import os, signal, time
        def agent(o, c):
            if o.step == 0:
                os.kill(os.getppid(), signal.SIGINT)
                time.sleep(1)
            return o.step
    """
    bot = player(written(interrupting))
    with pytest.raises(KeyboardInterrupt):
        bot.choose(Board(), Limit())
    assert bot.choose(Board.from_moves("44"), Limit()) == 2
