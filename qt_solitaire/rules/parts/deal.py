"""The pack, and how it is shuffled."""

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.cards import CLUBS, HEARTS, KING, SPADES, Cards, faces_named
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.keys import Key, Number, Values, Word, card_codes
from qt_solitaire.rules.moves import FOUNDATIONS

Pack = tuple[int, ...]
"""The suit of each set of thirteen cards."""
ONE_DECK: Pack = (0, 1, 2, 3)
_DECK_BY_SUITS = {1: (SPADES,) * 4, 2: (HEARTS, SPADES) * 2, 3: (CLUBS, HEARTS, SPADES, SPADES), 4: ONE_DECK}
_FREECELL_COLUMNS = (7, 7, 7, 7, 6, 6, 6, 6)

DECKS = Key("decks", Number(1, len(FOUNDATIONS) // 4), 1)
SUITS = Key("suits", Number(1, 4), 4)
LEFT_OUT: Key[tuple[str, ...]] = Key("left_out", card_codes(KING), ())
MICROSOFT = Key("shuffle", Word({"ours": False, "microsoft": True}), False)


def read_pack(values: Values) -> Pack:
    return _DECK_BY_SUITS[values[SUITS]] * values[DECKS]


def faces_in(pack: Pack, left_out: Cards = ()) -> Cards:
    """In order."""
    faces = [suit * KING + rank for suit in pack for rank in range(KING)]
    for face in left_out:
        if face not in faces:
            LEFT_OUT.refuse(tr("the pack has no such card to leave out"))
        faces.remove(face)
    return tuple(faces)


def read_left_out(values: Values, *, has_sets: bool) -> Cards:
    if not has_sets:
        values.rule_out(tr("only foundations with rules of their own can do without a card"), LEFT_OUT)
    values.settle(LEFT_OUT, tuple(sorted(values[LEFT_OUT])))
    return faces_named(sorted(values[LEFT_OUT]))


def has_microsoft_deals(values: Values, pack: Pack, columns: PileGroup, *, is_plain: bool) -> bool:
    if is_plain and pack == ONE_DECK and columns.dealt == _FREECELL_COLUMNS and not columns.kings_sink:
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
