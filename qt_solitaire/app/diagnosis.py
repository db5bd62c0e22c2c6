"""Explains why Qt cannot start, where Qt itself would abort. Imports no Qt."""

import os
import re
import sys
from pathlib import Path

_PACKAGES = {
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
}


def debian_package(library: str) -> str:
    """The Debian package of a library: libxcb-cursor.so.0 is in libxcb-cursor0."""
    name, _, version = library.lower().partition(".so.")
    return _PACKAGES.get(library) or name + ("-" if name[-1].isdigit() else "") + version


def load_failure(error: Exception) -> str:
    missing = re.search(r"(lib[\w.+-]+\.so\.\d+): cannot open shared object", str(error))
    if not missing:
        return f"Qt could not be loaded: {error}\nReinstalling Qt Solitaire should mend that."
    return (
        f"Qt needs the system library {missing[1]}, which is not installed.\n"
        f"On Debian or Ubuntu: sudo apt install {debian_package(missing[1])}\n"
        "Elsewhere, install the package that provides that file."
    )


def platform_failure(plugins: Path, said_by_qt: list[str]) -> str:
    """Why no platform plugin started."""
    asked = os.environ.get("QT_QPA_PLATFORM", "")
    x11, wayland = os.environ.get("DISPLAY"), os.environ.get("WAYLAND_DISPLAY")
    if sys.platform != "linux" or not re.fullmatch(r"(xcb|wayland|;)*", asked):
        return "Qt could not open a window: " + " ".join(said_by_qt[:1])
    if not x11 and not wayland:
        return (
            "there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.\n"
            "Start the game from a desktop, or through ssh -X. The other commands need none: see --help."
        )
    import ctypes

    for wanted, pattern in ((x11, "libqxcb.so"), (wayland, "libqwayland*.so")):
        for plugin in plugins.glob(f"platforms/{pattern}") if wanted else ():
            try:
                ctypes.CDLL(str(plugin))
            except OSError as error:
                return load_failure(error)
    return (
        f"the display {wayland or x11} does not answer.\n"
        "Check that DISPLAY or WAYLAND_DISPLAY names a running desktop that you may use."
    )
