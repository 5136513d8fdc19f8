"""The menu's way to a game with a friend."""

import webbrowser

import pytest

from solvecade.cli import front_end
from tests.command import wait_until
from tests.server.serving import Line, cookie_from, get
from tests.window.driver import opened


def test_the_menu_serves_the_page_for_as_long_as_the_window_is_open(monkeypatch):
    links = []
    monkeypatch.setattr(webbrowser, "open", links.append)
    monkeypatch.setattr(front_end, "USUAL_PORT", 0)
    with front_end._browser() as browse, opened(browse=browse) as window:
        window.click("Play a friend")
        window.press("f")
        wait_until(lambda: len(links) == 2)
        [url] = {link.partition("?")[0] for link in links}
        page = Line(url, cookie_from(links[0])).go(links[0].partition("#")[2])
        assert page["title"] == "Play a friend"
    with pytest.raises(ConnectionRefusedError):
        get(url)
