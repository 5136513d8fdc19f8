import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import DESKTOP, Tab, launch
from tests.server.serving import ServedHere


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
def served(caplog):
    """The server logs each exception that it doesn't expect, and there must be none."""
    server = ServedHere(seed=4)
    server.start()
    yield server
    server.stop()
    assert [record.exc_text for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
def visit(browser, served):
    """It opens a link, or the owner's, in a new browser. No page may have a fault.

    Drawing animations takes most of a browser's time, so a test has them only if it asks.
    """
    tabs = []

    def opened(link=None, device=DESKTOP, is_animated=False, **options):
        options["reduced_motion"] = "no-preference" if is_animated else "reduce"
        tabs.append(Tab(browser, link or served.link, device, **options))
        return tabs[-1]

    yield opened
    assert [fault for tab in tabs for fault in tab.faults] == []
