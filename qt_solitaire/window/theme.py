"""Keeps menus, dialogs and tooltips in the table's colours, light or dark."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication, QMenu, QToolTip, QWidget

from qt_solitaire.table.scene import TableScene
from qt_solitaire.window.session import Session
from qt_solitaire.window.widgets import sheets
from qt_solitaire.window.widgets.palettes import dialog_palette
from qt_solitaire.window.widgets.style import is_dark

_SCHEMES = {"system": Qt.ColorScheme.Unknown, "light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}


class Theme(QObject):
    """Sets the application's palette, which `widgets` follows, and styles the window's menus."""

    def __init__(self, window: QWidget, session: Session, table: TableScene) -> None:
        super().__init__(window)
        self._window, self._session, self._table = window, session, table
        self._began_dark = is_dark(QApplication.palette())
        self._choice = "system"
        self._shown: object = None
        hints = QApplication.styleHints()
        # Queued, because Qt signals a new scheme before it has updated its own palettes.
        for changed in (hints.colorSchemeChanged, hints.accessibility().contrastPreferenceChanged):
            changed.connect(self.refresh, Qt.ConnectionType.QueuedConnection)
        session.settings_changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        hints, choice, table = (
            QApplication.styleHints(),
            self._session.settings.theme,
            self._table.skin.palette,
        )
        if choice != self._choice:
            self._choice = choice
            hints.setColorScheme(_SCHEMES[choice])  # For title bars and the system's file dialogs.
        scheme = hints.colorScheme() if choice == "system" else _SCHEMES[choice]
        dark = self._began_dark if scheme == Qt.ColorScheme.Unknown else scheme == Qt.ColorScheme.Dark
        wants_contrast = hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast
        systems_own = choice == "system" and wants_contrast
        if self._shown != (table, dark, systems_own):
            self._shown = (table, dark, systems_own)
            # An empty palette gives every colour back to the system.
            self._show(QPalette() if systems_own else dialog_palette(table, dark))

    def _show(self, palette: QPalette) -> None:
        QApplication.setPalette(palette)
        QToolTip.setPalette(QApplication.palette())
        for menu in self._window.findChildren(QMenu):
            menu.setStyleSheet(sheets.popup_menu(menu))
