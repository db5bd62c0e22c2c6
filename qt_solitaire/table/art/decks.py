"""Card faces: the shipped decks, and the way to installed ones."""

from pathlib import Path

from qt_solitaire.assets import asset
from qt_solitaire.i18n import mark, tr
from qt_solitaire.rules.cards import rank_sign
from qt_solitaire.table.art.deck import ENGLISH_SIGNS, OTHER_LETTERS, Deck, face_file, letters_file, sign_id
from qt_solitaire.table.art.errors import ArtError
from qt_solitaire.table.art.inks import FOUR_COLOUR, TWO_COLOUR
from qt_solitaire.table.art.paper import Print, double_headed, svg_print

DECKS = {
    "classic": mark("Classic"),
    "antique": mark("Antique"),
    "night": mark("Night"),
    "large-print": mark("Large print"),
}
# Aspect, top strip and left strip. Large print is squat, which leaves its columns room for taller strips.
_SHAPES = {"classic": (1.4, 0.19, 0.24), "large-print": (1.28, 0.33, 0.33)}


def _outline(drawing: bytes, sign: str) -> bytes:
    return drawing.partition(f'id="{sign_id(sign)}" d="'.encode())[2].partition(b'"')[0]


class ShippedDeck(Deck):
    """Has the rank letters of the language that is in use when it is made."""

    two_colours, four_colours = TWO_COLOUR, FOUR_COLOUR

    def __init__(self, drawings: str, four_colour: bool) -> None:
        self.aspect, self.top_strip, self.left_strip = _SHAPES[drawings]
        self._drawings = drawings
        self.inks = self.four_colours if four_colour else self.two_colours
        signs = tuple(map(rank_sign, range(1, 14)))
        if set(signs) <= {*ENGLISH_SIGNS, *OTHER_LETTERS}:
            self.signs = signs

    def _artwork(self, face: int) -> Print:
        source = self.recoloured(asset(face_file(self._drawings, face)).read_bytes())
        suit, rank = divmod(face, 13)
        if self.signs[rank] != ENGLISH_SIGNS[rank]:
            letter = _outline(asset(letters_file(self._drawings)).read_bytes(), self.signs[rank])
            source = source.replace(_outline(source, ENGLISH_SIGNS[rank]), letter)
        artwork = self.on_paper(
            svg_print(source.replace(TWO_COLOUR[suit].encode(), self.inks[suit].encode()))
        )
        return double_headed(artwork) if self._drawings == "classic" and rank >= 10 else artwork


def load_deck(name: str, four_colour: bool = False) -> Deck:
    """A shipped deck by name, or a KDE or GNOME deck by its absolute path, which keeps its own colours."""
    if name in _SHAPES:
        return ShippedDeck(name, four_colour)
    if name in DECKS:
        from qt_solitaire.table.art.dyed_decks import DYED

        return DYED[name]("classic", four_colour)
    if not Path(name).is_absolute():
        raise ArtError(tr("There is no deck called {name}.", name=name))
    from qt_solitaire.table.art.installed_deck import InstalledDeck

    return InstalledDeck(Path(name))


def deck_choices() -> list[tuple[str, str]]:
    """The name and translated label of each deck on offer, the shipped ones first."""
    from qt_solitaire.table.art.installed import installed_decks

    return [(name, tr(label)) for name, label in DECKS.items()] + installed_decks()
