"""Keeps the table and its panels in step with the settings and the size of the window."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from qt_solitaire.table.art.icons import icon
from qt_solitaire.window.table_window import TableWindow

if TYPE_CHECKING:
    from qt_solitaire.window.chrome.ending import Ending
    from qt_solitaire.window.chrome.timeline import Timeline
    from qt_solitaire.window.wiring import Wiring


class Dressing(QObject):
    def __init__(self, window: TableWindow, parts: "Wiring") -> None:
        super().__init__(window)
        self._window, self._parts = window, parts
        self._timeline: Timeline | None = None
        parts.overlays.ending_made.connect(self._show_ending)
        parts.suggestions.panel_made.connect(self.put_under_table)
        parts.sides.panel_made.connect(self.put_under_table)
        parts.verdicts.indicated.connect(self._indicate)
        window.zoom_changed.connect(self._follow_zoom)
        self.apply_settings()

    def add_timeline(self, timeline: "Timeline") -> None:
        self._timeline = timeline
        timeline.set_zoom(self._window.zoom)
        self.put_under_table(timeline)
        timeline.ensurePolished()

    def _follow_zoom(self) -> None:
        if self._timeline:
            self._timeline.set_zoom(self._window.zoom)
        self._parts.sides.restyle()
        self._parts.suggestions.restyle()
        if self._parts.overlays.panel:
            self._parts.overlays.refresh(restyle=True)

    def apply_settings(self) -> None:
        settings = self._window.session.settings
        self._parts.sound.set_volume(settings.volume, settings.muted)
        self._window.view.pointer.pick_then_place = settings.pick_then_place
        self._window.view.related.set_enabled(settings.mark_related_cards)
        skin, before = self._window.appearance.of(settings), self._window.view.table.skin
        if skin != before:
            self._window.view.table.set_skin(skin)
        if skin.palette != before.palette:
            self._dress()
            self._parts.overlays.refresh(restyle=True)
            self._parts.verdicts.indicate()
        for problem in (*self._window.appearance.problems, *self._parts.commands.set_keys(settings.keys)):
            self._parts.tell_once(problem)

    def _dress(self) -> None:
        self._parts.bars.dress()
        if self._timeline:
            self._timeline.set_palette(self._window.view.table.skin.palette)
        self._parts.sides.restyle()
        self._parts.suggestions.restyle()

    def put_under_table(self, panel: QWidget) -> None:
        self._window.column.insertWidget(self._window.column.indexOf(self._parts.notices), panel)

    def _show_ending(self, ending: "Ending") -> None:
        self.put_under_table(ending)
        ending.set_zoom(self._window.zoom, self._window.width())
        ending.show()

    def _indicate(self, icon_name: str, text: str) -> None:
        chip = self._parts.bar.verdict
        chip.setVisible(bool(text))
        chip.setText(text)
        if text:
            chip.setIcon(icon(icon_name, self._window.view.table.skin.palette.panel_text))
        self._parts.bar.fit()
