"""Finds what the system lacks for playing, testing or packaging, and on Debian or Ubuntu installs it.

Runs before the environment exists, so it needs only the standard library.
Usage: system_packages.py run|test|package|trial|fresh|windows
"""

import ctypes
import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from qt_solitaire.app.diagnosis import debian_package

XCB_PARTS = (
    "cursor.so.0",
    "icccm.so.4",
    "image.so.0",
    "keysyms.so.1",
    "randr.so.0",
    "render-util.so.0",
    "shape.so.0",
    "shm.so.0",
    "sync.so.1",
    "util.so.1",
    "xfixes.so.0",
    "xkb.so.1",
)
LIBRARIES = (
    "libGL.so.1",
    "libEGL.so.1",
    "libglib-2.0.so.0",
    "libdbus-1.so.3",
    "libfontconfig.so.1",
    "libxkbcommon-x11.so.0",
    "libX11-xcb.so.1",
    "libwayland-client.so.0",
    "libwayland-cursor.so.0",
    "libpulse.so.0",
    *(f"libxcb-{part}" for part in XCB_PARTS),
)
TEST_LIBRARIES = ("libva.so.2", "libva-drm.so.2", "libgssapi_krb5.so.2")
TEST_FILES = {
    "g++": "g++",
    str(Path(sysconfig.get_path("include"), "Python.h")): "python3-dev",
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "openbox": "openbox",
    "weston": "weston",
    "xwininfo": "x11-utils",
    "setxkbmap": "x11-xkb-utils",
    "pulseaudio": "pulseaudio",
    "parec": "pulseaudio-utils",
    "dbus-run-session": "dbus",
    "makensis": "nsis",
    "/usr/libexec/at-spi-bus-launcher": "at-spi2-core",
    "/usr/lib/python3/dist-packages/pyatspi": "python3-pyatspi",
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf": "fonts-dejavu-core",
}
PACKAGE_FILES = {
    "/usr/bin/python3-config": "python3-dev",
    "dpkg-shlibdeps": "dpkg-dev",
    "objdump": "binutils",
    "xz": "xz-utils",
    "lintian": "lintian",
    "appstreamcli": "appstream",
    "desktop-file-validate": "desktop-file-utils",
    "update-mime-database": "shared-mime-info",
    "gio": "libglib2.0-bin",
    "xprop": "x11-utils",
    "xwd": "x11-apps",
}
FRESH_FILES = {"/usr/sbin/debootstrap": "debootstrap", "git": "git"}
TRIAL_FILES = FRESH_FILES | {"weston": "weston", "pipx": "pipx"}
WINDOWS_FILES = {
    "wine": "wine",
    "/usr/lib/wine/wine64": "wine64",
    "x86_64-w64-mingw32-g++-posix": "g++-mingw-w64-x86-64-posix",
    "makensis": "nsis",
    "xwd": "x11-apps",
    "import": "imagemagick",
    "git": "git",
}
FILES = {
    "run": {},
    "test": TEST_FILES,
    "package": PACKAGE_FILES,
    "trial": TRIAL_FILES,
    "fresh": FRESH_FILES,
    "windows": WINDOWS_FILES,
}


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_packages(purpose: str) -> dict[str, str]:
    """Maps each missing library or tool to the Debian package that provides it."""
    libraries = LIBRARIES + (TEST_LIBRARIES if purpose == "test" else ())
    missing = {library: debian_package(library) for library in libraries if not loads(library)}
    if not importlib.util.find_spec("ensurepip"):
        missing["Python's venv module"] = "python3-venv"
    if not any(Path("/usr/share/fonts").rglob("*.[ot]t[fc]")):
        missing["a font"] = "fonts-dejavu-core"
    for name, package in FILES[purpose].items():
        if not (os.path.exists(name) if os.path.isabs(name) else shutil.which(name)):
            missing[name] = package
    return missing


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        print("Qt Solitaire needs Python 3.11 or later: try make SYSTEM_PYTHON=python3.11", file=sys.stderr)
        return 1
    missing = missing_packages(sys.argv[1]) if sys.platform == "linux" else {}
    if not missing:
        return 0
    packages = sorted(set(missing.values()))
    if not shutil.which("apt-get"):
        print("If a later step fails, install what provides:", ", ".join(missing), file=sys.stderr)
        return 0
    print("Installing missing system packages with apt-get:", " ".join(packages), flush=True)
    apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    try:
        subprocess.run([*apt, "update"], check=False)
        subprocess.run([*apt, "install", "--yes", "--no-install-recommends", *packages], check=True)
    except (OSError, subprocess.CalledProcessError):
        print("That failed. As root, run: apt-get install", " ".join(packages), file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
