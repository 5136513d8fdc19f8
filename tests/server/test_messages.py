"""Messages that come twice, late, out of turn or malformed, and a server that is killed."""

import contextlib
import json
import random
import sqlite3
import threading

import pytest
from websockets.exceptions import ConnectionClosed

from solvecade.server import limits
from tests.server.serving import friends_at, owner_of, take_turns, visitor_to


def discs(line):
    return sum(cell != "." for row in line["picture"]["rows"] for cell in row)


def test_a_move_that_comes_twice_or_late_is_made_once(served):
    host, guest = friends_at(served)
    move = json.dumps({"type": "act", "id": 1, "action": "4", "at": host["at"]})
    assert host.post(move) is None
    assert "too late" in host.post(move)
    guest.act("4")
    assert "too late" in host.again().post(move)
    host.act("take-back")
    guest.act("agree")
    assert "too late" in host.post(move)
    served.restart()
    host = host.again()
    assert "too late" in host.post(move)
    assert discs(host) == 0


def test_a_flag_that_comes_twice_stays(served):
    line = owner_of(served).start("mines")
    flag = json.dumps({"type": "act", "id": 1, "action": "f 0 0", "at": line["at"]})
    assert [bool(line.post(flag)) for _ in range(2)] == [False, True]
    assert line["picture"]["rows"][0][0] == "F"


def test_a_move_is_late_once_its_turn_has_run_out(served):
    host, guest = friends_at(served, {"turn_limit": "2 s"})
    stamp = host["at"]
    guest.until(lambda fields: fields["may_move"]).act("1")
    assert "too late" in host.send("act", action="4", at=stamp)
    assert discs(host) == 1


def test_a_rematch_calls_a_player_away_from_the_coach(served):
    host, guest = take_turns(*friends_at(served), "1212121")
    review = guest.act("again", "review")["table"]
    assert host.fresh()["seats"][1]["note"] == "Lost"
    host.act("agree")
    guest.until(lambda fields: fields["screen"] == "duel")
    assert guest.go("", review)["screen"] == "duel"
    assert guest.attempt("overlay")


def test_a_clock_stops_while_its_page_is_hidden_or_closed(served):
    line = owner_of(served).start("hanoi").act("A C")
    assert line["clock"]["is_running"]
    line.send("look", is_seen=False)
    assert not line["clock"]["is_running"]
    other = line.again()
    assert other["clock"]["is_running"]
    other.close()
    line.until(lambda fields: not fields["clock"]["is_running"])


def nonsense(rng, line):
    """Nothing here is a thing that the page may do. All that is well formed has a true stamp."""
    words = ["", " ", "0", "8", "-1", "4;4", "+", ";", "_", "٤", "\0", "\ud800", "type ", "9" * 99]
    words += ["undo", "hint", "again", "agree", "review", "speed Fast", "go 1", "r 1 1", "x" * 999]
    words += [*"1234567", "type 4", "+4"] * (not line["may_move"])
    words += ["resign", "take-back"] * (line["seat"] is None)
    junk = [None, True, 1.5, -1, 10**30, [], {}, ["4"], {"type": "act"}]
    act = {"type": "act", "id": 1, "action": rng.choice(words), "at": line["at"]}
    move = act | {"action": "4"}
    spoilt = rng.choice(
        [
            act,
            act,
            act,
            move | {"at": rng.choice(words)},
            move | {rng.choice(["type", "action", "at", "seat"]): rng.choice(junk)},
            {name: value for name, value in move.items() if name != rng.choice([*move])}
            | {"id": ""},
            {"type": "choose", "id": 1, "name": rng.choice(words), "value": rng.choice(words)},
            {"type": "paste", "id": 1, "text": "4453"},
            {"type": "file", "id": 1, "name": "a.evf", "size": 3, "start": 0, "part": "AAAA"},
            rng.choice(junk),
        ]
    )
    text = json.dumps(move)
    broken = [text[: rng.randrange(len(text))], rng.randbytes(20), "[" * 9999, text + text]
    return rng.choice([json.dumps(spoilt)] * 12 + broken)


def test_a_seeded_run_of_malformed_and_out_of_turn_messages_changes_nothing(served, home):
    def everything():
        with contextlib.closing(sqlite3.connect(home / "solvecade.db")) as tables:
            saved = [*tables.iterdump()]
        return saved, [line.fresh().fields | {"clock": None} for line in lines]

    rng = random.Random(13)
    host, guest = friends_at(served)
    lines = [*take_turns(host, guest, "4453"), visitor_to(host["invitation"]["local"])]
    for move in "217":
        before = everything()
        for line in lines:
            other = line.again()
            for _ in range(limits.BURST - 10):
                assert other.post(sent := nonsense(rng, other)), sent
        assert everything() == before
        next(line for line in lines if line["may_move"]).act(move)
    assert served.stop() == ""


@pytest.mark.slow
def test_no_message_to_any_of_the_owners_screens_raises(served):
    rng, tables = random.Random(5), [""]
    places = ["", "history?page=9&game=x&result=won", "history?page=" + "9" * 99, "help/x", "new/"]
    places += [
        "scores",
        "settings",
        "game/1",
        "replay/2",
        "review/1",
        "review/3",
        "game/" + "9" * 30,
    ]
    places += ["friend/", "friend/\0", "play/", "play/mines", "pasted", "%", "/", "new/mines/x"]
    places += ["learn", "progress", "practice/mines", "practice/hanoi"]
    places += [f"new/{kind}" for kind in ("connect", "mines", "mosaic", "hanoi")] * 6
    moves = ["play"] * 6 + ["4", "8", "r 0 0", "f 1 1", "m 2 2;s 3 3", "a 0 0", "r 999 0", "A C"]
    moves += ["A Z", "go 1", "go ²", "type x", "+", "speed Fastest", "delete 1", "delete x", "_"]
    texts = [
        "4453",
        "1212121",
        "",
        "\0",
        "5x1x1\n1HHHH",
        "3x1:1a2",
        "--disks 2",
        "[[1]]",
        "9" * 999,
    ]
    for _ in range(80):
        line = owner_of(served).go("")
        for _ in range(limits.BURST // 2 - 5):
            fields, roll = line.fields, rng.random()
            if roll < 0.12:
                line.go(rng.choice(places), rng.choice(tables))
            elif roll < 0.18:
                line.send("paste", text=rng.choice(texts))
            elif roll < 0.19:
                size, start = rng.choices([-1, 0, 3, 6, 1 << 40], k=2)
                line.send(
                    "file", name=rng.choice(["", "../a.avf"]), size=size, start=start, part="AAAA"
                )
            elif roll < 0.3:
                names = [
                    "level",
                    "size",
                    "columns",
                    "start",
                    "start.state",
                    "theme",
                    "game",
                    "pegs",
                ]
                line.send("choose", name=rng.choice(names), value=rng.choice([*range(4), "7", "-"]))
            else:
                line.attempt(rng.choice(moves + [a["name"] for a in fields.get("actions", [])] * 2))
                tables.append(line.fields.get("table", ""))
        line.close()
    assert len(set(tables)) > 50
    assert "Traceback" not in served.stop()


@pytest.mark.slow
def test_in_a_hundred_kills_no_move_that_a_player_saw_is_lost(served):
    """The kill comes while moves are being made, and the games' ends and rematches too."""

    def progress(line):
        return line["number"], discs(line)

    def play_on():
        while True:
            for line in (host, guest):
                names = [
                    action["name"] for action in line.fresh()["actions"] if not action["refusal"]
                ]
                if wish := next((name for name in ("agree", "again") if name in names), None):
                    line.act(wish)
                elif line["may_move"]:
                    top = line["picture"]["rows"][0]
                    line.act(str(rng.choice([n + 1 for n in range(7) if top[n] == "."])))

    rng = random.Random(100)
    host, guest = friends_at(served)
    for _ in range(100):
        kill = threading.Timer(rng.uniform(0.005, 0.06), served.process.kill)
        kill.start()
        with pytest.raises(ConnectionClosed) as closed:
            play_on()
        kill.join()
        assert closed.value.rcvd is None
        seen = max(host, guest, key=progress).fields
        served.restart()
        host, guest = host.again(), guest.again()
        assert (host["seat"], guest["seat"]) == (0, 1)
        assert sum(seat["wins"] for seat in host["seats"]) + host["draws"] == host["number"] - (
            not host["ending"]
        )
        assert host["number"] >= seen["number"]
        if host["number"] == seen["number"]:
            pairs = zip(
                *("".join(fields["picture"]["rows"]) for fields in (seen, host)), strict=True
            )
            assert all(before in (".", after) for before, after in pairs)
    assert host["number"] > 20
