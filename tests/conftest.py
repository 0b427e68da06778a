import gc
import ipaddress
import shutil
import socket
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from engine.search import cache
from engine.variants import ENGLISH, INTERNATIONAL
from tests.support.isolation import isolate

pytest_plugins = ["tests.support.club_fixtures", "tests.support.rig_fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    """Before any test module is imported, since importing the search opens its cache."""
    home = Path(tempfile.mkdtemp(prefix="dames-home-"))
    config.add_cleanup(partial(shutil.rmtree, home, ignore_errors=True))
    isolate(home)


def pytest_collection_modifyitems(config, items):
    """Order a parallel run so that no process is idle at either end.

    One test sets the search compiling, and those that need neither it nor a bot run meanwhile.
    The long ones that need it follow, and the short games in the chat come last.
    """

    def turn(item):
        needs = getattr(item, "fixturenames", ())
        return 1 if "compiled_search" in needs else 2 if "simcord_bot" in needs else 0

    if hasattr(config, "workerinput"):
        items.sort(key=turn)
        if first := next((item for item in items if turn(item) == 1), None):
            items.remove(first)
            items.insert(0, first)


def pytest_collection_finish():
    """Spare the garbage collector the modules and the tests, which are here until the end."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def away_from_the_checkout(tmp_path_factory, monkeypatch):
    """Work in an empty folder: the bot reads `.env`, and keeps `dames.db`, where it is started."""
    monkeypatch.chdir(tempfile.mkdtemp(dir=tmp_path_factory.getbasetemp()))


@pytest.fixture(scope="session")
def compiled_search():
    """Compile the search in one of pytest's processes, while any other that needs it waits."""
    with FileLock(cache.folder() / "tests.lock"):
        if not cache.stamp(wide=True).exists():
            subprocess.run([sys.executable, "-m", "engine.search", "--wide"], check=True)


@pytest.fixture(scope="session")
def small_tables(compiled_search, tmp_path_factory, worker_id):
    """A folder of tables of 4 pieces in English and 3 in international, made once for a run."""
    from engine.search.tables.making import make  # it loads numba

    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "small-tables"
    with FileLock(f"{folder}.lock"):
        make(folder, ENGLISH, 4)
        make(folder, INTERNATIONAL, 3)
    return folder


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """No test may look up Discord, or any other host."""
    real = socket.getaddrinfo

    def guarded(host, *args, **kwargs):
        if host != "localhost" and not ipaddress.ip_address(host).is_loopback:
            raise OSError(f"tests stay on loopback, not {host}")
        return real(host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)
