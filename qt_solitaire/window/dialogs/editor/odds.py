"""A game's odds, as two ranges that narrow while its deals are tried in the background."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QRectF, QTimer
from PySide6.QtGui import QHideEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from qt_solitaire import solver
from qt_solitaire.i18n import tr
from qt_solitaire.odds.survey import Odds, Survey
from qt_solitaire.rules.description import Rules
from qt_solitaire.table.art.contrast import mix
from qt_solitaire.window import formatting
from qt_solitaire.window.widgets.layouts import column, row
from qt_solitaire.window.widgets.style import colours, draw_box, em, smooth_painter
from qt_solitaire.window.widgets.text import Note, Text
from qt_solitaire.window.workers import Workers

_MOST_DEALS, _MOST_SECONDS = 1000, 90
_FIRST_SEARCH, _LONGEST_SEARCH = 0.08, 10.0
_SETTLE_MS, _REFRESH_MS = 120, 200
_ALMOST_NONE = 0.03


class _Bar(QWidget):
    """Solid as far as is sure, and pale across the range."""

    def __init__(self) -> None:
        super().__init__()
        self.range = (0.0, 0.0)
        self.setFixedHeight(em(self, 0.55))

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, (low, high), height = colours(self), self.range, self.height()
        layers = (1, scheme.line), (high, mix(scheme.panel, scheme.accent, 0.42)), (low, scheme.accent)
        with smooth_painter(self) as painter:
            for share, ink in layers:
                draw_box(painter, QRectF(0, 0, self.width() * share, height), ink, radius=height / 2)


class _Figure(QWidget):
    def __init__(self, label: str) -> None:
        super().__init__()
        self.value, self._bar, name = Text(scale=1.15, bold=True), _Bar(), Text(label)
        self.value.setWordWrap(False)
        self.setLayout(column(row(name, self.value, grow=name), self._bar, gap=3))

    def show_range(self, shares: tuple[float, float] | None) -> None:
        self._bar.range = shares or (0, 0)
        self._bar.update()
        if shares:
            low, high = round(100 * shares[0]), formatting.percent(shares[1])
            self.value.setText(f"{formatting.number(min(low, 99))}–{high}")
        else:
            self.value.setText("…")


class OddsPanel(QWidget):
    """It works only while it shows. Once stopped, it starts again when a dialog over it closes."""

    def __init__(self) -> None:
        super().__init__()
        self.odds = Odds()
        self._rules: Rules | None = None
        self._survey: Survey | None = None
        self._workers, self._deadline = Workers(self), 0.0
        self._winnable, self._won = (
            _Figure(tr("Deals that can be won")),
            _Figure(tr("Won by a simple computer player")),
        )
        self._won.setToolTip(tr("How often the program wins when it sees only the cards that you would."))
        self._note = Note()
        self.setLayout(column(self._winnable, self._won, self._note, gap=7))
        self._winnable.setVisible(solver.available())
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self._start)
        self._refreshing = QTimer(self, interval=_REFRESH_MS)
        self._refreshing.timeout.connect(self._refresh)

    def show_rules(self, rules: Rules | None) -> None:
        """None is for rules that cannot be played."""
        before, self._rules = self._rules, rules
        if not (rules and before and rules.plays_as(before)):
            self.stop()
            self._survey = None
            self._show(Odds())
            if self.isVisible():
                self._settling.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._settling.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self.stop()

    def event(self, event: QEvent) -> bool:
        if (
            event.type() == QEvent.Type.WindowUnblocked
            and self.isVisible()
            and not self._refreshing.isActive()
        ):
            self._settling.start()
        return super().event(event)

    def stop(self) -> None:
        self._settling.stop()
        self._refreshing.stop()
        self._workers.stop()

    def _start(self) -> None:
        if self._rules:
            survey = self._survey = Survey(self._rules, _MOST_DEALS, _FIRST_SEARCH, _LONGEST_SEARCH)
            self._workers.start(
                survey.cancel, partial(_repeat, survey.solve_next), partial(_repeat, survey.play_next)
            )
            self._deadline = time.monotonic() + _MOST_SECONDS
            self._refreshing.start()

    def _refresh(self) -> None:
        if not self._workers.busy or time.monotonic() > self._deadline:
            self.stop()
        if self._survey:
            self._show(self._survey.odds)

    def _show(self, odds: Odds) -> None:
        self.odds = odds
        self._winnable.show_range(odds.winnable_range if odds.deals else None)
        self._won.show_range(odds.won_range if odds.played else None)
        counts = {"examined": formatting.number(odds.deals), "played": formatting.number(odds.played)}
        said = (
            [tr("Deals examined: {examined}. Played: {played}.", **counts)]
            if odds.deals or odds.played
            else []
        )
        if odds.winnable_range[1] < _ALMOST_NONE:
            said.append(tr("Almost none can be won."))
        elif odds.unknown > 10 + odds.deals / 10:
            said.append(tr("Many are too hard to decide."))
        self._note.setText(" ".join(said) or (tr("Trying some deals…") if self._rules else " "))


def _repeat(step: Callable[[], bool]) -> None:
    while step():
        pass
