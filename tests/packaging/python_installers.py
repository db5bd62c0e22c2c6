"""Installs outside the checkout with pip and pipx, and plays. The git URL gives the last commit."""

import os
import shutil
import sys

import pytest

from tests.desktop import desktop
from tests.packaging import installed
from tests.packaging.installed import ROOT, Installed, built, run

# Older pipx refuses a URL with no host.
GIT_URL = "git+" + ROOT.as_uri().replace("file://", "file://localhost")


def pip(source, folder):
    run(sys.executable, "-m", "venv", folder)
    run(folder / "bin/pip", "install", source)


def pipx(source, folder):
    places = {"PIPX_HOME": str(folder), "PIPX_BIN_DIR": str(folder / "bin")}
    run("pipx", "install", source, env=os.environ | places)


@pytest.mark.parametrize("install", [pip, pipx])
@pytest.mark.parametrize("source", ["whl", "tar.gz", "git"])
def test_installing(install, source, tmp_path):
    folder = tmp_path / "program"
    install(GIT_URL if source == "git" else built(f"*.{source}"), folder)
    game = Installed([folder / "bin/qt-solitaire"], tmp_path / "home")
    assert list(folder.rglob("qt_solitaire/resources/sounds/*.wav"))
    installed.check_commands(game)
    with desktop() as screen:
        installed.play_and_mute(game, screen)
        installed.check_resumed(game, screen)
    shutil.rmtree(folder)
