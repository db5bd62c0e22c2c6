import pytest
from PySide6.QtCore import QPointF

from qt_solitaire.rules.moves import COLUMNS, FOUNDATIONS
from tests.samples import position_of
from tests.window.driven_clock import DrivenClock
from tests.window.player import LEFT, RIGHT

QUICK = 60


class Table:
    """Two aces are safe, and the nine can go on the ten."""

    def __init__(self, start, game="klondike-1", **settings):
        self.player = start(game, **settings)
        self.clock = DrivenClock(self.player)
        self.player.set_position(position_of(game, ["AS", "AH", "TS", "KD QC 9H"], stock="9C 9D"))
        self.asked = []
        self.player.window.wiring.commands["safe"].triggered.connect(lambda: self.asked.append(True))
        self.wait()

    def wait(self):
        for _ in range(10):
            self.clock.advance(300)

    @property
    def felt(self):
        return QPointF(self.player.view.width() - 20, self.player.view.height() - 20)

    @property
    def foot_of_the_nine(self):
        board = self.player.table.board
        area = board.card_area(board.top(COLUMNS[3]))
        return QPointF(area.center().x(), area.bottom() - 2)

    def clicks(self, point, count, button=LEFT):
        for number in range(count):
            self.player.press(point, button, **({"after": QUICK} if number else {}))
            self.player.release(point, button)


@pytest.fixture
def table(start):
    return Table(start)


@pytest.mark.parametrize(("button", "count"), [(LEFT, 2), (LEFT, 3), (LEFT, 6), (RIGHT, 1), (RIGHT, 2)])
def test_a_double_or_right_click_on_the_felt_sends_safe_cards_up_once(table, button, count):
    table.clicks(table.felt, count, button)
    table.wait()
    assert [str(move) for move in table.player.game.moves] == ["t1>f1", "t2>f2"]
    assert (len(table.asked), table.player.notices()) == (1, "")


def test_single_clicks_do_not(table):
    table.clicks(table.felt, 1)
    table.clicks(table.felt, 1)
    table.player.click(table.felt - QPointF(80, 0), after=QUICK)
    assert not table.asked


@pytest.mark.parametrize(("button", "count"), [(LEFT, 2), (RIGHT, 1)])
def test_an_empty_pile_or_a_near_miss_is_not_the_felt(table, button, count):
    for point in (
        table.player.top(COLUMNS[6]),
        table.player.top(FOUNDATIONS[0]),
        table.foot_of_the_nine + QPointF(0, 8),
    ):
        table.clicks(point, count, button)
    assert not table.asked


@pytest.mark.parametrize(("button", "count"), [(LEFT, 2), (RIGHT, 1)])
def test_where_a_card_has_just_been_is_felt_only_after_a_while(table, button, count):
    point = table.foot_of_the_nine
    table.clicks(point, 4)
    table.clicks(point, count, button)
    assert (len(table.player.game.moves), table.asked) == (1, [])
    table.wait()
    table.clicks(point, count, button)
    assert table.asked


def test_a_run_of_clicks_that_began_on_a_card_never_counts(table):
    point = table.foot_of_the_nine
    table.player.click(point)
    for _ in range(8):
        table.clock.advance(300)
        table.player.click(point, after=300)
    assert (len(table.player.game.moves), table.asked) == (1, [])


def test_the_felt_elsewhere_answers_straight_after_a_move(table):
    table.clicks(table.foot_of_the_nine, 1)
    table.clicks(table.felt, 1, RIGHT)
    assert table.asked


def test_a_card_in_the_air_is_not_the_felt(start):
    table = Table(start, animation="normal")
    item = table.player.table.items_from(table.player.table.board.top(COLUMNS[0]))[0]
    item.lifted = True
    item.setPos(table.felt - QPointF(20, 20))
    table.clicks(table.felt, 1, RIGHT)
    assert not table.asked


def test_clicks_just_after_a_deal_do_not_count(table):
    table.player.window.wiring.commands["new"].trigger()
    table.clicks(table.felt, 2)
    table.clicks(table.felt, 1, RIGHT)
    assert not table.asked
    table.wait()
    table.clicks(table.felt, 2)
    assert table.asked


def test_putting_cards_back_by_a_double_click_sends_nothing_up(start):
    table = Table(start, pick_then_place=True)
    table.clicks(table.foot_of_the_nine, 1)
    table.clicks(table.felt, 1, RIGHT)
    assert table.player.view.selection.held
    table.clicks(table.felt, 2)
    assert not (table.asked or table.player.view.selection.held)


def test_it_obeys_the_command(start):
    table = Table(start)
    table.player.window.wiring.commands["safe"].setEnabled(False)
    table.clicks(table.felt, 2)
    assert not table.asked
    table = Table(start, "spider-4")
    heard = []
    table.player.view.pointer.felt_clicked.connect(lambda: heard.append(True))
    table.clicks(table.felt, 2)
    assert heard
    assert (table.asked, table.player.notices()) == ([], "")
