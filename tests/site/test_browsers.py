"""The site in each of the three engines."""

import pytest

from tests.site.browsers import BROWSERS, play_every_game


@pytest.mark.parametrize("name", BROWSERS)
def test_every_game_plays_in_under_400_mb_and_is_saved(name, playwright, host, tmp_path):
    with BROWSERS[name](playwright, tmp_path) as browser:
        browser.go(host.url)
        browser.sees("now works offline")
        megabytes = play_every_game(browser)
        assert browser.evaluate("crossOriginIsolated"), "or there is no shared memory"
        assert 50 < megabytes < 400

        host.stop()
        browser.go("about:blank")
        browser.go(host.url)
        browser.use("^Continue")
        browser.sees("Tower of Hanoi")
