import itertools
import threading

import numpy
import pytest

from solvecade.connect import Board, Solver
from solvecade.connect.engine.assets import own_path
from solvecade.connect.engine.network_layout import NetworkLayout
from solvecade.connect.engine.training import samples as sampling
from solvecade.connect.engine.training.fitting import Network
from solvecade.connect.shape import Shape
from tests.command import run

pytestmark = pytest.mark.slow

SHAPE = Shape(6, 5, 4)


def trained(samples):
    network = Network(NetworkLayout(SHAPE), numpy.random.default_rng(1))
    network.fit(samples, 20, lambda done, total: None)
    return network


def make(count, weights=b""):
    return sampling.make_samples(
        sampling.Openings(SHAPE, range(2, 8)), count, "test", weights, threading.Event()
    )


def test_the_gradient_is_the_slope_of_the_loss():
    samples = make(100)
    network = trained(samples)
    weights, gradient = network.weights.copy(), numpy.zeros_like(network.weights)
    network.judge(samples, gradient)
    offsets = [offset // 2 for offset in NetworkLayout(SHAPE).offsets.values()]
    for start, end in itertools.pairwise(offsets):
        step = numpy.zeros_like(gradient)
        step[start:end] = 0.002 * gradient[start:end] / numpy.linalg.norm(gradient[start:end])
        losses = []
        for network.weights in (weights + step, weights - step):
            losses.append(network.judge(samples, gradient.copy())[0])
        assert (losses[0] - losses[1]) / 2 == pytest.approx(float(gradient @ step), rel=0.05)


def test_the_kernels_integers_rank_moves_as_the_trainers_floats_do(monkeypatch):
    network, orders, record = trained(make(500)), {}, sampling._Sampler._record

    def note_order(sampler, index, *rest):
        orders[index] = record(sampler, index, *rest)
        return orders[index]

    monkeypatch.setattr(sampling._Sampler, "_record", note_order)
    samples = make(500, network.to_bytes())
    ranks = network.judge(samples, network.weights.copy())[1]
    assert (
        numpy.mean([orders[index][0] == best for index, best in enumerate(ranks.argmax(1))]) > 0.97
    )


def test_a_sample_and_its_mirror_image_know_the_same_of_each_move():
    layout = NetworkLayout(SHAPE)
    openings = sampling.Openings(SHAPE, range(9))
    rows = sampling.make_samples(openings, 3000, "mirror", b"", threading.Event()).rows
    moves = rows[:, : SHAPE.width * layout.move_rows].reshape(len(rows), SHAPE.width, -1)
    from_the_table = moves[:, :, 5:8]
    assert (from_the_table[:, :, 2] > layout.move_inputs["work"]).any()
    assert (from_the_table[::2] == from_the_table[1::2, ::-1]).all()


def test_one_seeded_command_trains_another_shape_and_the_solver_then_uses_it(tmp_path):
    by_hand = Solver(threads=1).solve(Board(6, 5))
    command = "connect train --size 6x5 --samples 60000 --discs 0-8 --seed 3"
    assert run(command).returncode == 0
    learned = Solver(threads=1).solve(Board(6, 5))
    assert learned.score == by_hand.score == 0
    assert learned.nodes < by_hand.nodes
    for cached in sorted(tmp_path.rglob("samples/*.bin"))[::2]:  # As if it had been killed.
        cached.unlink()
    run(f"{command} --threads 1 --output", tmp_path / "again")
    assert (tmp_path / "again").read_bytes() == own_path("network", SHAPE).read_bytes()


def test_refining_starts_from_the_given_weights_and_samples_come_from_proofs_too():
    weights = trained(make(300)).to_bytes()
    network = Network(NetworkLayout(SHAPE), numpy.random.default_rng(2))
    network.start_from(weights)
    assert network.to_bytes() == weights
    openings = sampling.Openings(SHAPE, range(2, 8), in_a_proof=True)
    rows, costs = sampling.make_samples(openings, 300, "proof", weights, threading.Event())
    layout = NetworkLayout(SHAPE)
    position, first_target = (
        rows[:, SHAPE.width * layout.move_rows :],
        layout.position_inputs["target"],
    )
    targets = position[(position >= first_target) & (position < layout.position_inputs["horizon"])]
    assert {*targets.tolist()} == {first_target + SHAPE.area // 2 + 1 + target for target in (0, 1)}
    assert ((costs > 0).sum(axis=1) > 1).all()
