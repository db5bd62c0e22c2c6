"""Asks which game a layout is of, since the text does not say."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.records.record import Record
from qt_solitaire.window.widgets.buttons import Menu
from qt_solitaire.window.widgets.dialog import Dialog
from qt_solitaire.window.widgets.layouts import column
from qt_solitaire.window.widgets.text import Note, title


def ask_which_game(parent: QWidget, records: list[Record], then: Callable[[Record], None]) -> None:
    dialog = Dialog(tr("Which game is this?"), parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    games = Menu(tr("Game"), enumerate(record.rules.title for record in records))
    dialog.add_cancel_and(tr("Play"))
    dialog.fill(
        column(title(dialog.windowTitle()), Note(tr("These cards fit several games.")), games, None), 24
    )
    dialog.accepted.connect(lambda: then(records[games.currentIndex()]))
    games.setFocus()
    dialog.open()
