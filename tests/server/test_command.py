"""`solvecade serve`: where it listens, what it prints, and how it stops."""

import signal
import socket
import stat
import sys

import psutil
import pytest

from solvecade.core.errors import InputError
from solvecade.server.addresses import Addresses
from tests.command import run, started, wait_until
from tests.server.serving import Served, cookie_from, friends_at, get


def test_it_listens_on_loopback_alone_and_ctrl_c_stops_it_with_games_open(served, home):
    listening = psutil.Process(served.process.pid).net_connections()
    assert [c.laddr for c in listening] == [("127.0.0.1", served.port)]
    assert stat.S_IMODE((home / "token").stat().st_mode) == 0o600
    host, _ = friends_at(served)
    host.act("4").again().start("hanoi", {"disks": "12"}).act("solve")
    assert served.stop(signal.SIGINT) == ""
    assert served.process.returncode == 130
    assert not (home / "solvecade.db-wal").exists()


def test_a_taken_port_gets_a_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("serve --no-browser --port", port := taken.getsockname()[1])
    assert (done.returncode, done.stdout) == (2, "")
    assert f"port {port} is taken" in done.stderr


def test_lan_and_host_are_not_for_together():
    assert "not both" in run("serve --lan --host 127.0.0.1").stderr


@pytest.mark.parametrize(
    "url",
    ["", "games.example.org", "ftp://a.org", "https://a.org/?x", "https://a:b/", "http://a b"],
)
def test_a_public_url_that_is_none(url):
    with pytest.raises(InputError, match="not a public URL"):
        Addresses(None, 0, url)


def test_the_browser_is_opened_with_a_token_that_works_once(tmp_path, monkeypatch):
    (tmp_path / "browser.py").write_text(
        "import sys; open(sys.argv[0] + '.saw', 'w').write(sys.argv[1])"
    )
    monkeypatch.setenv("BROWSER", f"{sys.executable} {tmp_path / 'browser.py'} %s")
    with started("serve --port 0") as process:
        saw = tmp_path / "browser.py.saw"
        link = wait_until(lambda: saw.exists() and saw.read_text())
        printed = [process.stdout.readline().decode().strip() for _ in range(2)][1]
        assert [get(url).status for url in (link, link, printed, printed)] == [303, 403, 303, 303]


def test_the_owners_link_outlives_a_restart_until_its_token_is_deleted(served, home):
    cookie = cookie_from(served.link)
    served.restart()
    assert get(served.url, Cookie=cookie).status == 200
    (home / "token").unlink()
    served.restart()
    assert get(served.url, Cookie=cookie).status == 403


def test_with_nowhere_to_write_friends_are_warned_and_play_on(home, monkeypatch):
    (home / "a file").touch()
    monkeypatch.setenv("SOLVECADE_HOME", str(home / "a file"))
    with Served() as served:
        host, guest = friends_at(served)
        host.act("4")
        assert guest.act("4")["picture"]["rows"][-2:] == ["...O...", "...X..."]
        assert any("could not be saved" in notice for notice in host.notices)
        assert get(f"{served.url}page/Regular.woff").status == 200
        assert "only for this run" in served.stop()
