"""Who may do what, as a browser meets it."""

import contextlib
import http.server
import os
import subprocess
import threading

import pytest
from playwright.sync_api import expect

from solvecade.server import limits
from tests.browser.driver import PHONE, Tab, chromium_path, launch
from tests.browser.tour import HUMANS
from tests.command import COMMAND
from tests.server.serving import Served, visitor_to

_SOCKET = """([url, token]) => new Promise((done) => {
    const socket = new WebSocket(url, ["solvecade", token]);
    socket.onopen = () => done("open");
    socket.onclose = () => done("refused");
})"""
MARKUP = "<img src=x onerror=f()>&lt;"


@contextlib.contextmanager
def other_service(page=""):
    """Another port of the same host. It gives its URL, and the list of all that it is sent."""
    sent = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            sent.append(f"{self.path} {self.headers}")
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(page.encode())

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as service:
        threading.Thread(target=service.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{service.server_port}/", sent
        service.shutdown()


def test_the_token_leaves_the_address_bar_and_reaches_no_other_port(visit, served):
    tab, token = visit(f"{served.link}#scores"), served.link.partition("token=")[2]
    tab.sees("No scores yet")
    assert tab.page.url == f"{served.url}#scores"
    with other_service() as (url, sent):
        tab.page.goto(url)
    assert sent
    assert token not in "".join(sent) + tab.page.evaluate("JSON.stringify(localStorage)")
    tab.page.goto(f"{served.url}?token=used-up#history")
    tab.sees("No games to show")
    visit(served.url).sees("Open the link that “solvecade serve” printed")


def test_an_open_page_is_shut_out_once_the_token_is_replaced(visit, served, home):
    tab = visit()
    tab.is_on("menu")
    (home / "token").unlink()
    served.restart()
    tab.sees("its owner's arcade")
    tab.page.goto(served.link)
    tab.is_on("menu")


def test_a_guest_gets_no_history_settings_or_other_game(visit, served):
    host = visit()
    host.start("connect", HUMANS | {"First name": "Private"})
    host.drop("4444")
    guest = visit(link := host.invite())
    guest.join("Bob")
    for place in ("history", "settings", "game/1", "new/mines"):
        guest.go(place)
        guest.sees("for one series, and nothing else")
        guest.use("Back")
        guest.is_on("duel")
    guest.page.goto(served.url)
    guest.sees("its owner's arcade")
    host.page.goto(link)
    host.sees("Your turn")


def test_another_site_cannot_use_the_owners_browser(visit, served):
    tab, socket = visit(), [f"ws{served.url[4:]}socket", served.link.partition("token=")[2]]
    assert tab.page.evaluate(_SOCKET, socket) == "open"
    with other_service(f'<iframe src="{served.url}"></iframe>') as (url, _):
        other = tab.page.context.new_page()
        other.goto(url)
    assert other.evaluate(_SOCKET, socket) == "refused"
    assert other.frames[1].url.startswith("chrome-error:")
    # Chromium takes any name under localhost to be this machine, as a rebound name would be.
    assert other.goto(served.link.replace("127.0.0.1", "rebound.localhost")).status == 403


def test_names_are_text_and_the_page_loads_and_runs_only_its_own(visit, served):
    host, asked = visit(), set()
    host.page.on("request", lambda request: asked.add(request.url))
    host.page.reload()
    guest = visit(host.invite({"Your name": MARKUP}))
    guest.sees(f"{MARKUP} invites you")
    guest.join(f"</p>{MARKUP}"[:30])
    guest.use("Resign", guest.page.locator("dialog").get_by_role("button", name="Resign"))
    guest.sees(f"{MARKUP} wins!")
    for place in ("", "history", "scores", "replay/1"):
        host.go(place)
        host.sees(MARKUP)
        expect(host.page.locator("img[src=x]")).to_have_count(0)
    assert len(asked) > 20
    assert {url for url in asked if not url.startswith(served.url)} == set()

    with pytest.raises(Exception, match="TrustedHTML"):
        host.page.evaluate("document.body.innerHTML = '<b>'")
    host.page.evaluate("document.body.setAttribute('style', 'display: none')")
    expect(host.page.locator("main")).to_be_visible()
    assert all("Policy" in fault or "Trusted" in fault for fault in host.faults)
    host.faults.clear()


def test_no_seat_is_offered_to_a_bot_file(visit):
    tab = visit()
    tab.set_up("connect")
    seat = tab.page.get_by_role("radiogroup", name="Second seat")
    expect(seat.locator("label")).to_have_text(["Human", "Level", "Strategy"])


def test_past_a_limit_a_page_says_so_and_gets_in_once_there_is_room(visit):
    host = visit()
    visit(link := host.invite()).join("Bob")
    watchers = [visitor_to(link) for _ in range(limits.SERIES_PAGES)]
    late = visit(link)
    late.sees("This game is full")
    host.drop("4")
    watchers[0].close()
    late.sees("You are watching")


@pytest.fixture
def two_machines():
    """Network namespaces of the test's own, with a cable between them and no way out."""
    names = [f"solvecade-{os.getpid()}-{machine}" for machine in ("desk", "phone")]

    def ip(words):
        subprocess.run(["ip", *words.split()], check=True)

    if os.geteuid():
        pytest.skip("only root may make network namespaces")
    with contextlib.ExitStack() as undo:
        for name in names:
            ip(f"netns add {name}")
            undo.callback(ip, f"netns delete {name}")
        ip(f"-n {names[0]} link add eth0 type veth peer name eth0 netns {names[1]}")
        for number, name in enumerate(names, 1):
            ip(f"-n {name} address add 192.168.77.{number}/24 dev eth0")
            # An IPv6 address would come a second or two late, and make Chromium drop its requests.
            ip(f"-n {name} link set eth0 addrgenmode none")
            for link in ("lo", "eth0"):
                ip(f"-n {name} link set {link} up")
        yield [["ip", "netns", "exec", name] for name in names]


def test_the_page_opens_the_server_to_a_phone_that_reads_its_qr_code(
    playwright, two_machines, tmp_path
):
    desk, _ = two_machines
    with contextlib.ExitStack() as stack:
        browsers = []
        for machine in two_machines:
            (starter := tmp_path / machine[-1]).write_text(
                f'#!/bin/sh\nexec {" ".join(machine)} {chromium_path()} "$@"\n'
            )
            starter.chmod(0o755)
            browsers.append(stack.enter_context(launch(playwright, starter)))
        served = stack.enter_context(Served(command=[*desk, *COMMAND]))
        host = Tab(browsers[0], served.link)
        link = host.invite().replace("127.0.0.1", "192.168.77.1")
        host.sees("not encrypted")
        with pytest.raises(Exception, match="ERR_CONNECTION_REFUSED"):
            Tab(browsers[1], link)
        host.use("Open to the local network")
        host.page.get_by_role("img", name="QR code").screenshot(path=tmp_path / "code.png")
        read = subprocess.run(
            ["zbarimg", "-q", "--raw", tmp_path / "code.png"], capture_output=True
        )
        assert read.stdout.decode().strip() == link
        guest = Tab(browsers[1], link, PHONE)
        guest.join("Bob")
        host.drop("4")
        guest.drop("4")

        served.restart()
        host.use("Open to the local network")
        host.control("Open to the local network").wait_for(state="hidden")  # The board moves up.
        host.drop("5")
        guest.drop("5")
        assert host.faults == guest.faults == []


@pytest.mark.parametrize("flags", ["--lan", "--host 0.0.0.0", "--host 192.168.77.1"])
def test_a_flag_opens_it_to_another_machine(two_machines, flags):
    desk, phone = two_machines
    with Served(flags, [*desk, *COMMAND]) as served:
        [link] = (url for url in (served.link, *served.told["other_urls"]) if "192.168.77.1" in url)
        fetch = "import sys; from tests.server.serving import get; print(get(sys.argv[1]).status)"
        status = subprocess.run([*phone, COMMAND[0], "-c", fetch, link], capture_output=True)
        assert status.stdout == b"200\n"
        assert "not encrypted" in served.stop()
