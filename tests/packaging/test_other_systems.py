"""What the recipes ask of Windows and macOS, as far as it can be checked without them."""

import re
import sys
import tempfile
from pathlib import Path

import pytest
from cmake import CMAKE_BIN_DIR

from tests.packaging.installed import ROOT, run

OLDEST_MACOS = {"6.12.1": "14.4"}
"""By release of PySide6: `minos` in what `otool -l` prints for QtCore in its macOS wheel."""


def test_every_statement_of_the_oldest_macos_is_what_the_pinned_qt_needs():
    def found(pattern, name):
        return set(re.findall(pattern, (ROOT / name).read_text(encoding="utf-8")))

    (pinned,) = found(r"PySide6_Essentials==(\S+)", "requirements-dev.txt")
    stated = [
        found(r'"LSMinimumSystemVersion": "(.+)"', "packaging/bundle.spec"),
        found(r'MACOSX_DEPLOYMENT_TARGET: "(.+)"', ".github/workflows/release.yml"),
        found(r"macOS (\d+(?:\.\d+)?)", "docs/installing.md"),
    ]
    assert stated == [{OLDEST_MACOS[pinned]}] * 3


@pytest.fixture
def tmp_path():
    """Pytest's own has the user's name, whose accents the Windows trial's compiler cannot take."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


def test_msvc_is_told_to_link_its_runtime_into_the_kernel(tmp_path):
    (asking := tmp_path / "ask.cmake").write_text(
        'file(GENERATE OUTPUT runtime CONTENT "$<TARGET_PROPERTY:_kernel,MSVC_RUNTIME_LIBRARY>")'
    )
    values = {
        "CMAKE_PROJECT_INCLUDE": asking.as_posix(),
        "Python_EXECUTABLE": sys.executable,
    }
    folders = ("-S", ROOT / "qt_solitaire/solver/native", "-B", tmp_path)
    run(f"{CMAKE_BIN_DIR}/cmake", *folders, *(f"-D{name}={value}" for name, value in values.items()))
    assert (tmp_path / "runtime").read_text() == "MultiThreaded"
