"""What holds for the options and the output of every command."""

import sys

import pytest
import typer.main

from solvecade.app.catalog import GAMES
from solvecade.cli.main import _app_for
from solvecade.core.errors import InputError
from tests.command import run, started


def commands_in(command, words=()):
    yield words, command
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands_in(inner, (*words, name))


def test_no_option_of_any_command_drops_a_value(monkeypatch):
    monkeypatch.setenv("_SOLVECADE_COMPLETE", "")  # Every command is loaded.
    root, checked = typer.main.get_command(_app_for([])), set()
    for words, command in commands_in(root):
        for option in command.params:
            if option.param_type_name == "option" and not (option.is_flag or option.multiple):
                with pytest.raises(InputError, match="takes one value, but was given '1' and '2'"):
                    command.make_context("x", [option.opts[0], "1", f"{option.opts[-1]}=2"])
                checked.add(words[:1])
    assert checked >= {(), ("serve",), *((game.kind,) for game in GAMES)}


def test_two_values_for_an_option_get_a_message_and_the_same_value_twice_does_not():
    done = run("mines bench --games 3 --games 4")
    assert (done.returncode, "'3' and '4'" in done.stderr) == (2, True)
    assert "after the command" in run("--seed 1 mines bench --seed 2").stderr
    assert run("hanoi solve --disks 1 --disks 1").returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
@pytest.mark.parametrize("disks", [1, 14])
def test_a_full_disk_under_standard_output_is_named(disks):
    with (
        open("/dev/full", "w") as full,
        started(f"hanoi solve --disks {disks}", stdout=full) as job,
    ):
        errors = job.stderr.read().decode()
        assert job.wait() == 2
    assert errors == "error: can't write standard output: No space left on device\n"
