"""What a page may send, and what it is sent."""

import base64
import json

import pytest

from solvecade.app.messages import OpenFile, Press
from solvecade.core.errors import InputError
from solvecade.server import wire
from tests.app.driver import Person
from tests.server.serving import changed, parts_of


def read(reader, kind, **fields):
    return reader.read(json.dumps({"type": kind, "id": 1, **fields}))


def read_part(reader, start, part, size=6):
    text = base64.b64encode(part).decode()
    return read(reader, "FilePart", name="a.rawvf", size=size, start=start, part=text)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("Tick", {}),
        ("Animating", {"seconds": 999}),
        ("Resize", {"rows": 10**9}),
        ("OpenFile", {"name": "a.rawvf", "content": "AAAA"}),
        ("Press", {"name": "4", "stamp": None}),
    ],
)
def test_a_page_cannot_send_what_only_a_host_may(kind, fields):
    with pytest.raises(InputError, match="can't be read"):
        read(wire.Reader(takes_files=True), kind, **fields)


def test_a_move_with_no_stamp_is_refused():
    press = read(wire.Reader(takes_files=True), "Press", name="A C")
    assert press == Press("A C", "")
    with pytest.raises(InputError, match="too late"):
        Person("server").start("hanoi").send(press)


def test_a_file_is_put_together_and_one_that_is_too_big_or_has_a_gap_is_refused():
    reader = wire.Reader(takes_files=True)
    assert read_part(reader, 0, b"abc") is None
    assert read_part(reader, 3, b"def") == OpenFile("a.rawvf", b"abcdef")
    with pytest.raises(InputError, match="was lost"):
        read_part(reader, 3, b"def")
    with pytest.raises(InputError, match="larger than the limit"):
        read_part(reader, 0, b"abc", size=5 << 20)


def test_the_changes_always_add_up_to_the_whole_screen():
    person, writer, screen = Person("server"), wire.Writer(), None

    def check():
        nonlocal screen
        for path, value in json.loads(writer.update(person.screen, []))["changes"]:
            screen = changed(screen, path, value)
        assert json.loads(wire.Writer().update(person.screen, []))["changes"] == [[[], screen]]

    for address in ("", "history", "scores", "help", "help/hanoi", "new/hanoi", "new/mines"):
        person.go(address)
        check()
    assert {"Setting", "Submit"} <= {block["type"] for block in parts_of(screen, "type")}
    for name in ("play", "r 4 4", "hint", "step", "undo", "new"):
        person.press(name)
        check()


def test_a_step_in_a_long_replay_does_not_send_its_moves_again():
    person, writer = Person("server"), wire.Writer()
    person.start("hanoi").press(*["A B", "B C", "C A"] * 30).go("replay/1")
    whole = writer.update(person.screen, [])
    step = writer.update(person.press("next").screen, [])
    assert len(step) < len(whole) / 10
