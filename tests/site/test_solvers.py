"""The solvers in WebAssembly, beside the same solvers here."""

import json
import random

import pytest

from benchmarks import site_workload as work
from benchmarks.positions import random_opening, read_set, text_of
from solvecade import mosaic
from solvecade.connect.players.names import LEVELS
from tests.browser.driver import Tab
from tests.connect.positions import PUBLISHED, published
from tests.site.hosting import Host, wait_until_loaded


@pytest.fixture(scope="module")
def on_the_site(chromium):
    with Host() as host, chromium.new_context() as context:
        wait_until_loaded(tab := Tab(context, host.url))
        yield lambda *call: work.run_in_worker(tab.page, *call)


@pytest.mark.parametrize(
    ("size", "name"),
    [("7x6", "middle-medium"), ("7x6", "begin-easy"), ("9x5", "middle-easy"), ("10x6", "end-easy")],
)
def test_the_published_scores_are_found_with_the_native_node_counts(on_the_site, size, name):
    shape = [*map(int, size.split("x")), 4]
    games, scores = (part[:200] for part in read_set(published(size, name), *shape[:2]))
    found = on_the_site(work.solve, shape, games)
    assert found["scores"] == scores
    assert found["nodes"] == work.solve(shape, games)["nodes"]


@pytest.mark.parametrize("shape", [(8, 7, 4), (9, 7, 4), (9, 6, 5), (5, 4, 3), (20, 7, 7)], ids=str)
def test_tuned_and_general_kernels_make_the_native_search(on_the_site, shape):
    rng, discs = random.Random(1), shape[0] * shape[1] // 2
    games = [text_of(random_opening(rng, discs, *shape)) for _ in range(3)]
    assert on_the_site(work.probe, shape, games) == work.probe(shape, games)


@pytest.mark.parametrize("shape", [(11, 10, 4), (15, 15, 4), (20, 20, 4), (26, 26, 4)], ids=str)
def test_on_a_huge_board_perfect_finds_a_win_and_outlives_a_deep_search(on_the_site, shape):
    """A proof from the empty board would go deeper than a worker's stack does."""
    _, winning = on_the_site(work.choose, "perfect", shape, [".", "4,4,5,5"], 1.0)
    assert winning in (2, 5)


def test_a_seeded_level_plays_the_same_moves_as_here(on_the_site):
    games = [text_of(random_opening(random.Random(seed), 16)) for seed in range(6)]
    for name in LEVELS.values():
        call = name, [7, 6, 4], games, None
        assert on_the_site(work.choose, *call) == work.choose(*call), name


def test_the_chances_of_mines_are_the_published_ones(on_the_site):
    if not (path := PUBLISHED.parent / "mines" / "probabilities.jsonl").exists():
        pytest.skip("the published chances are not beside the project")
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    found = on_the_site(work.chances_of_mines, [row["position"] for row in rows])
    for chances, row in zip(found, rows, strict=True):
        for ours, theirs in zip(chances, row["probabilities"], strict=True):
            assert ours == pytest.approx(theirs, abs=1e-9)


def test_the_site_has_all_of_python_that_the_arcade_imports(on_the_site):
    assert on_the_site(work.import_everything) > 150


def test_graded_and_daily_boards_are_the_same_as_here(on_the_site):
    graded = work.lay_graded("expert", "evil", 3)["boards"]
    assert on_the_site(work.lay_graded, "expert", "evil", 3)["boards"] == graded
    assert on_the_site(work.daily_boards, "2027-03-01") == work.daily_boards("2027-03-01")


def test_a_mosaic_that_needs_a_search_is_solved(on_the_site):
    puzzle = mosaic.generate(7, 7, logic="hard", seed=1)
    assert on_the_site(work.solve_mosaic, str(puzzle)) == [mosaic.solve(puzzle).solution, True]
