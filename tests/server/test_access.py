"""Who may do what, for clients that keep to no browser's rules."""

import contextlib
import sqlite3

import pytest
from websockets.exceptions import InvalidStatus

from tests.command import run
from tests.server.serving import Line, Served, friends_at, get, owner_of, token_from, visitor_to

PUBLIC = "games.example.org"


def is_shut_out(*arguments, **options):
    try:
        Line(*arguments, **options).close()
    except InvalidStatus as refusal:
        return refusal.response.status_code == 403
    return False


def test_only_the_token_or_an_invitation_opens_a_socket(served):
    host, guest = friends_at(served)
    for token in ("", host.token[:-1], guest.query.partition("=")[2]):
        assert is_shut_out(served.url, token, guest.cookie)
        assert get(f"{served.url}admission", **{"Solvecade-Token": token}).status == 403
    for token in ("", "%ff", host.token[:-1]):
        answer = get(f"{served.url}?token={token}")
        assert (answer.status, host.token in answer.text) == (403, False)
    assert token_from(served.url) == token_from(host.share["local_link"]) == ""
    for query in ("", "?code=", "?code=%25", "?code=%00", guest.query[:-1]):
        assert get(f"{served.url}join{query}").status == 404
        assert is_shut_out(served.url, "", guest.cookie, query)
    for path in ("page/../desktop.py", "page/%2e%2e/desktop.py", "page/..%2fx.woff", "token"):
        assert get(served.url + path).status == 404


def test_the_token_goes_to_the_script_and_into_no_cookie_or_cache(served):
    answer = get(served.link)
    assert answer.headers.get_all("Set-Cookie") is None
    assert answer.headers.get_all("Cache-Control") == ["no-store"]
    assert not is_shut_out(served.url, token_from(served.link))


def test_a_token_that_was_a_cookie_is_replaced(home):
    old, cookie = "5a" * 24, "solvecade-7b4a2e90=" + "5a" * 24
    (home / "token").write_text(old)
    with Served() as served:
        assert old not in served.link
        assert is_shut_out(served.url, old, cookie)


def test_another_host_or_origin_gets_nothing_even_with_the_token(served):
    token, port = token_from(served.link), served.port
    for host in ("stranger.test", f"127.0.0.1.stranger.test:{port}", "a@127.0.0.1", ""):
        answer = get(served.link, Host=host)
        assert (answer.status, token in answer.text) == (403, False)
    assert get(served.link, Host=f"localhost:{port}").status == 200
    for origin in ("", "null", "http://stranger.test", "http://127.0.0.1:1", served.url):
        assert is_shut_out(served.url, token, origin=origin)
        assert get(served.link, Origin=origin).status == 403


@pytest.mark.parametrize(("given", "shown"), [(":443", ""), (":8443", ":8443")])
def test_behind_a_proxy_the_links_are_public_and_the_cookie_is_for_https(given, shown):
    """nginx's `$host` has no port."""
    with Served(f"--public-url HTTPS://{PUBLIC.upper()}{given}/arcade") as served:
        origin, token = f"https://{PUBLIC}{shown}", token_from(served.link)
        assert served.told["other_urls"] == [f"{origin}/arcade/?token={token}"]
        assert get(served.url, Host=PUBLIC, Origin=f"http://{PUBLIC}").status == 403
        share = Line(served.url, token, origin=origin).start("friend").share
        [(link, _)] = share["links"]
        assert link.startswith(f"{origin}/arcade/join?code=")
        cookie = get(share["local_link"], Host=PUBLIC).headers["Set-Cookie"]
        assert ("Secure" in cookie, "Path" in cookie) == (True, False)


def test_an_invitation_gives_one_seat_in_one_series_and_nothing_else(served):
    own = owner_of(served).start("hanoi").act("A C")
    other, _ = friends_at(served)
    host, guest = friends_at(served)
    for address in ("history", "settings", "new/mines", own["address"], other["address"]):
        assert "for one series" in guest.go(address, own["key"]).text
    assert guest.go("", other["key"])["key"] == host["key"]
    assert guest.send("Paste", text="4453")
    assert guest.send("FilePart", name="a.evf", size=9, start=0, part="AAAA")
    assert guest.send("SetField", name="theme", value=1)
    for name in ("close", "open-up", "free", "speed Fast", "4"):
        assert guest.attempt(name)
    assert guest["share"] is None
    query = "?code=" + other["address"].removeprefix("friend/")
    with_the_others_link = Line(served.url, "", guest.cookie, query).go("")
    assert with_the_others_link.attempt("resign") == "You are only watching."


def test_ending_a_series_shuts_its_guests_out(served):
    host, guest = friends_at(served)
    link = host.share["local_link"]
    host.act("resign")
    guest.act("review")
    host.act("close")
    assert guest.until(lambda line: "is closed" in line.text).attempt("again")
    assert get(link).status == 404
    assert is_shut_out(served.url, "", guest.cookie, guest.query)


def test_a_browser_that_keeps_no_cookie_takes_no_seat(served):
    link = owner_of(served).start("friend").share["local_link"]
    line = Line(served.url, query=link[link.index("?") :]).go("").choose({"name": "Cy"})
    assert "cookie" in line.attempt("join")
    assert "invites you" in visitor_to(link).text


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
                assert owner.send("SetField", name=name, value=value)
        assert owner.send("Paste", text=player)
        owner.start("connect", {"second.kind": "Human", "second.name": player}).act("4")
        assert owner["seats"][1] | {"name": player, "is_human": True} == owner["seats"][1]
        assert "only in the installed program's window" in owner.go("game/1").text
        assert owner.go("replay/1")["layout"] == "duel-review"
    assert not mark.exists()
