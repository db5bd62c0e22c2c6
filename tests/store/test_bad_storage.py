import shutil
from dataclasses import replace

import pytest

from qt_solitaire.rules.games import GAMES, rules_for
from qt_solitaire.rules.moves import DRAW, parse_move
from qt_solitaire.store.database import connections, games, schema
from qt_solitaire.store.results import attempts
from tests.desktop import current
from tests.store.bad_disks import full, locked, read_only, unreadable, with_mode
from tests.store.playing import (
    back_up,
    contents,
    current_game,
    deal,
    nearly_win,
    play,
    state,
    stored_attempts,
    suspended,
    tamper,
    win,
)


def play_on(store):
    """A bit of everything that is stored. Returns the games that are left on the table."""
    first = store.resume("klondike-1")
    play(store, first, [DRAW])
    deal(store, scoring="vegas", number=2, draws=1, grade="easy")
    won, outcome = win(store)
    assert outcome.standing.beaten == []
    store.set_winnable(first.uid, False)
    last = deal(store, "quizzie", draws=2)
    assert (current_game(store), suspended(store)) == ("quizzie", {"quizzie"})
    assert state(store.resume("klondike-1")) == state(won)
    assert store.vegas_balance(None) == -52
    assert store.career().outcomes == "001"
    assert store.dealt(rules_for("klondike-1", "vegas")) == {2: 1}
    return won, last


def assert_all_stored(store, left):
    assert [state(store.resume(game.rules.game)) for game in left] == [state(game) for game in left]
    results = [(a.won, a.scoring, a.winnable) for a in stored_attempts(store.folders.data)]
    assert results == [(False, "standard", False), (False, "vegas", None), (True, "standard", True)]
    assert stored_attempts(store.folders.data)[0].moves == 4
    assert (current_game(store), store.vegas_balance(None)) == ("quizzie", -52)
    assert store.dealt(rules_for("klondike-1", "vegas")) == {2: 1}


@pytest.mark.parametrize("trouble", [full, read_only, locked])
@pytest.mark.parametrize("after_a_crash", [False, True])
def test_starting_on_storage_that_refuses_loses_nothing(launch, tmp_path, trouble, after_a_crash):
    earlier, folder = launch(tmp_path / "earlier"), tmp_path / "data"
    game = deal(earlier, draws=3)
    if not after_a_crash:
        earlier.close()
    shutil.copytree(tmp_path / "earlier", folder)
    tmp_path.chmod(0o755)
    with trouble(folder):
        store = launch(folder)
        assert state(store.resume("klondike-1")) == state(game)
        left = play_on(store)
        store.back_up()
        notices = store.take_notices()
        store.flush()
    assert len(notices) == 1 and "cannot be saved" in notices[0]
    store.flush()
    assert store.take_notices() == []
    assert_all_stored(launch(folder), left)


@pytest.mark.parametrize("trouble", [full, locked])
def test_trouble_in_the_middle_of_play_is_made_good_on_closing(launch, tmp_path, trouble):
    store = launch()
    deal(store, draws=3)
    with trouble(tmp_path):
        left = play_on(store)
        assert len(store.database.unsaved.results) == 3
    store.close()
    assert len(store.take_notices()) == 1
    assert_all_stored(launch(), left)


def test_a_win_that_does_not_fit_is_stored_whole_or_not_at_all(store, tmp_path):
    def allow_pages(count):
        store.database.file.read(lambda db: db.execute(f"PRAGMA max_page_count = {count}").fetchall())

    for wins in range(20):
        game, last = nearly_win(store)
        allow_pages(1)
        play(store, game, [last])
        allow_pages(100_000)
        if store.database.unsaved.results:
            break
        assert len(stored_attempts(tmp_path)) == wins + 1
    assert "full" in store.take_notices()[0]
    assert len(stored_attempts(tmp_path)) == wins
    assert not connections.read(GAMES, store.folders.database, games.current).won
    store.flush()
    assert len(stored_attempts(tmp_path)) == wins + 1
    assert store.database.read(lambda db: attempts.record_of(db, game.uid)) == game.record()


@pytest.mark.parametrize("trouble", [full, read_only])
def test_a_first_launch_on_storage_that_refuses(launch, tmp_path, trouble):
    with trouble(tmp_path):
        store = launch()
        deal(store, draws=3)
        store.save_settings(replace(store.settings, volume=5))
        left = play_on(store)
    assert len(store.take_notices()) == 2
    store.close()
    again = launch()
    assert_all_stored(again, left)
    assert (again.settings.volume, again.take_notices()) == (5, [])


def test_a_file_where_the_folder_should_be(launch, tmp_path):
    (tmp_path / "data").write_text("mine")
    store = launch(tmp_path / "data")
    deal(store, draws=3)
    play_on(store)
    store.close()
    assert len(store.take_notices()) == 1
    assert contents(tmp_path) == {"data": b"mine"}


def test_a_newer_database_is_left_as_it_is_and_takes_the_games_after_an_update(launch, tmp_path):
    store = launch()
    win(store)
    store.back_up()
    store.close()
    tamper(tmp_path / "games.sqlite", "PRAGMA user_version = 99")
    before = contents(tmp_path)
    store = launch()
    deal(store, draws=3)
    play_on(store)
    store.back_up()
    store.close()
    (notice,) = store.take_notices()
    assert "newer" in notice
    assert {name: data for name, data in contents(tmp_path).items() if "rescue" not in name} == before
    tamper(tmp_path / "games.sqlite", f"PRAGMA user_version = {len(schema.MIGRATIONS)}")
    assert current_game(launch()) == "quizzie"
    assert len(stored_attempts(tmp_path)) == 4


def test_an_attempt_that_could_not_be_read_at_launch_is_not_dropped(no_rights, launch, tmp_path):
    store = launch()
    hidden = deal(store, draws=3)
    store.database.close()
    with unreadable(tmp_path / "games.sqlite"):
        store = launch()
        assert store.resume("klondike-1") is None
        meanwhile = deal(store, number=2, draws=1)
    store.close()
    assert store.take_displaced().uid == hidden.uid
    again = launch()
    assert (state(again.resume("klondike-1")), stored_attempts(tmp_path)) == (state(meanwhile), [])
    assert state(again.unfinished(hidden.uid)) == state(hidden)


@pytest.mark.parametrize("moves_meanwhile", [0, 1])
def test_a_game_from_the_backup_never_overwrites_a_later_one(no_rights, launch, tmp_path, moves_meanwhile):
    store = launch()
    game = deal(store, draws=2)
    store.back_up()
    store.database.file.wait()
    play(store, game, [DRAW] * 10)
    store.database.close()
    with unreadable(tmp_path / "games.sqlite"):
        store = launch()
        older = store.resume("klondike-1")
        assert older.cursor == 2
        store.save(older)
        play(store, older, [DRAW] * moves_meanwhile)
    store.flush()
    assert state(launch().resume("klondike-1")) == state(store.later_game(older)) == state(game)


def test_moves_that_part_from_those_in_the_file_are_both_kept(no_rights, launch, tmp_path):
    store = launch()
    game = deal(store, draws=1)
    back_up(store)
    play(store, game, [DRAW] * 10)
    store.database.close()
    with unreadable(tmp_path / "games.sqlite"):
        store = launch()
        older = store.resume("klondike-1")
        play(store, older, [parse_move("t2>t3")])
    store.flush()
    assert (store.later_game(older), store.take_displaced().moves) == (None, game.moves)
    assert (launch().resume("klondike-1").moves, stored_attempts(tmp_path)) == (older.moves, [])


def test_a_game_from_the_backup_goes_on_if_the_file_has_no_more_of_it(no_rights, launch, tmp_path):
    store = launch()
    game = deal(store, draws=2)
    store.back_up()
    store.database.file.wait()
    store.save(game)
    store.close()
    with unreadable(tmp_path / "games.sqlite"):
        store = launch()
        play(store, store.resume("klondike-1"), [DRAW])
    store.close()
    assert launch().resume("klondike-1").cursor == 3


def test_saving_resumes_when_the_file_is_writable_again(no_rights, launch, tmp_path):
    store = launch()
    deal(store)
    store.close()
    with with_mode(tmp_path / "games.sqlite", 0o444):
        store = launch()
        game = store.resume("klondike-1")
        play(store, game, [DRAW])
        assert store.waiting and store.vegas_balance(None) == 0
    play(store, game, [DRAW])
    assert (store.waiting, current(tmp_path)["moves"]) == (False, ["d", "d"])
