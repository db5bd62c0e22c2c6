"""For the tests that are about something which Windows does not have."""

import sys

import pytest

WINDOWS = sys.platform == "win32"


def posix(thing):
    return pytest.mark.skipif(WINDOWS, reason=f"needs {thing}")


def need_posix(thing):
    """For a helper, on behalf of every test that uses it."""
    if WINDOWS:
        pytest.skip(f"needs {thing}")
