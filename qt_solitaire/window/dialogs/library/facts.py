"""What the library tells of the chosen game."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QImage, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.store.results.figures import Tally
from qt_solitaire.table.art.icons import icon
from qt_solitaire.window import formatting
from qt_solitaire.window.dialogs.library.covers import Covers
from qt_solitaire.window.dialogs.library.entry import Entry
from qt_solitaire.window.dialogs.library.meters import draw_meter, meter_width
from qt_solitaire.window.dialogs.library.scales import LEVELS, in_plain_words, levels_of
from qt_solitaire.window.dialogs.statistics.cell_text import percent
from qt_solitaire.window.widgets.layouts import Flow, column, row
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
    def __init__(self, scale: str) -> None:
        super().__init__(bold=True)
        self._scale, self.level = scale, 0
        self.setWordWrap(False)
        self.setContentsMargins(meter_width(self) + 1, 0, em(self, 0.6), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_meter(painter, self, QPointF(0, self.fontMetrics().ascent()), self._scale, self.level)
        super().paintEvent(event)


class Facts(QWidget):
    starred = Signal(object)

    def __init__(self, entry: Entry, covers: Covers, tallies: Mapping[str, Tally]) -> None:
        super().__init__()
        self._entry, self._covers, self._tallies = entry, covers, tallies
        self.picture = Picture(self._cover, radius=6)
        self._name, self._kind, self._summary = title(""), Note(), Text()
        self._other_names, self._method, self._results = Note(), Note(), Text(bold=True)
        self._levels, self._meters = {scale: _Level(scale) for scale in LEVELS}, Flow(gap=3)
        for level in self._levels.values():
            self._meters.add(level)
        for label in (self._name, self._other_names, self._summary):
            label.setMinimumWidth(1)
        self._star = _Star()
        self._star.clicked.connect(lambda: self.starred.emit(self._entry))
        names = column(self._name, self._kind, gap=0)
        heading = row(names, column(self._star, None), gap=0, grow=names)
        named = column(heading, self._other_names, gap=0)
        measure = column(self._meters, self._method, gap=4)
        self.setLayout(column(self.picture, named, self._summary, measure, self._results, gap=8))

    def show_entry(self, entry: Entry, brief: bool = False) -> None:
        self._entry, outline = entry, entry.outline
        self.picture.redraw()
        self._name.setText(entry.name if entry.is_own else tr(outline.name))
        self._star.setChecked(entry.favourite)
        decks = tr_n("{n} deck", "{n} decks", outline.decks).replace(" ", "\N{NO-BREAK SPACE}")
        self._kind.setText(f"{tr(outline.family)} · {decks}")
        others = dict.fromkeys(tr(other_name) for other_name in outline.other_names)
        names = ", ".join(name for name in others if name != self._name.text())
        measures = entry.measures()
        for label, text in (
            (self._other_names, names and tr("Also called {names}", names=names)),
            (self._summary, entry.summary),
            (self._method, in_plain_words(measures)),
            (self._results, _results(self._tallies.get(entry.game))),
        ):
            label.setText(text)
            label.setVisible(bool(text) and not brief)
        levels = {} if brief else levels_of(measures)
        for scale, meter in self._levels.items():
            meter.level, word = levels.get(scale, (0, ""))
            meter.setText(word)
            meter.setVisible(bool(word))
        self._meters.setVisible(bool(levels))
        self._meters.reflow()

    def _cover(self, size: QSize) -> QImage:
        return self._covers.image(self._entry.rules, size)


def _results(tally: Tally | None) -> str:
    if not tally:
        return ""
    return tr(
        "You have won {won} of {played} ({share})",
        won=formatting.number(tally.won),
        played=formatting.number(tally.played),
        share=percent(tally.won, tally.played),
    )
