"""The shuffles are frozen: a deal number keeps its cards on every platform, for good."""

from collections.abc import Iterator, Sequence

from qt_solitaire.rules.cards import DECK_SIZE, FACE, KING, Card

LAST_MICROSOFT_DEAL = 2**33 - 1
_WORD = 2**64


def splitmix64(seed: int) -> Iterator[int]:
    state = seed
    while True:
        state = (state + 0x9E3779B97F4A7C15) % _WORD
        mixed = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % _WORD
        yield mixed ^ mixed >> 31


def shuffled(pack: Sequence[Card], number: int) -> list[Card]:
    faces, words = list(pack), splitmix64(number)
    for last in range(len(faces) - 1, 0, -1):
        unbiased = _WORD - _WORD % (last + 1)
        chosen = next(word for word in words if word < unbiased) % (last + 1)
        faces[last], faces[chosen] = faces[chosen], faces[last]
    return faces


def reshuffled(cards: Sequence[Card], pass_number: int) -> list[Card]:
    """For a redeal. Its order depends only on the faces and the pass, so a record replays."""
    number = pass_number
    for card in cards:
        number = (number * (DECK_SIZE + 1) + FACE[card] + 1) % _WORD
    return shuffled(cards, number)


def microsoft_columns(number: int) -> list[list[Card]]:
    left = [suit * KING + rank for rank in range(KING) for suit in range(4)]
    columns: list[list[Card]] = [[] for _ in range(8)]
    state = number % 2**32
    for dealt in range(DECK_SIZE):
        state = (214013 * state + 2531011) % 2**32
        high = state >> 16
        if number < 2**31:
            chance = high % 32768
        elif number < 2**32:
            chance = high % 32768 + 32768
        else:
            chance = high + 1
        place = chance % len(left)
        columns[dealt % 8].append(left[place])
        left[place] = left[-1]
        left.pop()
    return columns
