import pytest
from PySide6.QtCore import QEvent, QPointF
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from qt_solitaire.rules.moves import COLUMNS, FOUNDATIONS
from qt_solitaire.table.art.contrast import contrast
from qt_solitaire.table.art.felt import TABLES
from qt_solitaire.table.art.inks import RED
from qt_solitaire.table.geometry.fans import Spot
from qt_solitaire.table.marks.related_cards import Relation
from qt_solitaire.table.marks.tint import Tint
from tests.samples import position_of
from tests.window.driven_clock import DrivenClock
from tests.window.player import until

SEVEN, TWIN, PARENT, ACE = (Spot(COLUMNS[slot], 0) for slot in range(4))
OF_THE_SEVEN = {TWIN: Relation.TWIN, PARENT: Relation.PARENT}


@pytest.fixture
def table(start):
    def laid(**settings):
        player = start("inquisitor", **{"mark_related_cards": True} | settings)
        player.set_position(position_of("inquisitor", ["7H", "7H 2C", "8H", "AS 5D"], stock="9C 9D"))
        player.rest()
        return player

    return laid


def marked(player):
    until(lambda: not player.view.related.waiting)
    shown = [item for item in player.table.items() if isinstance(item, Tint) and item.isVisible()]
    assert len(shown) == len(player.view.related.marked)
    return player.view.related.marked


def test_the_marks_follow_the_pointer_and_are_no_assist(table):
    player = table()
    assert player.view.viewport().hasMouseTracking()
    player.slide(player.grip(SEVEN))
    assert marked(player) == OF_THE_SEVEN
    player.slide(player.top(FOUNDATIONS[0]))
    assert marked(player) == {ACE: Relation.NEEDED}
    player.slide(QPointF(player.view.width() - 5, player.view.height() - 5))
    assert marked(player) == {}
    assert not player.game.assisted


def test_the_marks_follow_the_keys_although_the_mouse_trembles_elsewhere(table):
    player = table()
    player.slide(player.top(FOUNDATIONS[0]))
    player.key("1")
    player.slide(player.top(FOUNDATIONS[0]) + QPointF(1, 1))
    assert marked(player) == OF_THE_SEVEN
    player.key("F")
    assert marked(player) == {ACE: Relation.NEEDED}


def test_a_finger_points_by_pressing(table):
    player = table()
    player.press(player.grip(SEVEN))
    assert marked(player) == OF_THE_SEVEN


def test_nothing_shows_until_the_pointer_and_the_cards_rest(table):
    player = table(animation="normal")
    clock = DrivenClock(player)
    player.slide(player.grip(SEVEN))
    assert player.view.related.marked == {}
    player.table.deal(player.game.position)
    player.slide(player.grip(SEVEN))
    for _ in range(4):
        clock.advance(100)
    assert player.view.related.marked == {}
    for _ in range(20):
        clock.advance(100)
    assert player.view.related.marked == OF_THE_SEVEN


def drag(player):
    player.press(player.grip(SEVEN))
    player.slide(player.grip(SEVEN) + QPointF(0, 30))
    player.slide(player.grip(PARENT))


def pause(player):
    player.key("P")
    player.slide(player.grip(PARENT))
    player.slide(player.grip(SEVEN))


ENDINGS = {
    "draw": lambda player: player.key("D"),
    "drag": drag,
    "pick up": lambda player: [player.key(key) for key in ("1", "Space", "F")],
    "pause": pause,
    "leave": lambda player: QApplication.sendEvent(player.view.viewport(), QEvent(QEvent.Type.Leave)),
    "lose the focus": lambda player: player.view.clearFocus(),
    "resize": lambda player: player.window.resize(700, 500),
    "switch off": lambda player: player.session.change_settings(mark_related_cards=False),
}


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("shown", [True, False])
def test_the_marks_go(table, ending, shown):
    player = table()
    player.slide(player.grip(SEVEN))
    assert marked(player) if shown else player.view.related.waiting
    ENDINGS[ending](player)
    assert marked(player) == {}


def test_switched_off_it_tracks_and_draws_nothing(table):
    player = table(mark_related_cards=False)
    for _ in range(2):
        player.slide(player.grip(SEVEN))
        player.key("1")
        assert not (player.view.related.waiting or player.view.viewport().hasMouseTracking())
        assert not any(isinstance(item, Tint) for item in player.table.items())
        player.session.change_settings(mark_related_cards=True)
        player.session.change_settings(mark_related_cards=False)


@pytest.mark.parametrize("felt", TABLES)
def test_a_mark_dyes_only_what_shows_of_its_card_and_leaves_the_ink_readable(table, felt):
    player = table(table=felt)
    board = player.table.board
    before = player.view.viewport().grab().toImage()
    player.slide(player.grip(SEVEN))
    marked(player)
    after = player.view.viewport().grab().toImage()

    def paper(image, spot):
        area = board.card_area(spot)
        return image.pixelColor((area.topLeft() + QPointF(0.3, 0.08) * area.width()).toPoint())

    twin, parent, cover = (paper(after, spot) for spot in (TWIN, PARENT, Spot(TWIN.pile, 1)))
    assert cover == paper(before, Spot(TWIN.pile, 1))
    assert len({twin.name(), parent.name(), cover.name()}) == 3
    assert min(contrast(dyed, QColor(RED)) for dyed in (twin, parent)) > 4
