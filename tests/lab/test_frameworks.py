import dataclasses
import os
import random
import re
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from solvecade.connect import Board, Solver
from solvecade.lab import kaggle_agent, pettingzoo_env
from tests.command import ROOT, records, run

# PettingZoo gives these to each environment with a mask but its own, which it lists by name.
pytestmark = pytest.mark.filterwarnings("ignore:Observation:UserWarning")

KAGGLE_GAME = """
import pygame
from kaggle_environments import make
from solvecade.connect import Board
from solvecade.lab import kaggle_agent

assert pygame.IS_CE
for agents, size in (
    ([kaggle_agent("perfect"), "negamax"], (7, 6, 4)),
    (["random", kaggle_agent("minimax")], (9, 7, 5)),
):
    game = make("connectx", dict(zip(("columns", "rows", "inarow"), size)), debug=True)
    steps, board = game.run(agents), Board(*size)
    for number, step in enumerate(steps[1:]):
        board.push(step[number % 2].action)
        assert step[0].observation.board == board.to_numpy().ravel().tolist()
    print("Result:", *(seat.status for seat in steps[-1]), board.outcome().winner.symbol)
"""


@pytest.mark.parametrize("shape", [(7, 6, 4), (3, 9, 3), (26, 26, 5), (1, 1, 1), (2, 2, 5)])
def test_pettingzoos_own_api_test(shape, capsys):
    api_test(pettingzoo_env(*shape), num_cycles=200)
    assert "Passed API test" in capsys.readouterr().out


def test_pettingzoos_seed_and_render_tests():
    seed_test(pettingzoo_env)
    render_test(pettingzoo_env)
    (game := pettingzoo_env(render_mode="rgb_array")).reset()
    game.step(0)
    assert tuple(game.render()[-24, 24]) != tuple(game.render()[24, 24])


def test_each_observation_and_reward_is_that_of_connect_four_v3():
    rng, ours, theirs = (
        random.Random(1),
        pettingzoo_env(),
        pettingzoo.make("aec", "classic/connect_four_v3"),
    )
    assert ours.observation_space("player_0") == theirs.observation_space("player_0")
    for _ in range(60):
        ours.reset()
        theirs.reset()
        for agent in theirs.agent_iter():
            assert (ours.agent_selection, ours.last()[1:4]) == (agent, theirs.last()[1:4])
            for seat in theirs.possible_agents:
                np.testing.assert_equal(ours.observe(seat), theirs.observe(seat))
            action = None if any(theirs.last()[2:4]) else rng.randrange(7)  # It may be illegal.
            ours.step(action)
            theirs.step(action)
        assert not ours.agents


def test_a_missing_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "gymnasium", None)
    monkeypatch.delitem(sys.modules, "solvecade.lab.zoo", raising=False)
    with pytest.raises(ImportError, match=r"install .*pettingzoo"):
        pettingzoo_env()


def test_our_agent_reads_kaggles_row_0_as_the_top():
    observation = {"board": [0, 0, 0, 0, 0, 1, 0, 2, 0, 1, 1, 2], "mark": 2}
    column = kaggle_agent("greedy")(observation, {"columns": 4, "rows": 3, "inarow": 3})
    assert (type(column), column) == (int, 3)


def test_a_notebook_shows_the_board_that_was_analysed_with_its_scores():
    board = Board.from_moves("44")
    analysis = Solver().analyze(board)
    board.push(0)
    texts = [node.text for node in ElementTree.fromstring(analysis._repr_svg_()) if node.text]
    assert " ".join(texts[:-1]) == "O X 1 2 3 4 5 6 7 -3 -3 -2 +1 -2 -3 -3"
    assert texts[-1] == "X to move: X wins in 20 moves"
    assert list(dataclasses.asdict(analysis)) == ["bounds", "weak", "nodes", "seconds"]


@pytest.mark.slow
def test_a_game_in_the_real_kaggle_environments_and_its_negamax_in_our_match(tmp_path):
    """Its own environment is made with the manual's commands."""
    pins = re.findall(
        r"^(?:kaggle|pygame|numba|llvm).*\n", (ROOT / "constraints.txt").read_text(), re.M
    )
    (tmp_path / "pins").write_text("".join(pins))
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    python, manual = tmp_path / "env/bin/python", (ROOT / "docs/frameworks.md").read_text()
    [commands] = re.findall(r"```\n(pip install kaggle-environments.*?)```", manual, re.DOTALL)
    # Compiling 2 GB of packages, nearly all unused, would take longer than installing them.
    environment = os.environ | {"PIP_CONSTRAINT": str(tmp_path / "pins"), "PIP_COMPILE": "0"}
    for command in commands.splitlines():
        subprocess.run([python, "-m", *command.split()], cwd=ROOT, env=environment, check=True)
    played = subprocess.run(
        [python, "-c", KAGGLE_GAME], cwd=tmp_path, capture_output=True, text=True
    )
    assert re.findall("Result: (.*)", played.stdout) == ["DONE DONE X", "DONE DONE O"], (
        played.stderr
    )

    source = "from kaggle_environments.envs.connectx.connectx import negamax_agent"
    (tmp_path / "negamax.py").write_text(source)
    command = (
        f"connect match {tmp_path}/negamax.py random --games 4 --seed 1 --json --python {python}"
    )
    [result] = records(run(command))
    assert (result["forfeits"], result["wins"][0] >= 3) == ([0, 0], True)
