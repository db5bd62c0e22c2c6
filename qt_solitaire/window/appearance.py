"""Builds the table's `Look` from the player's settings."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import qVersion

from qt_solitaire import __version__
from qt_solitaire.assets import asset
from qt_solitaire.store.settings import Settings
from qt_solitaire.table.art.backs import BACKS, Back, load_back
from qt_solitaire.table.art.deck import Deck
from qt_solitaire.table.art.decks import DECKS, load_deck
from qt_solitaire.table.art.errors import ArtError
from qt_solitaire.table.art.felt import TABLES, TablePalette, table_palette
from qt_solitaire.table.geometry.card_sizes import CARD_SIZES
from qt_solitaire.table.skin import CardCache, Skin

if TYPE_CHECKING:
    from qt_solitaire.table.art.backdrop import Backdrop

_PACES = {"off": 0.0, "slow": 1.7, "normal": 1.0, "fast": 0.55}
_DEFAULTS = Settings()
_Art = TypeVar("_Art")


def _table(name: str) -> tuple[str, TablePalette, "Backdrop | None"]:
    if name in TABLES:
        return name, table_palette(name), None
    from qt_solitaire.table.art.backdrop import load_backdrop

    backdrop = load_backdrop(name)
    return name, backdrop.palette if backdrop else table_palette(name), backdrop


class Appearance:
    """Loads art only when it changes. A failure is listed in `problems`, and the default is used."""

    def __init__(self, card_cache: Path | None = None) -> None:
        self._card_cache = card_cache
        self.problems: list[str] = []
        self._deck: tuple[object, Deck] | None = None
        self._back: tuple[object, Back] | None = None
        self._table: tuple[object, tuple[str, TablePalette, Backdrop | None]] | None = None

    def of(self, settings: Settings) -> Skin:
        deck_key = (settings.deck, settings.four_colour)
        if not self._deck or self._deck[0] != deck_key:
            deck = self._load(
                lambda name: load_deck(name, settings.four_colour), settings.deck, _DEFAULTS.deck
            )
            self._deck = (deck_key, deck)
        deck = self._deck[1]
        if not self._back or self._back[0] != (settings.back, deck):
            back = self._load(lambda name: load_back(name, deck), settings.back, _DEFAULTS.back)
            self._back = ((settings.back, deck), back)
        if not self._table or self._table[0] != settings.table:
            self._table = (settings.table, self._load(_table, settings.table, _DEFAULTS.table))
        felt, palette, backdrop = self._table[1]
        pace = _PACES[settings.animation]
        return Skin(
            deck,
            self._back[1],
            felt,
            palette,
            settings.left_handed,
            pace,
            settings.dimming,
            CARD_SIZES[settings.card_size],
            backdrop,
            self._cache_for(settings, deck),
        )

    def _cache_for(self, settings: Settings, deck: Deck) -> CardCache | None:
        """The disk cache of card images. Only for built-in art, as a player's files can change unnoticed."""
        if not (self._card_cache and settings.deck in DECKS and settings.back in BACKS):
            return None
        # `make art` rewrites every file, so one date covers all.
        made = asset(f"backs/{settings.back}.svg").stat().st_mtime_ns
        art = (__version__, qVersion(), made, settings.deck, deck.inks, deck.signs, settings.back)
        return CardCache(self._card_cache, str(art))

    def _load(self, load: Callable[[str], _Art], name: str, default: str) -> _Art:
        try:
            return load(name)
        except ArtError as error:
            if str(error) not in self.problems:
                self.problems.append(str(error))
            return load(default)
