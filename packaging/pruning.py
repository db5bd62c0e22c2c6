"""Which of the files that PyInstaller finds stay in the bundle."""

import re
from collections.abc import Collection
from pathlib import PurePosixPath

QT_LIBRARIES = {
    "linux": {"Core", "Gui", "Widgets", "Svg", "DBus", "XcbQpa", "WaylandClient"},
    "win32": {"Core", "Gui", "Widgets", "Svg", "Multimedia", "Network"},
    "darwin": {"Core", "Gui", "Widgets", "Svg", "DBus", "Multimedia", "Network", "Concurrent"},
}
_EVERYWHERE = {"qoffscreen", "qsvg", "qsvgicon", "qgif", "qjpeg", "qtiff", "qwebp"}
QT_PLUGINS = {
    "linux": {
        *_EVERYWHERE,
        *("qxcb", "qwayland", "xdg-shell", "adwaita", "bradient", "qxdgdesktopportal"),
        *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
    },
    "win32": {*_EVERYWHERE, "qwindows"},
    "darwin": {*_EVERYWHERE, "qcocoa"},
}
# Optional imports of the standard library. They would bring in OpenSSL, readline and more.
UNUSED_MODULES = (
    *("ssl", "_ssl", "_hashlib", "readline", "dbm", "curses", "tkinter", "bz2", "_bz2", "lzma", "_lzma"),
    *("_uuid", "_decimal", "asyncio", "unittest", "pydoc", "http", "urllib.request"),
    *("setuptools", "pkg_resources"),
)
_GRAPHICS_AND_VIDEO = re.compile(r"(lib)?(opengl32sw|d3dcompiler|av(codec|format|util)|sw(resample|scale))")
# On Windows, PyInstaller copies OpenSSL from the PATH for QtNetwork, which only Qt Multimedia links.
_OPENSSL = re.compile(r"lib(ssl|crypto)[-.]", re.IGNORECASE)
_NOT_FROM_THE_SYSTEM = ("PySide6", "shiboken6", "msgspec", "qt_solitaire")


def qt_library(path: PurePosixPath) -> str | None:
    """The Qt module of a file: Gui for libQt6Gui.so.6, Qt6Gui.dll, QtGui.abi3.so or QtGui.framework/*."""
    names = (re.match(r"(?:lib)?Qt6?([A-Z0-9]\w+)", part) for part in path.parts)
    return next((name[1] for name in names if name), None)


def qt_plugin(path: PurePosixPath) -> str | None:
    return path.stem.removeprefix("lib") if "plugins" in path.parts else None


def keeps(destination: str, kind: str, system: str, languages: Collection[str]) -> bool:
    """Whether an entry of PyInstaller's table of contents stays in the bundle."""
    path = PurePosixPath(destination.replace("\\", "/"))
    if path.parts[0] == "qt_solitaire":
        return True
    if system == "linux" and (kind == "SYMLINK" or (kind == "BINARY" and _is_system_library(path))):
        return False
    if _OPENSSL.match(path.name):
        return False
    if plugin := qt_plugin(path):
        return plugin in QT_PLUGINS[system]
    if library := qt_library(path):
        return library in QT_LIBRARIES[system]
    if path.suffix == ".qm":
        # For fr_CA, Qt loads qtbase_fr.
        return any(f"qtbase_{language}_".startswith(f"{path.stem}_") for language in languages)
    return not _GRAPHICS_AND_VIDEO.match(path.name) and "pyside6qml" not in path.name


def _is_system_library(path: PurePosixPath) -> bool:
    """System libraries are left out: the desktop's own match its drivers and fonts, and get updates."""
    return path.parts[0] not in _NOT_FROM_THE_SYSTEM and not path.name.startswith("libpython")
