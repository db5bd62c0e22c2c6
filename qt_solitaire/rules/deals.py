"""Numbered deals. The shuffle is frozen: a number keeps its cards on every platform, for good."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from qt_solitaire.rules.cards import DECK_SIZE, Card, Cards
from qt_solitaire.rules.games import Rules

MAX_DEAL = 2**63 - 1
_LARGEST_RANDOM_DEAL = 999_999_999  # Short enough to read out to a friend.
_WORD = 2**64


class Deal(NamedTuple):
    tableau: tuple[Cards, ...]
    """Columns left to right, each from its buried card to its free one."""
    stock: Cards
    """The first card drawn comes first."""
    number: int | None = None


def splitmix64(seed: int) -> Iterator[int]:
    state = seed
    while True:
        state = (state + 0x9E3779B97F4A7C15) % _WORD
        mixed = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % _WORD
        yield mixed ^ mixed >> 31


def numbered_deal(rules: Rules, number: int) -> Deal:
    if not 1 <= number <= MAX_DEAL:
        raise ValueError(f"a deal number is from 1 to {MAX_DEAL}, not {number}")
    faces = list(range(DECK_SIZE)) * rules.decks
    words = splitmix64(number)
    for last in range(len(faces) - 1, 0, -1):
        unbiased = _WORD - _WORD % (last + 1)
        chosen = next(word for word in words if word < unbiased) % (last + 1)
        faces[last], faces[chosen] = faces[chosen], faces[last]
    return lay_out(rules, faces, number)


def lay_out(rules: Rules, faces: Sequence[Card], number: int | None = None) -> Deal:
    """Fills the columns from the left, then the stock. A face met again is the second deck's card."""
    cards: list[Card] = []
    for face in faces:
        cards.append(face + DECK_SIZE if face in cards else face)
    starts = [n * (n + 1) // 2 for n in range(rules.columns + 1)]
    tableau = tuple(tuple(cards[starts[n] : starts[n + 1]]) for n in range(rules.columns))
    return Deal(tableau, tuple(cards[starts[-1] :]), number)


def random_deal_number() -> int:
    return int.from_bytes(os.urandom(8)) % _LARGEST_RANDOM_DEAL + 1


def parse_deal_number(text: str) -> int | None:
    digits = text.strip()
    if digits.isascii() and digits.isdigit() and len(digits) < 40 and 1 <= int(digits) <= MAX_DEAL:
        return int(digits)
    return None
