"""The guide's panel. It lies under the table and keeps one height, so that the cards stay where they are."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QVBoxLayout

from qt_solitaire.i18n import tr
from qt_solitaire.table.art.felt import TablePalette
from qt_solitaire.window.chrome.notices import push_button
from qt_solitaire.window.chrome.style import label, style_sheet
from qt_solitaire.window.chrome.zoom import enlarge

_MARGIN, _WIDEST = 12, 860
_SMALL_WINDOW = 600
"""Below this height the text is no larger than usual, which leaves the room to the cards."""


class GuidePanel(QFrame):
    def __init__(self, on_next: Callable[[], object], on_leave: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("ending")
        self.setAccessibleName(tr("Guided deal"))
        self.count = label(role="accent", bold=True)
        self.text = label()
        self.text.setWordWrap(True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.next = push_button(("", on_next))
        self.leave = push_button((tr("Leave the guide"), on_leave))
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName(tr("Guided deal"))
        self._texts: Sequence[str] = ()
        self._zoom = 1.0
        heading, self._column = QHBoxLayout(), QVBoxLayout(self)
        heading.setSpacing(10)
        for part in (self.count, self._progress, self.next, self.leave):
            heading.addWidget(part, int(part is self._progress), Qt.AlignmentFlag.AlignVCenter)
        self._column.setSpacing(2)
        self._column.addLayout(heading)
        self._column.addWidget(self.text)
        self._column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)

    def restyle(self, palette: TablePalette, zoom: float) -> None:
        self.setStyleSheet(style_sheet(palette))
        self._zoom = zoom
        self._arrange()

    def make_room_for(self, texts: Sequence[str]) -> None:
        self._texts = texts
        self._arrange()

    def show_progress(self, number: int, total: int) -> None:
        self.count.setText(tr("Step {number} of {total}", number=number, total=total))
        self._progress.setRange(0, total)
        self._progress.setValue(number)

    def offer(self, text: str, primary: bool) -> None:
        self.next.setText(text)
        self.next.setObjectName("primary" if primary else "")
        self.next.style().unpolish(self.next)
        self.next.style().polish(self.next)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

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
