"""A card is an int from 0 to 103, so each card of two decks has an identity of its own.

Its face, `card % 52`, is `suit * 13 + rank - 1`.
"""

from qt_solitaire.i18n import mark, tr

Card = int
Cards = tuple[Card, ...]

DECK_SIZE = 52
ACE, KING = 1, 13
RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"

# Tables, not functions: hints read them in their inner loops.
RANK = tuple(card % 13 + 1 for card in range(2 * DECK_SIZE))
SUIT = tuple(card % DECK_SIZE // 13 for card in range(2 * DECK_SIZE))
IS_RED = tuple(SUIT_LETTERS[suit] in "DH" for suit in SUIT)
FACE = tuple(card % DECK_SIZE for card in range(2 * DECK_SIZE))

_RANK_NAMES = (
    mark("ace"),
    mark("two"),
    mark("three"),
    mark("four"),
    mark("five"),
    mark("six"),
    mark("seven"),
    mark("eight"),
    mark("nine"),
    mark("ten"),
    mark("jack"),
    mark("queen"),
    mark("king"),
)
_SUIT_NAMES = (mark("clubs"), mark("diamonds"), mark("hearts"), mark("spades"))
_SYMBOLS_AS_LETTERS = str.maketrans("♣♧♦♢♥♡♠♤", "CCDDHHSS", " \ufe0e\ufe0f")


def card_code(card: Card) -> str:
    """As in records: `TH`."""
    return RANK_LETTERS[RANK[card] - 1] + SUIT_LETTERS[SUIT[card]]


def card_name(card: Card) -> str:
    """For people: "ten of hearts"."""
    return tr("{rank} of {suit}", rank=tr(_RANK_NAMES[RANK[card] - 1]), suit=tr(_SUIT_NAMES[SUIT[card]]))


def parse_face(text: str) -> Card | None:
    """The face that `TH`, `10h` or `10♥` names, or None."""
    code = text.strip().upper().translate(_SYMBOLS_AS_LETTERS).replace("10", "T")
    if len(code) != 2 or code[0] not in RANK_LETTERS or code[1] not in SUIT_LETTERS:
        return None
    return SUIT_LETTERS.index(code[1]) * 13 + RANK_LETTERS.index(code[0])
