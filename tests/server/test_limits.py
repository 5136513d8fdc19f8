"""Past each limit there is a refusal that names it, and the others play on."""

import contextlib
import json

import pytest
from websockets.exceptions import ConnectionClosed

from solvecade.app import registry
from solvecade.server import limits
from tests.command import ROOT
from tests.server.serving import Line, friends_at, owner_of, take_turns, visitor_to


@pytest.fixture
def others(served):
    pair = friends_at(served)
    yield pair
    assert take_turns(*pair, "45")[0]["contents"]["rows"][-1] == "...XO.."


def closing_of(line):
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            line.hear()
    return closed.value.rcvd


def test_the_manual_states_each():
    manual = (ROOT / "docs" / "browser.md").read_text().partition("## Limits")[2]
    figures = {name: value for name, value in vars(limits).items() if name.isupper()}
    figures |= {name: value for name, value in vars(registry).items() if name.startswith("MOST_")}
    figures["MESSAGE_BYTES"] //= 1024
    assert [name for name, value in figures.items() if f" {value} " not in manual] == []


def test_the_size_of_a_message(served, others):
    line = owner_of(served).go("")
    assert "clipboard" in line.send("Paste", text=" " * (limits.MESSAGE_BYTES - 100))
    line.socket.send(" " * (limits.MESSAGE_BYTES + 1))
    assert closing_of(line).code == 1009


def test_the_rate(others):
    line = visitor_to(others[0].share["local_link"])
    with contextlib.suppress(ConnectionClosed):
        for number in range(2 * limits.BURST):
            line.socket.send(json.dumps({"type": "Visible", "id": number, "is_visible": True}))
    assert "messages a second" in closing_of(line).reason


def test_watchers_cannot_crowd_out_a_player(served, others):
    host, guest = others
    watchers = [visitor_to(host.share["local_link"]) for _ in range(limits.SERIES_PAGES)]
    assert "this game is full" in closing_of(Line(served.url, "", "", guest.query)).reason.lower()
    assert guest.again()["seat"] == 1
    assert watchers[-1]["seat"] is None


@pytest.mark.slow
def test_invitations_and_pages(served, others):
    hosts = [owner_of(served).start("friend") for _ in range(registry.MOST_INVITATIONS - 1)]
    hosts.append(owner_of(served).go("new/friend"))
    assert "invitations are open" in hosts[-1].attempt("play")
    links = [host.share["local_link"] for host in hosts[:-1]]
    guests = [visitor_to(link) for link in (links * 3)[: limits.GUESTS_PAGES - 1]]
    assert "server is full" in closing_of(Line(served.url, "", "", guests[-1].query)).reason
    hosts += [owner_of(served).go("") for _ in range(limits.OWNERS_PAGES - len(hosts) - 1)]
    assert "server is full" in closing_of(owner_of(served)).reason
