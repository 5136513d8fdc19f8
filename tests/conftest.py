import functools
import shutil
import signal

import pytest
from hypothesis import settings

from solvecade.connect.engine.engine import Engine, Options
from solvecade.connect.shape import Shape
from solvecade.core.limit import Deadline

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

# A job in a shell's background ignores Ctrl-C, and so would the commands that it starts.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def compiled_code(pytestconfig):
    """Kernels are kept between tests and runs. Their names hold a hash of their source."""
    return pytestconfig.cache.mkdir("kernels")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, compiled_code):
    """A home of the test's own, which shares only the compiled code."""
    folder = tmp_path / "home"
    (folder / "cache").mkdir(parents=True)
    (folder / "cache" / "kernels").symlink_to(compiled_code)
    monkeypatch.setenv("SOLVECADE_HOME", str(folder))
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    for name in ("NO_COLOR", "FORCE_COLOR", "SOLVECADE_CPU", "SOLVECADE_DEBUG", *displays):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture(autouse=True)
def kernel_answers(monkeypatch, home):
    """Or which solver a test tried would depend on what had been compiled before it."""
    monkeypatch.setattr("solvecade.connect.solver._PLAIN_SECONDS", 0)
    wait_for_the_standard_kernel()


@functools.cache
def wait_for_the_standard_kernel():
    Engine(Shape(), Options(megabytes=1, book=False)).searcher(Deadline())


@pytest.fixture
def cold_home(home):
    """A home in which nothing was ever compiled."""
    shutil.rmtree(home / "cache")
    return home


@pytest.fixture
def extras():
    """The game Stones, and the screen Wishes, are on the menu."""
    from tests.app.extras import install

    uninstall = install()
    yield
    uninstall()
