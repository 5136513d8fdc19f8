import pytest

from tests.web.serving import Served


@pytest.fixture
def served():
    with Served() as server:
        yield server
