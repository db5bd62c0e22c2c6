"""Lines at the foot of the table. None blocks play."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QPushButton, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.table.art.felt import TablePalette
from qt_solitaire.table.art.icons import icon
from qt_solitaire.window.chrome.bar import tool_button
from qt_solitaire.window.chrome.style import label, style_sheet

Offer = tuple[str, Callable[[], object]]
"""A button's text, and what it does."""

_MARGIN = 12
_REMARK = "remark"
_READING_MS, _MS_PER_LETTER, _LONGEST_MS = 2000, 45, 12_000


def push_button(offer: Offer, primary: bool = False) -> QPushButton:
    button = QPushButton(offer[0])
    button.setObjectName("primary" if primary else "")
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setAutoDefault(True)
    button.clicked.connect(lambda: offer[1]())
    return button


class Notice(QFrame):
    def __init__(self, text: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("card")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.text = label(text, scale=1.05)
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(16, 7, 16, 7)
        self.row.setSpacing(8)
        self.row.addWidget(self.text, 1)

    def fit(self, room: int) -> None:
        self.text.setWordWrap(False)
        width = min(self.sizeHint().width(), room)
        self.text.setWordWrap(width == room)
        self.resize(width, max(self.heightForWidth(width), self.minimumSizeHint().height()))


class Notices(QObject):
    """Each topic has one notice at most; they stack upwards."""

    said = Signal(str)
    uncovered = Signal()
    """A notice went from under the pointer."""

    def __init__(self, table: QWidget, palette: TablePalette) -> None:
        super().__init__(table)
        self.shown: dict[str, Notice] = {}
        self._table, self._palette = table, palette
        self._remark_timer = QTimer(self, singleShot=True)
        self._remark_timer.timeout.connect(self.clear_remark)
        table.installEventFilter(self)

    def set_palette(self, palette: TablePalette) -> None:
        self._palette = palette
        for notice in self.shown.values():
            notice.setStyleSheet(style_sheet(palette))

    def remark(self, text: str, lasting: bool = False) -> None:
        """A line that clicks pass through. It goes by itself, or if lasting with the next change."""
        notice = Notice(text, self._table)
        notice.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._add(_REMARK, notice)
        self._remark_timer.stop()
        if not lasting:
            self._remark_timer.start(min(_READING_MS + _MS_PER_LETTER * len(text), _LONGEST_MS))

    def clear_remark(self) -> None:
        self.clear(_REMARK)

    def post(
        self, topic: str, text: str, offers: Sequence[Offer] = (), on_close: Callable[[], None] | None = None
    ) -> Notice:
        """Stays until it is cleared or closed."""
        notice = Notice(text, self._table)
        notice.row.setContentsMargins(16, 6, 6, 6)
        for index, offer in enumerate(offers):
            notice.row.addWidget(push_button(offer, primary=index == 0))
        close = tool_button()
        close.setIcon(icon("close", self._palette.panel_text))
        close.setText(tr("Close"))
        close.clicked.connect(on_close or (lambda: self.clear(topic)))
        notice.row.addWidget(close)
        self._add(topic, notice)
        return notice

    def post_progress(self, topic: str, text: str, on_cancel: Callable[[], None]) -> QProgressBar:
        notice = self.post(topic, text, on_close=on_cancel)
        progress = QProgressBar(textVisible=False)
        progress.setAccessibleName(text)
        progress.setFixedWidth(110)
        notice.row.insertWidget(1, progress)
        progress.show()
        self._arrange()
        return progress

    def clear(self, *topics: str) -> None:
        for topic in topics:
            notice = self.shown.pop(topic, None)
            if notice:
                if notice.isAncestorOf(self._table.window().focusWidget() or self._table):
                    self._table.setFocus()
                if notice.underMouse():
                    self.uncovered.emit()
                notice.hide()
                notice.deleteLater()
                self._arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._arrange()
        return False

    def _add(self, topic: str, notice: Notice) -> None:
        self.clear(topic)
        self.shown[topic] = notice
        notice.setStyleSheet(style_sheet(self._palette))
        notice.ensurePolished()
        self._arrange()
        notice.show()
        self.said.emit(notice.text.text())

    def _arrange(self) -> None:
        bottom = self._table.height() - _MARGIN
        for notice in self.shown.values():
            notice.fit(self._table.width() - 2 * _MARGIN)
            bottom -= notice.height()
            notice.move((self._table.width() - notice.width()) // 2, bottom)
            bottom -= _MARGIN // 2
