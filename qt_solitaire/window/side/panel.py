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

_MARGIN, _GAP, _LEAST_BAR, _WIDEST = 12, 10, 40, 860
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
        self._zoom, self._widest_heading = 1.0, 0
        self._progress.setMinimumWidth(_LEAST_BAR)
        self._state, self._buttons, self._heading = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        for part in (self.count, self._progress, self.detail):
            self._state.addWidget(part, 100 * (part is self._progress), Qt.AlignmentFlag.AlignVCenter)
        self._state.insertStretch(2, 1)
        self._buttons.addStretch()
        for button in (self.next, self.other, self.leave):
            self._buttons.addWidget(button)
        self._heading.addLayout(self._state, 1)
        self._heading.addLayout(self._buttons)
        for box in (self._state, self._buttons, self._heading):
            box.setSpacing(_GAP)
        self._column = QVBoxLayout(self)
        self._column.setSpacing(2)
        self._column.addLayout(self._heading)
        self._column.addWidget(self.text)
        self._column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)

    def restyle(self, palette: TablePalette, zoom: float) -> None:
        inks = (f'QLabel[tone="{tone}"] {{ color: {ink.name()}; }}' for tone, ink in tones(palette).items())
        self.setStyleSheet(" ".join([style_sheet(palette), *inks]))
        self._zoom, self._widest_heading = zoom, 0
        self._arrange()

    def clear(self, name: str) -> None:
        self.setAccessibleName(name)
        self._progress.setAccessibleName(name)
        self.leave.setText(tr("Leave"))
        self.show_progress("")
        self.offer()
        self._texts, self._widest_heading = [], 0
        self.say("")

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
        self._arrange_heading()

    def offer(self, *offers: Offer, primary: bool = False) -> None:
        """Sets the buttons before Leave, two at most. The focus goes to a primary one, or else the table."""
        self._offers = offers
        self._table.setFocus()
        for index, button in enumerate((self.next, self.other)):
            button.setText(offers[index][0] if index < len(offers) else "")
            button.setVisible(index < len(offers))
        self.next.setObjectName("primary" if primary else "")
        _polish(self.next)
        self._arrange_heading()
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
        self._arrange_heading()

    def _arrange_heading(self) -> None:
        """The buttons get a row of their own once they have not fitted beside the progress."""
        worded = (self.count, self.detail, self.next, self.other, self.leave)
        width = sum(part.sizeHint().width() + _GAP for part in worded if not part.isHidden())
        self._widest_heading = max(self._widest_heading, width + _LEAST_BAR)
        is_stacked = self._widest_heading > self.window().width() - 2 * self._column.contentsMargins().left()
        directions = QHBoxLayout.Direction
        self._heading.setDirection(directions.TopToBottom if is_stacked else directions.LeftToRight)
        height = self.leave.sizeHint().height() + is_stacked * (self.count.sizeHint().height() + _GAP)
        self.setFixedHeight(height + self.text.minimumHeight() + 11)


def _polish(widget: QWidget) -> None:
    widget.style().unpolish(widget)
    widget.style().polish(widget)
