"""A side game's panel. It lies under the table and does not shrink, so that the cards stay where they are."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.table.art.felt import TablePalette
from qt_solitaire.window.chrome.notices import Offer, push_button
from qt_solitaire.window.chrome.style import label, style_sheet, tones
from qt_solitaire.window.chrome.zoom import enlarge

_MARGIN, _WIDEST = 12, 860
_SMALL_WINDOW = 600
"""Below this height the text is no larger than usual, which leaves the room to the cards."""


class SidePanel(QFrame):
    def __init__(self, table: QWidget, on_leave: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("ending")
        self.count, self.detail, self.text = label(role="accent", bold=True), label(), label()
        self.text.setWordWrap(True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.next, self.other = (push_button(("", partial(self._push, index))) for index in range(2))
        self.leave = push_button(("", on_leave))
        self._progress = QProgressBar(textVisible=False)
        self._table = table
        self._offers: Sequence[Offer] = ()
        self._texts: list[str] = []
        self._zoom = 1.0
        heading, self._column = QHBoxLayout(), QVBoxLayout(self)
        heading.setSpacing(10)
        for part in (self.count, self._progress, self.detail, self.next, self.other, self.leave):
            heading.addWidget(part, 100 * (part is self._progress), Qt.AlignmentFlag.AlignVCenter)
        heading.insertStretch(3, 1)
        self._column.setSpacing(2)
        self._column.addLayout(heading)
        self._column.addWidget(self.text)
        self._column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)

    def restyle(self, palette: TablePalette, zoom: float) -> None:
        inks = (f'QLabel[tone="{tone}"] {{ color: {ink.name()}; }}' for tone, ink in tones(palette).items())
        self.setStyleSheet(" ".join([style_sheet(palette), *inks]))
        self._zoom = zoom
        self._arrange()

    def clear(self, name: str) -> None:
        self.setAccessibleName(name)
        self._progress.setAccessibleName(name)
        self.leave.setText(tr("Leave"))
        self._texts = []
        self.show_progress("")
        self.say("")
        self.offer()

    def make_room_for(self, texts: Sequence[str]) -> None:
        self._texts += texts
        self._arrange()

    def say(self, text: str, tone: str = "") -> None:
        """`tone` is a key of `style.tones`, or empty."""
        self.text.setText(text)
        self.text.setProperty("tone", tone)
        _polish(self.text)
        if text not in self._texts:
            self.make_room_for([text])

    def show_progress(self, caption: str, value: int = 0, total: int = 0, detail: str = "") -> None:
        self.count.setText(caption)
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))
        self._progress.setVisible(bool(total))
        self._progress.setRange(0, max(1, total))
        self._progress.setValue(max(0, min(value, total)))

    def offer(self, *offers: Offer, primary: bool = False) -> None:
        """Sets the buttons before Leave, two at most. The focus goes to a primary one, or else the table."""
        self._offers = offers
        self._table.setFocus()
        for index, button in enumerate((self.next, self.other)):
            button.setText(offers[index][0] if index < len(offers) else "")
            button.setVisible(index < len(offers))
        self.next.setObjectName("primary" if primary else "")
        _polish(self.next)
        if primary:
            self.next.setFocus()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _push(self, index: int) -> None:
        self._offers[index][1]()

    def _arrange(self) -> None:
        window = self.window()
        enlarge(self, self._zoom)
        font = self.text.font()
        font.setPointSizeF(
            self.leave.fontInfo().pointSizeF() * (1.05 if window.height() < _SMALL_WINDOW else 1.25)
        )
        self.text.setFont(font)
        side = max(_MARGIN, round(window.width() - _WIDEST * self._zoom) // 2)
        self._column.setContentsMargins(side, 5, side, 0)
        shown, heights = self.text.text(), [0]
        self.text.setMinimumHeight(0)
        for text in self._texts:
            self.text.setText(text)
            heights.append(self.text.heightForWidth(window.width() - 2 * side))
        self.text.setText(shown)
        self.text.setFixedHeight(max(heights))
        self.setFixedHeight(self.leave.sizeHint().height() + max(heights) + 11)


def _polish(widget: QWidget) -> None:
    widget.style().unpolish(widget)
    widget.style().polish(widget)
