"""The strip under the table that steps through a replay."""

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QSlider, QStyle, QVBoxLayout

from qt_solitaire.i18n import tr
from qt_solitaire.table.art.felt import TablePalette
from qt_solitaire.table.art.icons import icon
from qt_solitaire.window.chrome.bar import tool_button
from qt_solitaire.window.chrome.notices import push_button
from qt_solitaire.window.chrome.style import label, style_sheet

_HANDLE = 16
_VERDICT_EMS = 18


class _Track(QSlider):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.flagged: int | None = None
        self.flag_colour = QColor()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        across = round(event.position().x() - _HANDLE / 2)
        self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), across, self.width() - _HANDLE))
        super().mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.flagged is not None:
            x = _HANDLE / 2 + (self.width() - _HANDLE) * self.flagged / self.maximum()
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(self.flag_colour)
                painter.drawPolygon(QPolygonF([QPointF(x - 7, 0), QPointF(x + 7, 0), QPointF(x, 9)]))


class Timeline(QFrame):
    play_toggled = Signal()
    play_on_requested = Signal()
    close_requested = Signal()

    def __init__(self, palette: TablePalette) -> None:
        super().__init__()
        self.setObjectName("strip")
        self.track = _Track()
        self.track.setAccessibleName(tr("Timeline"))
        self.verdict, self.count = label(bold=True), label(role="quiet")
        self.verdict.setWordWrap(True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Review"))
        self.progress.setFixedWidth(110)
        self.to_flag = push_button(
            (tr("Go to that move"), lambda: self.track.setValue(self.track.flagged or 0))
        )
        self.play_on = push_button((tr("Play on from here"), self.play_on_requested.emit), primary=True)
        self.buttons = {
            name: tool_button() for name in ("first", "step-back", "play", "step-forward", "last")
        }
        steps = QSlider.SliderAction
        for name, text, step in (
            ("first", tr("To the start (Home)"), steps.SliderToMinimum),
            ("step-back", tr("One move back (Left)"), steps.SliderSingleStepSub),
            ("step-forward", tr("One move on (Right)"), steps.SliderSingleStepAdd),
            ("last", tr("To the end (End)"), steps.SliderToMaximum),
        ):
            self._name(name, text)
            self.buttons[name].clicked.connect(lambda _=False, step=step: self.track.triggerAction(step))
        self.buttons["play"].clicked.connect(self.play_toggled)

        self._upper, self._offers, lower = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        self._upper.addWidget(self.verdict, 1)
        self._upper.addLayout(self._offers)
        self._offers.addStretch()
        close = push_button((tr("Back to my game"), self.close_requested.emit))
        for part in (self.progress, self.to_flag, self.play_on, close):
            self._offers.addWidget(part)
        for button in self.buttons.values():
            lower.addWidget(button)
        lower.addWidget(self.track, 1)
        lower.addWidget(self.count)
        rows = QVBoxLayout(self)
        rows.setContentsMargins(12, 8, 12, 6)
        rows.setSpacing(4)
        rows.addLayout(self._upper)
        rows.addLayout(lower)
        self._playing = False
        self.set_palette(palette)

    def set_palette(self, palette: TablePalette) -> None:
        self._ink, self.track.flag_colour = palette.panel_text, palette.focus
        self.setStyleSheet(style_sheet(palette))
        for name, button in self.buttons.items():
            button.setIcon(icon(name, self._ink))
        self.show_playing(self._playing)

    def show_playing(self, playing: bool) -> None:
        self._playing = playing
        self.buttons["play"].setIcon(icon("pause" if playing else "play", self._ink))
        self._name("play", tr("Pause (Space)") if playing else tr("Play (Space)"))

    def flag(self, index: int | None) -> None:
        self.track.flagged = index
        self.track.update()
        self.to_flag.setVisible(index is not None)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """The verdict takes a row of its own where the buttons would squeeze it into a narrow column."""
        beside = self.width() - self._offers.sizeHint().width() >= _VERDICT_EMS * self.fontMetrics().height()
        way = QHBoxLayout.Direction
        self._upper.setDirection(way.LeftToRight if beside else way.TopToBottom)

    def _name(self, button: str, text: str) -> None:
        self.buttons[button].setText(text)
        self.buttons[button].setToolTip(text)
