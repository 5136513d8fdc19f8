import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driver import DESKTOP, Tab, launch
from tests.site.hosting import PATIENCE, Host


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def chromium(playwright):
    browser = launch(playwright)
    expect.set_options(timeout=1000 * PATIENCE)
    return browser


@pytest.fixture
def host():
    with Host() as started:
        yield started


@pytest.fixture
def context(chromium):
    """A browser that has never seen the site."""
    with chromium.new_context(**DESKTOP) as fresh:
        fresh.set_default_timeout(1000 * PATIENCE)
        yield fresh


@pytest.fixture
def visit(context, host):
    """It opens an address in a new tab of that browser. No page may have a fault."""
    tabs = []

    def opened(address=""):
        tabs.append(Tab(context, f"{host.url}#{address}".removesuffix("#")))
        return tabs[-1]

    yield opened
    assert [fault for tab in tabs for fault in tab.faults] == []
