"""Every score in every published set, without the book."""

import argparse
import os
import sys
from pathlib import Path

from benchmarks.contestant import Contestant, our_command
from benchmarks.positions import read_set, warm_up

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder of test sets, such as 7x6/begin-hard.txt")
    options = parser.parse_args()
    paths, all_wrong = sorted(options.data.glob("*x*/*.txt")), 0
    for path in paths:
        size, (width, height) = path.parent.name, map(int, path.parent.name.split("x"))
        positions, expected = read_set(path, width, height)
        command = our_command(size, os.cpu_count() or 1)
        ours = Contestant("solvecade", command, warm_up(width, height))
        ours.solve(positions)
        ours.close()
        wrong = sum(a != b for a, b in zip(ours.scores, expected, strict=True))
        all_wrong += wrong
        print(
            f"{size} {path.stem}: {wrong} wrong of {len(expected)}, in {ours.seconds:.1f} s",
            flush=True,
        )
    sys.exit("no sets were found" if not paths else "some scores were wrong" if all_wrong else 0)
