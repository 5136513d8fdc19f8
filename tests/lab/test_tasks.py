"""Tasks for language models, their scores, and Inspect."""

import itertools
import json

import pytest

from benchmarks.tasks import rewards_on
from solvecade import lab
from solvecade.connect import Board, Solver
from tests.command import records, run_here

GAMES = ("connect", "mines", "mosaic", "hanoi")
MINES = {"game": "mines", "position": "5x3x3\n01HHH\n02HHH\n01HHH"}
MOSAIC = {"game": "mosaic", "position": "4..\n..2"}
HANOI = {"game": "hanoi", "position": "--from AA --to CC"}
WIN = {"game": "connect", "position": "414142"}


@pytest.mark.parametrize("game", GAMES)
def test_tasks_repeat_by_their_seed_and_the_right_answer_gets_1(game):
    tasks = records(run_here(f"tasks {game} --count 5 --seed 1"))
    assert tasks == [*itertools.islice(lab.make_tasks(game, seed=1), 5)]
    assert tasks[2] == next(lab.make_tasks(game, tier=3, seed=1))
    assert {lab.score(task, f"Let me think.\n{task['answer']}").reward for task in tasks} == {1}
    assert not any(lab.score(task, "I don't know.").readable for task in tasks)
    words = tasks[4]["position"].split() if game == "hanoi" else [tasks[4]["position"]]
    if game in ("connect", "hanoi"):
        assert run_here(f"{game} solve", *words).returncode == 0


@pytest.mark.parametrize(
    ("task", "text", "correct"),
    [
        (WIN, "4", True),
        (WIN, "In Connect 4, I play **column four**.", True),
        (WIN, "Column 1 is tempting, but so is 2.\n\n**Final answer:** 4\nIt beats 3.", True),
        (WIN, "Not 1. The final answer is $\\boxed{4}$.", True),
        (WIN, "<think>Final answer: 2</think><answer>4</answer>", True),
        (WIN, "Final answer:\n4", True),
        (WIN, "Final answer: 9", False),
        (WIN, "Final answer: 3 or 4", None),
        (WIN, "Final answer: 3\nWait. Final answer: 4", None),
        (WIN, "Column 3 loses, so I play column 4.", None),
        (WIN, "The columns have a total of 4 turns, from left to right.", None),
        (WIN, "Column 4 is weak.\nFinal answer: I resign.", None),
        (WIN, "I would go for the 4th column here.", True),
        (WIN, "<think>It must be 4, or", None),
        (MINES, "Final answer: column 3, row 2", True),
        (MINES, "The 2 at (2, 2) decides it.\nFinal answer: Row 2, Column 3.", True),
        (MINES, "(3,2)", True),
        (MINES, "Final answer: column 3, row 1", False),
        (MINES, "Final answer: column 1, row 1", False),
        (MINES, "(3, 2) or (4, 1)", None),
        (MOSAIC, "Try\n111\n000\nNo.\nFinal answer:\n```\n1 1 0\n1 1 0\n```", True),
        (MOSAIC, "[[1, 1, 0], [1, 1, 0]]", True),
        (MOSAIC, "Row 1: ##.\nRow 2: ##.", True),
        (MOSAIC, "110\n111", False),
        (MOSAIC, "110\n110\nor\n011\n011", None),
        (HANOI, "1. Move disk 1 from A to B\n2. Move disk 2 from A to C\n3. B -> C", True),
        (HANOI, "A C\nA C", False),
    ],
)
def test_free_text_is_read_as_a_person_would_or_not_at_all(task, text, correct):
    found = lab.score(task, text)
    assert (found.correct, found.readable) == (correct, correct is not None)
    assert (found.reward == 1, found.first_error is None) == (bool(correct),) * 2


def test_a_near_miss_gets_part_of_the_reward():
    assert [lab.score(HANOI, text).reward for text in ("A B\nA C", "A B", "B A")] == [
        0.3333, 0.1667, 0,
    ]  # fmt: skip
    assert [lab.score(MINES, cell).reward for cell in ("4 1", "3 1")] == [0.25, 0]
    assert [lab.score(MOSAIC, rows).reward for rows in ("110\n111", "111\n111")] == [0.25, 0]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_tiers_get_harder_and_no_lazy_answer_pays(game):
    rewards = [rewards_on([*lab.make_tasks(game, 100, tier=tier, seed=1)]) for tier in (1, 3, 5)]
    assert rewards[0][0] > rewards[1][0] > rewards[2][0]
    assert all(constant < at_random + 0.13 for _, at_random, constant in rewards)


def test_answers_are_scored_from_files_and_a_models_text_stays_text(tmp_path):
    tasks, answers, page = (tmp_path / name for name in ("tasks", "answers", "report.html"))
    tasks.write_text(run_here("tasks hanoi --count 5 --tier 1 --seed 1").stdout)
    first, second, third, fourth, _ = map(json.loads, tasks.read_text().splitlines())
    lines = [
        {"id": first["id"], "text": "Hmm. # \n" * 20_000 + first["answer"]},
        {"id": second["id"], "text": "<script>alert()</script>"},
        {"id": third["id"], "text": "A A"},
        {"id": fourth["id"], "text": None},
    ]
    answers.write_text("\r\n".join(map(json.dumps, lines)), encoding="utf-16")
    done = run_here("score --json --report", page, tasks, answers)
    assert [own["correct"] for own in records(done)] == [True, None, False]
    assert (done.returncode, "line 4: it has no text" in done.stderr) == (1, True)
    assert "no answer for 1 task" in done.stderr
    assert ("<script" in page.read_text(), "&lt;script" in page.read_text()) == (False, True)
    assert " 50.0% " in run_here("score", tasks, answers).stdout


def inspected(task, reply, folder, **arguments):
    """The figures of a run with Inspect's mock model."""
    import inspect_ai
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    def answer(messages, *_):
        output = ModelOutput.from_content("mockllm/model", reply(messages[-1].text))
        output.usage = ModelUsage()  # Or the mock downloads a tokeniser, to count with.
        return output

    model = get_model("mockllm/model", custom_outputs=answer, memoize=False)
    options = {"task_args": arguments, "log_dir": str(folder), "display": "none"}
    [log] = inspect_ai.eval(f"solvecade/{task}", model, **options)
    return {name: own.value for name, own in log.results.scores[0].metrics.items()}


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_in_inspect_a_failed_request_or_an_unread_reply_is_no_wrong_answer(game, tmp_path):
    first, second = lab.make_tasks(game, 2, seed=1)
    replies = {first["prompt"]: first["answer"], second["prompt"]: "?"}  # The third one fails.
    found = inspected(game, replies.__getitem__, tmp_path, count=3)
    assert found == {"reward": 0.5, "readable": 0.5, "correct": 1}
    scores = records(run_here("score --json", *tmp_path.glob("*.eval")))
    assert [own["correct"] for own in scores] == [True, None]


@pytest.mark.slow
def test_in_inspect_each_move_of_a_whole_game_is_judged(tmp_path):
    def perfect(prompt):
        cells = [".XO".index(cell) for cell in prompt.split("\n\n")[1].split()[:42]]
        return str(Solver().analyze(Board.from_grid(cells, width=7, height=6)).best[0] + 1)

    found = inspected("connect_games", perfect, tmp_path, games=2)
    assert (found["points"], found["finished"], found["correct"]) == (1, 1, 1)
    found = inspected("connect_games", lambda _: "?", tmp_path, games=1)
    assert found == {"finished": 0, "reward": 0, "readable": 0}
