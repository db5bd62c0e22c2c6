"""The menus, the bar and the strip of notices. They show before `Wiring` gives their commands any effect."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu, QWidget

from qt_solitaire.table.art.icons import icon
from qt_solitaire.window.actions import Actions
from qt_solitaire.window.chrome.bar import Bar
from qt_solitaire.window.chrome.notices import Notices
from qt_solitaire.window.chrome.style import style_sheet
from qt_solitaire.window.chrome.zoom import enlarge
from qt_solitaire.window.controllers.bar_state import BarState
from qt_solitaire.window.table_window import TableWindow


class Bars(QObject):
    def __init__(self, window: TableWindow) -> None:
        super().__init__(window)
        self._window = window
        self.commands = commands = Actions(window)
        self.bar = bar = Bar(commands)
        self.notices = Notices(window.view, window.view.table.skin.palette)
        self.state = BarState(window.session, window, bar, self.notices, commands)
        window.column.insertWidget(0, bar)
        window.column.addWidget(self.notices)
        # Put the table after the bar in the tab order, so that later panels follow it. Qt would ignore the
        # second call alone as no change.
        for name in ("choose", "fullscreen"):
            QWidget.setTabOrder(bar.buttons[name], window.view)
        bar.buttons["coach"].setMenu(commands.menu_with("hint"))
        all_menus = QMenu(window)
        for menu in commands.menus:
            all_menus.addMenu(menu)
        bar.menu_button.setMenu(all_menus)
        bar.menu_button.setShortcut("F10")
        window.state_changed.connect(self._follow_state)
        window.zoom_changed.connect(self._follow_zoom)
        self.dress()
        self._follow_state()
        self._follow_zoom()
        self.state.show()
        bar.show()
        self.notices.show()

    def dress(self) -> None:
        """In the table's colours."""
        palette = self._window.view.table.skin.palette
        self.commands.set_ink(palette.panel_text)
        self.bar.menu_button.setIcon(icon("menu", palette.panel_text))
        self.bar.buttons["coach"].setIcon(icon("coach", palette.panel_text))
        self.notices.set_palette(palette)
        sheet = style_sheet(palette)
        for part in (self.bar, self._window.menuBar()):
            part.setStyleSheet(sheet)

    def _follow_state(self) -> None:
        full = self._window.isFullScreen()
        self.commands["fullscreen"].setChecked(full)
        self._window.menuBar().setVisible(not full)
        self.bar.menu_button.setVisible(full)
        self.bar.fit()

    def _follow_zoom(self) -> None:
        window = self._window
        enlarge(window.menuBar(), window.zoom)
        window.menuBar().setFixedHeight(window.strips.menus)
        self.bar.setFixedHeight(window.strips.bar)
        self.bar.set_zoom(window.zoom)
        self.notices.set_zoom(window.zoom)
