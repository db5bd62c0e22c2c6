"""Nothing older or emptier replaces something newer."""

import shutil

import pytest

from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import DRAW
from qt_solitaire.store.database import connections
from qt_solitaire.store.exchange import export
from qt_solitaire.store.results import figures
from qt_solitaire.store.results.findings import Findings
from qt_solitaire.store.results.history import history
from tests.store.bad_disks import kill, unreadable, zero_the_log
from tests.store.playing import (
    back_up,
    contents,
    current_game,
    deal,
    export_csv,
    ignore,
    play,
    state,
    stored_attempts,
    suspended,
    tamper,
    win,
)
from tests.systems import posix


def swap_in_an_empty_database(folder):
    for path in folder.glob("games.sqlite*"):
        path.unlink()
    tamper(folder / "games.sqlite", "VACUUM")


def lose_the_log(folder):
    (folder / "games.sqlite-wal").unlink()


@pytest.fixture
def killed(launch):
    """Three deals given up, in the log and in the backup. Returns the game in progress."""
    launch().close()
    store = launch()
    store.database.file.wait()
    for number in range(1, 5):
        game = deal(store, number=number, draws=1)
    back_up(store)
    kill(store)
    return game


@pytest.mark.parametrize("loss", [zero_the_log, lose_the_log, swap_in_an_empty_database])
def test_a_database_that_is_behind_its_backup_is_made_whole(launch, tmp_path, killed, loss):
    loss(tmp_path)
    notices = []
    for _ in range(2):
        store = launch()
        assert state(store.resume("klondike-1")) == state(killed)
        back_up(store)
        store.close()
        notices += store.take_notices()
    assert len(notices) == 1 and "less than its backup" in notices[0]
    for path in (store.folders.database, *store.folders.backups):
        assert len(connections.read(GAMES, path, export.every_attempt)) == 3


def test_a_backup_that_cannot_be_read_is_kept_and_merged_later(no_rights, launch, tmp_path, killed):
    lose_the_log(tmp_path)
    before = contents(tmp_path / "backups")
    with unreadable(tmp_path / "backups/games-1.sqlite"):
        store = launch()
        for _ in range(5):
            win(store, "inquisitor")
            back_up(store)
        store.close()
    assert contents(tmp_path / "backups") == before
    assert state(launch().resume("klondike-1")) == state(killed)
    assert [attempt.won for attempt in stored_attempts(tmp_path)] == [False] * 3 + [True] * 5


@posix("the removal of an open file")
@pytest.mark.parametrize(
    "loss",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b""),
        lambda path: lose_the_log(path.parent),
        lambda path: shutil.rmtree(path.parent),
    ],
)
def test_files_lost_during_play_cost_nothing_of_this_launch(launch, tmp_path, loss):
    store = launch(tmp_path / "data")
    win(store)
    back_up(store)
    games = [win(store, "inquisitor")[0], deal(store, draws=2)]
    loss(store.folders.database)
    play(store, games[-1], [DRAW])
    kill(store)
    store = launch(tmp_path / "data")
    assert [state(store.resume(game.rules.game)) for game in games] == [state(game) for game in games]
    assert (len(stored_attempts(tmp_path / "data")), current_game(store)) == (2, "klondike-1")


def test_no_older_file_undoes_a_reset(launch, tmp_path):
    store = launch()
    win(store)
    back_up(store)
    export.reset(GAMES, store.folders, ignore)
    later, _ = win(store, "inquisitor")
    store.save_findings(later.uid, Findings(9, 1, "{}"))
    store.close()
    tamper(tmp_path / "games.sqlite", "DROP TABLE dealt")
    store = launch()
    assert (len(store.take_notices()), store.findings(later.uid)) == (1, (9, 1, "{}"))
    assert [attempt.uid for attempt in stored_attempts(tmp_path)] == [later.uid]


@pytest.mark.parametrize("backed_up", [False, True])
def test_the_games_of_a_later_release_are_carried_untouched(launch, tmp_path, backed_up):
    def foreign_rows(connection):
        queries = [f"SELECT * FROM {table} WHERE game = 'zigzag-9'" for table in ("games", "attempts")]
        queries.append("SELECT * FROM records WHERE moves = 'zig zag'")
        return [connection.execute(query).fetchall() for query in queries]

    store, path = launch(), tmp_path / "games.sqlite"
    deal(store, scoring="vegas", draws=1)
    deal(store, draws=2)
    store.database.close()
    tamper(
        path,
        """UPDATE games SET game = 'zigzag-9', cards = x'ff', line = 'zig';
        UPDATE attempts SET game = 'zigzag-9'; UPDATE records SET cards = x'ff', moves = 'zig zag'""",
    )
    before = connections.read(GAMES, path, foreign_rows)
    assert all(before)
    store = launch()
    assert (current_game(store), suspended(store), store.vegas_balance(None)) == (None, set(), 0)
    win(store)
    assert store.database.read(lambda db: (figures.figures(db, None).played, len(history(db, None)))) == (
        1,
        1,
    )
    assert store.database.read(lambda db: figures.verdicts(db, None)) == (1, 1, 0, 0)
    assert export_csv(store, tmp_path / "all.csv") == 2
    export.reset(GAMES, store.folders, ignore)
    if backed_up:
        back_up(store)
        assert connections.read(GAMES, store.folders.backups[0], foreign_rows) == before
    store.close()
    assert store.take_notices() == []
    tamper(path, "DROP TABLE dealt")
    assert launch().database.read(foreign_rows) == before
