"""A card is an int: its face, `suit * 13 + rank - 1`, plus 52 for each copy of that face before it.

So every card has an identity of its own, even among the eight aces of spades of a Spider pack.
"""

from collections.abc import Iterable

from qt_solitaire.i18n import mark, tr

Card = int
Cards = tuple[Card, ...]

DECK_SIZE = 52
MOST_COPIES = 16
ACE, KING = 1, 13
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"

# Tables, not functions: hints read them in their inner loops.
RANK = tuple(card % 13 + 1 for card in range(MOST_COPIES * DECK_SIZE))
SUIT = tuple(card % DECK_SIZE // 13 for card in range(MOST_COPIES * DECK_SIZE))
IS_RED = tuple(SUIT_LETTERS[suit] in "DH" for suit in SUIT)
FACE = tuple(card % DECK_SIZE for card in range(MOST_COPIES * DECK_SIZE))

Faces = int
"""A set of faces as a 52-bit mask: bit `FACE[card]` stands for the card."""
EVERY_FACE: Faces = (1 << DECK_SIZE) - 1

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


def faces_of(rank: int, suits: Iterable[int] = range(4)) -> Faces:
    return sum(1 << suit * KING + rank - 1 for suit in suits)


def card_code(card: Card) -> str:
    """As in records: `TH`."""
    return RANK_LETTERS[RANK[card] - 1] + SUIT_LETTERS[SUIT[card]]


def codes(cards: Iterable[Card]) -> list[str]:
    return [card_code(card) for card in cards]


def rank_sign(rank: int) -> str:
    """As in a card's corner, in the player's language: `10`, `Q`."""
    ace, *courts = tr("A J Q K").split()
    return (ace, *map(str, range(2, 11)), *courts)[rank - 1]


def card_sign(card: Card) -> str:
    """As in a card's corner: `10♥`. Without the selector at its end, a font may draw the suit as an emoji."""
    return rank_sign(RANK[card]) + "♣♦♥♠"[SUIT[card]] + "\ufe0e"


def rank_name(rank: int) -> str:
    return tr(_RANK_NAMES[rank - 1])


def suit_name(card: Card) -> str:
    return tr(_SUIT_NAMES[SUIT[card]])


def card_name(card: Card) -> str:
    """For people: "ten of hearts"."""
    return tr("{rank} of {suit}", rank=rank_name(RANK[card]), suit=suit_name(card))


def parse_face(text: str) -> Card | None:
    """The face that `TH`, `10h` or `10♥` names, or None."""
    code = text.strip().upper().translate(_SYMBOLS_AS_LETTERS).replace("10", "T")
    if len(code) != 2 or code[0] not in RANK_LETTERS or code[1] not in SUIT_LETTERS:
        return None
    return SUIT_LETTERS.index(code[1]) * 13 + RANK_LETTERS.index(code[0])


def faces_named(names: Iterable[str]) -> Cards:
    return tuple(face for face in map(parse_face, names) if face is not None)
