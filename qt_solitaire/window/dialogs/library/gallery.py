"""The library's grid of games. It is one list, in which each shelf's heading is a full-width item."""

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from qt_solitaire.deals.difficulty import LEVELS, difficulty
from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.description import Rules
from qt_solitaire.window.dialogs.library.covers import Covers
from qt_solitaire.window.dialogs.library.listing import Entry, Shelf
from qt_solitaire.window.dialogs.library.tiles import TilePainter
from qt_solitaire.window.widgets.layouts import SlimScrollBar
from qt_solitaire.window.widgets.style import em

_Index = QModelIndex | QPersistentModelIndex
_Cursor = QListWidget.CursorAction
_ROOMY_COLUMNS = 5
"""Beyond so many columns, the tiles grow before there are more of them."""
_RESIZE_REST_MS = 120


class _Delegate(QStyledItemDelegate):
    def __init__(self, gallery: "Gallery") -> None:
        super().__init__(gallery)
        self._gallery = gallery

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        gallery, cell = self._gallery, option.rect
        entry, tiles = gallery.entries.get(index.row()), gallery.tiles
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        if entry:
            chosen = index.row() == gallery.currentRow()
            hovered = bool(option.state & QStyle.StateFlag.State_MouseOver)
            tiles.frame(painter, cell, chosen, hovered)
            tiles.picture(painter, cell, gallery.pictures.get(entry.rules.game))
            tiles.caption(painter, cell, entry, offers_star=chosen or hovered)
        else:
            tiles.heading(painter, cell, index.data())
        painter.restore()


class Gallery(QListWidget):
    chosen = Signal()
    """`entry` may have changed."""
    opened = Signal()
    starred = Signal(object)
    typed = Signal(object)
    """A key event that is meant for the search."""

    def __init__(self, covers: Covers, names: list[str]) -> None:
        super().__init__()
        self.entries: dict[int, Entry] = {}
        """The entry in each row. The other rows are headings."""
        self.pictures: dict[str, QImage] = {}
        self.tiles, self._covers, self._names = TilePainter(self), covers, names
        self._picture_size = QSize()
        self._drawing = QTimer(self, singleShot=True)
        self._drawing.timeout.connect(self._draw_a_picture)
        self.setAccessibleName(tr("Games"))
        self.setAccessibleDescription(tr("Type to search. Space marks a favourite."))
        self.setItemDelegate(_Delegate(self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBar(SlimScrollBar())
        # A scroll bar that came and went would change the width, and every picture would be redrawn.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(em(self, 2))
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setMinimumWidth(self.tiles.least_width(names) + self.verticalScrollBar().sizeHint().width() + 2)
        self.currentRowChanged.connect(self.chosen)

    @property
    def entry(self) -> Entry | None:
        return self.entries.get(self.currentRow())

    def show_shelves(self, shelves: list[Shelf], wanted: Entry | None = None) -> None:
        """Chooses `wanted` where it is first listed, or else the first game."""
        self._fill(shelves)
        rows = [row for row, entry in self.entries.items() if entry is wanted] or list(self.entries)
        self.scrollToTop()
        self.setCurrentRow(rows[0] if rows else -1)
        self.chosen.emit()

    def update_shelves(self, shelves: list[Shelf]) -> None:
        """Updates the list after a favourite has changed, keeping the chosen tile still on the screen."""
        if sum(len(shelf.entries) for shelf in shelves) == len(self.entries):
            self.refresh()
            return
        from_end, top = self.count() - self.currentRow(), self._cell(self.currentRow()).top()
        self._fill(shelves)
        self.setCurrentRow(self.count() - from_end)
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + self._cell(self.currentRow()).top() - top)

    def refresh(self) -> None:
        """Repaints the tiles and updates their accessible descriptions."""
        for row, entry in self.entries.items():
            self.item(row).setData(Qt.ItemDataRole.AccessibleDescriptionRole, _description(entry))
        self.viewport().update()

    def _fill(self, shelves: list[Shelf]) -> None:
        self.blockSignals(True)
        self.entries = {}
        self.clear()
        for heading, entries in shelves:
            QListWidgetItem(heading, self).setFlags(Qt.ItemFlag.NoItemFlags)
            for entry in entries:
                self.entries[self.count()] = entry
                self.addItem(entry.name)
        self.blockSignals(False)
        self.refresh()
        self._size_items()

    def _size_items(self) -> None:
        # The view wraps an item that would touch its edge.
        width, least = self.viewport().width() - 1, self.tiles.least_width(self._names)
        columns = max(1, min(width // least, _ROOMY_COLUMNS), int(width / (least * 1.4)))
        tile = self.tiles.tile_size(max(least, width // columns))
        for row in range(self.count()):
            heading = QSize(width, em(self, 2.1 if row else 1.3))
            self.item(row).setSizeHint(tile if row in self.entries else heading)
        self.doItemsLayout()
        self._picture_size = self.tiles.picture_area(QRect(0, 0, tile.width(), 0)).size()

    def _cell(self, row: int) -> QRect:
        return self.visualItemRect(self.item(row))

    def _pixels(self) -> QSize:
        return self._picture_size * self.devicePixelRatioF()

    def undrawn(self) -> list[Rules]:
        """The games whose picture is missing or of another size, those in view first."""
        sharp = {game for game, image in self.pictures.items() if image.size() == self._pixels()}
        rows = [row for row, entry in self.entries.items() if entry.rules.game not in sharp]
        rows.sort(key=lambda row: not self.viewport().rect().intersects(self._cell(row)))
        return [self.entries[row].rules for row in rows]

    def _draw_a_picture(self) -> None:
        """Draws one picture in each event-loop turn, so that keys and clicks are handled in between."""
        if undrawn := self.undrawn():
            rules = undrawn[0]
            self.pictures[rules.game] = self._covers.image(rules, self._pixels())
            for row, entry in self.entries.items():
                if entry.rules.game == rules.game:
                    self.viewport().update(self._cell(row))
            self._drawing.start(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._drawing.isActive():
            self._drawing.start(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size_items()
        self.scrollTo(self.currentIndex())
        if self.pictures:
            self._drawing.start(_RESIZE_REST_MS)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._size_items()

    def hideEvent(self, event: QHideEvent) -> None:
        self._drawing.stop()
        self.pictures.clear()

    def scrollTo(
        self, index: _Index, hint: QListWidget.ScrollHint = QListWidget.ScrollHint.EnsureVisible
    ) -> None:
        """A shelf's first line comes into view with its heading."""
        if index.row() in self.entries:
            heading = max(row for row in range(index.row()) if row not in self.entries)
            if self._cell(heading + 1).top() == self._cell(index.row()).top():
                super().scrollTo(self.model().index(heading, 0), hint)
            super().scrollTo(index, hint)

    def moveCursor(self, action: QListWidget.CursorAction, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        """Moves between tiles. Qt's version would skip a line that is too short to reach this column."""
        rows = list(self.entries)
        if self.currentRow() not in rows:
            return super().moveCursor(action, modifiers)
        place, page = rows.index(self.currentRow()), self.viewport().height()
        along = {_Cursor.MoveLeft: place - 1, _Cursor.MoveRight: place + 1}
        along |= {_Cursor.MoveHome: 0, _Cursor.MoveEnd: len(rows) - 1}
        down = {
            _Cursor.MoveUp: -1,
            _Cursor.MoveDown: 1,
            _Cursor.MovePageUp: -page,
            _Cursor.MovePageDown: page,
        }
        if action in down:
            return self.model().index(self._row_below(down[action]), 0)
        return self.model().index(rows[min(max(along.get(action, place), 0), len(rows) - 1)], 0)

    def _row_below(self, distance: int) -> int:
        """The tile on another line that is nearest to `distance` pixels below the chosen one, or above."""
        here = self._cell(self.currentRow()).topLeft()
        offsets = {row: self._cell(row).topLeft() - here for row in self.entries}
        return min(
            (row for row, offset in offsets.items() if offset.y() * distance > 0),
            key=lambda row: (abs(offsets[row].y() - distance), abs(offsets[row].x())),
            default=self.currentRow(),
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.entry:
            self.starred.emit(self.entry)
        elif event.key() == Qt.Key.Key_Backspace or (event.text() and event.text().isprintable()):
            self.typed.emit(event)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        row = self.indexAt(point).row()
        if row in self.entries:
            on_star = self.tiles.star_area(self._cell(row)).contains(point)
            super().mousePressEvent(event)
            if on_star and event.button() == Qt.MouseButton.LeftButton:
                self.starred.emit(self.entries[row])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Ignores drags: choosing a tile can scroll another under the pointer, which a drag would choose."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        row = self.indexAt(point).row()
        if row in self.entries and event.button() == Qt.MouseButton.LeftButton:
            if self.tiles.star_area(self._cell(row)).contains(point):
                self.mousePressEvent(event)
            else:
                self.opened.emit()


def _description(entry: Entry) -> str:
    rules, measured = entry.rules, difficulty(entry.rules)
    facts = [tr("In progress")] if entry.waiting else []
    if entry.favourite:
        facts.append(tr("Favourite"))
    if entry.changed:
        facts.append(tr("House rules"))
    facts += [tr(entry.standard.family), tr_n("{n} deck", "{n} decks", rules.decks)]
    if measured:
        facts.append(tr(LEVELS[measured.level]))
    return f"{', '.join(facts)}. {entry.summary}"
