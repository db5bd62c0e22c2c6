"""Card faces: the shipped decks, and the way to installed ones."""

from pathlib import Path

from qt_solitaire.assets import asset
from qt_solitaire.i18n import mark, tr
from qt_solitaire.table.art.deck import Deck, face_file
from qt_solitaire.table.art.errors import ArtError
from qt_solitaire.table.art.inks import FOUR_COLOUR, TWO_COLOUR
from qt_solitaire.table.art.paper import Print, double_headed, svg_print

DECKS = {"classic": mark("Classic"), "large-print": mark("Large print")}
# Aspect, top strip and left strip. Large print is squat, which leaves its columns room for taller strips.
_SHAPES = {"classic": (1.4, 0.19, 0.24), "large-print": (1.28, 0.33, 0.33)}


class _ShippedDeck(Deck):
    def __init__(self, name: str, four_colour: bool) -> None:
        self.aspect, self.top_strip, self.left_strip = _SHAPES[name]
        self._name = name
        self._inks = FOUR_COLOUR if four_colour else TWO_COLOUR

    def _artwork(self, face: int) -> Print:
        source = asset(face_file(self._name, face)).read_bytes()
        suit, rank = divmod(face, 13)
        artwork = svg_print(source.replace(TWO_COLOUR[suit].encode(), self._inks[suit].encode()))
        return double_headed(artwork) if self._name == "classic" and rank >= 10 else artwork


def load_deck(name: str, four_colour: bool = False) -> Deck:
    """A shipped deck by name, or a KDE or GNOME deck by its absolute path, which keeps its own colours."""
    if name in DECKS:
        return _ShippedDeck(name, four_colour)
    if not Path(name).is_absolute():
        raise ArtError(tr("There is no deck called {name}.", name=name))
    from qt_solitaire.table.art.installed_deck import InstalledDeck

    return InstalledDeck(Path(name))


def deck_choices() -> list[tuple[str, str]]:
    """The name and translated label of each deck on offer, the shipped ones first."""
    from qt_solitaire.table.art.installed import installed_decks

    return [(name, tr(label)) for name, label in DECKS.items()] + installed_decks()
