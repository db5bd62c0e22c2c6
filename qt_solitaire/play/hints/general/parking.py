"""What parked cards cost: each should be needed a little sooner than the one beneath it."""

from bisect import bisect_right
from functools import lru_cache
from itertools import zip_longest

from qt_solitaire.play.hints.faces import BLANK
from qt_solitaire.rules.cards import KING, RANK
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import Kind
from qt_solitaire.rules.position import Position

_SKIPPED, _TOO_LATE, _BURIED = 4, 3, 2
"""For each place between a card and the one beneath, sooner or later, and for each card under a late one."""
_OUT_OF_ORDER = 20


def parked_cost(board: Position) -> int:
    """From the bottom up, each card is meant for the latest place that keeps its column in order."""
    built = tuple((RANK[cards[0]], len(cards)) if cards else (0, 0) for cards in board.foundations)
    needs = [list(places) for places in _needs(board.rules, board.base_rank, built)]
    # Where all foundations count alike, a high card must often cover a low one, and is soon played off it.
    out_of_order = _OUT_OF_ORDER if board.rules.foundations.count < len(built) else 0
    cost, limits = 0, [KING] * len(board.columns)
    for depth, row in enumerate(zip_longest(*board.columns, fillvalue=BLANK)):
        for slot, card in enumerate(row):
            if card != BLANK and (places := needs[RANK[card]]):
                limit = limits[slot]
                if fitting := bisect_right(places, limit):
                    limits[slot] = places.pop(fitting - 1)
                    cost += _SKIPPED * (limit - limits[slot]) + (limit == limits[slot])
                else:
                    cost += out_of_order + _TOO_LATE * (places.pop(0) - limit) + _BURIED * depth
    return cost


@lru_cache(maxsize=256)
def _needs(rules: Rules, base: int, built: tuple[tuple[int, int], ...]) -> list[list[int]]:
    """For each rank, the places that it has yet to fill on the foundations, rising."""
    needs: list[list[int]] = [[] for _ in range(KING + 1)]
    for pile, (first, size) in zip(rules.piles_of[Kind.FOUNDATION], built, strict=True):
        group = rules.group_of[pile]
        ranks = group.ranks_from(first or group.start_rank(base) or base)
        for place, rank in enumerate(ranks[size:], size + 1):
            needs[rank].append(place)
    return [sorted(places) for places in needs]
