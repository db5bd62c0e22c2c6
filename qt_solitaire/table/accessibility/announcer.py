"""Has the screen reader say a text, in the one way that this reader hears."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget


class Announcer(QObject):
    def __init__(self, source: QWidget) -> None:
        super().__init__(source)
        self._source = source
        self._waiting: list[str] = []

    def say(self, text: str) -> None:
        if not QAccessible.isActive():
            return
        if not _reader_misses_announcements():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._source, text))
            return
        # Only the focused object is heard, and what is being told may yet move the focus.
        if not self._waiting:
            QTimer.singleShot(0, self, self._describe)
        self._waiting.append(text)

    def _describe(self) -> None:
        """The description is put back at once, so the text is not read again but can be said again."""
        text, self._waiting = "\n".join(self._waiting), []
        widget = QApplication.focusWidget()
        if not widget:
            return
        part = QAccessible.queryAccessibleInterface(widget).focusChild() if widget is self._source else None
        if part and not part.object():  # A card or a pile, which is no widget.
            for description in (text, ""):
                part.setText(QAccessible.Text.Description, description)
        else:
            for description in (text, widget.accessibleDescription()):
                widget.setAccessibleDescription(description)


def _reader_misses_announcements() -> bool:
    if not QApplication.platformName().startswith(("xcb", "wayland")):
        return False
    from qt_solitaire.table.accessibility.atspi_listeners import misses_announcements

    return misses_announcements()
