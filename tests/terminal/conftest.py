from unittest import mock

import pytest


@pytest.fixture(autouse=True)
def warm_up():
    """The real one would leave a thread at work after the test."""
    with mock.patch("solvecade.terminal.main.warm_up") as stand_in:
        yield stand_in
