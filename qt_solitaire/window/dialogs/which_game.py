"""Asks what a layout means, where it fits several games or can be read in several ways."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.records.layouts.readings import Reading
from qt_solitaire.records.record import Record
from qt_solitaire.rules.outlines import by_family
from qt_solitaire.store.settings import Settings
from qt_solitaire.window.dialogs.game_menu import GameMenu
from qt_solitaire.window.dialogs.scenes import Scenes, quick_skin
from qt_solitaire.window.widgets.dialog import Dialog
from qt_solitaire.window.widgets.layouts import column, row
from qt_solitaire.window.widgets.picture import Picture, Tile
from qt_solitaire.window.widgets.text import Note, Text, title

_FEW = 8
"""So many games are listed with the likeliest first. More go by family."""


class WhichGame(Dialog):
    """A menu of the games, and a picture of each reading in the chosen one."""

    def __init__(
        self, parent: QWidget, settings: Settings, readings: list[Reading], then: Callable[[Record], None]
    ) -> None:
        fitting = {reading.record.rules.title: reading.record.rules for reading in readings}
        titles = list(fitting)
        super().__init__(tr("Which game is this?") if titles[1:] else tr("Which of these is meant?"), parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._readings, self._scenes = readings, Scenes(quick_skin(settings))
        self._tiles = QButtonGroup(self)
        pictures = row()
        for index, reading in enumerate(readings):
            tile = self._tile(reading)
            self._tiles.addButton(tile, index)
            pictures.addWidget(tile, 1)
        families = by_family(fitting.values()) if len(titles) > _FEW else {"": list(fitting.values())}
        groups = {family: [(each.title, each.title) for each in kin] for family, kin in families.items()}
        games = GameMenu(groups, titles[0])
        games.currentTextChanged.connect(self._show)
        note = (
            tr("These cards fit several games.")
            if titles[1:]
            else tr("The text can be read in more than one way as {game}.", game=titles[0])
        )
        self.setAccessibleDescription(note)
        self.add_cancel_and(tr("Play"))
        side_by_side = any(reading.choices for reading in readings)
        body = column(title(self.windowTitle()), Note(note), games, pictures, grow=pictures)
        self.fill(body, 62 if side_by_side else 38, 34)
        games.setVisible(len(titles) > 1)
        self._show(titles[0])
        (games if titles[1:] else self._tiles.button(0)).setFocus()
        self.accepted.connect(lambda: then(readings[self._tiles.checkedId()].record))

    def _tile(self, reading: Reading) -> Tile:
        def render(size: QSize) -> QImage:
            return self._scenes.image(reading.record.final_position(), size)

        name = "\n".join(choice.name for choice in reading.choices) or reading.record.rules.title
        caption = Text(name)
        caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        tile = Tile(name, Picture(render, least_height=120, radius=4), caption)
        tile.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        return tile

    def _show(self, game: str) -> None:
        shown = [index for index, reading in enumerate(self._readings) if reading.record.rules.title == game]
        for tile in self._tiles.buttons():
            tile.setVisible(self._tiles.id(tile) in shown)
        self._tiles.button(shown[0]).setChecked(True)
