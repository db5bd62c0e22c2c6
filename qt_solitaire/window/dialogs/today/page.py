"""What Today's dialog asks of a page that has something to play."""

from datetime import date
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget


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
