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


MARKUP = "&lt;" if WINDOWS else "<b>"
"""Qt would take a file name that holds this for rich text. Windows allows no angle bracket in one."""
