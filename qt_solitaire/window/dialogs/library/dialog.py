"""The search and the filters, above the gallery and the chosen game."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.description import Rules
from qt_solitaire.store.results.figures import Tally
from qt_solitaire.store.settings import Settings
from qt_solitaire.table.accessibility.announcer import Announcer
from qt_solitaire.window.dialogs.library.changes import Changes
from qt_solitaire.window.dialogs.library.covers import ASPECT, Covers
from qt_solitaire.window.dialogs.library.entry import Entry
from qt_solitaire.window.dialogs.library.facts import Facts
from qt_solitaire.window.dialogs.library.filter_bar import FilterBar
from qt_solitaire.window.dialogs.library.gallery import Gallery
from qt_solitaire.window.dialogs.library.in_short import InShort
from qt_solitaire.window.dialogs.library.listing import Listing, Query
from qt_solitaire.window.dialogs.library.options import GameOptions
from qt_solitaire.window.dialogs.library.relatives import RELATIVES, Relatives
from qt_solitaire.window.dialogs.library.search import SearchField
from qt_solitaire.window.widgets.dialog import Dialog
from qt_solitaire.window.widgets.layouts import Scroller, Section, column, row
from qt_solitaire.window.widgets.style import em
from qt_solitaire.window.widgets.text import Note

_Role = QDialogButtonBox.ButtonRole
# In lines of text.
_SMALLEST, _LARGEST, _PANEL_WIDTHS = (60, 42), (100, 62), (15.5, 18, 25)
_LEAST_SEARCH = 14
_LEAST_PICTURE = 0.45
"""As a share of its full height."""
# In pixels.
_SHEET_MARGINS, _GAP = 28, 12


class LibraryDialog(Dialog):
    chosen = Signal(str, str, str, bool)
    """The game's id; its grade and its scoring, or "" for none; and whether to deal instead of resuming."""
    favourites_changed = Signal(object)
    help_requested = Signal(object)
    """Carries the Rules to explain."""
    house_rules_chosen = Signal(object)
    """Carries the HouseRules of the game that is about to be `chosen`."""
    requested = Signal(str, object)
    """One of `Changes.requested`, with its Rules."""
    grade_shown = Signal(object, str)
    """The Rules and the grade of a deal that may soon be asked for."""

    def __init__(
        self,
        catalogue: Catalogue,
        settings: Settings,
        on_table: Rules,
        suspended: set[str],
        tallies: Mapping[str, Tally],
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(tr("Choose a game"), parent)
        self._list_games = partial(Listing, catalogue, settings, on_table, suspended, tallies)
        listing = self._listing = self._list_games()
        covers = Covers(catalogue, settings)
        self.finished.connect(covers.release)
        self._fitted: object = None
        self.search = SearchField()
        self._announcer = Announcer(self.search)
        self.filters = FilterBar(listing.facets)
        self.gallery = Gallery(covers)
        self._facts = Facts(listing.on_table, covers, tallies)
        self._options = GameOptions(catalogue, listing.on_table, settings)
        self.changes = Changes(catalogue, listing.on_table)
        self._relatives = Relatives(covers)
        self._nothing_found = Note(tr("No game fits. Press Esc to see them all again."))
        self._nothing_found.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.gallery.viewport().setLayout(column(self._nothing_found, margin=20))
        self._in_short = InShort()
        self._parts = (self._facts, self._options, self.changes, self._relatives, self._in_short)
        self._sheet = Section(*self._parts, None, gap=_GAP)
        self._panel = Scroller(column(self._sheet))
        self._help = self.add_button(tr("How to play"), _Role.ResetRole)
        # This button has a role of its own: Qt reorders buttons of one role when one is hidden and shown.
        self._anew = self.add_button(tr("New game"), _Role.ActionRole)
        self._play = self.add_button(tr("Play"), _Role.AcceptRole, primary=True)
        self.add_button(tr("Cancel"), _Role.RejectRole)
        below = row(self.gallery, self._panel, gap=4, grow=self.gallery)
        above = row(self.search, self.filters, gap=6, grow=self.search)
        self.fill(column(above, below, gap=8, grow=below), *self._wanted_size())
        self._connect()
        self.gallery.keep_in_view(len(listing.yours), len(listing.popular))
        self._show_shelves(listing.on_table)
        self.gallery.setFocus()

    def _wanted_size(self) -> tuple[float, float]:
        """Most of the screen, within limits."""
        room, line = self.screen().availableSize() * 0.9, em(self, 1)
        width = min(max(room.width() / line, _SMALLEST[0]), _LARGEST[0])
        return width, min(max(room.height() / line, _SMALLEST[1]), _LARGEST[1])

    def _connect(self) -> None:
        self.search.textChanged.connect(self._filter)
        self.filters.changed.connect(self._filter)
        self.gallery.room_changed.connect(lambda: self._show_shelves(self.gallery.entry))
        self._relatives.picked.connect(self._go_to)
        self.search.left.connect(self._leave_search)
        self.gallery.typed.connect(self.search.take_key)
        self.gallery.chosen.connect(self._show_entry)
        self.gallery.opened.connect(self._play.click)
        self.gallery.starred.connect(self._toggle_favourite)
        self._facts.starred.connect(self._toggle_favourite)
        for part in (self._options, self.changes):
            part.changed.connect(self._show_entry)
            part.changed.connect(self.gallery.refresh)
        self.changes.requested.connect(self._request)
        self._play.clicked.connect(lambda: self._choose(anew=False))
        self._anew.clicked.connect(lambda: self._choose(anew=True))
        self._help.clicked.connect(self._ask_for_help)
        QShortcut(QKeySequence("F1"), self).activated.connect(self._ask_for_help)
        QShortcut(QKeySequence("Ctrl+N"), self).activated.connect(lambda: self._choose(anew=True))
        QShortcut(QKeySequence("Ctrl+F"), self).activated.connect(self.search.setFocus)

    def list_again(self, wanted: Rules | None = None) -> None:
        """After the player's own games have changed."""
        self._show_all()
        favourites, self._listing = self._listing.favourites, self._list_games()
        for entry in self._listing.entries:
            entry.favourite = entry.key in favourites
        self.filters.offer(self._listing.facets)
        self.gallery.keep_in_view(len(self._listing.yours), len(self._listing.popular))
        self._show_shelves(self._listing.entry_of(wanted) if wanted else self._listing.on_table)

    def _request(self, command: str) -> None:
        if self.gallery.entry:
            if command in ("make", "edit"):
                self.changes.odds.stop()  # The editor's own need the processor.
            self.requested.emit(command, self.gallery.entry.rules)

    @property
    def _query(self) -> Query:
        return Query(self.search.text(), self.filters.levels, self.filters.order)

    def _show_shelves(self, wanted: Entry | None) -> None:
        self.gallery.show_shelves(self._listing.shelves(self._query, self.gallery.room), wanted)

    def _show_all(self) -> None:
        self.search.clear()
        self.filters.clear()

    def _filter(self) -> None:
        self._show_shelves(None if any(self._query) else self._listing.on_table)
        # The focus stays where it is, so a screen reader would not say what Enter now plays.
        outcome = self._nothing_found.text()
        if entry := self.gallery.entry:
            count = tr_n("{n} game found", "{n} games found", len(self.gallery.entries))
            also = f". {tr('Also called {names}', names=entry.found_as)}" if entry.found_as else ""
            outcome = f"{count}: {entry.rules.title}{also}"
        self._announcer.say(outcome)

    def _go_to(self, relative: Entry) -> None:
        if relative not in self.gallery.entries.values():
            self._show_all()
        self.gallery.go_to(relative)
        self.gallery.setFocus()

    def _leave_search(self) -> None:
        self.gallery.setFocus(Qt.FocusReason.TabFocusReason)
        self.setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)

    def _show_entry(self) -> None:
        entry = self.gallery.entry
        self._nothing_found.setVisible(entry is None)
        self._sheet.setVisible(entry is not None)
        self._play.setEnabled(entry is not None)
        self._help.setEnabled(entry is not None)
        waiting = entry is not None and entry.rules.game in entry.waiting
        self._anew.setVisible(waiting)
        self._play.setText(tr("Resume") if waiting else tr("Play"))
        if entry:
            self.changes.show_entry(entry)
            self._facts.show_entry(entry, brief=self.changes.is_open)
            self._options.show_entry(entry, brief=self.changes.is_open)
            self.grade_shown.emit(entry.rules, self._options.grade)
            self._relatives.show_entries(self._listing.relatives(entry, RELATIVES))
            self._relatives.setVisible(not self.changes.is_open)
            self._in_short.show_rules(entry.rules)
        # Not for a change of options, which would move them from under the pointer.
        if self._fitted != (entry, self.changes.is_open):
            self._fitted = entry, self.changes.is_open
            self._fit_panel()
            self._panel.verticalScrollBar().setValue(0)

    def _fit_panel(self) -> None:
        """The picture, and then the summary of the rules, show if the panel need not scroll for them."""
        width, picture = self._panel.width() - _SHEET_MARGINS, self._facts.picture
        picture.hide()
        for part in self._parts:
            if layout := part.layout():
                layout.invalidate()
        *needed, in_short = (max(0, part.heightForWidth(width)) + _GAP for part in self._parts)
        spare, full = self._panel.height() - _SHEET_MARGINS - sum(needed), round(width / ASPECT)
        height = min(full, spare) if spare > _LEAST_PICTURE * full and not self.changes.is_open else 0
        picture.setFixedHeight(height)
        picture.setVisible(bool(height))
        self._in_short.setVisible(spare - height >= in_short and not self.changes.is_open)

    def _toggle_favourite(self, entry: Entry) -> None:
        """Its tile stays on its shelf until the library is next opened, so that a slip is easy to undo."""
        entry.favourite = not entry.favourite
        self.gallery.refresh()
        self._show_entry()
        self.favourites_changed.emit(self._listing.favourites)

    def _ask_for_help(self) -> None:
        if self.gallery.entry:
            self.help_requested.emit(self.gallery.entry.rules)

    def _choose(self, anew: bool) -> None:
        if entry := self.gallery.entry:
            self.accept()
            self.house_rules_chosen.emit(entry.house)
            self.chosen.emit(entry.rules.game, self._options.grade, self._options.scoring, anew)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and any(self._query):
            self._show_all()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        least, usual, most = (em(self, lines) for lines in _PANEL_WIDTHS)
        wanted = max(round(self.width() * 0.28), min(usual, round(self.width() * 0.41)), least)
        self._panel.setFixedWidth(min(wanted, most, self.width() // 2))
        self.filters.fit(self.width() - em(self, _LEAST_SEARCH) - 2 * _SHEET_MARGINS)
        QTimer.singleShot(0, self, self._fit_panel)  # Once the panel has its new size.

    def showEvent(self, event: QShowEvent) -> None:
        self.search.follow_scheme()
        super().showEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self.search.follow_scheme()
        super().changeEvent(event)
