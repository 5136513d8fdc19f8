"""Messages that come twice, late, out of turn or malformed, and a server that is killed."""

import contextlib
import json
import random
import sqlite3
import threading

import pytest
from websockets.exceptions import ConnectionClosed

from solvecade.server import limits
from tests.command import wait_until
from tests.server.serving import friends_at, owner_of, parts_of, take_turns, visitor_to


def discs(line):
    return sum(cell != "." for row in line["contents"]["rows"] for cell in row)


def test_a_move_that_comes_twice_or_late_is_made_once(served):
    host, guest = friends_at(served)
    move = json.dumps({"type": "Press", "id": 1, "name": "4", "stamp": host["stamp"]})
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
    flag = json.dumps({"type": "Press", "id": 1, "name": "f 0 0", "stamp": line["stamp"]})
    assert [bool(line.post(flag)) for _ in range(2)] == [False, True]
    assert line["contents"]["rows"][0][0] == "F"


def test_a_move_is_late_once_its_turn_has_run_out(served):
    host, guest = friends_at(served, {"turn_limit": "2 s"})
    stamp = host["stamp"]
    wait_until(lambda: host.fresh() and guest.fresh()["may_move"])
    guest.act("1")
    assert "too late" in host.send("Press", name="4", stamp=stamp)
    assert discs(host) == 1


def test_a_reply_waits_for_the_screen_that_is_loading(served):
    line = owner_of(served).go("")
    assert "column 4 is full" in line.send("Paste", text="4444444")
    assert line.send("Paste", text="4453") is None
    assert (discs(line), line["adds_to_history"]) == (4, True)
    assert discs(line.go("explore?pos=44")) == 2


def test_a_clock_stops_while_its_page_is_hidden_or_closed(served):
    line = owner_of(served).start("hanoi").act("A C")
    assert line["clock"]["is_running"]
    line.send("Visible", is_visible=False)
    assert not line["clock"]["is_running"]
    other = line.again()
    assert other["clock"]["is_running"]
    other.close()
    line.until(lambda line: not line["clock"]["is_running"])


def nonsense(rng, line):
    """Nothing here is a thing that the page may do. All that is well formed has a true stamp."""
    words = ["", " ", "0", "8", "-1", "4;4", "+", ";", "_", "٤", "\0", "\ud800", "type ", "9" * 99]
    words += ["undo", "hint", "again", "agree", "review", "speed Fast", "go 1", "r 1 1", "x" * 999]
    words += [*"1234567", "type 4", "+4"] * (not line["may_move"])
    words += ["resign", "take-back"] * (line["seat"] is None)
    junk = [None, True, 1.5, -1, 10**30, [], {}, ["4"], {"type": "Press"}]
    act = {"type": "Press", "id": 1, "name": rng.choice(words), "stamp": line["stamp"]}
    move = act | {"name": "4"}
    spoilt = rng.choice(
        [
            act,
            act,
            act,
            move | {"stamp": rng.choice(words)},
            move | {rng.choice(["type", "name", "stamp", "seat"]): rng.choice(junk)},
            {name: value for name, value in move.items() if name != rng.choice([*move])}
            | {"id": ""},
            {"type": "SetField", "id": 1, "name": rng.choice(words), "value": rng.choice(words)},
            {"type": "Paste", "id": 1, "text": "4444444"},
            {"type": rng.choice(["Tick", "Back"]), "id": 1},
            {"type": "FilePart", "id": 1, "name": "a.evf", "size": 3, "start": 0, "part": "AAAA"},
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
        return saved, [line.fresh()["view"] | {"clock": None} for line in lines]

    rng = random.Random(13)
    host, guest = friends_at(served)
    lines = [*take_turns(host, guest, "4453"), visitor_to(host.share["local_link"])]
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
    rng, keys = random.Random(5), [""]
    addresses = [
        "",
        "history?page=9&game=x&result=won",
        "history?page=" + "9" * 99,
        "help/x",
        "new/",
    ]
    addresses += [
        "scores",
        "settings",
        "game/1",
        "replay/2",
        "review/1",
        "review/3",
        "game/" + "9" * 30,
    ]
    addresses += ["friend/", "friend/\0", "play/", "play/mines", "pasted", "%", "/", "new/mines/x"]
    addresses += ["learn", "progress", "practice/mines", "practice/hanoi"]
    addresses += [f"new/{kind}" for kind in ("connect", "mines", "mosaic", "hanoi")] * 6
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
            roll = rng.random()
            if roll < 0.12:
                line.go(rng.choice(addresses), rng.choice(keys))
            elif roll < 0.18:
                line.send("Paste", text=rng.choice(texts))
            elif roll < 0.19:
                size, start = rng.choices([-1, 0, 3, 6, 1 << 40], k=2)
                line.send(
                    "FilePart",
                    name=rng.choice(["", "../a.avf"]),
                    size=size,
                    start=start,
                    part="AAAA",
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
                line.send(
                    "SetField", name=rng.choice(names), value=rng.choice([*range(4), "7", "-"])
                )
            else:
                commands = [command["name"] for command in parts_of(line.screen, "effect")]
                commands = [name for name in commands if name != "open-up"]
                line.attempt(rng.choice(moves + commands * 2))
                keys.append(line["key"])
        line.close()
    assert len(set(keys)) > 50
    assert "Traceback" not in served.stop()


@pytest.mark.slow
def test_in_a_hundred_kills_no_move_that_a_player_saw_is_lost(served):
    """The kill comes while moves are being made, and the games' ends and rematches too."""

    def number(line):
        return int(line["summary"].split()[1])

    def progress(line):
        return number(line), discs(line)

    def play_on():
        while True:
            for line in (host, guest):
                names = [
                    action["name"] for action in line.fresh()["commands"] if not action["refusal"]
                ]
                if wish := next((name for name in ("agree", "again") if name in names), None):
                    line.act(wish)
                elif line["may_move"]:
                    top = line["contents"]["rows"][0]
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
        seen = max(host, guest, key=progress)
        served.restart()
        host, guest = host.again(), guest.again()
        assert (host["seat"], guest["seat"]) == (0, 1)
        assert sum(seat["wins"] for seat in host["seats"]) + host["draws"] == number(host) - (
            not host["ending"]
        )
        assert number(host) >= number(seen)
        if number(host) == number(seen):
            pairs = zip(*("".join(line["contents"]["rows"]) for line in (seen, host)), strict=True)
            assert all(before in (".", after) for before, after in pairs)
    assert number(host) > 2  # A busy machine gets through few games.
