"""Who may do what, for clients that keep to no browser's rules."""

import contextlib
import sqlite3

import pytest
from websockets.exceptions import InvalidStatus

from tests.command import run
from tests.server.serving import Line, Served, cookie_from, friends_at, get, owner_of, visitor_to

PUBLIC = "games.example.org"


def is_shut_out(*arguments, **options):
    try:
        Line(*arguments, **options).close()
    except InvalidStatus as refusal:
        return refusal.response.status_code == 403
    return False


def test_only_the_token_or_an_invitation_opens_a_page_or_a_socket(served):
    host, guest = friends_at(served)
    name = host.cookie.partition("=")[0]
    for cookie in ("", guest.cookie, f"{name}=", f"{name}=é", host.cookie[:-1]):
        assert get(served.url, Cookie=cookie).status == 403
        assert is_shut_out(served.url, cookie.replace("é", "e"))
    for token in ("", "%ff", served.link[-20:], guest.query.partition("=")[2]):
        assert get(f"{served.url}?token={token}").status == 403
    for query in ("", "?code=", "?code=%25", "?code=%00", guest.query[:-1]):
        assert get(f"{served.url}join{query}").status == 404
        assert is_shut_out(served.url, guest.cookie, query)
    for path in ("page/../app.py", "page/%2e%2e/app.py", "page/..%2fx.woff", "token"):
        assert get(served.url + path, Cookie=host.cookie).status == 404


def test_another_host_or_origin_gets_nothing_even_with_the_cookie(served):
    cookie, port = cookie_from(served.link), served.port
    for host in ("stranger.test", f"127.0.0.1.stranger.test:{port}", "a@127.0.0.1", ""):
        assert get(served.link, Host=host).status == 403
    assert get(served.url, Cookie=cookie, Host=f"localhost:{port}").status == 200
    for origin in ("", "null", "http://stranger.test", "http://127.0.0.1:1", served.url):
        assert is_shut_out(served.url, cookie, origin=origin)
        assert get(served.url, Cookie=cookie, Origin=origin).status == 403
    assert not is_shut_out(served.url, cookie)


def test_behind_a_proxy_the_links_are_public_and_the_cookies_are_for_https():
    with Served(f"--public-url HTTPS://{PUBLIC.upper()}:443/arcade") as served:
        assert served.told["other_urls"][0].startswith(f"https://{PUBLIC}/arcade/?token=")
        answer = get(served.link, Host=PUBLIC)
        assert answer.headers["Location"] == "./"
        assert "Secure" in answer.headers["Set-Cookie"]
        cookie = cookie_from(served.link)
        assert is_shut_out(served.url, cookie, origin=f"http://{PUBLIC}")
        assert get(served.url, Cookie=cookie, Host=PUBLIC, Origin=f"http://{PUBLIC}").status == 403
        host = Line(served.url, cookie, origin=f"https://{PUBLIC}").start("friend")
        [(link, _)] = host["invitation"]["links"]
        assert link.startswith(f"https://{PUBLIC}/arcade/join?code=")


def test_an_invitation_gives_one_seat_in_one_series_and_nothing_else(served):
    own = owner_of(served).start("hanoi").act("A C")
    other, _ = friends_at(served)
    host, guest = friends_at(served)
    for place in ("history", "scores", "settings", "new/mines", own["place"], other["place"]):
        assert guest.go(place, own["table"])["screen"] == "dead"
        assert guest.attempt("reset")
    assert guest.go("", other["table"])["table"] == host["table"]
    assert guest.send("paste", text="4453")
    assert guest.send("choose", name="theme", value=1)
    for action in ("close", "open-up", "speed Fast", "4"):
        assert guest.attempt(action)
    assert "invitation" not in guest.fields
    with_the_others_link = Line(served.url, guest.cookie, "?code=" + other["place"][7:]).go("")
    assert with_the_others_link["seat"] is None
    assert with_the_others_link.attempt("resign") == "You are only watching."


def test_ending_a_series_shuts_its_guests_out(served):
    host, guest = friends_at(served)
    link = host["invitation"]["local"]
    host.act("resign")
    guest.act("review")
    host.act("close")
    assert guest.until(lambda fields: fields["screen"] == "dead").attempt("again")
    assert (host["screen"], host["series"], get(link).status) == ("menu", [], 404)
    assert is_shut_out(served.url, guest.cookie, guest.query)


def test_a_browser_that_keeps_no_cookie_takes_no_seat(served):
    link = owner_of(served).start("friend")["invitation"]["local"]
    assert "cookie" in Line(served.url, "", link[link.index("?") :]).go("").send("join", name="Cy")
    assert visitor_to(link)["screen"] == "join"


@pytest.mark.parametrize("player", ["bot.py", "theirs:Own"])
def test_no_page_can_name_or_run_a_file_or_a_class(player, tmp_path, home):
    mark = tmp_path / "loaded"
    code = f"open({str(mark)!r}, 'w')\nfrom solvecade.connect import Player\n"
    code += "class Own(Player):\n def choose(self, *_): return 0\ndef act(*_): return 0\n"
    for name in ("bot.py", "theirs.py"):
        (tmp_path / name).write_text(code)
    run("connect play --start first --second", player, stdin="4\n", cwd=tmp_path)
    mark.unlink()
    with contextlib.closing(sqlite3.connect(home / "solvecade.db")) as tables, tables:
        remembered = {"connect.second.kind": '"bot"', "connect.second.file": f'"{player}"'}
        tables.executemany("INSERT INTO preferences VALUES (?, ?)", remembered.items())

    with Served(cwd=tmp_path) as served:
        owner = owner_of(served).go("new/connect")
        for name in ("second", "second.file", "second.kind", "second.strategy", "second.level"):
            for value in (player, "bot", 3 if name == "second.kind" else 99, -1):
                assert owner.send("choose", name=name, value=value)
        assert owner.send("paste", text=player)
        owner.start("connect", {"second.kind": "Human", "second.name": player}).act("4")
        assert owner["seats"][1] | {"name": player, "is_human": True} == owner["seats"][1]
        assert "only in the window or a terminal" in owner.go("game/1")["words"]
        assert owner.go("replay/1")["screen"] == "review"
    assert not mark.exists()
