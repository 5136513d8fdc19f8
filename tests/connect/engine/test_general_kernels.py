"""A kernel that reads its shape at run time makes the same search as one that is tuned for it."""

import random

import pytest

from solvecade.connect.engine import compiled
from solvecade.connect.engine.engine import Engine, Options
from solvecade.connect.engine.root import Bounds, narrow
from solvecade.connect.engine.searcher import Searcher
from solvecade.connect.engine.weights import find_weights
from solvecade.connect.position import random_position
from solvecade.connect.shape import LARGEST, Shape
from solvecade.core.limit import Deadline
from solvecade.core.native.kernels import kernel_for


def searcher_with(recipe_for, shape, **options):
    network = find_weights(shape)
    kernel = kernel_for(recipe_for(shape, learned=network is not None))
    kernel.wait(Deadline())
    return Searcher(shape, kernel, megabytes=8, network=network, **options), kernel


def work_of(searcher, shape):
    rng, found = random.Random(1), []
    for discs in range(shape.area // 4, shape.area // 2, max(1, shape.area // 20)):
        if not (position := random_position(shape, discs, rng)).winning_cells():
            bound = searcher.probe(position, 1, Deadline(), budget=30_000)
            guess = searcher.estimate(position, 2, (-9999, 9999), Deadline())
            found.append((bound, guess, searcher.nodes))
    return found


@pytest.mark.parametrize(
    "shape",
    [Shape(), *(pytest.param(Shape(*s), marks=pytest.mark.slow) for s in ((9, 6, 5), (12, 10, 4)))],
    ids=str,
)
def test_both_kernels_give_the_same_answers_with_the_same_nodes(shape):
    tuned, general = (
        work_of(searcher_with(recipe_for, shape)[0], shape)
        for recipe_for in (compiled.tuned_recipe, compiled.general_recipe)
    )
    assert tuned == general
    assert tuned[-1][-1] > 1000


def test_a_tuned_kernel_takes_over_in_the_middle_of_a_search():
    shape, calls = Shape(), []
    alone, tuned = searcher_with(compiled.tuned_recipe, shape)

    def successor(seconds):
        calls.append(seconds)
        return tuned if len(calls) == 5 else None

    relay, _ = searcher_with(compiled.general_recipe, shape, successor=successor)
    found = [Bounds.by_the_rules(random_position(shape, 12, random.Random(3))) for _ in range(2)]
    for searcher, bounds in zip((alone, relay), found, strict=True):
        narrow(searcher, bounds, Deadline())
    assert (found[0], alone.nodes, len(calls)) == (found[1], relay.nodes, 5)


def test_new_sizes_need_no_compiler_once_the_general_kernel_is_cached(monkeypatch):
    Engine(Shape(3, 3, 3), Options()).searcher(Deadline())
    monkeypatch.delattr("solvecade.core.native.kernels._run_the_compiler")
    for shape in (Shape(2, 9, 3), Shape(11, 3, 6), Shape(13, 2, 4)):
        assert Engine(shape, Options()).searcher(Deadline())


def test_the_site_ships_a_kernel_for_every_size():
    shipped = {recipe.site_file_name for recipe in compiled.site_recipes()}
    sides = range(1, LARGEST + 1)
    for shape in (Shape(width, height, 5) for width in sides for height in sides):
        assert compiled.general_recipe(shape, learned=False).site_file_name in shipped
