"""Holds the .deb in dist/ to Debian's and freedesktop.org's rules."""

import configparser
import shlex

from qt_solitaire.app.launch import DESKTOP_ID
from qt_solitaire.cli.main import build_parser
from tests.packaging.installed import built, run


def test_lintian():
    run("lintian", "--fail-on", "error,warning", built("*.deb"))


def test_the_desktop_files(tmp_path):
    run("dpkg-deb", "--extract", built("*.deb"), tmp_path)
    share = tmp_path / "usr/share"
    entry_file = share / f"applications/{DESKTOP_ID}.desktop"
    assert run("desktop-file-validate", entry_file) == ""
    run("appstreamcli", "validate", "--no-net", share / f"metainfo/{DESKTOP_ID}.metainfo.xml")

    entry = configparser.ConfigParser()
    entry.read(entry_file, encoding="utf-8")
    assert (share / f"icons/hicolor/48x48/apps/{entry['Desktop Entry']['Icon']}.png").exists()
    commands = [shlex.split(entry[section]["Exec"])[1:] for section in entry.sections()]
    games = [build_parser().parse_args(arguments).game for arguments in commands]
    assert games == [None, "klondike-1", "klondike-3", "inquisitor"]
