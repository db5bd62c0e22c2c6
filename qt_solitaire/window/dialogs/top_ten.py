"""The ten best wins of a game."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.play.clock import clock_time
from qt_solitaire.rules.description import Rules
from qt_solitaire.store.attempts import Attempt
from qt_solitaire.window.dialogs.statistics.cell_text import short_date
from qt_solitaire.window.formatting import game_name, number
from qt_solitaire.window.widgets.dialog import Dialog
from qt_solitaire.window.widgets.layouts import Scroller, Section, column
from qt_solitaire.window.widgets.text import Note, Text, title


class TopTenDialog(Dialog):
    def __init__(
        self, rules: Rules, wins: Sequence[Attempt], on_table: str, parent: QWidget | None = None
    ) -> None:
        """`on_table` is the uid of the attempt to mark."""
        super().__init__(tr("Top ten"), parent)
        about = Note(
            tr("Your wins by score, and then by time.") if wins else tr("You have not won this game yet.")
        )
        table = [Section(_grid(wins, on_table))] if wins else []
        self.add_close()
        self.fill(Scroller(column(title(game_name(rules)), about, *table, None), tr("Top ten")), 34)


def _grid(wins: Sequence[Attempt], on_table: str) -> QGridLayout:
    headings = ("", tr("Score"), tr("Time"), tr("Moves"), tr("Result"), tr("Date"))
    rows: list[list[Text]] = [[Note(heading, bold=True) for heading in headings]]
    for rank, win in enumerate(wins, 1):
        marked = win.uid == on_table
        cells = (
            ("▸ " if marked else "") + number(rank),
            number(win.score),
            clock_time(win.elapsed_ms),
            number(win.moves),
            tr("Assisted") if win.assisted else tr("Clean"),
            short_date(date.fromisoformat(win.day)),
        )
        rows.append([Text(cell, bold=marked) for cell in cells])
        for heading, cell in zip(headings[1:], rows[-1][1:], strict=True):
            cell.setAccessibleName(tr("{name}: {value}", name=heading, value=cell.text()))
    grid = QGridLayout()
    grid.setHorizontalSpacing(14)
    for row, labels in enumerate(rows):
        for place, label in enumerate(labels):
            label.setWordWrap(False)
            grid.addWidget(label, row, place, Qt.AlignmentFlag.AlignRight)
    return grid
