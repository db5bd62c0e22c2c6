import tempfile
from pathlib import Path

import pytest

from qt_solitaire.store.store import Store


@pytest.fixture
def tmp_path():
    """Unlike pytest's own, a folder that a user without rights can reach."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@pytest.fixture
def launch(tmp_path):
    """Opens the store in `tmp_path`, as often as a test likes."""
    stores = []

    def launch(folder=tmp_path):
        stores.append(Store(folder))
        return stores[-1]

    yield launch
    for store in stores:
        store.database.close()


@pytest.fixture
def store(launch):
    return launch()
