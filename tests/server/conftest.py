import pytest

from tests.server.serving import Served


@pytest.fixture
def served():
    with Served() as server:
        yield server
