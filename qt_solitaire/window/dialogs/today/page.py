"""What Today's dialog asks of a page that has something to play."""

from datetime import date
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from qt_solitaire.window.widgets.layouts import Scroller, column, row


class DailyDeal(NamedTuple):
    game: str
    day: date


class Page(QWidget):
    changed = Signal()
    """`action` may have changed."""
    opened = Signal()
    """A double click, which does what the main button does."""

    def action(self) -> str:
        """The text of the main button, or nothing to hide it."""
        return ""

    def request(self) -> object:
        """What the main button asks for."""
        return None

    def follow_date(self, today: date) -> None:
        """Called when the date changes while the page is open."""

    def focus_on_choice(self) -> None:
        """Called if the dialog opens on this page."""

    def release(self) -> None:
        """Called when the dialog closes."""


def beside_calendar(left: QLayout, month: QWidget, *above: QWidget) -> QLayout:
    right = Scroller(column(*above, month, grow=month))
    right.setMinimumWidth(month.minimumSizeHint().width() + right.verticalScrollBar().sizeHint().width())
    body = row(left, right, gap=14)
    body.setStretch(0, 3)
    body.setStretch(1, 2)
    return body
