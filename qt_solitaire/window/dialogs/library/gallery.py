"""The library's grid of games. It is one list, in which each shelf's heading is a full-width item."""

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAccessible,
    QHideEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.window.dialogs.library.covers import Covers
from qt_solitaire.window.dialogs.library.entry import Entry
from qt_solitaire.window.dialogs.library.listing import Shelf
from qt_solitaire.window.dialogs.library.scales import levels_of
from qt_solitaire.window.dialogs.library.tile_plan import (
    FIRST_HEADING,
    HEADING,
    NARROWEST_ROW,
    TilePlan,
    TileShape,
    tile_plan,
)
from qt_solitaire.window.dialogs.library.tiles import TilePainter
from qt_solitaire.window.widgets.layouts import SlimScrollBar
from qt_solitaire.window.widgets.style import em

_Index = QModelIndex | QPersistentModelIndex
_Cursor = QListWidget.CursorAction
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
            shape = gallery.shape_of(index.row())
            tiles.picture(painter, shape.picture_area(cell), gallery.pictures.get(entry.game))
            tiles.caption(painter, cell, shape, entry, offers_star=chosen or hovered)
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
    room_changed = Signal()
    """More or fewer of the player's games fit above the popular ones."""

    def __init__(self, covers: Covers) -> None:
        super().__init__()
        self.entries: dict[int, Entry] = {}
        """The entry in each row. The other rows are headings."""
        self.pictures: dict[str, QImage] = {}
        self.tiles, self._covers = TilePainter(self), covers
        self._front, self._yours = (0, 0), set[Entry]()
        self._plan = self._planned()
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
        self.setMinimumWidth(em(self, NARROWEST_ROW) + self.verticalScrollBar().sizeHint().width() + 2)
        self.currentRowChanged.connect(self.chosen)

    @property
    def entry(self) -> Entry | None:
        return self.entries.get(self.currentRow())

    @property
    def room(self) -> int:
        return self._plan.room

    def keep_in_view(self, yours: int, popular: int) -> None:
        """The tiles are sized so that the first two shelves, with so many games, need no scrolling."""
        self._front = yours, popular
        self._plan = self._planned()

    def show_shelves(self, shelves: list[Shelf], wanted: Entry | None = None) -> None:
        """Chooses `wanted` if it is listed, or else the first game."""
        self._fill(shelves)
        self.scrollToTop()
        rows = [row for row, entry in self.entries.items() if entry is wanted] or list(self.entries)
        self.blockSignals(True)
        self.setCurrentRow(rows[0] if rows else -1)
        self.blockSignals(False)
        self.chosen.emit()

    def go_to(self, wanted: Entry) -> None:
        self.setCurrentRow(next(row for row, entry in self.entries.items() if entry is wanted))

    def shape_of(self, row: int) -> TileShape:
        return self._plan.yours if self.entries[row] in self._yours else self._plan.others

    def refresh(self) -> None:
        """After the chosen game has changed: repaints it, and updates what a screen reader says of it."""
        if self.entry:
            _describe(self.currentItem(), self.entry)
        self.viewport().update()

    def _fill(self, shelves: list[Shelf]) -> None:
        self.blockSignals(True)
        self.entries = {}
        self.clear()
        self._yours = {entry for shelf in shelves if shelf.is_yours for entry in shelf.entries}
        for shelf in shelves:
            QListWidgetItem(shelf.heading, self).setFlags(Qt.ItemFlag.NoItemFlags)
            for entry in shelf.entries:
                self.entries[self.count()] = entry
                self.addItem(entry.name)
        # Only a screen reader needs these at once, and they would delay the first frame.
        if QAccessible.isActive() or self.pictures:
            self._describe_all()
        self.blockSignals(False)
        self._size_items()

    def _describe_all(self) -> None:
        for row, entry in self.entries.items():
            _describe(self.item(row), entry)

    def _planned(self) -> TilePlan:
        return tile_plan(self.viewport().size(), em(self, 1), *self._front)

    def _plan_anew(self) -> None:
        room, self._plan = self.room, self._planned()
        if room == self.room:
            self._size_items()
        else:
            self.room_changed.emit()

    def _size_items(self) -> None:
        first, later = (
            QSize(self.viewport().width() - 1, em(self, lines)) for lines in (FIRST_HEADING, HEADING)
        )
        for row in range(self.count()):
            heading = later if row else first
            self.item(row).setSizeHint(self.shape_of(row).size if row in self.entries else heading)
        self.doItemsLayout()

    def _cell(self, row: int) -> QRect:
        return self.visualItemRect(self.item(row))

    def star_area(self, row: int) -> QRect:
        return self.tiles.star_area(self._cell(row), self.shape_of(row))

    def _pixels(self, row: int) -> QSize:
        return self.shape_of(row).picture_area(QRect()).size() * self.devicePixelRatioF()

    def undrawn(self) -> list[int]:
        """The rows whose picture is missing or of another size: those in view, then those a little beyond."""
        view, rows = self.viewport().rect(), []
        near = view.adjusted(0, -view.height() // 2, 0, view.height() // 2)
        for row, entry in self.entries.items():
            if near.intersects(self._cell(row)):
                picture = self.pictures.get(entry.game)
                rows += [] if picture and picture.size() == self._pixels(row) else [row]
        return sorted(rows, key=lambda row: not view.intersects(self._cell(row)))

    def _draw_a_picture(self) -> None:
        """Draws one picture in each event-loop turn, so that keys and clicks are handled in between."""
        if not self.pictures:
            self._describe_all()
        for row in self.undrawn()[:1]:
            entry = self.entries[row]
            self.pictures[entry.game] = self._covers.image(entry.rules, self._pixels(row))
            self.viewport().update(self._cell(row))
            self._drawing.start(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._drawing.isActive():
            self._drawing.start(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._plan_anew()
        self.scrollToTop()
        self.scrollTo(self.currentIndex())
        if self.pictures:
            self._drawing.start(_RESIZE_REST_MS)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._plan_anew()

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
            on_star = self.star_area(row).contains(point)
            super().mousePressEvent(event)
            if on_star and event.button() == Qt.MouseButton.LeftButton:
                self.starred.emit(self.entries[row])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Ignores drags: choosing a tile can scroll another under the pointer, which a drag would choose."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        row = self.indexAt(point).row()
        if row in self.entries and event.button() == Qt.MouseButton.LeftButton:
            if self.star_area(row).contains(point):
                self.mousePressEvent(event)
            else:
                self.opened.emit()


def _describe(item: QListWidgetItem, entry: Entry) -> None:
    outline = entry.outline
    states = (
        (entry.found_as, entry.found_as and tr("Also called {names}", names=entry.found_as)),
        (entry.waiting, tr("In progress")),
        (entry.favourite, tr("Favourite")),
        (entry.is_passing, tr("Not kept")),
        (entry.changed, tr("House rules")),
    )
    facts = [text for holds, text in states if holds]
    facts += [tr(outline.family), tr_n("{n} deck", "{n} decks", outline.decks)]
    facts += [word for _, word in levels_of(entry.measures()).values()]
    item.setText(entry.name)
    item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, f"{', '.join(facts)}. {entry.summary}")
