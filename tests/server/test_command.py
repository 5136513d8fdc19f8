"""`solvecade serve`: where it listens, what it prints, and how it stops."""

import signal
import socket
import stat
import sys
import time

import psutil
import pytest

from solvecade.core.errors import InputError
from solvecade.server.addresses import Addresses
from tests.command import run, started, wait_until
from tests.server.serving import Served, command_after, friends_at, get, owner_of, token_from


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


def test_lan_and_host_are_refused_together():
    assert "not both" in run("serve --lan --host 127.0.0.1").stderr


@pytest.mark.parametrize(
    "url",
    ["", "games.example.org", "ftp://a.org", "https://a.org/?x", "https://a:b/", "http://a b"],
)
def test_a_malformed_public_url_is_refused(url):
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
        token = printed.partition("token=")[2]
        assert token not in link
        assert [token_from(url) for url in (link, link, printed)] == [token, "", token]


def test_the_owners_link_outlives_a_restart_until_its_token_is_deleted(served, home):
    link = served.link
    served.restart()
    assert get(link).status == 200
    (home / "token").unlink()
    served.restart()
    assert get(link).status == 403


def test_with_nowhere_to_write_the_owner_is_warned_and_friends_play_on(home, monkeypatch):
    (home / "a file").touch()
    monkeypatch.setenv("SOLVECADE_HOME", str(home / "a file"))
    with Served() as served:
        host, guest = friends_at(served)
        host.act("4")
        assert guest.act("4")["contents"]["rows"][-2:] == ["...O...", "...X..."]
        for words in ("can't be saved", "only for this run"):
            assert any(words in notice for notice in host.notices)
        assert get(f"{served.url}page/Regular.woff").status == 200
        assert "only for this run" in served.stop()


_REFUSE_THREADS = """
import pathlib, threading
start = threading.Thread.start
def start_unless_refused(thread):
    if pathlib.Path({flag!r}).exists():
        raise RuntimeError("can't start new thread")
    start(thread)
threading.Thread.start = start_unless_refused
"""


def test_when_no_thread_can_start_there_is_a_message_and_play_goes_on(tmp_path):
    flag = tmp_path / "no threads"
    with Served(command=command_after(_REFUSE_THREADS.format(flag=str(flag)))) as served:
        line = owner_of(served).start("hanoi")
        flag.touch()
        line.act("hint").until(lambda line: line.notices)
        assert "refused to start a thread" in line.notices[0]
        assert line.act("A C")["contents"]["disks"] == [2, 0, 0]
        assert "refused to start a thread" in owner_of(served).go("explore").text
        assert get(f"{served.url}page/Regular.woff").text.startswith("wOFF")
        assert served.stop(signal.SIGINT) == ""
    with pytest.raises(AssertionError, match=r"^error: the system refused to start a thread"):
        served.start()


@pytest.mark.slow
def test_memory_levels_off_as_analysis_boards_are_opened_and_closed(served):
    process, megabytes = psutil.Process(served.process.pid), []
    for _ in range(40):
        line = owner_of(served).go("explore?pos=55&width=9&height=8").act("overlay")
        assert len(line["contents"]["rows"]) == 8
        time.sleep(1)
        line.go("").close()
        megabytes.append(process.memory_info().rss >> 20)
    print(megabytes)
    assert min(megabytes[-5:]) < min(megabytes[5:10]) + 40
