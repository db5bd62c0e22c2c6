import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QLineEdit

from qt_solitaire.rules.deals import MAX_DEAL
from qt_solitaire.rules.games import GAMES
from qt_solitaire.window.dialogs.deal_number import DealNumberDialog
from tests.dialogs.driving import press, record, words

KLONDIKE = GAMES["klondike-1"]


@pytest.mark.parametrize(("game", "said"), [("freecell", True), ("bakers-game", True), ("eight-off", False)])
def test_microsofts_numbers_are_named_where_they_hold(show, game, said):
    assert ("Microsoft" in words(show(DealNumberDialog(GAMES[game], 1)))) == said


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
