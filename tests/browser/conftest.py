import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import DESKTOP, Tab, launch
from tests.server.serving import Served


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def chromium(playwright):
    return launch(playwright)


@pytest.fixture
def browser(chromium):
    yield chromium
    for context in chromium.contexts:
        context.close()


@pytest.fixture
def served():
    with Served("--seed 4") as server:
        yield server


@pytest.fixture
def visit(browser, served):
    """It opens a link, or the owner's, in a new browser. No page may have a fault."""
    tabs = []

    def opened(link=None, device=DESKTOP, **options):
        tabs.append(Tab(browser, link or served.link, device, **options))
        return tabs[-1]

    yield opened
    assert [fault for tab in tabs for fault in tab.faults] == []
