import gc
import os
import tempfile
import time
from datetime import date, datetime
from functools import cache
from importlib import import_module
from pathlib import Path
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


@cache
def _readers_of_the_date():
    root = Path(__file__).parent.parent
    files = (path for path in root.glob("qt_solitaire/**/*.py") if b"date.today()" in path.read_bytes())
    return [import_module(".".join(path.relative_to(root).with_suffix("").parts)) for path in files]


@pytest.fixture
def set_today(monkeypatch):
    """Moves the program's clock to noon of a day, from where it runs on. So no test meets midnight."""
    real_ns = time.time_ns

    def move_to(day):
        shift = int(datetime(day.year, day.month, day.day, 12).timestamp()) * 10**9 - real_ns()
        monkeypatch.setattr(time, "time_ns", lambda: real_ns() + shift)
        fixed = type("FixedDate", (date,), {"today": staticmethod(lambda: day)})
        for module in _readers_of_the_date():
            monkeypatch.setattr(module, "date", fixed)

    return move_to


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.get_closest_marker("slow") is None)
    # Thousands of collected tests make every full garbage collection slow, and none of them is garbage.
    gc.freeze()
