from PySide6.QtWidgets import QComboBox

from qt_solitaire.records.layouts.posting import parse_posting
from qt_solitaire.records.layouts.recognition import readings_in_any_game
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.settings import Settings
from qt_solitaire.window.dialogs.which_game import WhichGame
from tests.dialogs.driving import click, pick

A_DECK = " ".join(rank + suit for rank in "5J2A9K7T3Q846" for suit in "HCSD")


def test_cards_that_fit_many_games_are_offered_by_family_and_the_likeliest_is_chosen(qapp):
    readings, opened = readings_in_any_game(parse_posting(A_DECK, GAMES), None), []
    dialog = WhichGame(None, Settings(), readings, opened.append)
    dialog.show()
    menu = dialog.findChild(QComboBox)
    assert menu.currentText() == readings[0].record.rules.title
    menu.showPopup()
    pick("Clearing games", "Golf")
    click(dialog, "Play")
    assert [record.rules.game for record in opened] == ["golf"]
