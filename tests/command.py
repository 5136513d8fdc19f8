"""Running the real command: through pipes, on a terminal, or for speed, in this process."""

import contextlib
import io
import json
import os
import pty
import re
import select
import subprocess
import sys
import time
import warnings
from pathlib import Path
from unittest import mock

ROOT = Path(__file__).parents[1]
COMMAND = [sys.executable, "-m", "solvecade"]


def run(*arguments, stdin="", cwd=ROOT):
    """The first argument is split at spaces."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    words = [*arguments[0].split(), *map(str, arguments[1:])]
    done = subprocess.run([*COMMAND, *words], input=data, capture_output=True, cwd=cwd, timeout=900)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    assert "a fault in Solvecade" not in done.stderr
    return done


def run_here(*arguments, stdin=""):
    """As `run`, but much quicker. Only a prompt reads `stdin`."""
    from solvecade.cli.main import main
    from solvecade.terminal.console import Console

    words = [*arguments[0].split(), *map(str, arguments[1:])]
    with (
        mock.patch.object(sys, "argv", ["solvecade", *words]),
        mock.patch.object(Console, "_keyboard", io.BytesIO(stdin.encode())),
        mock.patch.dict(os.environ, SOLVECADE_DEBUG="1"),
        mock.patch("os.isatty", return_value=False),
        contextlib.redirect_stdout(io.StringIO()) as out,
        contextlib.redirect_stderr(io.StringIO()) as errors,
        warnings.catch_warnings(),
    ):
        try:
            main()
        except SystemExit as end:
            status = end.code or 0
    return subprocess.CompletedProcess(words, status, out.getvalue(), errors.getvalue())


def typed(arguments, *entries):
    """What the command prints as these lines are typed. It must end well."""
    done = run_here(arguments, stdin="".join(f"{entry}\n" for entry in entries))
    assert (done.returncode, done.stderr) == (0, "")
    assert "\x1b" not in done.stdout
    return done.stdout


def records(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


@contextlib.contextmanager
def started(arguments, **streams):
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
    with subprocess.Popen([*COMMAND, *arguments.split()], cwd=ROOT, **streams) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_until(condition):
    give_up = time.monotonic() + 120
    while not (value := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.02)
    return value


class Screen:
    def __init__(self, process, descriptor):
        self.process, self._descriptor = process, descriptor
        self.raw, self._seen = "", 0

    @property
    def text(self):
        return re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]|\r", "", self.raw)

    def type(self, keys):
        os.write(self._descriptor, keys.encode())

    def expect(self, wanted):
        """Wait for this text, and give everything up to it since the last call."""
        while (found := self.text.find(wanted, self._seen)) < 0:
            assert select.select([self._descriptor], [], [], 120)[0], self.text
            try:
                self.raw += os.read(self._descriptor, 65536).decode(errors="replace")
            except OSError:
                raise AssertionError(f"ended without {wanted!r}:\n{self.text}") from None
        start, self._seen = self._seen, found + len(wanted)
        return self.text[start : self._seen]


@contextlib.contextmanager
def on_a_terminal(arguments):
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm-256color"}
    with started(arguments, stdin=theirs, stdout=theirs, stderr=theirs, env=environment) as process:
        os.close(theirs)
        try:
            yield Screen(process, ours)
        finally:
            os.close(ours)
