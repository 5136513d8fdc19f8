"""The page from a built wheel, with only the dependencies that it declares."""

import subprocess
import sys

from tests.browser.driver import Tab
from tests.command import ROOT
from tests.server.serving import Served, get


def test_a_game_is_played_away_from_the_checkout(browser, tmp_path):
    def call(*command):
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)

    call(sys.executable, "-m", "pip", "wheel", "--no-deps", ROOT)
    call(sys.executable, "-m", "venv", "env")
    call(
        "env/bin/pip", "install", "--constraint", ROOT / "constraints.txt", *tmp_path.glob("*.whl")
    )
    with Served(command=[tmp_path / "env/bin/solvecade"], cwd=tmp_path) as served:
        host = Tab(browser, served.link)
        guest = Tab(browser, host.invite())
        guest.join("Bob")
        host.drop("4")
        guest.drop("4")
        assert get(f"{served.url}page/Semibold.woff").text.startswith("wOFF")
        assert host.faults == guest.faults == []
