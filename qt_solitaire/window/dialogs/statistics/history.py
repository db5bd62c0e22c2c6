"""The third page: every result and every unfinished game, read a screenful at a time."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtWidgets import QWidget

from qt_solitaire.i18n import mark, tr
from qt_solitaire.records.record import Record
from qt_solitaire.rules.description import VEGAS
from qt_solitaire.store.results import attempts
from qt_solitaire.store.results.attempts import Attempt
from qt_solitaire.store.results.figures import Figures
from qt_solitaire.store.results.history import Unfinished, history
from qt_solitaire.store.store import Store
from qt_solitaire.window.dialogs.message import ask
from qt_solitaire.window.dialogs.statistics import cell_text
from qt_solitaire.window.dialogs.statistics.tables import LEFT, RIGHT, Table
from qt_solitaire.window.formatting import STAR
from qt_solitaire.window.widgets.buttons import Button, Menu
from qt_solitaire.window.widgets.layouts import Flow, Section, column
from qt_solitaire.window.widgets.text import Problem

Index = QModelIndex | QPersistentModelIndex

PAGE = 200
_ROOT = QModelIndex()


def _ended(attempt: Attempt) -> str:
    return QLocale().toString(QDateTime.fromMSecsSinceEpoch(attempt.ended_ms), QLocale.FormatType.ShortFormat)


def _score(attempt: Attempt) -> str:
    return cell_text.money(attempt.score) if attempt.scoring == VEGAS else cell_text.number(attempt.score)


def _deal(attempt: Attempt) -> str:
    if attempt.daily:
        return tr("Daily, {date}", date=cell_text.short_date(date.fromisoformat(attempt.daily)))
    return cell_text.number(attempt.deal)


def _result(attempt: Attempt) -> str:
    if isinstance(attempt, Unfinished):
        return tr("Unfinished")
    if attempt.won:
        return tr("Won") if attempt.assisted else tr("Won") + f" {STAR}"
    return tr("Lost") if attempt.winnable is None or attempt.winnable else tr("Not winnable")


class _Column(NamedTuple):
    order: str
    heading: str
    side: Qt.AlignmentFlag
    text: Callable[[Attempt], str]


_COLUMNS = (
    _Column("ended", mark("Date"), LEFT, _ended),
    _Column("game", mark("Game"), LEFT, lambda attempt: attempt.game),
    _Column("result", mark("Result"), LEFT, _result),
    _Column(
        "grade",
        mark("Difficulty"),
        LEFT,
        lambda a: cell_text.grade_name(a.grade) if a.grade else cell_text.NOTHING,
    ),
    _Column("time", mark("Time"), RIGHT, lambda attempt: cell_text.clock(attempt.elapsed_ms)),
    _Column("moves", mark("Moves"), RIGHT, lambda attempt: cell_text.number(attempt.moves)),
    _Column("score", mark("Score"), RIGHT, _score),
    _Column("deal", mark("Deal number"), RIGHT, _deal),
)
_GAME_COLUMN = [column.order for column in _COLUMNS].index("game")


class HistoryModel(QAbstractTableModel):
    def __init__(self, store: Store, parent: QWidget) -> None:
        super().__init__(parent)
        self.rows: list[Attempt] = []
        self._store = store
        self._game: str | None = None
        self._order, self._descending, self._more = "ended", True, False

    def show_game(self, game: str | None) -> None:
        """Reloads the rows. For the same game it reads as many as before, so the scroll position can stay."""
        count = max(len(self.rows), PAGE) if game == self._game else PAGE
        self.beginResetModel()
        self._game = game
        self.rows = self._read(0, count)
        self.endResetModel()

    def _read(self, start: int, count: int) -> list[Attempt]:
        query = (self._game, self._order, self._descending, start, count + 1)
        rows = self._store.database.read(lambda db: history(db, *query))
        self._more = len(rows) > count
        return rows[:count]

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order, self._descending = _COLUMNS[column].order, order == Qt.SortOrder.DescendingOrder
        if self.rows:
            self.show_game(self._game)

    def canFetchMore(self, parent: Index) -> bool:
        return self._more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        # Ever larger pages, so that the far end of a long history can be reached.
        if rows := self._read(len(self.rows), max(PAGE, min(len(self.rows), 25 * PAGE))):
            self.beginInsertRows(_ROOT, len(self.rows), len(self.rows) + len(rows) - 1)
            self.rows += rows
            self.endInsertRows()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(_COLUMNS)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.DisplayRole and index.isValid():
            text = _COLUMNS[index.column()].text(self.rows[index.row()])
            return self._store.catalogue.title(text) if index.column() == _GAME_COLUMN else text
        return _COLUMNS[index.column()].side if role == Qt.ItemDataRole.TextAlignmentRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if orientation == Qt.Orientation.Vertical:
            return super().headerData(section, orientation, role)
        if role == Qt.ItemDataRole.DisplayRole:
            return tr(_COLUMNS[section].heading)
        return _COLUMNS[section].side if role == Qt.ItemDataRole.TextAlignmentRole else None


class History(QWidget):
    continue_requested = Signal(str)
    """The uid of an unfinished game."""
    play_requested = Signal(object, object)
    """The Record and the Attempt whose deal is to be played again."""
    review_requested = Signal(object, str)
    """A Record with its moves, and the attempt's uid."""
    deleted = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.model, self.table = HistoryModel(store, self), Table(tr("History"))
        self.table.setModel(self.model)
        self.table.activated.connect(self._review)
        header = self.table.horizontalHeader()
        header.setResizeContentsPrecision(0)
        header.setSectionsClickable(True)
        header.setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        self.table.setSortingEnabled(True)
        header.sortIndicatorChanged.connect(self._sorted)
        # This menu sorts too, because the column headings cannot be reached by keyboard.
        orders = [tr("{column}, descending", column=tr(c.heading)) for c in _COLUMNS]
        orders += [tr("{column}, ascending", column=tr(c.heading)) for c in _COLUMNS]
        self.order = Menu(tr("Sort by"), enumerate(orders))
        self.order.setMinimumContentsLength(max(map(len, orders)) * 3 // 4)
        self.order.activated.connect(self._sort)
        self.play, self.review = Button(tr("Play this deal again")), Button(tr("Review"))
        self.resume, self.delete = Button(tr("Continue")), Button(tr("Delete…"))
        self.resume.setToolTip(
            tr("Play on where you left off. If the game counts as lost, that is taken back.")
        )
        self.resume.clicked.connect(self._continue)
        self.delete.clicked.connect(self._ask_to_delete)
        self.table.selectionModel().currentRowChanged.connect(self._enable_buttons)
        self.play.clicked.connect(self._play)
        self.review.clicked.connect(self._review)
        self.problem, actions = Problem(), Flow(gap=4)
        for widget in (self.order, self.resume, self.play, self.review, self.delete):
            actions.add(widget)
        panel = Section(self.table)
        self.setLayout(column(panel, self.problem, actions, gap=6, grow=panel))

    def show_game(self, game: str | None, of: Figures) -> None:
        chosen, scrolled = self._chosen(), self.table.verticalScrollBar().value()
        self.model.show_game(game)
        self.table.setColumnHidden(_GAME_COLUMN, game is not None)
        self._choose(
            next((row for row, a in enumerate(self.model.rows) if chosen and a.uid == chosen.uid), 0)
        )
        if chosen and chosen == self._chosen():
            self.table.verticalScrollBar().setValue(scrolled)

    def _choose(self, row: int) -> None:
        self.table.setCurrentIndex(self.model.index(row, 0))
        self.table.fit_columns()
        self.problem.say("")
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        chosen = self._chosen()
        self.resume.setEnabled(bool(chosen and not chosen.won))
        self.delete.setEnabled(not (isinstance(chosen, Unfinished) and chosen.uid == self._store.on_table))

    def _sort(self, choice: int) -> None:
        ascending, section = divmod(choice, len(_COLUMNS))
        self.table.sortByColumn(
            section, Qt.SortOrder.AscendingOrder if ascending else Qt.SortOrder.DescendingOrder
        )

    def _sorted(self, section: int, order: Qt.SortOrder) -> None:
        self.order.setCurrentIndex(section + len(_COLUMNS) * (order == Qt.SortOrder.AscendingOrder))
        self._choose(0)

    def _chosen(self) -> Attempt | None:
        index = self.table.currentIndex()
        return self.model.rows[index.row()] if index.isValid() else None

    def _record(self) -> tuple[Record, Attempt] | None:
        if not (attempt := self._chosen()):
            return None
        if isinstance(attempt, Unfinished):
            record = game.record() if (game := self._store.unfinished(attempt.uid)) else None
        else:
            record = self._store.database.read(lambda db: attempts.record_of(db, attempt.uid))
        self.problem.say(
            "" if record else tr("The cards and moves of this game were lost with a damaged file.")
        )
        return (record, attempt) if record else None

    def _continue(self) -> None:
        if found := self._record():
            self.continue_requested.emit(found[1].uid)

    def _ask_to_delete(self) -> None:
        def delete(uid: str) -> None:
            self._store.delete(uid)
            self.deleted.emit()

        if chosen := self._chosen():
            which = " · ".join((self._store.catalogue.title(chosen.game), _result(chosen), _ended(chosen)))
            effect = tr("It will be gone from History and from the statistics, for good.")
            answer = tr("Delete"), lambda: delete(chosen.uid)
            ask(self.window(), tr("Delete this game?"), f"{which}\n\n{effect}", [], answer)

    def _play(self) -> None:
        if found := self._record():
            self.play_requested.emit(*found)

    def _review(self) -> None:
        if found := self._record():
            self.review_requested.emit(found[0], found[1].uid)
