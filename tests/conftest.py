import gc
import io
import os
import random
from dataclasses import dataclass
from functools import cache
from weakref import WeakSet

import pytest

from gincore.cards import DECK
from pocketgin import cli, compiled, paths
from pocketgin.flashing import micropython
from pocketgin.simulator.desk import Setup
from pocketgin.simulator.handheld import VirtualHandheld
from tests.copies import Copy
from tests.shortcuts import take_shortcuts
from tests.support import cards
from workshop import release

os.environ["SDL_VIDEODRIVER"] = "dummy"
# A fault must fail its test, and not pass for one of the messages that a user is meant to get.
os.environ["POCKETGIN_TRACEBACK"] = "1"
# Whether numba is installed must not matter. The tests marked `compiled` take this away.
os.environ["POCKETGIN_PLAIN"] = "1"
# Otherwise each command that a test starts would compile the whole program again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
compiled.switch(False)
take_shortcuts()


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="run the long tests at their full size")
    parser.addoption("--new-pictures", action="store_true", help="record the screens again")


def pytest_collection_finish():
    gc.freeze()  # Otherwise each collection of garbage would look through all that was imported.


@pytest.fixture
def size(request):
    """`size(sample, full)`: how much of a long test to run."""
    return lambda sample, full: full if request.config.getoption("--soak") else sample


@pytest.fixture(scope="session")
def missing_tier():
    return lambda how_to_get_it: pytest.skip(f"TIER NOT RUN: {how_to_get_it}")


@pytest.fixture(scope="session")
def release_at(tmp_path_factory, missing_tier):
    """Gives the source of a release, ready to run."""

    @cache
    def extracted(commit):
        folder = tmp_path_factory.mktemp("release")
        if not release.extract(commit, folder):
            missing_tier(f"a git clone with commit {commit} is needed")
        return Copy(folder)

    return extracted


@pytest.fixture
def first_release(release_at):
    return release_at(release.COMMITS[0])


@pytest.fixture(params=release.COMMITS)
def each_release(release_at, request):
    return release_at(request.param)


@pytest.fixture(scope="session")
def official(missing_tier):
    """The flash that the official MicroPython image fills."""
    if not micropython.cached():
        missing_tier(
            f"run 'make micropython', or save {micropython.URL} as {micropython.cache_path()}"
        )
    return micropython.obtain(None)


@pytest.fixture(autouse=True)
def no_user_data(monkeypatch, tmp_path):
    monkeypatch.setattr(paths, "default_database", lambda: tmp_path / "default" / "games.db")
    monkeypatch.setattr("serial.tools.list_ports.comports", list)
    monkeypatch.setattr("psutil.disk_partitions", lambda all: [])
    monkeypatch.setattr("pocketgin.link.ports._refusing", set())


@pytest.fixture(autouse=True)
def grading(monkeypatch, request):
    if request.node.get_closest_marker("grades"):
        monkeypatch.setattr(VirtualHandheld, "grades", True)
    else:
        monkeypatch.setattr("pocketgin.cli.stats._MOST_TO_GRADE", 1)


@pytest.fixture
def rng(request):
    return random.Random(request.node.name)


@pytest.fixture
def switch_on(request):
    """Makes virtual handhelds, and switches them off afterwards.

    Painting takes most of their time, so they do it only in a test that is marked `pixels`.
    """
    devices = WeakSet()  # Some tests make hundreds, and each has a whole flash chip.

    def make(board="pocket", seed=1, level=None, **options):
        device = VirtualHandheld(board, seed, **options)
        device.paints = bool(request.node.get_closest_marker("pixels"))
        devices.add(device)
        device.switch_on()
        if level:
            Setup(level=level).apply(device)
        return device

    yield make
    for device in devices:
        device.switch_off()


@pytest.fixture
def stack():
    """A deck that deals these hands; the rest of the stock follows in order."""

    def make(non_dealer, dealer, upcard, stock=""):
        hands = zip(cards(non_dealer), cards(dealer), strict=True)
        deck = [card for pair in hands for card in pair] + cards(f"{upcard} {stock}")
        deck += [card for card in DECK if card not in deck]
        assert sorted(deck) == list(DECK)
        return bytes(deck)

    return make


@dataclass
class Ran:
    code: int
    out: str
    err: str

    def failed_saying(self, *words):
        return self.code != 0 and self.err.count("\n") == 1 and all(w in self.err for w in words)


@pytest.fixture
def run(capsys, monkeypatch):
    def call(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        try:
            code = cli.main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code
        return Ran(code, *capsys.readouterr())

    return call


@pytest.fixture
def db(tmp_path):
    return tmp_path / "games.db"
