"""How the table looks and moves."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from qt_solitaire.rules.description import Rules
from qt_solitaire.table.art.backs import Back
from qt_solitaire.table.art.deck import Deck
from qt_solitaire.table.art.felt import TablePalette
from qt_solitaire.table.geometry.card_sizes import PICTURE, CardSize
from qt_solitaire.table.geometry.layout import CardShape

if TYPE_CHECKING:
    from qt_solitaire.table.art.backdrop import Backdrop


class CardCache(NamedTuple):
    """Where drawn cards wait for the next launch."""

    path: Path
    art: str
    """Differs whenever the deck or the back would be drawn otherwise."""


class Skin(NamedTuple):
    deck: Deck
    back: Back
    felt: str
    palette: TablePalette
    left_handed: bool
    pace: float
    """What the length of every animation is multiplied by; at 0 nothing moves."""
    dimming: Mapping[str, bool] = {}
    """The player's choice, for the games that they have made one for."""
    card_size: CardSize = PICTURE
    backdrop: "Backdrop | None" = None
    """The player's picture, in place of the felt."""
    card_cache: CardCache | None = None

    def dims(self, rules: Rules) -> bool:
        return self.dimming.get(rules.key, rules.table.dims)

    @property
    def shape(self) -> CardShape:
        return CardShape(self.deck.aspect, self.deck.top_strip, self.deck.left_strip, self.card_size)
