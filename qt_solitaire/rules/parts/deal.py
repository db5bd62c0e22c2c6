"""The pack, and how it is shuffled."""

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.cards import HEARTS, KING, SPADES
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.keys import Key, Number, Values, Word
from qt_solitaire.rules.moves import FOUNDATIONS

Pack = tuple[int, ...]
"""The suit of each set of thirteen cards."""
ONE_DECK: Pack = (0, 1, 2, 3)
_DECK_BY_SUITS = {1: (SPADES,) * 4, 2: (HEARTS, SPADES) * 2, 4: ONE_DECK}
_FREECELL_COLUMNS = (7, 7, 7, 7, 6, 6, 6, 6)

DECKS = Key("decks", Number(1, len(FOUNDATIONS) // 4), 1)
SUITS = Key("suits", Number(1, 4), 4)
MICROSOFT = Key("shuffle", Word({"ours": False, "microsoft": True}), False)


def read_pack(values: Values) -> Pack:
    if values[SUITS] not in _DECK_BY_SUITS:
        SUITS.refuse(tr("a pack has 1, 2 or 4 suits"))
    return _DECK_BY_SUITS[values[SUITS]] * values[DECKS]


def has_microsoft_deals(values: Values, pack: Pack, columns: PileGroup) -> bool:
    if pack == ONE_DECK and columns.dealt == _FREECELL_COLUMNS and not columns.kings_sink:
        return values[MICROSOFT]
    values.ignore(MICROSOFT)
    return False


def sentence(pack: Pack) -> str:
    suits = len(set(pack))
    if suits < 4:
        return tr_n(
            "It is played with {cards} cards of {n} suit.",
            "It is played with {cards} cards of {n} suits.",
            suits,
            cards=len(pack) * KING,
        )
    return tr_n("It is played with {n} deck.", "It is played with {n} decks.", len(pack) // 4)
