import pytest

from qt_solitaire.store.store import Store


@pytest.fixture
def launch(tmp_path):
    """Opens the store in `tmp_path`, as often as a test likes."""
    stores = []

    def launch():
        stores.append(Store(tmp_path))
        return stores[-1]

    yield launch
    for store in stores:
        store.database.close()


@pytest.fixture
def store(launch):
    return launch()
