"""Tables that are more than plain columns, the shipped ones and players' own."""

import math
import random
from itertools import pairwise

import pytest

from qt_solitaire.rules.engine import play
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import COLUMNS, DRAW, FOUNDATIONS, REDEAL, RESERVES, STOCK, WASTE, parse_move
from qt_solitaire.rules.plans import LEFT_OUT, Fan
from qt_solitaire.table.accessibility.speech import move_report, pile_summary, readable_depths, table_reading
from qt_solitaire.table.geometry.fans import Spot
from qt_solitaire.table.items.background import slot_marks
from tests.lines import dealt, wander
from tests.samples import position_of
from tests.soak import scaled
from tests.table.own_tables import own_games
from tests.table.test_layout import SIZES, assert_on_the_table_and_apart, laid_out, steps

SMALLEST, USUAL = SIZES[0], (1280, 701)


def test_any_mix_of_piles_lies_on_the_table_and_shows_its_face_up_cards():
    for number, (keys, rules) in enumerate(own_games(1, scaled(25, 600))):
        print(keys)  # Shown if the test fails.
        position, size = wander(dealt(rules, 1), 8, random.Random(1)), SIZES[1 + number % 6]
        board = laid_out(position, size, left_handed=bool(number % 2))
        assert_on_the_table_and_apart(board, size)
        for pile in board.piles:
            for depth in readable_depths(position, pile):
                assert board.spot_at(board.showing_area(Spot(pile, depth)).center()) == Spot(pile, depth)


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("game", ["clock", "grandfathers-clock"])
def test_the_hours_go_clockwise_for_either_hand(game, left_handed):
    slots = laid_out(dealt(GAMES[game], 1), USUAL, left_handed=left_handed).table.slots
    hours = [slots[pile] for pile in FOUNDATIONS[:12]]
    across, down = (sum(lengths) / 12 for lengths in zip(*hours, strict=True))
    angles = [math.degrees(math.atan2(x - across, down - y)) for x, y in hours]
    assert [round(angles[hour - 1]) % 360 for hour in (3, 6, 9, 12)] == [90, 180, 270, 0]
    assert all(0 < (later - earlier) % 360 < 90 for earlier, later in pairwise(angles))


def test_the_sultan_sits_among_his_foundations():
    slots = laid_out(dealt(GAMES["sultan"], 1), USUAL).table.slots
    lefts, tops = (sorted(set(lengths)) for lengths in zip(*map(slots.get, FOUNDATIONS[:8]), strict=True))
    assert slots[LEFT_OUT] == (lefts[1], tops[1])


@pytest.mark.parametrize("deck", ["classic", "large-print"])
def test_every_index_of_a_spread_shows_in_the_smallest_window(deck):
    osmosis = dealt(GAMES["osmosis"], 1)
    suit = position_of("osmosis", [], foundations="KS").with_piles({STOCK: ()})
    fan = position_of("fan", ["2C 9D KS QS JS"])
    for position in (
        osmosis,
        suit,
        fan,
        *(dealt(GAMES[game], 1) for game in ("flower-garden", "giza", "peek")),
    ):
        board = laid_out(position, SMALLEST, deck)
        least = 0.7 * board.table.shape.left_strip * board.table.card_width
        for pile in board.piles:
            for depth in readable_depths(position, pile):
                assert board.showing_area(Spot(pile, depth)).width() >= least or (position, depth) == (fan, 3)


def test_a_long_fan_closes_up_only_inside_its_run():
    board = laid_out(position_of("fan", ["2C 9D KS QS JS TS 9S 8S 7S"]), USUAL)
    gaps = steps(board, COLUMNS[0])
    assert min(gaps[:3]) >= 0.2 * board.table.card_width > max(gaps[3:])


def test_face_down_cards_among_face_up_ones_show_their_backs_and_are_not_named():
    position = dealt(GAMES["athena"], 1)
    board = laid_out(position, SMALLEST)
    assert [board.places[card].face_up for card in position.columns[0]] == [False, True, False, True]
    assert readable_depths(position, COLUMNS[0]) == [1, 3]
    assert pile_summary(position, COLUMNS[0]) == "column 1, 4 cards, 2 face down"


@pytest.mark.parametrize("keys", [{"decks": 3}, {"columns": {"cards": [5, 5]}}])
def test_a_spread_waste_finds_room_among_many_foundations_or_few_columns(keys):
    position = play(dealt(GAMES.read({"based_on": "forty-thieves", **keys}), 1), DRAW)[0]
    for size in SIZES:
        board = laid_out(position, size)
        assert_on_the_table_and_apart(board, size)
        assert board.table.fans[WASTE].reach > 3 * board.table.card_width


def test_a_plan_that_would_hide_cards_gives_way():
    def fan_of(pile, **keys):
        return laid_out(dealt(GAMES.read(keys), 1), USUAL).table.fans[pile].fan

    assert fan_of(COLUMNS[0], based_on="carpet", stock={"passes": 2}) is Fan.SQUARED
    assert fan_of(COLUMNS[0], based_on="carpet", columns={"build": "down"}) is Fan.DOWN
    assert fan_of(WASTE, based_on="pyramid", stock={"draw": 3}) is Fan.LAST_DRAW


@pytest.mark.parametrize(
    ("game", "marks"),
    [
        ("mod3", {"t8": "2", "t9": "3", "t24": "4", "t25": None, "f1": "A"}),
        ("montana", {"t1": "2", "t2": None, "t14": "2"}),
        ("clock", {"f1": "1", "f12": "12", "f13": "K"}),
        ("bisley", {"f5": "K"}),
        ("fourteen", {"f1": "14"}),
        ("monte-carlo", {"f1": "=", "t1": None}),
    ],
)
def test_an_empty_place_says_what_it_takes(game, marks):
    found = {str(pile): mark for pile, mark in slot_marks(dealt(GAMES[game], 1)).items()}
    assert {pile: found.get(pile) for pile in marks} == marks


def report(position, move):
    after, events = play(position, move)
    return move_report(events, after)


def test_the_new_piles_and_events_are_told_in_true_words():
    line = position_of("accordion", ["9S", "4S", "2C"])
    assert report(line, parse_move("t2>t1")) == (
        "Moved four of spades to place 1. Removed nine of spades. The cards slid into the gaps"
    )
    rows = position_of("montana", [*[""] * 15, "6S", "", "7S"])
    assert pile_summary(rows, COLUMNS[16]) == "row 2, place 4, empty, takes the seven of spades"
    assert report(dealt(GAMES["la-belle-lucie"], 1), REDEAL) == "Redealt the cards. redeal, 1 left"
    carpet = position_of("carpet", ["2C"], foundations="AC", waste="9D 5H")
    assert report(carpet, parse_move("t1>f1")).endswith(
        "Filled column 1 with five of hearts. The waste shows nine of diamonds"
    )
    assert report(dealt(GAMES["bristol"], 1), DRAW).count(",") == 2
    assert pile_summary(dealt(GAMES["calculation"], 1), FOUNDATIONS[2]) == "foundation 3, 1 card, next: six"
    assert "pocket, empty" in table_reading(dealt(GAMES["miss-milligan"], 1))
    assert table_reading(dealt(GAMES["clock"], 1)).count(" of ") == 1


def test_a_reserve_that_is_never_dealt_on_goes_with_its_last_card():
    for game, stays in (("flower-garden", False), ("bristol", True)):
        position = dealt(GAMES[game], 1).with_piles({RESERVES[0]: ()})
        assert (RESERVES[0] in laid_out(position, USUAL).piles) == stays
