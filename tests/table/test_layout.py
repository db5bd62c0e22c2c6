from functools import cache
from itertools import combinations, cycle, pairwise, product

import pytest
from PySide6.QtCore import QPointF, QRectF

from qt_solitaire.play.game import Game
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import COLUMNS, DRAW, FOUNDATIONS, STOCK, WASTE, Kind
from qt_solitaire.rules.plans import Fan
from qt_solitaire.rules.position import opening
from qt_solitaire.table.accessibility.speech import readable_depths
from qt_solitaire.table.art.decks import load_deck
from qt_solitaire.table.geometry.arrangement import Arrangement
from qt_solitaire.table.geometry.card_sizes import CARD_SIZES
from qt_solitaire.table.geometry.fans import Spot
from qt_solitaire.table.geometry.layout import CardShape, Frame, geometry, longest_column
from qt_solitaire.table.geometry.usual_plans import plans_for
from tests.samples import played_records, position_of, winning_record
from tests.soak import scaled
from tests.variety import varied

SIZES = [(640, 410), (800, 535), (1024, 535), (1920, 1015), (3840, 2095), (800, 1215), (3440, 1375)]
LEGIBLE = 13
"""Pixels of a covered card, which its index is fitted to."""
LONGEST = {
    "klondike-3": "2C 3C 4C 5C 6C 7C|KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS",
    "inquisitor": "2C 4C 6C 8C TC QC 3D 5D 7D KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS",
    "freecell": "2C 4C 6C 8C TC QC KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS",
}


def laid_out(position, size, deck="classic", ratio=1, left_handed=False, strip=0, cards="normal"):
    art = load_deck(deck)
    shape = CardShape(art.aspect, art.top_strip, art.left_strip, CARD_SIZES[cards])
    frame = Frame(size[0], size[1] - strip, ratio, left_handed=left_handed, strip_height=strip)
    return Arrangement(position, geometry(position.rules, frame, shape, longest_column(position)))


def after_a_draw(game):
    position = opening(GAMES[game], numbered_deal(GAMES[game], 1))
    return apply(position, DRAW) if position.waste == () and GAMES[game].waste.count else position


@cache
def most_crowded(game):
    positions = [position for record in played_records(game) for position in Game(*record).positions]
    return max(positions, key=lambda position: max(map(len, (*position.columns, position.waste))))


def steps(board, pile):
    return [
        b.y - a.y + b.x - a.x for a, b in pairwise(board.places[card] for card in board.position.cards(pile))
    ]


def shapes_of(game):
    """The ways in which its piles fan, and whether its file places them."""
    rules = GAMES[game]
    fans = {(pile.kind, at.fan, bool(at.drop)) for pile, at in plans_for(rules)[0].places}
    return fans | (rules.features & {"grid", "overlap", "ranks", "every-other-hidden", "reserves", "parking"})


def assert_on_the_table_and_apart(board, size):
    rules = board.position.rules
    areas = {pile: board.pile_area(pile) for pile in rules.piles}
    assert all(map(QRectF(0, 0, *size).contains, areas.values())), size
    may_overlap = {Kind.COLUMN: rules.columns.covered_by, Kind.RESERVE: set(rules.reserve.dealt) == {1}}
    may_overlap[Kind.FOUNDATION] = rules.foundations.takes_runs
    for (one, area), (other, other_area) in combinations(areas.items(), 2):
        assert not area.intersects(other_area) or (one.kind is other.kind and may_overlap[one.kind]), (
            size,
            one,
            other,
        )


_CARD_STYLES = list(product(["classic", "large-print"], CARD_SIZES))
_KINDS_OF_PLAN = ("klondike-3", "freecell", "forty-thieves", "pyramid")


@pytest.mark.parametrize(
    ("game", "deck", "cards"),
    sorted(
        {(game, *style) for game in scaled(_KINDS_OF_PLAN, GAMES) for style in _CARD_STYLES}
        | {(game, *style) for game, style in zip(varied(shapes_of), cycle(_CARD_STYLES))}
    ),
)
def test_piles_lie_on_the_table_and_apart(game, deck, cards):
    for position in (after_a_draw(game), most_crowded(game)):
        for number, size in enumerate(SIZES):
            for left_handed in scaled([bool(number % 2)], [False, True]):
                board = laid_out(position, size, deck, left_handed=left_handed, cards=cards)
                assert_on_the_table_and_apart(board, size)


@pytest.mark.parametrize("family", GAMES.families())
def test_every_table_fills_the_window_one_way_or_the_other_and_no_piles_collide(family):
    for number, rules in enumerate(GAMES.families()[family]):
        print(rules.game)  # Shown if the test fails.
        position = after_a_draw(rules.game)
        for width, height in scaled([SIZES[0], SIZES[1 + number % 6]], SIZES):
            board = laid_out(position, (width, height), left_handed=width > 640)
            assert_on_the_table_and_apart(board, (width, height))
            table = board.table
            ends = [
                x + reach * (table.fans[pile].fan is Fan.RIGHT)
                for pile, (x, _) in table.slots.items()
                for reach in (0, min(width, table.fans[pile].reach))
            ]
            across = (max(ends) - min(ends) + table.card_width) / width
            assert across > 0.85 or table.card_height > height / 6.6, (width, height)
            assert table.card_width >= 45


@pytest.mark.parametrize("game", varied(shapes_of))
def test_every_card_that_shows_is_hit_where_it_shows(game):
    for position in (after_a_draw(game), most_crowded(game)):
        board = laid_out(position, (800, 535))
        for pile in board.piles:
            for depth in readable_depths(position, pile):
                assert board.spot_at(board.showing_area(Spot(pile, depth)).center()) == Spot(pile, depth)


def test_of_overlapping_cards_the_one_in_front_is_hit_and_a_gone_one_is_not():
    position = after_a_draw("pyramid")
    board = laid_out(position, (800, 535))
    point = board.card_area(board.top(COLUMNS[22])).topLeft() + QPointF(8, 4)
    assert board.card_area(board.top(COLUMNS[15])).contains(point)
    assert board.spot_at(point).pile == COLUMNS[22]
    assert laid_out(position.with_piles({COLUMNS[22]: ()}), (800, 535)).spot_at(point).pile == COLUMNS[15]


@pytest.mark.parametrize("game", ["klondike-3", "inquisitor", "pyramid", "canfield"])
def test_a_left_handed_table_is_mirrored_but_for_its_columns(game):
    for left_handed in (False, True):
        for size in SIZES:
            slots = laid_out(after_a_draw(game), size, left_handed=left_handed).table.slots
            assert (slots[STOCK][0] < slots[WASTE][0] < slots[FOUNDATIONS[0]][0]) != left_handed
            assert slots[COLUMNS[1]][0] < slots[COLUMNS[2]][0]


@pytest.mark.parametrize("game", LONGEST)
@pytest.mark.parametrize("size", SIZES[1:])
def test_the_longest_column_stays_on_the_table_and_readable(game, size):
    position = position_of(game, [LONGEST[game]])
    board = laid_out(position, size)
    assert board.pile_area(COLUMNS[0]).bottom() <= size[1]
    down = position.hidden[0]
    gaps = steps(board, COLUMNS[0])
    assert min(gaps[down:]) >= LEGIBLE
    assert all(gap < gaps[-1] for gap in gaps[:down])


def test_in_a_column_too_long_to_read_the_inside_of_a_run_gives_way():
    run = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
    board = laid_out(position_of("spider-1", [f"2S 4S|{run} {run} {run}"]), (800, 370))
    gaps = steps(board, COLUMNS[0])[2:]
    assert board.pile_area(COLUMNS[0]).bottom() <= 370
    assert min(gaps[0], gaps[11], gaps[12], gaps[23]) >= 0.13 * board.table.card_height > gaps[1]


def test_the_latest_cards_of_a_long_waste_stay_readable():
    position = after_a_draw("forty-and-eight")
    while position.stock:
        position = apply(position, DRAW)
    board = laid_out(position, (800, 535))
    assert min(steps(board, WASTE)[-20:]) >= 0.2 * board.table.card_width
    assert min(steps(board, WASTE)) >= 1


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
@pytest.mark.parametrize("game", ["inquisitor", "tripeaks", "black-hole"])
def test_cards_lie_on_whole_device_pixels(game, ratio):
    board = laid_out(after_a_draw(game), (1001, 703), ratio=ratio)
    lengths = [board.table.card_width, *(value for place in board.places.values() for value in place[:2])]
    assert all(length * ratio == pytest.approx(round(length * ratio)) for length in lengths)


def test_tall_and_wide_windows_are_used():
    position = after_a_draw("inquisitor")
    usual, tall = (laid_out(position, size) for size in ((800, 535), (800, 1215)))
    assert tall.table.card_width > usual.table.card_width
    assert steps(tall, COLUMNS[9])[0] > 1.5 * steps(usual, COLUMNS[9])[0]
    usual, wide = (laid_out(after_a_draw("klondike-3"), size) for size in ((800, 535), (2000, 535)))
    assert wide.table.slots[COLUMNS[0]][1] == wide.table.slots[STOCK][1]
    assert wide.table.card_width > usual.table.card_width


@pytest.mark.parametrize("game", ["klondike-3", "inquisitor", "freecell", "spider-4"])
def test_a_strip_below_the_table_moves_no_pile(game):
    for size in [(1024, 510), *SIZES[1:]]:
        assert (
            laid_out(after_a_draw(game), size, strip=80).table.slots
            == laid_out(after_a_draw(game), size).table.slots
        )


@pytest.mark.parametrize("game", varied())
def test_places_taken_from_the_last_arrangement_are_those_worked_out_afresh(game):
    positions = Game(*winning_record(game)).positions[: scaled(60, None)]
    last = laid_out(positions[0], (800, 535))
    for position in (*positions, *positions[::-7]):
        last = Arrangement(position, last.table, last)
        assert list(last.places.items()) == list(Arrangement(position, last.table).places.items())
