"""`connect label`: two workers against one, and its memory as the positions grow tenfold."""

import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.contestant import SOLVECADE


def label(flags: str) -> tuple[float, float]:
    """Its seconds, start-up included, and the most megabytes that all of its processes held."""
    with tempfile.TemporaryDirectory() as folder:
        output = str(Path(folder) / "labels.jsonl")
        command = [
            *SOLVECADE,
            "connect",
            "label",
            *flags.split(),
            "--seed",
            "1",
            "--output",
            output,
        ]
        started, peak = time.perf_counter(), 0
        process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            try:
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
                process.wait(0.25)
            except (psutil.NoSuchProcess, psutil.TimeoutExpired):
                continue
        assert process.wait() == 0
        return time.perf_counter() - started, peak / 2**20


if __name__ == "__main__":
    label("--random 1")  # It may need compiling.
    ratios = []
    for _ in range(3):
        # Each worker has the same table either way, as its size tells on the speed.
        one, two = (label(f"--random 2000 --jobs {n} --memory {64 * n}")[0] for n in (1, 2))
        print(f"2,000 positions: {one:.1f} s on one worker, {two:.1f} s on two", flush=True)
        ratios.append(one / two)
    print(f"The median ratio is {statistics.median(ratios):.2f}")
    peaks = []
    for count in (10_000, 100_000):
        seconds, peak = label(f"--random {count} --discs 16-30 --jobs 2 --memory 8")
        print(f"{count:,} positions: {peak:.1f} MB, in {seconds:.0f} s", flush=True)
        peaks.append(peak)
    print(f"The peak grew by {peaks[1] / peaks[0] - 1:.1%}")
