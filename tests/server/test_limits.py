"""Past each limit there is a refusal that names it, and the others play on."""

import contextlib
import json

import pytest
from websockets.exceptions import ConnectionClosed

from solvecade.server import limits
from tests.command import ROOT
from tests.server.serving import Line, friends_at, owner_of, take_turns, visitor_to


@pytest.fixture
def others(served):
    pair = friends_at(served)
    yield pair
    assert take_turns(*pair, "45")[0]["picture"]["rows"][-1] == "...XO.."


def closing_of(line):
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            line.hear()
    return closed.value.rcvd


def test_the_manual_states_each():
    manual = (ROOT / "docs" / "browser.md").read_text().partition("## Limits")[2]
    figures = {name: value for name, value in vars(limits).items() if name.isupper()}
    figures["MESSAGE_BYTES"] //= 1024
    assert [name for name, value in figures.items() if f" {value} " not in manual] == []


def test_the_size_of_a_message(served, others):
    line = owner_of(served).go("")
    assert "clipboard" in line.send("paste", text=" " * (limits.MESSAGE_BYTES - 100))
    line.socket.send(" " * (limits.MESSAGE_BYTES + 1))
    assert closing_of(line).code == 1009


def test_the_rate(others):
    line = visitor_to(others[0]["invitation"]["local"])
    with contextlib.suppress(ConnectionClosed):
        for number in range(2 * limits.BURST):
            line.socket.send(json.dumps({"type": "look", "id": number, "is_seen": True}))
    assert "messages a second" in closing_of(line).reason


def test_watchers_cannot_crowd_out_a_player(served, others):
    host, guest = others
    watchers = [visitor_to(host["invitation"]["local"]) for _ in range(limits.PARTY_PAGES)]
    assert "this game is full" in closing_of(Line(served.url, "", guest.query)).reason.lower()
    assert guest.again()["seat"] == 1
    assert watchers[-1]["seat"] is None


def test_open_games(served, others):
    lines = [owner_of(served).start("hanoi").act("A C") for _ in range(limits.OWNERS_TABLES)]
    late = owner_of(served).go("new/hanoi")
    refusal = late.attempt("play") or late.until(lambda _: late.notices).notices[0]
    assert f"{limits.OWNERS_TABLES} games and reviews are open" in refusal
    place, table = lines[0]["place"], lines[0]["table"]
    lines[0].go("")
    late.start("hanoi").go("")
    assert lines[0].go(place, table)["picture"]["disks"] == [2, 0, 0]
    assert lines[0]["table"] != table


def test_solvers_at_work(served, others):
    lines = [owner_of(served).start("hanoi", {"disks": "9"}) for _ in range(limits.SOLVERS + 1)]
    late, *busy = (line.until(lambda fields: not fields["is_thinking"]) for line in lines)
    for line in busy:
        line.act("solve")
    assert "solvers are at work" in late.attempt("hint")
    late.act("A B")
    pasting = owner_of(served).go("")
    pasting.send("paste", text="1212121")
    assert "solvers are at work" in pasting["words"]
    busy[0].act("solve").go("")
    late.act("hint")


@pytest.mark.slow
def test_invitations_and_pages(served, others):
    hosts = [owner_of(served).start("friend") for _ in range(limits.INVITATIONS - 1)]
    hosts.append(owner_of(served).go("new/friend"))
    assert "invitations are open" in hosts[-1].attempt("play")
    links = [host["invitation"]["local"] for host in hosts[:-1]]
    guests = [visitor_to(link) for link in (links * 3)[: limits.GUESTS_PAGES - 1]]
    assert "server is full" in closing_of(Line(served.url, "", guests[-1].query)).reason
    hosts += [owner_of(served).go("") for _ in range(limits.OWNERS_PAGES - len(hosts) - 1)]
    assert "server is full" in closing_of(owner_of(served)).reason
