"""The solver beside its peers: one thread, no book, and the same positions in the same run."""

import argparse
import sys
from pathlib import Path
from typing import NamedTuple

from benchmarks import checkouts
from benchmarks.contestant import Contestant, our_command, take_turns
from benchmarks.positions import read_set, warm_up


class Workload(NamedTuple):
    size: str
    name: str
    count: int = 1000
    cutoff: float = 900
    with_bitbully: bool = False  # It would take many minutes over each of the others.
    connect: int = 4

    def __str__(self) -> str:
        return f"{self.size}/{self.name}" + f"/lines-of-{self.connect}" * (self.connect != 4)


WORKLOADS = (
    Workload("7x6", "empty"),
    Workload("7x6", "begin-hard", count=100),
    Workload("7x6", "begin-medium"),
    Workload("7x6", "middle-medium", with_bitbully=True),
    Workload("7x6", "begin-easy", with_bitbully=True),
    Workload("9x5", "middle-medium"),
    Workload("6x6", "empty"),
    Workload("8x5", "empty"),
    Workload("9x4", "empty"),
    Workload("9x5", "begin-easy", cutoff=100),
    Workload("10x6", "begin-easy", cutoff=100),
    *(Workload("7x6", "empty", cutoff=120, connect=connect) for connect in (5, 6, 7)),
)


def measure(
    workload: Workload, data: Path, peers: list[str], release: Path | None, all_bitbully: bool
) -> bool:
    """Print a row for each solver, and say whether all of the scores agreed."""
    size, (width, height) = workload.size, map(int, workload.size.split("x"))
    positions, expected = ["."], None
    if workload.name != "empty":
        positions, expected = read_set(data / size / f"{workload.name}.txt", width, height)
    commands = {Path(peer).name.format(size=size): [peer.format(size=size)] for peer in peers}
    if size == "7x6" and (workload.with_bitbully or all_bitbully):
        commands["bitbully"] = [sys.executable, "-m", "benchmarks.bitbully_solver"]
    first, command = (
        warm_up(width, height, workload.connect),
        our_command(size, 1, workload.connect),
    )
    ours = Contestant("solvecade", command, first)
    others = [
        Contestant(name, peer, first, workload.cutoff)
        for name, peer in commands.items()
        if workload.connect == 4
    ]
    if release:
        environment = checkouts.environment(release)
        others.append(Contestant(release.name, command, first, workload.cutoff, environment))
    take_turns([ours, *others], positions[: workload.count])

    right = True
    for solver in (ours, *others):
        wrong = sum(a != b for a, b in zip(solver.scores, expected or ours.scores, strict=False))
        right &= not wrong
        more = ">" * solver.cut_off
        print(
            f"| {workload} | {solver.name} | {len(solver.scores)} | {wrong} "
            f"| {more}{solver.seconds:.2f} | {more}{solver.seconds / ours.seconds:.1f} "
            f"| {more}{solver.nodes / 1e6:.1f} "
            f"| {solver.start_up:.2f} | {solver.peak_megabytes:.0f} |",
            flush=True,
        )
    return right


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder of test sets, such as 7x6/begin-hard.txt")
    parser.add_argument(
        "--peer", action="append", default=[], help="a solver's path; {size} becomes 7x6 and so on"
    )
    parser.add_argument("--checkout", type=checkouts.checkout, help="another one, as a peer")
    parser.add_argument(
        "--only", nargs="+", default=[""], help="the workloads with such names, as in 7x6/middle"
    )
    parser.add_argument(
        "--all-bitbully", action="store_true", help="run BitBully on the hard sets too"
    )
    options = parser.parse_args()
    print("| Workload | Solver | Solved | Wrong | Seconds | Ratio | M nodes | Start-up | MB |")
    chosen = [w for w in WORKLOADS if any(part in str(w) for part in options.only)]
    verdicts = [
        measure(w, options.data, options.peer, options.checkout, options.all_bitbully)
        for w in chosen
    ]
    sys.exit(0 if all(verdicts) else "some scores were wrong")
