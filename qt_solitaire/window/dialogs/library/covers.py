"""The picture of each game. Each family has its own felt colour, which identifies it in the library."""

from itertools import cycle
from zlib import crc32

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage

from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.description import Rules
from qt_solitaire.store.settings import Settings
from qt_solitaire.table.art.felt import TABLES, table_palette
from qt_solitaire.table.skin import Skin
from qt_solitaire.window.dialogs.scenes import Miniatures, Scenes, first_draw, quick_skin

ASPECT = 1.5
"""Width over height."""
_FELTS = (
    *("green", "blue", "#5a6b25", "burgundy", "teal", "charcoal"),
    *("#9c5a1e", "#2c6c8e", "plum", "#943c66", "#6a4931", "#3d4196"),
)
_OWN_FELT = "sand"
_SMALLEST = QSize(144, 96)
"""A smaller picture is scaled down from this size, since the table has no layout for it."""


class Covers:
    def __init__(self, catalogue: Catalogue, settings: Settings) -> None:
        self._catalogue, self._settings = catalogue, settings
        self._skin: Skin | None = None
        self._scenes: dict[str, Scenes] = {}

    def release(self) -> None:
        self._skin = None
        self._scenes.clear()

    def image(self, rules: Rules, size: QSize) -> QImage:
        if size.width() < _SMALLEST.width():
            larger = size.scaled(_SMALLEST, Qt.AspectRatioMode.KeepAspectRatioByExpanding).expandedTo(
                _SMALLEST
            )
            return self.image(rules, larger).scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
        like = rules.standard
        # Each has another deal, so that close relatives do not look the same.
        deal = crc32(like.game.encode()) + 1 if like.own_keys else list(self._catalogue).index(like.game) + 1
        return self._scenes_of(like.family).image(first_draw(rules, deal), size)

    def _scenes_of(self, family: str) -> Scenes:
        if not self._skin:
            skin = quick_skin(self._settings)
            self._skin = skin._replace(deck=Miniatures(skin.deck))
        if family not in self._scenes:
            families = dict.fromkeys(outline.family for outline in self._catalogue.outlines())
            felt = dict(zip(families, cycle(_FELTS))).get(family, _OWN_FELT)
            if self._skin.felt in TABLES and TABLES[self._skin.felt].high_contrast:
                felt = self._skin.felt
            self._scenes[family] = Scenes(self._skin._replace(felt=felt, palette=table_palette(felt)))
        return self._scenes[family]
