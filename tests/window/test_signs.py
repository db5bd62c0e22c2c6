"""What is written on the table says what holds, and no card covers it."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from qt_solitaire.play.game import Game
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import COLUMNS, Kind
from qt_solitaire.table.accessibility.speech import card_values, stock_label
from tests.samples import position_of, winning_record
from tests.soak import scaled
from tests.table.test_layout import SIZES, after_a_draw, laid_out

WITH_SIGNS = [game for game, rules in GAMES.items() if card_values(rules)] + ["spider-2", "canfield"]


def test_labels_and_the_draw_button_lie_on_the_table_and_under_no_card(start):
    table = start("pyramid").table
    for game in scaled(WITH_SIGNS, GAMES):
        table.put(after_a_draw(game))
        for width, height in scaled([(640, 380), (1280, 700)], SIZES):
            table.set_size(width, height, 1)
            signs, board = table.signs, table.board
            items = (signs.label, signs.reserve_label, signs.values, signs.button.item)
            areas = [item.sceneBoundingRect().adjusted(0, 2, 0, -2) for item in items if item.isVisible()]
            assert signs.values.isVisible() == bool(GAMES[game].foundations.pair_sum)
            assert all(map(QRectF(0, 0, width, height).contains, areas)), (game, width)
            assert not any(one.intersects(other) for one, other in combinations(areas, 2)), (game, width)
            covered = [pile for pile in board.piles if any(map(board.pile_area(pile).intersects, areas))]
            assert not covered, (game, width)


def test_games_of_sums_say_what_the_letters_count():
    assert card_values(GAMES["pyramid"]) == ["A = 1", "J = 11", "Q = 12", "K = 13"]
    assert card_values(GAMES["monte-carlo"]) == []


@pytest.mark.parametrize(
    ("stock", "label"), [("2C 3C", "2 cards · no redeals"), ("", "0 cards · no redeals")]
)
def test_the_stock_shows_that_vegas_has_one_pass(stock, label):
    assert stock_label(position_of("klondike-1", [], stock=stock, waste="9H", scoring="vegas")) == label


@pytest.mark.parametrize("game", ["spider-2", "scorpion", "simple-simon"])
def test_finished_suits_share_one_place_and_leave_the_height_to_the_columns(game):
    positions = Game(*winning_record(game)).positions
    for position, shown in ((positions[0], 1), (positions[-1], GAMES[game].foundations.count)):
        board = laid_out(position, (1280, 700))
        areas = [board.pile_area(pile) for pile in board.piles if pile.kind is Kind.FOUNDATION]
        assert len({area.top() for area in areas}) == shown
        assert max(area.bottom() for area in areas) <= 700
        assert board.table.slots[COLUMNS[0]][1] < board.table.card_height / 10
