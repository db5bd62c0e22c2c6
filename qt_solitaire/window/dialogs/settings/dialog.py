"""Puts the pages together under the preview."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.description import Rules
from qt_solitaire.store.settings import Settings
from qt_solitaire.window.dialogs.settings.cards_page import CardsPage
from qt_solitaire.window.dialogs.settings.form import Form
from qt_solitaire.window.dialogs.settings.keys_page import KeysPage
from qt_solitaire.window.dialogs.settings.language_page import language_page
from qt_solitaire.window.dialogs.settings.pages import game_page, sound_page
from qt_solitaire.window.dialogs.settings.preview import Art, Preview
from qt_solitaire.window.dialogs.settings.table_page import TablePage
from qt_solitaire.window.dialogs.settings.themes_page import themes_page
from qt_solitaire.window.widgets.dialog import Dialog, Page, PageList
from qt_solitaire.window.widgets.layouts import column, row

_NOT_CHOSEN_HERE = (
    "geometry",
    "window",
    "maximised",
    "fullscreen",
    "introduced",
    "favourites",
    "house_rules",
    "live_verdict",
)


class SettingsDialog(Dialog):
    changed = Signal(object)
    """The whole new Settings, at each change."""
    sample_requested = Signal()
    reopen_requested = Signal()
    restart_requested = Signal()

    def __init__(
        self, catalogue: Catalogue, settings: Settings, rules: Rules, parent: QWidget | None = None
    ) -> None:
        super().__init__(tr("Settings"), parent)
        form = self._form = Form(settings, rules, self)
        form.changed.connect(self.changed)
        form.sample_requested.connect(self.sample_requested)
        form.restart_requested.connect(self.restart_requested)
        art = Art()
        self.finished.connect(art.release)
        themes: Page = (tr("Themes"), "themes", partial(themes_page, form, art))
        pictured: list[Page] = [
            (tr("Cards"), "cards", partial(CardsPage, form, art)),
            (tr("Table"), "table", partial(TablePage, form, art)),
        ]
        plain: list[Page] = [
            (tr("Game"), "play", partial(game_page, catalogue, form)),
            (tr("Sound"), "sound", partial(sound_page, form)),
            (tr("Keys"), "keyboard", partial(KeysPage, form)),
            (tr("Language"), "language", partial(language_page, form, self.reopen_requested.emit)),
        ]
        pages, preview = PageList(tr("Pages"), [themes, *pictured, *plain]), Preview(form, art)
        pages.currentRowChanged.connect(lambda page: preview.setVisible(0 < page <= len(pictured)))
        right = column(preview, pages.pages, gap=12)
        right.setStretchFactor(preview, 2)
        right.setStretchFactor(pages.pages, 5)

        self._before_restoring: Settings | None = None
        self._restore = self.add_button(tr("Restore defaults"), QDialogButtonBox.ButtonRole.ResetRole)
        self._restore.clicked.connect(self._restore_or_take_back)
        form.follow(self._follow)
        self.add_close()
        self.fill(row(pages, right, gap=14, grow=right), 56, 46)
        pages.setCurrentRow(0)
        pages.setFocus()

    def show_state(self, settings: Settings, rules: Rules) -> None:
        """Catches up with a change made elsewhere, and emits nothing."""
        self._form.show(settings, rules)

    def _with_window_state(self, settings: Settings) -> Settings:
        return replace(settings, **{name: getattr(self._form.settings, name) for name in _NOT_CHOSEN_HERE})

    def _restore_or_take_back(self) -> None:
        wanted = self._before_restoring or Settings()
        self._before_restoring = None if self._before_restoring else self._form.settings
        self._form.adopt(self._with_window_state(wanted))

    def _follow(self, settings: Settings) -> None:
        """Updates the restore button, which offers to undo a restore until something else is changed."""
        usual = settings == self._with_window_state(Settings())
        if not usual:
            self._before_restoring = None
        self._restore.setText(tr("Undo restore") if self._before_restoring else tr("Restore defaults"))
        self._restore.setEnabled(not usual or self._before_restoring is not None)
