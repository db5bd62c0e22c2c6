"""Holds the .deb in dist/ to Debian's and freedesktop.org's rules."""

import configparser
import os

from qt_solitaire.app.launch import DESKTOP_ID
from tests.packaging.installed import built, run


def test_lintian():
    run("lintian", "--fail-on", "error,warning", built("*.deb"))


def test_the_desktop_files(tmp_path):
    run("dpkg-deb", "--extract", built("*.deb"), tmp_path)
    share = tmp_path / "usr/share"
    entry_file = share / f"applications/{DESKTOP_ID}.desktop"
    assert run("desktop-file-validate", entry_file) == ""
    run("appstreamcli", "validate", "--no-net", share / f"metainfo/{DESKTOP_ID}.metainfo.xml")

    entry = configparser.ConfigParser(interpolation=None)
    entry.read(entry_file, encoding="utf-8")
    assert (share / f"icons/hicolor/48x48/apps/{entry['Desktop Entry']['Icon']}.png").exists()


def test_the_desktop_opens_a_record_with_the_game(tmp_path):
    """By the caches that dpkg's triggers make, and GNOME's own look-up."""
    run("dpkg-deb", "--extract", built("*.deb"), tmp_path)
    share, record = tmp_path / "usr/share", tmp_path / "mine.solitaire"
    record.write_text('{"game": "golf", "deal": 1}')
    run("update-mime-database", share / "mime")
    run("update-desktop-database", share / "applications")
    path = f"{tmp_path}/usr/bin:{os.defpath}"
    env = {"PATH": path, "HOME": str(tmp_path), "XDG_DATA_DIRS": str(share), "GIO_USE_VFS": "local"}
    media_type = run("gio", "info", "--attributes=standard::content-type", record, env=env).split()[-1]
    assert run("gio", "mime", media_type, env=env).splitlines()[0].endswith(f": {DESKTOP_ID}.desktop")
