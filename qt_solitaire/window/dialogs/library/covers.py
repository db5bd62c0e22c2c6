"""The picture of each game. Each family has its own felt colour, which identifies it in the library."""

from itertools import cycle
from zlib import crc32

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from qt_solitaire.rules.catalogue import OWN_FAMILY, Catalogue
from qt_solitaire.rules.description import Rules
from qt_solitaire.store.settings import Settings
from qt_solitaire.table.art.felt import TABLES, table_palette
from qt_solitaire.window.dialogs.scenes import Miniatures, Scenes, first_draw, quick_skin

ASPECT = 1.5
"""Width over height."""
_FELTS = ("green", "blue", "burgundy", "teal", "plum", "charcoal", "sand")


class Covers:
    def __init__(self, catalogue: Catalogue, settings: Settings) -> None:
        self._catalogue, self._settings = catalogue, settings
        self._scenes: dict[str, Scenes] = {}

    def release(self) -> None:
        self._scenes.clear()

    def image(self, rules: Rules, size: QSize) -> QImage:
        self._scenes = self._scenes or self._scenes_by_family()
        like = rules.standard
        # Each has another deal, so that close relatives do not look the same.
        deal = crc32(like.game.encode()) + 1 if like.own_keys else list(self._catalogue).index(like.game) + 1
        return self._scenes[like.family].image(first_draw(rules, deal), size)

    def _scenes_by_family(self) -> dict[str, Scenes]:
        skin = quick_skin(self._settings)
        skin = skin._replace(deck=Miniatures(skin.deck))
        needs_contrast = skin.felt in TABLES and TABLES[skin.felt].high_contrast
        felts = cycle([skin.felt] if needs_contrast else _FELTS)
        return {
            family: Scenes(skin._replace(felt=felt, palette=table_palette(felt)))
            for family, felt in zip([*self._catalogue.families(), OWN_FAMILY], felts, strict=False)
        }
