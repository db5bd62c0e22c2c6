import gc
import os
import tempfile
from unittest.mock import patch

import pytest

from tests.systems import WINDOWS

_AN_HOUR = 3_600_000

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if WINDOWS:  # There that platform does not ask the system for its fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
# Rescue files of a test go among the temporary files, and not to the developer's own folders.
os.environ["TMPDIR"] = tempfile.gettempdir()
os.environ["XDG_STATE_HOME"] = os.path.join(tempfile.gettempdir(), "qt-solitaire-tests")


@pytest.hookimpl(optionalhook=True, wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since many tests wait for a window or another process."""
    return (yield) + 1


@pytest.fixture(autouse=True)
def _windows_keep_to_their_test(request):
    """A window does no chores at moments of its own, and none is left to restyle those of the next test."""
    if "qapp" not in request.fixturenames:
        yield
        return
    from tests.window.player import close_windows

    with patch.multiple("qt_solitaire.window.wiring", _REMEMBER_MS=_AN_HOUR, _BACK_UP_MS=_AN_HOUR):
        yield
    close_windows()


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.get_closest_marker("slow") is None)
    # Thousands of collected tests make every full garbage collection slow, and none of them is garbage.
    gc.freeze()
