"""Who wins an empty board: the solver beside its peers, each with one thread and no book."""

import argparse
import sys

from benchmarks import checkouts
from benchmarks.contestant import Contestant, our_command, take_turns
from benchmarks.positions import warm_up

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", default=["10x4", "9x5"])
    parser.add_argument("--peer", help="a solver that finds only the sign; {size} becomes 10x4")
    parser.add_argument("--checkout", type=checkouts.checkout, help="another one, as a peer")
    parser.add_argument("--cutoff", type=float, default=900, help="the most seconds for a peer")
    options = parser.parse_args()
    print("| Board | Solver | Sign | Seconds | Ratio | M nodes |")
    for size in options.sizes:
        first = warm_up(*map(int, size.split("x")))
        command = [*our_command(size, threads=1), "--weak", "--memory", "4096"]
        solvers = [ours := Contestant("solvecade", command, first)]
        if folder := options.checkout:
            environment = checkouts.environment(folder)
            solvers.append(Contestant(folder.name, command, first, options.cutoff, environment))
        if options.peer:
            solvers.append(
                Contestant("peer", [options.peer.format(size=size)], first, options.cutoff)
            )
        take_turns(solvers, ["."])
        for solver in solvers:
            more, ratio = ">" if solver.cut_off else "", solver.seconds / ours.seconds
            print(
                f"| {size} | {solver.name} | {solver.scores} | {more}{solver.seconds:.1f} "
                f"| {more}{ratio:.1f} | {solver.nodes / 1e6:.0f} |",
                flush=True,
            )
        if any(solver.scores not in ([], ours.scores) for solver in solvers):
            sys.exit("the solvers disagree")
