"""A player's own games last as their results do."""

import csv
import io
import json

import pytest

from qt_solitaire.play.clock import Clock
from qt_solitaire.play.game import Game
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import DRAW
from qt_solitaire.store.exchange import export
from qt_solitaire.store.exchange.importing import import_json
from qt_solitaire.store.results.figures import by_game
from qt_solitaire.store.store import Store
from tests.desktop import current, printed
from tests.samples import winning_record

NAME = '=1+1, "Mum\'s"'
TIMED = GAMES.read({"name": NAME, "based_on": "klondike-1", "score": {"timed": True}})


@pytest.fixture
def folder(tmp_path):
    """It holds a win and a game in progress."""
    store = Store(GAMES, tmp_path / "home")
    store.own_games.set_listed(TIMED, listed=True)
    record = winning_record("klondike-1")
    for game, moves in (
        (Game(TIMED, record.deal), record.moves),
        (Game(TIMED, numbered_deal(TIMED, 9)), [DRAW]),
    ):
        game.clock = Clock(100_000)
        for move in moves:
            game.play(move)
        store.save(game)
    store.close()
    return tmp_path / "home"


def kept(folder):
    """Whether it is listed, its wins and games, the moves in progress, and the notices."""
    store = Store(GAMES, folder)
    found = (
        store.catalogue.own[TIMED.game].listed,
        store.database.read(by_game)[TIMED.game],
        store.resume(TIMED.game).moves,
    )
    notices = store.take_notices()
    store.close()
    return *found, notices


def test_the_commands_show_it_with_its_name_as_text(folder):
    (row,) = csv.DictReader(io.StringIO(printed("stats", "--csv", "--data-dir", folder)))
    assert row["game"] == f"'{NAME} ({TIMED.game})"
    assert int(row["score"]) == winning_record("klondike-1").final_position().score - 20 + 7000
    last = json.loads(printed("stats", "--json", "--data-dir", folder).splitlines()[-1])
    assert (last["game"], last["name"], last["won"]) == (TIMED.game, NAME, 1)
    assert current(folder)["rules"] == TIMED.own_keys


def test_deleting_or_renaming_it_keeps_its_results_and_its_game(folder):
    store = Store(GAMES, folder)
    store.own_games.set_listed(GAMES.read(TIMED.own_keys | {"name": "Other"}), listed=False)
    assert store.own_games.known(TIMED).name == "Other"
    store.close()
    assert kept(folder) == (False, (1, 1), [DRAW], [])
    assert not GAMES.own


def test_the_export_carries_it(folder, tmp_path):
    store, elsewhere = Store(GAMES, folder), Store(GAMES, tmp_path / "elsewhere")
    export.export_json(store.folders, store.database.reader(), tmp_path / "all.json", max, store.settings)
    imported = import_json(elsewhere.catalogue, elsewhere.folders, tmp_path / "all.json", max)
    elsewhere.results_rewritten()
    assert (imported.left_out, elsewhere.catalogue[TIMED.game]) == ([], TIMED)
    for each in (store, elsewhere):
        each.close()
    assert kept(tmp_path / "elsewhere") == (True, (1, 1), [DRAW], [])


@pytest.mark.parametrize("content", [None, b"", b"[{", b"{}", b"\xff" * 9])
def test_a_lost_or_damaged_file_comes_back_from_its_backup(folder, content):
    file = folder / "own-games.json"
    whole = file.read_bytes()
    file.unlink() if content is None else file.write_bytes(content)
    *state, notices = kept(folder)
    assert state == [True, (1, 1), [DRAW]] and file.read_bytes() == whole
    set_aside = [path.read_bytes() for path in folder.glob("own-games-damaged-*")]
    assert set_aside == ([] if content is None else [content]) and len(notices) == len(set_aside)


def test_an_entry_of_a_later_release_is_kept(folder):
    file, later = folder / "own-games.json", {"rules": {"jokers": 2}, "listed": True, "changed_ms": 1}
    file.write_text(json.dumps([later, *json.loads(file.read_text())]))
    store = Store(GAMES, folder)
    store.own_games.set_listed(TIMED, listed=False)
    store.close()
    assert later in json.loads(file.read_text())


def test_a_game_that_cannot_be_saved_is_rescued(tmp_path):
    (tmp_path / "own-games.json").mkdir()
    store = Store(GAMES, tmp_path)
    store.own_games.set_listed(TIMED, listed=True)
    assert "cannot be saved" in store.take_notices()[0] and store.waiting
    store.close()
    (tmp_path / "own-games.json").rmdir()
    Store(GAMES, tmp_path).close()
    assert json.loads((tmp_path / "own-games.json").read_text())[0]["rules"] == TIMED.own_keys
    assert not list(tmp_path.glob("rescue/*"))
