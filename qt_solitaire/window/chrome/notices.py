"""The strip under the table: the deal's name, and notices. They cover no card, and none blocks play."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QPushButton, QToolButton, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.table.art.felt import TablePalette
from qt_solitaire.table.art.icons import icon
from qt_solitaire.window.chrome.bar import tool_button
from qt_solitaire.window.chrome.style import label, style_sheet
from qt_solitaire.window.chrome.zoom import enlarge, strip_heights

Offer = tuple[str, Callable[[], object]]
"""A button's text, and what it does."""

PUSHING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)

_MARGIN, _GAP = 12, 24
_TALLEST, _TYPE_SIZES = 2 / 3, (1.0, 0.9, 0.8, 0.7, 0.6)
"""A notice taller than `_TALLEST` of the window, as "Read the table" can be, gets a smaller font."""
_REMARK = "remark"
_READING_MS, _MS_PER_LETTER, _LONGEST_MS = 2000, 45, 12_000


class Tag(NamedTuple):
    """The label before a remark, which says what kind of remark it is."""

    text: str
    tone: str = ""
    """A key of `style.tones`, or empty for a plain outline."""
    tip: str = ""


def push_button(offer: Offer, primary: bool = False) -> QPushButton:
    button = QPushButton(offer[0])
    button.setObjectName("primary" if primary else "")
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setAutoDefault(True)
    button.clicked.connect(lambda: offer[1]())
    return button


def close_button(palette: TablePalette, on_close: Callable[[], object]) -> QToolButton:
    button = tool_button()
    button.setIcon(icon("close", palette.panel_text))
    button.setText(tr("Close"))
    button.clicked.connect(lambda: on_close())
    return button


def take_down(panel: QWidget, table: QWidget) -> None:
    """Removes a panel. If it has the keyboard focus, the table gets it back."""
    if panel.isAncestorOf(table.window().focusWidget() or table):
        table.setFocus()
    panel.hide()
    panel.deleteLater()


class Notice(QFrame):
    def __init__(self, text: str, parent: QWidget, tag: Tag | None = None) -> None:
        super().__init__(parent)
        self.setObjectName("notice")
        self.setProperty("ruled", tag is None)
        self.tag = tag
        self.text = label(text, scale=1.1)
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(0 if tag else 10, 0, 0, 0)
        self.row.setSpacing(8)
        if tag:
            pill = label(tag.text, "tag", 0.92, bold=True)
            pill.setProperty("tone", tag.tone)
            pill.setToolTip(tag.tip)
            self.row.addWidget(pill, 0, Qt.AlignmentFlag.AlignVCenter)
        self.row.addWidget(self.text, 1)

    def spoken(self) -> str:
        text = self.text.text()
        return tr("{name}: {value}", name=self.tag.text, value=text) if self.tag else text

    def unwrapped_width(self) -> int:
        self.text.setWordWrap(False)
        self.row.invalidate()
        return self.sizeHint().width()

    def fit(self, room: int) -> None:
        width = min(self.unwrapped_width(), room)
        self.text.setWordWrap(width == room)
        self.row.invalidate()
        self.resize(width, max(self.heightForWidth(width), self.minimumSizeHint().height()))


class Notices(QFrame):
    """Each topic has one notice at most. The newest always shows, and older ones as far as there is room."""

    said = Signal(str)

    def __init__(self, table: QWidget, palette: TablePalette) -> None:
        super().__init__()
        self.setObjectName("strip")
        self.shown: dict[str, Notice] = {}
        self.deal = label(role="quiet")
        self.deal.setParent(self)
        self.flag = QPushButton(self, autoDefault=True)
        """A button at the right, shown while saving fails. No notice hides it."""
        self.flag.setObjectName("flag")
        self.flag.hide()
        self.flag.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._table, self._palette, self._zoom = table, palette, 1.0
        self._keeps_height = False
        self._remark_timer = QTimer(self, singleShot=True)
        self._remark_timer.timeout.connect(self.clear_remark)
        self._arrange()

    @property
    def resting_height(self) -> int:
        return strip_heights(self, self._zoom).foot

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.resting_height)

    def set_palette(self, palette: TablePalette) -> None:
        self._palette = palette
        self.setStyleSheet(style_sheet(palette))

    def set_zoom(self, zoom: float) -> None:
        self._zoom = zoom
        enlarge(self, zoom)
        self._arrange()

    def name_deal(self, name: str) -> None:
        if name != self.deal.text():
            self.deal.setText(name)
            self._arrange()

    def set_flag(self, text: str) -> None:
        if text != self.flag.text():
            self.flag.setText(text)
            self.flag.setVisible(bool(text))
            self._arrange()

    def remark(self, text: str) -> None:
        """Shows a line with no buttons, which disappears after a while."""
        self._add(_REMARK, Notice(text, self))
        self._remark_timer.start(min(_READING_MS + _MS_PER_LETTER * len(text), _LONGEST_MS))

    def explain(self, text: str, tag: Tag | None, offer: Offer | None = None, silent: bool = False) -> None:
        """Shows a remark about the position, which stays until the position changes."""
        notice = Notice(text, self, tag)
        if offer:
            notice.row.addWidget(push_button(offer, primary=True))
        self._remark_timer.stop()
        self._add(_REMARK, notice, silent)

    def keep_height(self, keep: bool) -> None:
        """While on, the strip does not shrink, so that buttons above it stay under the pointer."""
        self._keeps_height = keep
        self._arrange()

    def clear_remark(self) -> None:
        self.clear(_REMARK)

    def post(
        self,
        topic: str,
        text: str,
        offers: Sequence[Offer] = (),
        on_close: Callable[[], None] | None = None,
        silent: bool = False,
        yields: bool = False,
    ) -> Notice:
        """Shows a notice that stays until it is cleared or closed. One that `yields` counts as the oldest."""
        notice = Notice(text, self)
        for index, offer in enumerate(offers):
            notice.row.addWidget(push_button(offer, primary=index == 0))
        notice.row.addWidget(close_button(self._palette, on_close or (lambda: self.clear(topic))))
        self._add(topic, notice, silent, yields)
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
                take_down(notice, self._table)
                self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._arrange()

    def _add(self, topic: str, notice: Notice, silent: bool = False, yields: bool = False) -> None:
        self.clear(topic)
        self.shown[topic] = notice
        for other in list(self.shown)[:-1] if yields else ():
            self.shown[other] = self.shown.pop(other)
        enlarge(notice, self._zoom)
        notice.ensurePolished()
        self._arrange()
        if not silent:
            self.said.emit(notice.spoken())

    def _fit(self, notice: Notice, room: int) -> None:
        for size in _TYPE_SIZES:
            enlarge(notice, self._zoom * size)
            notice.fit(room)
            if notice.height() <= self.window().height() * _TALLEST:
                break

    def _arrange(self) -> None:
        self.flag.adjustSize()
        room = self.width() - 2 * _MARGIN - (0 if self.flag.isHidden() else self.flag.width() + _MARGIN)
        in_view: list[Notice] = []
        taken = -_GAP
        for notice in reversed(self.shown.values()):
            fits = not in_view or taken + _GAP + notice.unwrapped_width() <= room
            if fits:
                self._fit(notice, room)
                in_view.insert(0, notice)
                taken += _GAP + notice.width()
            notice.setVisible(fits)
        least = self.height() if self._keeps_height else 0
        height = max([least, self.resting_height, *(notice.height() for notice in in_view)])
        self.setFixedHeight(height)
        self.deal.adjustSize()
        self.deal.move(_MARGIN, (height - self.deal.height()) // 2)
        self.flag.move(self.width() - _MARGIN - self.flag.width(), (height - self.flag.height()) // 2)
        after_deal = _MARGIN + self.deal.width() + _GAP
        self.deal.setVisible(after_deal + taken <= _MARGIN + room)
        left = max((self.width() - taken) // 2, 0 if self.deal.isHidden() else after_deal)
        left = min(left, _MARGIN + room - taken)
        for notice in in_view:
            notice.move(left, (height - notice.height()) // 2)
            left += notice.width() + _GAP
