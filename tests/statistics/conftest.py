import pytest

from qt_solitaire.window.dialogs.statistics.dialog import StatisticsDialog
from tests.dialogs.conftest import _qt_own_file_dialogs, show
from tests.store.conftest import elsewhere, launch, store

__all__ = ["_qt_own_file_dialogs", "elsewhere", "launch", "show", "store"]


@pytest.fixture
def statistics(store, show):
    return lambda game_id="klondike-1": show(StatisticsDialog(store, game_id))
