"""The statistics window: a game, four pages, and what can be done with the results."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QDialogButtonBox, QStackedWidget, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.store.exchange.export import has_something_to_reset
from qt_solitaire.store.results.figures import by_game, figures
from qt_solitaire.store.results.history import games_unfinished, history
from qt_solitaire.store.store import Store
from qt_solitaire.table.art.contrast import mix
from qt_solitaire.table.art.icons import icon
from qt_solitaire.window.dialogs.game_menu import LONGEST_LIST, GameMenu
from qt_solitaire.window.dialogs.statistics.details import Details
from qt_solitaire.window.dialogs.statistics.history import History
from qt_solitaire.window.dialogs.statistics.overview import Overview
from qt_solitaire.window.dialogs.statistics.progress.page import ProgressPage
from qt_solitaire.window.dialogs.statistics.tasks import Tasks
from qt_solitaire.window.widgets.buttons import PopupMenu, Switch, Tabs
from qt_solitaire.window.widgets.dialog import Dialog
from qt_solitaire.window.widgets.layouts import Flow, Section, column, row
from qt_solitaire.window.widgets.style import colours, draw_box, em, inset, smooth_painter
from qt_solitaire.window.widgets.text import Note, Text, title

Page = Overview | Details | History | ProgressPage


class _Trophy(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, side = colours(self), self.height()
        disc = QRectF((self.width() - side) / 2, 0, side, side)
        with smooth_painter(self) as painter:
            draw_box(painter, disc, mix(scheme.panel, scheme.accent, 0.14), radius=side / 2)
            icon("trophy", scheme.accent).paint(painter, inset(disc, side / 4.5).toRect())


def _empty_page() -> Section:
    trophy = _Trophy()
    trophy.setFixedHeight(em(trophy, 6))
    heading = title(tr("Your first win is still ahead"))
    note = Note(tr("Every game that you win or lose appears here, with your streaks, times and charts."))
    hint = Note(tr("Coming from another computer? Choose Export there, and Import here."))
    for label in (heading, note, hint):
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return Section(None, trophy, heading, note, hint, None, gap=10)


class StatisticsDialog(Dialog):
    dismissed = Signal()
    """The dialog is closed and idle. A task such as an export goes on after it is closed."""
    finished_unseen = Signal(str)

    def __init__(self, store: Store, game_id: str, parent: QWidget | None = None) -> None:
        super().__init__(tr("Statistics"), parent)
        self._store = store
        played = store.database.read(by_game)
        games = {**dict(self._games_played(played)), game_id: store.catalogue.title(game_id)}
        groups: dict[str, list[tuple[object, str]]] = {"": [("", tr("All games"))]}
        for game, name in games.items():
            outline = store.catalogue.outline(game)
            family = tr(outline.family) if len(games) > LONGEST_LIST else ""
            groups.setdefault(family, []).append((game, name))
        # Start on "All games" if this game has no results, or it would look as if the others were gone.
        self.game = GameMenu(groups, game_id if game_id in played or not played else "")
        self.overview, self.details, self.history = Overview(store), Details(store), History(store)
        self.progress = ProgressPage(store)
        self._pages: list[Page] = [self.overview, self.details, self.history, self.progress]
        self._stale: set[Page] = set()
        self.tabs = Tabs(
            tr("Page"), enumerate((tr("Overview"), tr("Details"), tr("History"), tr("Progress")))
        )
        self.tabs.select(0)
        self.empty, self._stack = _empty_page(), QStackedWidget()
        for page in (*self._pages, self.empty):
            self._stack.addWidget(page)
        self.as_text, self._as_text_box = Switch(), QWidget()
        self.as_text.setAccessibleName(tr("Charts as text"))
        caption = Text(tr("Charts as text"))
        caption.setWordWrap(False)
        self._as_text_box.setLayout(row(self.as_text, caption, gap=4))
        self._as_text_box.setContentsMargins(em(self, 1), 0, 0, 0)
        self._as_text_box.setMinimumHeight(self.game.sizeHint().height())
        self.tasks = Tasks(store)
        self._add_buttons()
        self._top = Flow(gap=8)
        for widget in (self.game, self.tabs, self._as_text_box):
            self._top.add(widget)
        self.fill(column(self._top, self._stack, self.tasks, grow=self._stack), 58, 47)
        self._connect()
        self._read_figures()
        self.game.setFocus()

    def _add_buttons(self) -> None:
        role = QDialogButtonBox.ButtonRole.ResetRole
        self.export, self.import_, self.reset = (
            self.add_button(text, role) for text in (tr("Export…"), tr("Import…"), tr("Reset…"))
        )
        formats = PopupMenu(self)
        formats.addAction(
            tr("Everything, for another computer (JSON)"), lambda: self.tasks.ask_export("json")
        )
        formats.addAction(tr("Results, for a spreadsheet (CSV)"), lambda: self.tasks.ask_export("csv"))
        self.export.clicked.connect(
            lambda: formats.popup(self.export.mapToGlobal(self.export.rect().bottomLeft()))
        )
        self.add_close()

    def _connect(self) -> None:
        self.game.currentIndexChanged.connect(self._read_figures)
        self.tabs.picked.connect(self._show_page)
        for charts in (self.overview, self.progress):
            self.as_text.toggled.connect(charts.show_as_text)
        self.progress.review.clicked.connect(lambda: self.tasks.review_games(self.progress.batch))
        self.tasks.reviewed.connect(self._show_new_review)
        self.details.check.clicked.connect(lambda: self.tasks.check_deals(self._game()))
        self.history.deleted.connect(self.refresh)
        self.finished.connect(self._end_if_idle)
        self.import_.clicked.connect(self.tasks.ask_import)
        self.reset.clicked.connect(self.tasks.ask_reset)
        self.tasks.busy_changed.connect(self._set_busy)

    def refresh(self) -> None:
        """Reloads the figures, and adds newly played games to the menu."""
        for game, name in self._games_played(self._store.database.read(by_game)):
            if self.game.findData(game) < 0:
                self.game.add(game, name)
        self._read_figures()

    def _games_played(self, with_results: Iterable[str]) -> list[tuple[str, str]]:
        games = [*with_results, *self._store.database.read(games_unfinished)]
        return [
            (game, self._store.catalogue.title(game))
            for game in dict.fromkeys(games)
            if game in self._store.catalogue
        ]

    def show_history(self) -> None:
        """Turns to the History of all games."""
        self.tabs.select(self._pages.index(self.history))
        self.game.setCurrentIndex(self.game.findData(""))
        self._show_page()

    def _read_figures(self) -> None:
        """Reloads the figures. Hidden pages are updated when they are next shown."""
        self._figures = self._store.database.read(lambda db: figures(db, self._game()))
        self._has_history = self._figures.played > 0 or bool(
            self._store.database.read(lambda db: history(db, self._game(), count=1))
        )
        self._stale = set(self._pages)
        self._show_page()
        self._enable_buttons()

    def _game(self) -> str | None:
        return self.game.currentData() or None

    def _show_page(self) -> None:
        page = next(page for number, page in enumerate(self._pages) if number == self.tabs.value)
        played = self._has_history if page is self.history else self._figures.played > 0
        self.tabs.setVisible(self._has_history)
        self._as_text_box.setVisible(played and page in (self.overview, self.progress))
        self._top.reflow()
        self._stack.setCurrentWidget(page if played else self.empty)
        if played and page in self._stale:
            self._stale.remove(page)
            page.show_game(self._game(), self._figures)

    def _show_new_review(self) -> None:
        self._stale.add(self.progress)
        self._show_page()

    def _set_busy(self, busy: bool) -> None:
        if busy:
            self._enable_buttons()
        elif self.isVisible():
            self.refresh()
        else:
            self.finished_unseen.emit(self.tasks.outcome)
            self.dismissed.emit()

    def _end_if_idle(self) -> None:
        if not self.tasks.busy:
            self.dismissed.emit()

    def _enable_buttons(self) -> None:
        idle = not self.tasks.busy
        for button in (self.export, self.import_, self.details.check, self.progress.review):
            button.setEnabled(idle)
        self.reset.setEnabled(idle and self._store.database.read(has_something_to_reset))
