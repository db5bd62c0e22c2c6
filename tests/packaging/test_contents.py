"""The rules for what a bundle may hold."""

import re
import sys
from importlib.util import find_spec
from pathlib import PurePosixPath

import pytest
from PySide6.QtGui import QImageReader

import icons
import notices
from pruning import QT_LIBRARIES, UNUSED_MODULES, keeps
from tests.packaging.installed import ROOT, run

FORBIDDEN = [
    ("linux", "PySide6/Qt/lib/libQt6Charts.so.6"),
    ("linux", "PySide6/QtGraphsWidgets.abi3.so"),
    ("linux", "PySide6/Qt/lib/libQt6WaylandCompositor.so.6"),
    ("linux", "PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so"),
    ("linux", "PySide6/Qt/lib/libavcodec.so.63"),
    ("linux", "libreadline.so.8"),
    ("linux", "libgdbm.so.6"),
    ("win32", "PySide6/Qt6VirtualKeyboard.dll"),
    ("win32", "PySide6/plugins/multimedia/ffmpegmediaplugin.dll"),
    ("win32", "PySide6/opengl32sw.dll"),
    ("win32", "libssl-3-x64.dll"),
    ("win32", "libcrypto-3-x64.dll"),
    ("darwin", "libcrypto.3.dylib"),
    ("darwin", "PySide6/Qt/lib/QtCharts.framework/Versions/A/QtCharts"),
]
NEEDED = [
    ("linux", "PySide6/Qt/lib/libQt6Gui.so.6"),
    ("linux", "PySide6/Qt/plugins/imageformats/libqwebp.so"),
    ("linux", "libpython3.11.so.1.0"),
    ("darwin", "python3.14/lib-dynload/xxsubtype.cpython-314-darwin.so"),
    ("win32", "PySide6/Qt6Multimedia.dll"),
    ("win32", "PySide6/plugins/platforms/qwindows.dll"),
    ("win32", "PySide6/MSVCP140_1.dll"),
    ("win32", "python311.dll"),
    ("win32", "_sqlite3.pyd"),
    ("win32", "ffi-8.dll"),
    ("win32", "zlib.dll"),
    ("win32", "libexpat.dll"),
    ("darwin", "PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui"),
    ("darwin", "PySide6/Qt/plugins/platforms/libqcocoa.dylib"),
    ("darwin", "Python.framework/Versions/3.11/Python"),
]


@pytest.mark.parametrize(("system", "path"), FORBIDDEN)
def test_a_forbidden_binary_is_pruned_and_would_stop_the_build(system, path):
    assert not keeps(path, "BINARY", system, ["de"])
    with pytest.raises(SystemExit, match=path):
        notices.parts_of([PurePosixPath(path)])


@pytest.mark.parametrize(("system", "path"), NEEDED)
def test_a_needed_binary_stays_and_has_a_licence(system, path):
    assert keeps(path, "BINARY", system, ["de"])
    assert any(part.binaries for part in notices.parts_of([PurePosixPath(path)]))


def test_nothing_that_the_game_imports_is_pruned():
    source = "\n".join(path.read_text(encoding="utf-8") for path in (ROOT / "qt_solitaire").rglob("*.py"))
    found = re.findall(r"^ *(?:import ([\w.]+)$|from ([\w.]+) import )", source, re.MULTILINE)
    modules = {plain or origin for plain, origin in found}
    qt = {name.removeprefix("PySide6.Qt") for name in modules if name.startswith("PySide6.Qt")}
    assert qt - QT_LIBRARIES["linux"] == {"Multimedia"}
    # D-Bus is imported only under X11 and Wayland.
    assert qt - {"DBus"} <= QT_LIBRARIES["win32"] & QT_LIBRARIES["darwin"]
    standard = (name for name in modules if name.partition(".")[0] in sys.stdlib_module_names)
    others = sorted(filter(find_spec, standard))  # Some are for another system.
    block = f"import sys; sys.modules.update(dict.fromkeys({UNUSED_MODULES}))"
    run(sys.executable, "-c", f"{block}; import msgspec, platformdirs, {', '.join(others)}")


def test_a_binary_is_found_by_its_content(tmp_path):
    (tmp_path / "readline.cpython-311-x86_64-linux-gnu.so").write_bytes(b"\x7fELF")
    (tmp_path / "notes.so").write_text("text")
    with pytest.raises(SystemExit, match=r"readline\S+$"):
        notices.add(tmp_path, python=None)


@pytest.mark.parametrize(("name", "largest"), [("app.ico", 256), ("app.icns", 1024)])
def test_every_size_of_a_native_icon_can_be_read(qapp, tmp_path, name, largest):
    icons.write_native(tmp_path)
    reader, widths = QImageReader(str(tmp_path / name)), []
    for index in range(reader.imageCount()):
        reader.jumpToImage(index)
        widths.append(reader.read().width())
    assert (len(set(widths)) > 5, min(widths) > 0, max(widths)) == (True, True, largest)
