"""What the library tells of the chosen game."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QImage, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from qt_solitaire.deals.difficulty import LEVELS, difficulty
from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.store.results.figures import Tally
from qt_solitaire.table.art.icons import icon
from qt_solitaire.window import formatting
from qt_solitaire.window.dialogs.library.covers import Covers
from qt_solitaire.window.dialogs.library.listing import Entry
from qt_solitaire.window.dialogs.library.tiles import draw_meter
from qt_solitaire.window.dialogs.statistics.cell_text import percent
from qt_solitaire.window.widgets.layouts import column, row
from qt_solitaire.window.widgets.picture import Picture
from qt_solitaire.window.widgets.style import RING, colours, draw_focus, em, smooth_painter
from qt_solitaire.window.widgets.text import Note, Text, title


class _Star(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setAccessibleName(tr("Favourite"))
        self.setToolTip(tr("Favourite"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFixedSize(QSize(1, 1) * (em(self, 1.4) + 4 * RING))

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, edge = colours(self), 2 * RING
        ink = scheme.accent if self.isChecked() or self.underMouse() else scheme.muted
        with smooth_painter(self) as painter:
            star = icon("starred" if self.isChecked() else "star", ink)
            star.paint(painter, self.rect().adjusted(edge, edge, -edge, -edge))
            draw_focus(painter, self)


class _Level(Text):
    def __init__(self) -> None:
        super().__init__(bold=True)
        self.level = 0
        self.setIndent(em(self, 1.75))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_meter(painter, self, QPointF(0, self.fontMetrics().ascent()), self.level)
        super().paintEvent(event)


class Facts(QWidget):
    starred = Signal(object)

    def __init__(self, entry: Entry, covers: Covers, records: Mapping[str, Tally]) -> None:
        super().__init__()
        self._entry, self._covers, self._records = entry, covers, records
        self.picture = Picture(self._cover, radius=6)
        self._name, self._kind, self._summary = title(""), Note(), Text()
        self._level, self._method, self._record = _Level(), Note(), Text(bold=True)
        self._name.setMinimumWidth(1)
        self._summary.setMinimumWidth(1)
        self._star = _Star()
        self._star.clicked.connect(lambda: self.starred.emit(self._entry))
        names = column(self._name, self._kind, gap=0)
        heading = row(names, column(self._star, None), gap=0, grow=names)
        measure = column(self._level, self._method, gap=2)
        self.setLayout(column(self.picture, heading, self._summary, measure, self._record))

    def show_entry(self, entry: Entry, brief: bool = False) -> None:
        self._entry, rules = entry, entry.rules
        self.picture.redraw()
        self._name.setText(entry.name)
        self._star.setChecked(entry.favourite)
        decks = tr_n("{n} deck", "{n} decks", rules.decks).replace(" ", "\N{NO-BREAK SPACE}")
        self._kind.setText(f"{tr(entry.standard.family)} · {decks}")
        self._summary.setText(entry.summary)
        self._summary.setVisible(bool(entry.summary) and not brief)
        self._record.setVisible(not brief)
        self._record.setText(_record(self._records.get(rules.game)))
        measured = None if brief else difficulty(rules)
        for label in (self._level, self._method):
            label.setVisible(measured is not None)
        if measured:
            played, won = measured.trial
            self._level.level = measured.level
            self._level.setText(tr(LEVELS[measured.level]))
            self._method.setText(
                tr(
                    "Following the quick hints wins {share} of {count} random deals.",
                    share=percent(won, played),
                    count=formatting.number(played),
                )
            )

    def _cover(self, size: QSize) -> QImage:
        return self._covers.image(self._entry.rules, size)


def _record(tally: Tally | None) -> str:
    if not tally:
        return tr("No finished games yet")
    return tr(
        "You have won {won} of {played} ({share})",
        won=formatting.number(tally.won),
        played=formatting.number(tally.played),
        share=percent(tally.won, tally.played),
    )
