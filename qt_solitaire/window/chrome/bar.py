"""The slim bar above the table."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLayout, QToolButton, QVBoxLayout, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.window.chrome.style import label
from qt_solitaire.window.chrome.zoom import enlarge, icon_size

_WITH_TEXT, _ICON_ONLY = Qt.ToolButtonStyle.ToolButtonTextBesideIcon, Qt.ToolButtonStyle.ToolButtonIconOnly
_GIVEN_UP = (
    (False, ("redo", "pause")),
    (False, ("new",)),
    (False, ("undo", "hint")),
    (False, ("daily", "coach")),
    (False, ("winnable",)),
    (True, ("statistics",)),
    (True, ("settings",)),
    (True, ("mute",)),
    (False, ("choose",)),
    (True, ("redo",)),
    (True, ("pause",)),
)
"""What a narrow bar does without, in order: whole buttons, or only their labels."""


def tool_button(action: QAction | None = None) -> QToolButton:
    button = QToolButton()
    if action:
        button.setDefaultAction(action)
    button.setIconSize(icon_size(button))
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button


def _menu_button(text: str) -> QToolButton:
    button = tool_button()
    button.setText(text)
    button.setToolTip(text)
    button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    return button


class Figure(QWidget):
    """A value under its caption, with room for its usual width so that the bar does not shift."""

    def __init__(self, caption: str, widest: str = "") -> None:
        super().__init__()
        self.caption, self.value = label(caption, "quiet", 0.85), label(scale=1.15, bold=True)
        self._widest = widest
        self.keep_room()
        box = QVBoxLayout(self)
        box.setContentsMargins(7, 0, 7, 0)
        box.setSpacing(0)
        for part in (self.caption, self.value):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
            box.addWidget(part, 0, Qt.AlignmentFlag.AlignHCenter)

    def keep_room(self) -> None:
        """Fixes the value's size. Otherwise each tick of the clock would lay out the whole window again."""
        metrics = self.value.fontMetrics()
        width = max(map(metrics.horizontalAdvance, (self._widest, self.value.text()))) + 1
        if (size := QSize(width, metrics.height())) != self.value.maximumSize():
            self.value.setFixedSize(size)
            self.updateGeometry()  # The bar may ask for its width before the next round of layout.

    def set_value(self, text: str) -> None:
        self.value.setText(text)
        self.keep_room()
        self.value.setAccessibleName(f"{self.caption.text()}: {text}")


class Bar(QFrame):
    def __init__(self, actions: dict[str, QAction]) -> None:
        super().__init__()
        self.setObjectName("strip")
        self._actions = actions
        self.buttons: dict[str, QToolButton] = {}
        self.board = Figure(tr("Board"), "00")
        self.score = Figure(tr("Score"), "000")
        self.moves = Figure(tr("Moves"), "000")
        self.time = Figure(tr("Time"), "00:00")
        self.verdict = self.buttons["winnable"] = tool_button()
        self.verdict.clicked.connect(actions["winnable"].trigger)
        self.verdict.setToolTip(actions["winnable"].toolTip())
        actions["winnable"].changed.connect(lambda: self.verdict.setToolTip(actions["winnable"].toolTip()))
        self.menu_button = _menu_button(tr("Menu"))
        self.buttons["coach"] = _menu_button(tr("Coach"))
        self._fitted: object = None
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 2, 8, 4)
        row.setSpacing(2)
        row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        # New deal stands well away from Undo.
        groups: tuple[list[QWidget], ...] = (
            [self.menu_button, *self._named("choose", "daily", "new")],
            [*self._named("undo", "redo", "hint", "coach", "pause")],
            [self.verdict, self.board, self.score, self.moves, self.time],
            [*self._named("mute", "statistics", "settings", "fullscreen")],
        )
        for index, group in enumerate(groups):
            if index:
                row.addSpacing(10)
                row.addStretch(1 if index < 3 else 0)
            for widget in group:
                row.addWidget(widget)
        self.menu_button.hide()
        self.verdict.hide()
        self.board.hide()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def set_zoom(self, zoom: float) -> None:
        enlarge(self, zoom)
        for figure in (self.board, self.score, self.moves, self.time):
            figure.keep_room()
        self.fit()

    def fit(self) -> None:
        """Hides button labels, and then the least needed buttons, until the bar fits its width."""
        parts = (self.menu_button, self.verdict, self.board, self.score, self.time)
        texts = (self.buttons["pause"].text(), self.verdict.text(), self.score.caption.text())
        widths = [figure.sizeHint().width() for figure in (self.score, self.moves, self.time)]
        state = (self.width(), texts, widths, [part.isHidden() for part in parts])
        layout = self.layout()
        if state == self._fitted or layout is None:
            return
        self._fitted = state
        for button in self._named(*(name for whole, names in _GIVEN_UP if not whole for name in names)):
            button.setToolButtonStyle(_WITH_TEXT)
        for button in self._named(*(name for whole, names in _GIVEN_UP if whole for name in names)):
            button.show()
        for whole, names in _GIVEN_UP:
            for button in self._named(*names) if layout.sizeHint().width() > self.width() else ():
                button.hide() if whole else button.setToolButtonStyle(_ICON_ONLY)

    def _named(self, *names: str) -> list[QToolButton]:
        for name in names:
            if name not in self.buttons:
                self.buttons[name] = tool_button(self._actions[name])
        return [self.buttons[name] for name in names]
