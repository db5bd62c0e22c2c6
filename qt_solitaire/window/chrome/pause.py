"""The panel in the middle of a paused table."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.table.art.felt import TablePalette
from qt_solitaire.window.chrome.notices import push_button
from qt_solitaire.window.chrome.style import emblem, label, style_sheet


class PausePanel(QFrame):
    def __init__(self, table: QWidget, palette: TablePalette, on_resume: Callable[[], object]) -> None:
        super().__init__(table)
        self._table = table
        self.setObjectName("card")
        self.setAccessibleName(tr("Paused"))
        self.setStyleSheet(style_sheet(palette))
        column = QVBoxLayout(self)
        column.setContentsMargins(30, 22, 30, 24)
        column.setSpacing(6)
        sign = label()
        sign.setPixmap(emblem(self, "pause", palette, lines=3.2))
        for part in (
            sign,
            label(tr("Paused"), scale=2.1, bold=True),
            label(tr("The clock has stopped."), "quiet"),
        ):
            column.addWidget(part, alignment=Qt.AlignmentFlag.AlignCenter)
        resume = push_button((tr("Resume"), on_resume), primary=True)
        column.addSpacing(12)
        column.addWidget(resume)
        table.installEventFilter(self)
        self.show()
        self._centre()
        resume.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._centre()
        return False

    def _centre(self) -> None:
        self.adjustSize()
        spare = self._table.size() - self.size()
        self.move(spare.width() // 2, max(0, spare.height() // 2))
