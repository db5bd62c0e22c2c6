"""The daily deals of one day, as tiles."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy

from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import Rules
from qt_solitaire.window.dialogs.library.covers import Covers
from qt_solitaire.window.widgets.layouts import Scroller
from qt_solitaire.window.widgets.picture import Picture, Tile
from qt_solitaire.window.widgets.style import em
from qt_solitaire.window.widgets.text import Note, Text

_MOST_COLUMNS = 3


class DealTile(Tile):
    opened = Signal()

    def __init__(self, rules: Rules, covers: Covers) -> None:
        self.rules, self.state = rules, Note()
        name = Text(rules.title, bold=True)
        for line in (name, self.state):
            line.setMinimumWidth(1)
        picture = Picture(partial(covers.image, rules), em(name, 3.5))
        super().__init__(rules.title, picture, name, self.state)
        self._name = name
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.toggled.disconnect(self.tick.setVisible)  # Here a tick means won, as in the calendar.

    def least_width(self) -> int:
        """The width that fits the longest word of the game's name."""
        margins = self._box.contentsMargins()
        return margins.left() + self._name.minimumSizeHint().width() + margins.right()

    def show_state(self, won: bool, under_way: bool) -> None:
        self.say(tr("Won") if won else tr("In progress") if under_way else tr("Not played yet"), won)

    def say(self, state: str, is_done: bool) -> None:
        self.tick.setVisible(is_done)
        self.state.setText(state)
        self.setAccessibleDescription(state)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.opened.emit()


class DealTiles(Scroller):
    opened = Signal()
    changed = Signal()

    def __init__(self, games: Sequence[Rules], covers: Covers) -> None:
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(0)
        super().__init__(self._grid)
        self.tiles: dict[str, DealTile] = {}
        self._covers, self.group = covers, QButtonGroup(self)
        self.group.buttonToggled.connect(self.changed)
        for rules in games:
            self.add(rules)

    @property
    def chosen(self) -> DealTile:
        return next(tile for tile in self.tiles.values() if tile.isChecked())

    def choose(self, rules: Rules) -> None:
        """Selects the game's tile, adding one if there is none."""
        tile = self.tiles.get(rules.game) or self.add(rules)
        tile.setChecked(True)
        self.reveal(tile)

    def release(self) -> None:
        self._covers.release()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def add(self, rules: Rules) -> DealTile:
        tile = self.tiles[rules.game] = DealTile(rules, self._covers)
        tile.opened.connect(self.opened)
        self.group.addButton(tile)
        self._grid.addWidget(tile)
        self._arrange()
        return tile

    def _arrange(self) -> None:
        """Lays the tiles out, in fewer columns if a name would be cut off."""
        tiles = list(self.tiles.values())
        widest = max((tile.least_width() for tile in tiles), default=1)
        columns = max(1, min(_MOST_COLUMNS, len(tiles), self.viewport().width() // widest))
        for index, tile in enumerate(tiles):
            self._grid.removeWidget(tile)
            self._grid.addWidget(tile, *divmod(index, columns))
        for column in range(_MOST_COLUMNS):
            self._grid.setColumnStretch(column, int(column < columns))
