"""What holds for every dialog."""

from pathlib import Path

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible, QColor, QFont, QPalette
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QRadioButton, QScrollArea, QWidget

from qt_solitaire import i18n
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.settings import Settings
from qt_solitaire.table.art.contrast import contrast
from qt_solitaire.window.dialogs.about import AboutDialog
from qt_solitaire.window.dialogs.deal_number import DealNumberDialog
from qt_solitaire.window.dialogs.help.dialog import HelpDialog
from qt_solitaire.window.dialogs.key_sheet import key_sheet
from qt_solitaire.window.dialogs.keys import KeysDialog
from qt_solitaire.window.dialogs.library import LibraryDialog
from qt_solitaire.window.dialogs.settings import SettingsDialog
from qt_solitaire.window.widgets.style import colours
from qt_solitaire.window.widgets.text import Note
from tests.dialogs.driving import each_page, press, visible

RULES = GAMES["klondike-3"]
DIALOGS = {
    "settings": lambda: SettingsDialog(GAMES, Settings(table="#336699"), RULES),
    "library": lambda: LibraryDialog(GAMES, Settings(), RULES, set(GAMES), {}),
    "deal number": lambda: DealNumberDialog(RULES, None),
    "help": lambda: HelpDialog(RULES, GAMES, Settings()),
    "help for a clearing game": lambda: HelpDialog(GAMES["pyramid"], GAMES, Settings()),
    "keys": lambda: KeysDialog(key_sheet(RULES)),
    "about": lambda: AboutDialog(Path("/a/long/way" * 20)),
}
every_dialog = pytest.mark.parametrize("build", DIALOGS.values(), ids=DIALOGS)


@pytest.fixture
def large_and_long(qapp):
    usual = qapp.font()
    qapp.setFont(QFont("DejaVu Sans", 15))  # Named, or Wine takes a far wider font for formulas.
    i18n.install(lambda text, n: text + " mehr" * round(len(text) * 0.35 / 5))
    yield
    i18n.install()
    qapp.setFont(usual)


@every_dialog
def test_nothing_clips_on_a_small_screen(show, large_and_long, build):
    dialog = show(build())
    dialog.resize(dialog.size().boundedTo(QSize(800, 560)))
    for _ in each_page(dialog):
        assert dialog.width() <= 800 and dialog.height() <= 560
        assert not any(area.horizontalScrollBar().maximum() for area in visible(dialog, QScrollArea))
        for widget in visible(dialog, QLabel) + visible(dialog, QAbstractButton):
            assert widget.parentWidget().rect().contains(widget.geometry()), widget.text()
            assert widget.width() >= widget.minimumSizeHint().width(), widget.text()
            assert widget.height() >= widget.heightForWidth(widget.width()), widget.text()


@every_dialog
def test_tab_reaches_every_control_and_each_has_a_name(show, build):
    dialog = show(build())
    for _ in each_page(dialog):
        reached = set()
        for _ in range(50):
            press(Qt.Key.Key_Tab)
            reached.add(QApplication.focusWidget())
        for button in visible(dialog, QAbstractButton):
            by_arrows = isinstance(button, QRadioButton) and not button.isChecked()
            assert button in reached or by_arrows or not button.isEnabled(), button.text()
        for widget in reached:
            face = QAccessible.queryAccessibleInterface(widget)
            assert face.text(QAccessible.Text.Name), widget
        assert all(
            label.textFormat() == Qt.TextFormat.PlainText for label in visible(dialog, QLabel) if label.text()
        )
    press(Qt.Key.Key_Escape)
    assert not dialog.isVisible()


@pytest.mark.parametrize("window", ["#efefef", "#323232", "#000000"])
def test_an_open_dialog_follows_the_scheme(show, window):
    dialog = show(DIALOGS["deal number"]())
    dialog.setPalette(QPalette(QColor(window)))
    scheme, note = colours(dialog.findChild(QWidget)), dialog.findChild(Note)
    assert contrast(note.palette().color(note.foregroundRole()), QColor(window)) >= 4.5
    assert contrast(scheme.accent_text, scheme.accent) >= 4.5
    assert contrast(scheme.alarm, scheme.panel) >= 4.5
