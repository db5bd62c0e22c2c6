import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from qt_solitaire.rules.deals import MAX_DEAL
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.settings import Settings
from qt_solitaire.window.dialogs.chooser import GameChooser
from qt_solitaire.window.dialogs.deal_number import DealNumberDialog
from qt_solitaire.window.widgets.picture import Tile
from tests.dialogs.driving import click, control, press, record, words

KLONDIKE = GAMES["klondike-1"]


@pytest.fixture
def chooser(show):
    settings = Settings(grades={"inquisitor": "hard", "klondike-3": "easy"})
    return show(GameChooser(settings, KLONDIKE, {"quizzie"}))


def test_tiles_tell_decks_difficulty_and_waiting_games(chooser, qtbot):
    tiles = chooser.findChildren(Tile)
    assert [(tile.text(), tile.accessibleDescription()) for tile in tiles] == [
        ("Klondike", "1 deck, Relaxed"),
        ("Inquisitor", "2 decks, Demanding"),
        ("Quizzie", "2 decks, Moderate, In progress"),
        ("Lady Jane", "2 decks, Moderate"),
    ]
    qtbot.waitUntil(lambda: not any(tile.picture.image.isNull() for tile in tiles))
    assert all(tile.picture.image != tiles[0].picture.image for tile in tiles[1:])


@pytest.mark.parametrize(
    ("clicks", "expected"),
    [
        (["Play"], [("klondike-1", "")]),
        (["Draw 3", "Play"], [("klondike-3", "easy")]),
        (["Inquisitor", "Play"], [("inquisitor", "hard")]),
        (["Inquisitor", "Any deal", "Play"], [("inquisitor", "")]),
        (["Medium", "Lady Jane", "Klondike", "Play"], [("klondike-1", "medium")]),
        (["Medium", "Quizzie", "Resume"], [("quizzie", "")]),
        (["Inquisitor", "Cancel"], []),
    ],
)
def test_choosing(chooser, clicks, expected):
    chosen = record(chooser.chosen)
    for name in clicks:
        click(chooser, name)
    assert (chosen, chooser.isVisible()) == (expected, False)


def test_a_double_click_chooses(chooser):
    chosen = record(chooser.chosen)
    QTest.mouseDClick(control(chooser, "Lady Jane"), Qt.MouseButton.LeftButton)
    assert chosen == [("lady-jane", "")]


def test_keys_alone_choose(chooser):
    chosen = record(chooser.chosen)
    press(Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_Tab, Qt.Key.Key_Right, Qt.Key.Key_Return)
    assert chosen == [("lady-jane", "easy")]


@pytest.fixture
def enter(show):
    usual = QLocale()
    QLocale.setDefault(QLocale("de_DE"))

    def entered(text):
        dialog = show(DealNumberDialog(KLONDIKE, 5))
        chosen = record(dialog.chosen)
        press(Qt.Key.Key_Delete)
        dialog.findChild(QLineEdit).insert(text)
        press(Qt.Key.Key_Return)
        return dialog, chosen

    yield entered
    QLocale.setDefault(usual)


@pytest.mark.parametrize(
    ("text", "number"), [("1", 1), (" #1 234\n", 1234), ("1.234.567", 1234567), (str(MAX_DEAL), MAX_DEAL)]
)
def test_a_deal_number_arrives_whole(enter, text, number):
    dialog, chosen = enter(text)
    assert (chosen, dialog.isVisible()) == ([number], False)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "Type the number"),
        ("000", "start at 1"),
        *((text, "digits only") for text in ("-3", "1,5", "1.5", "1e3", "seven")),
        *((text, "9.223.372.036.854.775.807") for text in (str(MAX_DEAL + 1), "9" * 5000)),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_deal_number_is_explained_in_place(enter, text, reason):
    dialog, chosen = enter(text)
    assert reason in words(dialog)
    assert (chosen, dialog.isVisible()) == ([], True)
