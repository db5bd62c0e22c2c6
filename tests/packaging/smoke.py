"""Runs this system's packages from dist/, unpacked into a temporary folder."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QLibraryInfo

from pruning import QT_PLUGINS
from qt_solitaire.window.languages import translated
from tests.desktop import desktop, wait_for
from tests.packaging import installed
from tests.packaging.installed import ROOT, Installed, built, run


def deb(folder):
    run("dpkg-deb", "--extract", built("*.deb"), folder)
    return folder / "usr/bin/qt-solitaire", folder / "usr/lib/qt-solitaire"


def archive(folder):
    run("tar", "--extract", "--file", built("*.tar.xz"), "--directory", folder, "--strip-components=1")
    return folder / "qt-solitaire", folder


def installer(folder):
    # NSIS ignores the folder if it is in quotes, as one with a space would be in a list of arguments.
    subprocess.run(f'"{built("*-setup.exe")}" /S /D={folder}', check=True, timeout=1800)
    return folder / "qt-solitaire.exe", folder


def disk_image(folder):
    volume, app = folder / "volume", folder / "Qt Solitaire.app"
    run("hdiutil", "attach", "-nobrowse", "-mountpoint", volume, built("*.dmg"))
    run("ditto", volume / app.name, app)
    run("hdiutil", "detach", volume)
    run("codesign", "--verify", "--deep", app)
    return app / "Contents/MacOS/qt-solitaire", app


def check_kernel_stands_alone(folder):
    """The building machine has the compiler's runtime, so running the kernel there shows nothing."""
    for kernel in folder.rglob("_kernel.pyd"):
        runtimes = rb"(?i)(?:msvcp|vcruntime|libstdc\+\+|libgcc_s|libwinpthread)[\w-]*\.dll"
        assert re.findall(runtimes, kernel.read_bytes()) == []


def check_window(command, home):
    game = Installed([command], home)
    if sys.platform == "linux":
        with desktop() as screen:
            installed.play_and_mute(game, screen)
            installed.check_resumed(game, screen)
        return
    # No tool drives the mouse there, but a second launch hands its deal only to a window that has painted.
    data = ("--data-dir", home)
    first = game.start(*installed.FIRST_DEAL, *data)
    try:
        wait_for((home / "games.sqlite").exists, "the first launch", 120)
        game.says("play", "--game", "inquisitor", "--deal", "2", *data)
        wait_for(lambda: game.current(*data).get("deal") == 2, "the second deal")
        assert first.poll() is None
    finally:
        first.kill()
        first.communicate()
    assert not list(home.rglob("errors.log"))


@pytest.mark.parametrize(
    "unpack", {"linux": [deb, archive], "win32": [installer], "darwin": [disk_image]}[sys.platform]
)
def test_the_bundle(unpack, tmp_path):
    (folder := tmp_path / "program").mkdir()
    command, bundle = unpack(folder)
    installed.check_resources(next(bundle.rglob("qt_solitaire/resources")))
    check_kernel_stands_alone(bundle)
    assert {path.stem.removeprefix("lib") for path in bundle.rglob("plugins/*/*")} == QT_PLUGINS[sys.platform]
    qt_texts = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    wanted = {f"qtbase_{code}.qm" for code in translated()} & {path.name for path in qt_texts.iterdir()}
    assert wanted and wanted <= {path.name for path in bundle.rglob("qtbase_*.qm")}
    installed.check_commands(Installed([command], tmp_path / "home"))
    check_window(command.with_name("Qt Solitaire.exe") if unpack is installer else command, tmp_path / "home")


def test_the_wheel(tmp_path):
    """The build installed it into an environment of its own."""
    environment = ROOT / "build/environment"
    scripts = environment / ("Scripts" if sys.platform == "win32" else "bin")
    installed.check_resources(next(environment.rglob("qt_solitaire/resources")))
    check_kernel_stands_alone(environment)
    installed.check_commands(Installed([scripts / "qt-solitaire"], tmp_path))
    check_window(scripts / "qt-solitaire", tmp_path)
