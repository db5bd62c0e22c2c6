import pytest
from PySide6.QtCore import QPointF

from qt_solitaire.rules.moves import COLUMNS
from qt_solitaire.table.geometry.fans import Spot
from tests.samples import position_of
from tests.window.player import RIGHT

RUN = "2C 3C 4C|KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H"


@pytest.fixture
def player(start):
    player = start("klondike-1", animation="normal")
    player.window.resize(900, 600)
    player.set_position(position_of("klondike-1", [RUN, "6C"], stock="9C"))
    player.rest()
    return player


def fitted(player):
    """The depths in the first column of the cards that show a fitted index."""
    items = player.table.items_from(Spot(COLUMNS[0], 0))
    return [depth for depth, item in enumerate(items) if item.short_top and item.short_top.isVisible()]


def test_the_setting_changes_the_cards_at_once(start):
    player = start("klondike-1")
    player.window.resize(1000, 600)
    widths = []
    for size in ("smaller", "normal", "larger"):
        player.session.change_settings(card_size=size)
        player.check_scene()
        widths.append(player.table.sprites.width)
    assert widths[0] * 1.1 < widths[1] < widths[2] / 1.1


def test_only_covered_face_up_cards_of_a_long_column_get_a_fitted_index(player):
    assert fitted(player) == list(range(3, 14))
    player.key("P")
    assert fitted(player) == []


def test_a_raised_card_shows_its_own_face(player):
    point = player.grip(Spot(COLUMNS[0], 5))
    player.press(point, RIGHT)
    assert fitted(player) == [3, 4, *range(6, 14)]
    player.release(point, RIGHT)
    assert fitted(player) == list(range(3, 14))


def test_a_card_that_a_drag_uncovers_shows_its_own_face(player):
    point = player.grip(Spot(COLUMNS[0], 10))
    player.press(point)
    player.slide(point + QPointF(300, 0))
    assert fitted(player) == [*range(3, 9), *range(10, 14)]
    player.key("Escape")
    player.rest()
    assert fitted(player) == list(range(3, 14))


def test_indices_are_whole_again_once_the_column_is_short(player):
    player.set_position(position_of("klondike-1", ["2C 3C 4C|KS QH JS"], stock="9C"))
    player.rest()
    assert fitted(player) == []
