"""The strip under the table that steps through a replay, and shows what a review has found."""

from collections import Counter

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QProgressBar, QSlider, QVBoxLayout, QWidget

from qt_solitaire.coach.findings import Cause, Findings
from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.table.art.felt import TablePalette
from qt_solitaire.table.art.icons import icon
from qt_solitaire.window.chrome.bar import tool_button
from qt_solitaire.window.chrome.graph import Track
from qt_solitaire.window.chrome.notices import push_button
from qt_solitaire.window.chrome.style import label, style_sheet
from qt_solitaire.window.chrome.turning_signs import sign_picture
from qt_solitaire.window.chrome.zoom import enlarge
from qt_solitaire.window.formatting import number

_GRAPH_EMS = 3
_WIDER_WITH_SIGNS = 1.6
_VERDICT_SHARE = 0.6
"""A verdict needs this share of its length, to fit in two lines."""
_GRAPH_SHARE = 0.125
"""The graph's height as a share of the window's, if that exceeds `_GRAPH_EMS`."""
_LOW_WINDOW = 700
"""Below this height the cards need the room more than the graph does."""


class Legend(QWidget):
    """Counts the turning points, each kind beside its sign, and steps through them."""

    def __init__(self) -> None:
        super().__init__()
        self._found = Counter[Cause]()
        self.signs = {cause: QLabel() for cause in Cause}
        self.counts = {cause: label(bold=True) for cause in Cause}
        self.earlier, self.later = tool_button(), tool_button()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2)
        row.addWidget(self.earlier)
        row.addWidget(self.later)
        for cause in Cause:
            self.signs[cause].setContentsMargins(8, 0, 2, 0)
            row.addWidget(self.signs[cause])
            row.addWidget(self.counts[cause])
        row.addStretch()

    def show_findings(self, findings: Findings) -> None:
        self._found = Counter(point.cause for point in findings.turning_points)
        for cause, text in self._in_words().items():
            for part in (self.signs[cause], self.counts[cause]):
                part.setVisible(self._found[cause] > 0)
                part.setToolTip(text)
            self.counts[cause].setAccessibleName(text)

    def fit(self, room: int) -> None:
        """Where the words would take more than the room, the numbers stand alone."""
        words = self._in_words()
        fits = self.fontMetrics().horizontalAdvance(self.spoken()) * _WIDER_WITH_SIGNS <= room
        for cause, count in self.counts.items():
            count.setText(words[cause] if fits else number(self._found[cause]))

    def spoken(self) -> str:
        return ", ".join(text for cause, text in self._in_words().items() if self._found[cause])

    def _in_words(self) -> dict[Cause, str]:
        found = self._found
        return {
            Cause.MISTAKE: tr_n("{n} mistake", "{n} mistakes", found[Cause.MISTAKE]),
            Cause.INACCURACY: tr_n("{n} small mistake", "{n} small mistakes", found[Cause.INACCURACY]),
            Cause.BAD_LUCK: tr_n("{n} unlucky move", "{n} unlucky moves", found[Cause.BAD_LUCK]),
        }


class Timeline(QFrame):
    play_toggled = Signal()
    play_on_requested = Signal()
    close_requested = Signal()
    start_requested = Signal()
    cancel_requested = Signal()
    practice_requested = Signal()

    def __init__(self, palette: TablePalette) -> None:
        super().__init__()
        self.setObjectName("strip")
        self.track, self.legend = Track(palette), Legend()
        self.track.setAccessibleName(tr("Timeline"))
        self.verdict, self.count = label(bold=True), label(role="quiet")
        self.verdict.setWordWrap(True)
        self.count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Review"))
        self.progress.setFixedWidth(110)
        self.start = push_button((tr("Review"), self.start_requested.emit))
        self.cancel = push_button((tr("Cancel"), self.cancel_requested.emit))
        self.practise = push_button((tr("Practise"), self.practice_requested.emit), primary=True)
        self.play_on = push_button(("", self.play_on_requested.emit), primary=True)
        self.leave = push_button(("", self.close_requested.emit))
        self._palette, self._playing, self._is_review = palette, False, False
        self._make_buttons()
        self._lay_out()
        self.set_palette(palette)

    def _make_buttons(self) -> None:
        names = ("first", "step-back", "play", "step-forward", "last")
        self.buttons = {name: tool_button() for name in names}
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
        self._transport = list(self.buttons.values())
        self.buttons |= {"turn-back": self.legend.earlier, "turn-forward": self.legend.later}
        self._name("turn-back", tr("Previous mistake or bad luck (Up)"))
        self._name("turn-forward", tr("Next mistake or bad luck (Down)"))
        self.legend.earlier.clicked.connect(lambda: self.track.turn_requested.emit(False))
        self.legend.later.clicked.connect(lambda: self.track.turn_requested.emit(True))

    def _lay_out(self) -> None:
        self._upper, self._said, self._offers = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        self._said.setSpacing(14)
        self._said.addWidget(self.legend)
        self._said.addWidget(self.verdict, 1)
        self._upper.addLayout(self._said, 1)
        self._upper.addLayout(self._offers)
        self._offers.addStretch()
        for part in (self.progress, self.cancel, self.start, self.practise, self.play_on, self.leave):
            self._offers.addWidget(part)
        transport, self._controls, lower = QHBoxLayout(), QVBoxLayout(), QHBoxLayout()
        transport.setSpacing(0)
        for button in self._transport:
            transport.addWidget(button)
        self._controls.setSpacing(0)
        self._controls.addStretch()
        self._controls.addLayout(transport)
        self._controls.addWidget(self.count)
        self._controls.addStretch()
        lower.setSpacing(10)
        lower.addLayout(self._controls)
        lower.addWidget(self.track, 1)
        rows = QVBoxLayout(self)
        rows.setContentsMargins(12, 6, 12, 2)
        rows.setSpacing(5)
        rows.addLayout(self._upper)
        rows.addLayout(lower)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def set_palette(self, palette: TablePalette) -> None:
        self._palette = palette
        self.setStyleSheet(style_sheet(palette))
        for name, button in self.buttons.items():
            button.setIcon(icon(name, palette.panel_text))
        self.show_playing(self._playing)
        self._dress()

    def set_zoom(self, zoom: float) -> None:
        enlarge(self, zoom)
        self._dress()

    def begin(self, is_review: bool, is_better_line: bool) -> None:
        """Resets the strip. A review reserves the graph's space now, so the table does not jump later."""
        self._is_review = is_review or is_better_line
        self.leave.setText(tr("Back to the review") if is_better_line else tr("Back to my game"))
        self.play_on.setVisible(not is_better_line)
        self.show_findings(None)
        self.offer_practice(False)
        self.show_work(running=False, can_start=False)
        self._dress()

    def say(self, text: str) -> None:
        self.verdict.setText(text)
        self._arrange()

    def show_playing(self, playing: bool) -> None:
        self._playing = playing
        self.buttons["play"].setIcon(icon("pause" if playing else "play", self._palette.panel_text))
        self._name("play", tr("Pause (Space)") if playing else tr("Play (Space)"))

    def show_work(self, running: bool, can_start: bool) -> None:
        if self.start.hasFocus() or self.cancel.hasFocus():
            self.track.setFocus()
        self.progress.setValue(0)
        for part in (self.progress, self.cancel):
            part.setVisible(running)
        self.start.setVisible(can_start)
        self._arrange()

    def show_findings(self, findings: Findings | None) -> None:
        self.track.show_findings(findings)
        self.legend.setVisible(bool(findings and findings.turning_points))
        if findings:
            self.legend.show_findings(findings)
        self._arrange()

    def offer_practice(self, offered: bool) -> None:
        """It takes the accent from the button beside it."""
        self.practise.setVisible(offered)
        self.play_on.setObjectName("" if offered else "primary")
        self.style().unpolish(self.play_on)
        self.style().polish(self.play_on)
        self._arrange()

    def offer_retry(self, at_mistake: bool) -> None:
        self.play_on.setText(tr("Try again from here") if at_mistake else tr("Play on from here"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _dress(self) -> None:
        line = self.verdict.fontMetrics().height()
        self.track.dress(self._palette, sign=line)
        for cause, sign in self.legend.signs.items():
            sign.setPixmap(sign_picture(cause, line, self._palette, self.devicePixelRatioF()))
        # Size the button for the longer of its two texts, so that the row does not shift between moves.
        text, widths = self.play_on.text(), []
        for at_mistake in (False, self._is_review):
            self.offer_retry(at_mistake)
            widths.append(self.play_on.sizeHint().width())
        self.play_on.setText(text)
        self.play_on.setMinimumWidth(max(widths))
        self._arrange()

    def _arrange(self) -> None:
        """The buttons take a row of their own where they would squeeze the verdict into a narrow column."""
        self._fit_height()
        metrics = self.verdict.fontMetrics()
        wanted = round(_VERDICT_SHARE * metrics.horizontalAdvance(self.verdict.text()))
        self.legend.fit(self.width() - self._offers.sizeHint().width() - wanted)
        wanted += 0 if self.legend.isHidden() else self.legend.sizeHint().width()
        beside = self.width() - self._offers.sizeHint().width() >= wanted + 3 * self._said.spacing()
        way = QHBoxLayout.Direction
        self._upper.setDirection(way.LeftToRight if beside else way.TopToBottom)

    def _fit_height(self) -> None:
        """In a low window the graph is no higher than the controls beside it."""
        line, height = self.verdict.fontMetrics().height(), self.window().height()
        graph = max(line * _GRAPH_EMS, height * _GRAPH_SHARE)
        if height < _LOW_WINDOW:
            graph = self._controls.sizeHint().height()
        self.track.setFixedHeight(round(graph if self._is_review else 2 * line))

    def _name(self, button: str, text: str) -> None:
        self.buttons[button].setText(text)
        self.buttons[button].setToolTip(text)
