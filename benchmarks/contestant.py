"""A solver in a process of its own, which reads a position a line and answers each with a line."""

import json
import queue
import subprocess
import sys
import threading
import time
from pathlib import Path

SOLVECADE = [sys.executable, "-m", "solvecade"]


def our_command(size: str, threads: int, connect: int = 4) -> list[str]:
    flags = f"--size {size} --connect {connect} --threads {threads}"
    return [*SOLVECADE, *f"connect solve --input - --json --no-book {flags}".split()]


class Contestant:
    """An answer is our JSON, or `MOVES SCORE`, which may be followed by the nodes searched.

    `warm_up` is answered first, and the time until then counts as start-up.
    """

    def __init__(
        self,
        name: str,
        command: list[str],
        warm_up: str,
        cutoff: float = 1e6,
        environment: dict[str, str] | None = None,
    ) -> None:
        self.name, self._cutoff = name, cutoff
        self.scores: list[int] = []
        self.seconds, self.nodes, self.cut_off = 0.0, 0, False
        self._answers: queue.SimpleQueue[str] = queue.SimpleQueue()
        started = time.perf_counter()
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            bufsize=1,
            env=environment,
        )
        threading.Thread(target=self._listen, daemon=True).start()
        self._send([warm_up])
        self._receive(600)
        self.start_up = time.perf_counter() - started

    def solve(self, positions: list[str]) -> None:
        """Add these to its totals, unless it has run out of time."""
        if self.cut_off:
            return
        started = time.perf_counter()
        self._send(positions)
        try:
            for _ in positions:
                score, nodes = self._receive(
                    self._cutoff - self.seconds - (time.perf_counter() - started)
                )
                self.scores.append(score)
                self.nodes += nodes
        except queue.Empty:
            self.cut_off = True
            self.close()
        self.seconds += time.perf_counter() - started

    def close(self) -> None:
        """End the process, noting its peak memory where the system tells it."""
        if self._process.poll() is None:
            status = Path(f"/proc/{self._process.pid}/status")
            fields = status.read_text().split() if status.exists() else ["VmHWM:", "nan"]
            self.peak_megabytes = float(fields[fields.index("VmHWM:") + 1]) / 1024
            self._process.kill()
            self._process.wait()

    def _send(self, positions: list[str]) -> None:
        assert self._process.stdin
        self._process.stdin.write("".join(f"{moves}\n" for moves in positions))

    def _receive(self, seconds: float) -> tuple[int, int]:
        line = self._answers.get(timeout=max(0, seconds))
        if not line:
            raise SystemExit(f"{self.name} ended without answering")
        if line.startswith("{"):
            record = json.loads(line)
            return record["score"], record["nodes"]
        _, score, nodes, *_ = (*line.split(), 0)
        return int(score), int(nodes)

    def _listen(self) -> None:
        for line in self._process.stdout or ():
            self._answers.put(line)
        self._answers.put("")


def take_turns(contestants: list[Contestant], positions: list[str]) -> None:
    """Solve a tenth each in turn, so that a noisy spell on the machine falls on all of them."""
    step = -(-len(positions) // 10)
    try:
        for start in range(0, len(positions), step):
            for contestant in contestants:
                contestant.solve(positions[start : start + step])
    finally:
        for contestant in contestants:
            contestant.close()
