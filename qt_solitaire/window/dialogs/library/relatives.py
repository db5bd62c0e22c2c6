"""The games that are most like the chosen one, each a click away."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.window.dialogs.library.covers import ASPECT, Covers
from qt_solitaire.window.dialogs.library.entry import Entry
from qt_solitaire.window.dialogs.library.tiles import fitting_font
from qt_solitaire.window.widgets.layouts import column, row
from qt_solitaire.window.widgets.picture import Picture
from qt_solitaire.window.widgets.style import RING, colours, draw_box, draw_focus, em, smooth_painter
from qt_solitaire.window.widgets.text import Note

RELATIVES = 3


class _Relative(QAbstractButton):
    def __init__(self, covers: Covers) -> None:
        super().__init__()
        self.entry: Entry
        self._covers, self._picture = covers, Picture(self._cover, radius=5)
        self._picture.setParent(self)
        self._picture.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_entry(self, entry: Entry) -> None:
        self.entry = entry
        self.setText(entry.name)
        self.setAccessibleName(tr("Similar game: {game}", game=entry.name))
        self.setAccessibleDescription(entry.summary)
        self.setToolTip(entry.summary)
        self._picture.redraw()

    def _cover(self, size: QSize) -> QImage:
        return self._covers.image(self.entry.rules, size)

    def _picture_area(self, width: int) -> QRect:
        return QRect(RING, RING, width - 2 * RING, round((width - 2 * RING) / ASPECT))

    def heightForWidth(self, width: int) -> int:
        return self._picture_area(width).height() + 2 * RING + em(self, 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._picture.setGeometry(self._picture_area(self.width()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):  # It would play the chosen game.
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, area = colours(self), self.rect().adjusted(0, self.height() - em(self, 2) - 1, 0, 0)
        with smooth_painter(self) as painter:
            if self.underMouse():
                draw_box(painter, QRectF(self.rect()), scheme.control)
            painter.setFont(fitting_font(self, self.text().split(), area.width(), 0.9))
            painter.setPen(scheme.text)
            painter.drawText(area, Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap, self.text())
            draw_focus(painter, self, 5)


class Relatives(QWidget):
    picked = Signal(object)

    def __init__(self, covers: Covers) -> None:
        super().__init__()
        self._buttons = [_Relative(covers) for _ in range(RELATIVES)]
        for button in self._buttons:
            button.clicked.connect(lambda _=False, button=button: self.picked.emit(button.entry))
        self.setLayout(column(Note(tr("Similar games"), bold=True), row(*self._buttons, gap=0), gap=2))

    def show_entries(self, entries: list[Entry]) -> None:
        for button, entry in zip(self._buttons, entries, strict=True):
            button.show_entry(entry)
