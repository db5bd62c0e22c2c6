"""A game that is only described shows up in every dialog."""

from dataclasses import replace

import pytest

from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.reader import rules_from
from qt_solitaire.store.settings import Settings
from qt_solitaire.window.dialogs.help.dialog import HelpDialog
from qt_solitaire.window.dialogs.library import LibraryDialog
from qt_solitaire.window.dialogs.settings import SettingsDialog
from qt_solitaire.window.dialogs.statistics.dialog import StatisticsDialog
from qt_solitaire.window.dialogs.today.dialog import TodayDialog
from tests.desktop import printed
from tests.dialogs.driving import click, click_game, each_page, record, shelves, turn_to, words
from tests.store.conftest import launch, store
from tests.store.playing import deal

__all__ = ["launch", "store"]

FILE = b"""
    name = "Lantern"
    family = "Night games"
    summary = "Two cells, a reserve and a stock."
    columns = { cards = [3, 3, 3, 3, 3, 3], face_down = 1, suits = "same", gap = "king", move = "room" }
    cells = { count = 2, filled = 1 }
    reserve = { cards = 7 }
    stock = { draw = 2, passes = 4 }
    """
LANTERN = rules_from("lantern", GAMES.values_in(FILE))["standard"]


@pytest.fixture(autouse=True)
def _described(monkeypatch):
    monkeypatch.setitem(GAMES._ids, LANTERN.game, None)
    monkeypatch.setitem(GAMES._values, LANTERN.game, GAMES.values_in(FILE))
    monkeypatch.setitem(GAMES._rules, LANTERN.game, {LANTERN.scoring: LANTERN})


def test_the_library_lists_and_draws_it_and_claims_no_difficulty(show, qtbot):
    library = show(LibraryDialog(GAMES, Settings(), GAMES["golf"], set(), {}))
    chosen = record(library.chosen)
    assert shelves(library)["Night games"] == ["Lantern"]
    click_game(library, "Lantern")
    assert LANTERN.summary in words(library) and "computer player" not in words(library)
    qtbot.waitUntil(lambda: "lantern" in library.gallery.pictures, timeout=30_000)
    click(library, "Play")
    assert chosen == [("lantern", "", "", False)]


def test_its_help_is_right(show):
    dialog = show(HelpDialog(LANTERN, GAMES, Settings()))
    text = "\n".join(words(dialog) for _ in each_page(dialog))
    says = (
        *("the 26 cards", "reserve holds 7", "2 cells hold", "fills 1 cell", "6 columns start with 3 cards"),
        *("down in one suit", "only a king", "Empty columns add nothing", "turns 2 cards", "stock 4 times"),
        *("does not come back", "1–6", "Go to the cells", "Go to the reserve", "put a card in a cell"),
        "Go back to where I could still win",
    )
    assert [phrase for phrase in says if phrase not in text] == []
    assert [phrase for phrase in ("fills an empty", "Daily deal\nUnder", "−15") if phrase in text] == []


def test_settings_statistics_the_calendar_and_the_command_line_take_it(show, store):
    settings = show(SettingsDialog(GAMES, Settings(), LANTERN))
    changes = record(settings.changed)
    turn_to(settings, "Game")
    click(settings, "Dim cards that cannot move yet")
    assert changes == [replace(Settings(), dimming={"lantern": True})]
    deal(store, "lantern", 1, draws=1)
    deal(store, "lantern", 2)
    statistics = show(StatisticsDialog(store, "lantern"))
    assert (statistics.game.currentText(), statistics.overview.headlines[0].value.text()) == ("Lantern", "1")
    assert show(TodayDialog(store, LANTERN)).page.deals.chosen.rules.game == GAMES.first
    assert "Night games lantern" in " ".join(printed("games").split())
