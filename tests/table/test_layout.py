from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QRectF

from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import COLUMNS, DRAW, FOUNDATIONS, STOCK, WASTE
from qt_solitaire.rules.position import opening
from qt_solitaire.table.arrangement import Arrangement
from qt_solitaire.table.art.decks import load_deck
from qt_solitaire.table.layout import CardShape, Frame, geometry, longest_column
from tests.samples import position_of

SIZES = [(640, 410), (800, 535), (1024, 535), (1920, 1015), (3840, 2095), (800, 1215), (3440, 1375)]
LONGEST = {
    "klondike-3": "2C 3C 4C 5C 6C 7C|KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS",
    "inquisitor": "2C 4C 6C 8C TC QC 3D 5D 7D KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS",
}


def laid_out(position, size, deck="classic", ratio=1, left_handed=False):
    art = load_deck(deck)
    shape = CardShape(art.aspect, art.top_strip, art.left_strip)
    frame = Frame(*size, ratio, left_handed=left_handed)
    return Arrangement(position, geometry(position.rules, frame, shape, longest_column(position)))


def after_a_draw(game):
    return apply(opening(GAMES[game], numbered_deal(GAMES[game], 1)), DRAW)


def steps(board, pile):
    return [b.y - a.y for a, b in pairwise(board.places[card] for card in board.position.cards(pile))]


@pytest.mark.parametrize("game", ["klondike-1", "klondike-3", "inquisitor"])
@pytest.mark.parametrize("deck", ["classic", "large-print"])
@pytest.mark.parametrize("left_handed", [False, True])
def test_piles_lie_on_the_table_and_apart(game, deck, left_handed):
    for size in SIZES:
        board = laid_out(after_a_draw(game), size, deck, left_handed=left_handed)
        areas = [board.pile_area(pile) for pile in board.position.piles]
        assert all(QRectF(0, 0, *size).contains(area) for area in areas), size
        assert not any(a.intersects(b) for a, b in combinations(areas, 2)), size
        slots = board.table.slots
        assert (slots[STOCK][0] < slots[WASTE][0] < slots[FOUNDATIONS[0]][0]) != left_handed
        assert slots[COLUMNS[0]][0] < slots[COLUMNS[1]][0]


@pytest.mark.parametrize("game", LONGEST)
@pytest.mark.parametrize("size", SIZES[1:])
def test_the_longest_column_stays_on_the_table_and_readable(game, size):
    position = position_of(game, [LONGEST[game]])
    board = laid_out(position, size)
    assert board.pile_area(COLUMNS[0]).bottom() <= size[1]
    down = position.hidden[0]
    gaps, height = steps(board, COLUMNS[0]), board.table.card_height
    assert min(gaps[down:]) >= 0.165 * height  # Where the index ends.
    assert all(gap < gaps[-1] for gap in gaps[:down])


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_cards_lie_on_whole_device_pixels(ratio):
    board = laid_out(after_a_draw("inquisitor"), (1001, 703), ratio=ratio)
    lengths = [board.table.card_width, *(value for place in board.places.values() for value in place[:2])]
    assert all(length * ratio == pytest.approx(round(length * ratio)) for length in lengths)


def test_tall_and_wide_windows_are_used():
    position = after_a_draw("inquisitor")
    usual, tall, wide = (laid_out(position, size) for size in ((800, 535), (800, 1215), (1400, 535)))
    assert tall.table.card_width > usual.table.card_width
    assert steps(tall, COLUMNS[9])[0] > 1.5 * steps(usual, COLUMNS[9])[0]
    assert wide.table.slots[COLUMNS[0]][1] == wide.table.slots[STOCK][1]
    assert wide.table.card_width > usual.table.card_width
