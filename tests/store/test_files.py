import json
import os
import stat
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.database import connections
from qt_solitaire.store.files import write_record
from tests.desktop import current
from tests.store.bad_disks import full
from tests.store.playing import contents, deal, stored_attempts, win
from tests.systems import posix


@pytest.fixture
def record(store):
    return deal(store, draws=1).record()


@pytest.mark.parametrize(
    "name",
    [
        *("games.sqlite", "games.sqlite-wal", "settings.json", "backups/games-2.sqlite", "twin"),
        pytest.param("link", marks=posix("symbolic links")),
    ],
)
def test_no_record_is_saved_over_the_programs_own_files(store, tmp_path, record, name):
    (tmp_path / "backups").mkdir()
    if name == "link":
        (tmp_path / "link").symlink_to("games.sqlite")
    (tmp_path / "twin").hardlink_to(tmp_path / "games.sqlite")
    before = contents(tmp_path)
    with pytest.raises(OSError, match="own data"):
        write_record(store.folders, tmp_path / name, record)
    assert contents(tmp_path) == before


@posix("symbolic links")
def test_a_link_is_followed_and_a_private_file_stays_private(store, tmp_path, record):
    target, link = tmp_path / ("x" * 250), tmp_path / "link.json"
    target.touch(0o600)
    link.symlink_to(target)
    write_record(store.folders, link, record)
    assert link.is_symlink() and json.loads(target.read_text()) == record.to_json()
    assert stat.S_IMODE(target.stat().st_mode) == 0o600


@posix("named pipes")
def test_what_cannot_be_replaced_stays_as_it_is(store, tmp_path, record):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "protected").touch(0o444)
    (tmp_path / "earlier").write_text("mine")
    before = contents(tmp_path)
    for name, cause in (("pipe", "not a file"), ("protected", "denied"), ("earlier", "too large")):
        with pytest.raises(OSError, match=cause), full(tmp_path):
            write_record(store.folders, tmp_path / name, record)
    assert contents(tmp_path) == before and (tmp_path / "pipe").is_fifo()


@posix("symbolic links")
def test_a_linked_database_is_repaired_where_it_is(launch, tmp_path):
    target = tmp_path / "mine.db"
    (tmp_path / "games.sqlite").symlink_to(target)
    store = launch()
    win(store)
    store.back_up()
    store.close()
    target.write_text("rubbish" * 99)
    launch()
    assert (tmp_path / "games.sqlite").is_symlink() and len(stored_attempts(tmp_path)) == 1


def test_windows_paths_become_uris_without_a_host():
    assert connections.uri(PureWindowsPath(r"\\nas\home\games.sqlite")) == "file:////nas/home/games.sqlite"
    assert connections.uri(PureWindowsPath(r"C:\My games\a.sqlite")) == "file:///C:/My games/a.sqlite"


@pytest.mark.parametrize(
    "name",
    [
        "50%25 off #1 & é 纸牌",
        pytest.param("off?", marks=posix("a question mark in a name")),
        pytest.param("caf\udce9", marks=posix("names that are not Unicode")),
    ],
)
def test_any_folder_name_serves(launch, tmp_path, name):
    store = launch(tmp_path / name)
    game = deal(store, draws=1)
    store.back_up()
    store.close()
    assert current(tmp_path / name) == game.record().to_json()
    assert store.folders.backups[0].exists()


def test_checkpoints_ask_macos_for_a_full_sync(tmp_path):
    with closing(connections.open_to_write(GAMES, tmp_path / "games.sqlite", 0)) as connection:
        assert connection.execute("PRAGMA checkpoint_fullfsync").fetchone() == (1,)
