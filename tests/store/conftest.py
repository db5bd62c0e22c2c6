import os
import tempfile
from importlib import import_module
from pathlib import Path

import pytest

from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.store import Store
from tests.store.bad_disks import NOBODY, without_rights
from tests.systems import WINDOWS


@pytest.fixture
def tmp_path():
    """Unlike pytest's own, a folder that a user without rights can reach."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@pytest.fixture(autouse=True)
def elsewhere(monkeypatch):
    """Where rescue files go when the data folder takes none. A user without rights can write there."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o777)
        monkeypatch.setenv("XDG_STATE_HOME", os.path.join(folder, "state"))
        monkeypatch.setenv("TMPDIR", folder)
        yield Path(folder)


@pytest.fixture
def launch(tmp_path):
    """Opens the store in `tmp_path`, as often as a test likes."""
    stores = []

    def launch(folder=tmp_path):
        for earlier in stores:
            earlier.database.file.wait()  # Its checkpoint would otherwise lock the new one out at any time.
            earlier._settings_file.wait()
        stores.append(Store(GAMES, folder))
        return stores[-1]

    yield launch
    for store in stores:
        store._settings_file.wait()
        store.database.close()


@pytest.fixture
def store(launch):
    store = launch()
    store.database.file.wait()  # For the first checkpoint, so that all that a test saves is in the log.
    return store


@pytest.fixture
def no_rights(tmp_path):
    """The whole test runs as a user whom permissions bind, and who owns `tmp_path`."""
    for module in (
        "database.recovery",
        "database.salvage",
        "exercise_book",
        "exchange.export_entries",
        "exchange.export_reader",
    ):  # That user may not be able to read the program.
        import_module(f"qt_solitaire.store.{module}")
    if not WINDOWS and not os.geteuid():
        os.chown(tmp_path, NOBODY, -1)
    with without_rights():
        yield
