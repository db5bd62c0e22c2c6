from dataclasses import replace

import PySide6
import pytest
from PySide6.QtWidgets import QComboBox, QLineEdit

from qt_solitaire import __version__, solver
from qt_solitaire.rules.games import ALL_RULES, GAMES, Points
from qt_solitaire.store.settings import Settings
from qt_solitaire.window.dialogs.about import AboutDialog
from qt_solitaire.window.dialogs.help import HelpDialog, advice, rulebook
from qt_solitaire.window.dialogs.keys import KeysDialog
from tests.dialogs.driving import each_page, words

SAYS = {
    "Klondike, draw 1": ["52 cards", "the 24 cards", "turns 1 card ", "−100\nEach redeal\n", "as often as"],
    "Klondike, draw 3": ["turns 3 cards", "−20\nEach redeal after 2 free ones", "only a king", "alternating"],
    "Inquisitor": [
        "104 cards",
        "8 foundations",
        "the 49 cards",
        "3 passes",
        "down in one suit",
        "all face up",
    ],
    "Quizzie": ["3, 2", "Redeals are free"],
    "Lady Jane": ["2 passes", "any suit", "in sequence and of one suit"],
    "Klondike, draw 1 (Vegas)": ["−52\n", "1 pass through", "profit with 11 cards"],
    "Klondike, draw 3 (Vegas)": ["3 passes", "foundation costs 5."],
}
NEVER_SAYS = {
    "Inquisitor": ["face-down card turns", "only a king", "Vegas"],
    "Klondike, draw 1 (Vegas)": ["never falls", "Redeals are free", "turn the waste over"],
}


def test_each_game_is_described_by_its_own_rules(show):
    dialog = show(HelpDialog(GAMES["quizzie"], Settings()))
    menu = dialog.findChild(QComboBox)
    assert (menu.currentText(), menu.count()) == ("Quizzie", len(ALL_RULES))
    for index in range(menu.count()):
        menu.setCurrentIndex(index)
        text = "\n".join(words(dialog) for _ in each_page(dialog))
        assert [phrase for phrase in SAYS[menu.currentText()] if phrase not in text] == []
        assert [phrase for phrase in NEVER_SAYS.get(menu.currentText(), []) if phrase in text] == []
        assert "{" not in text


def test_figures_follow_a_changed_description():
    points = Points(start=-30, waste_to_column=2, to_foundation=7, turn_up=3, from_foundation=-9, redeal=-11)
    rules = replace(GAMES["klondike-1"], points=points, columns=8, passes=5)
    assert [amount for amount, _ in rulebook.score_table(rules)] == [-30, 7, 2, 3, -9, -11]
    assert "the 16 cards" in rulebook.piles(rules)[0]
    assert "5 passes" in rulebook.stock_rules(rules)[-1]
    assert all(cost in advice.questions(rules)[0][1] for cost in (" 9.", " 11.", " 30."))


def test_the_key_sheet_lists_what_it_is_given(show):
    dialog = show(KeysDialog([("Play", [("U, Ctrl+Z", "Undo")]), ("<b>More", [(",", "Comma")])]))
    assert set(words(dialog).split("\n")) == {"Play", "U", "Ctrl+Z", "Undo", "<b>More", ",", "Comma"}


@pytest.mark.parametrize(("present", "phrase"), [(True, "solver is installed"), (False, "solver is missing")])
def test_about(show, monkeypatch, tmp_path, present, phrase):
    monkeypatch.setattr(solver, "available", lambda: present)
    dialog = show(AboutDialog(tmp_path))
    for fact in (phrase, __version__, PySide6.__version__, "MIT", "LGPL", "Thomas Warfield"):
        assert fact in words(dialog)
    assert dialog.findChild(QLineEdit).text() == str(tmp_path)
