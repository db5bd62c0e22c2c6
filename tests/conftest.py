import gc
import os
import tempfile

import pytest

from tests.systems import WINDOWS

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if WINDOWS:  # There that platform does not ask the system for its fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
# Rescue files of a test go among the temporary files, and not to the developer's own folders.
os.environ.setdefault("TMPDIR", tempfile.gettempdir())
os.environ["XDG_STATE_HOME"] = os.path.join(tempfile.gettempdir(), "qt-solitaire-tests")


@pytest.hookimpl(optionalhook=True, wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since many tests wait for a window or another process."""
    return (yield) + 1


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.get_closest_marker("slow") is None)
    # Thousands of collected tests make every full garbage collection slow, and none of them is garbage.
    gc.freeze()
