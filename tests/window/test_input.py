import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QCursor, QKeyEvent
from PySide6.QtWidgets import QApplication

from qt_solitaire.rules.moves import COLUMNS, STOCK, WASTE
from qt_solitaire.table.geometry.fans import Spot
from tests.samples import position_of, winning_record
from tests.window.driven_clock import DrivenClock
from tests.window.player import CTRL, PLAIN, RIGHT, until

RUN = "QH JS TH 9S 8H 7S 6H 5S"


@pytest.fixture
def table(start):
    def laid(columns, game="klondike-1", settings=(), **piles):
        player = start(game, **{"animation": "normal", **dict(settings)})
        player.set_position(position_of(game, columns, **{"stock": "9C 9D"} | piles))
        return player

    return laid


def moves(player):
    return [str(move) for move in player.game.record().moves]


def test_undo_and_redo_in_mid_flight_end_on_the_model(table):
    player = table([f"2C 3C|{RUN}", "KS"])
    clock = DrivenClock(player)
    player.by_mouse("t1>t2x8")
    for _ in range(10):
        for key in "UR":
            player.key(key)
            clock.advance(20)
    assert not player.table.resting
    while not player.table.resting:
        clock.advance(20)
    player.check_scene()
    assert moves(player) == ["t1>t2x8"]


@pytest.mark.parametrize("clicks", [2, 3])
def test_a_double_or_triple_click_plays_one_card(table, clicks):
    player = table([], waste="3S 2S AS")
    for _ in range(clicks):
        player.click(player.top(WASTE), after=40)
    assert moves(player) == ["w>f1"]
    player.click(player.top(WASTE))
    assert moves(player) == ["w>f1", "w>f1"]


def test_quick_clicks_on_the_stock_and_on_other_cards_all_count(table):
    player = table(["AS", "AH"], stock="9C 9D 9H")
    for pile in (STOCK, STOCK, STOCK, COLUMNS[0], COLUMNS[1]):
        player.click(player.top(pile), after=40)
    assert moves(player) == ["d", "d", "d", "t1>f1", "t2>f2"]
    player.check_scene()


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda player: player.key("U"),
        lambda player: player.key("D"),
        lambda player: player.key("P"),
        lambda player: player.key("Escape"),
        lambda player: player.window.wiring.switcher.switch_to("inquisitor"),
        lambda player: player.press(QPointF(5, 5), RIGHT),
        lambda player: player.view.clearFocus(),
        lambda player: player.window.resize(900, 700),
    ],
)
def test_an_interrupted_drag_plays_nothing(table, interrupt):
    player = table([RUN, "KS"])
    player.key("D")
    point = player.hold("t1>t2x8")
    assert player.view.selection.lit == COLUMNS[1]
    interrupt(player)
    until(lambda: not player.view.selection.held)
    player.slide(point + QPointF(3, 3))
    player.release(point)
    player.release(point, RIGHT)
    assert "t1>t2x8" not in moves(player)
    player.check_scene()


def test_a_card_does_not_jump_and_goes_to_the_legal_pile_it_covers_most(table):
    player = table(["9H", "TS", "TC", "TD"])
    board = player.table.board
    card, third, fourth = (board.card_area(Spot(COLUMNS[n], 0)) for n in (0, 2, 3))
    corner = (card.bottomRight() - QPointF(3, 3)).toPoint().toPointF()
    player.press(corner)
    player.slide(corner + QPointF(20, 10))
    assert player.view.selection.drag_picture.pos() == QPointF(20, 10)
    end = corner + QPointF(third.right() - 8 - card.left(), 0)
    assert fourth.contains(end)
    player.slide(end)
    player.release(end)
    assert moves(player) == ["t1>t3"]


@pytest.mark.parametrize("route", ["drag", "click", "keys"])
def test_a_group_never_goes_to_a_foundation(table, route):
    player = table(["2H AS"], foundations="AH")
    if route == "drag":
        player.by_mouse("t1>f1x2")
    elif route == "click":
        player.click(player.grip(Spot(COLUMNS[0], 0)))
    else:
        for key in (1, 1, "Space", "F", "Space"):
            player.key(key)
    assert moves(player) == []
    assert ("nowhere to go" if route == "click" else "one card at a time") in player.notices()
    player.check_scene()


def test_an_illegal_drop_glides_back_and_says_why(table):
    player = table(["QH"])
    player.by_mouse("t1>t2")
    assert player.notices() == "Only a king can start an empty column"
    assert not player.table.resting
    player.check_scene()


def test_a_refused_click_shakes_and_leaves_no_trace(table):
    player = table(["QH"])
    player.click(player.top(COLUMNS[0]))
    assert not player.table.resting
    player.key("U")
    game = player.game
    assert (game.moves, game.started, game.assisted, game.clock.running) == ([], False, False, False)
    player.check_scene()


def test_a_slip_of_the_hand_is_still_a_click(table):
    player = table(["AS"])
    point = player.top(COLUMNS[0])
    player.press(point)
    player.slide(point + QPointF(4, 3))
    player.release(point + QPointF(4, 3))
    assert moves(player) == ["t1>f1"]


@pytest.mark.parametrize("button", ["right", "long"])
def test_a_covered_card_can_be_peeked_at(table, button):
    player = table([RUN, "KS"])
    spot = Spot(COLUMNS[0], 0)
    covered, *above = player.table.items_from(spot)
    arguments = (player.grip(spot), RIGHT) if button == "right" else (player.grip(spot),)
    player.press(*arguments)
    until(lambda: covered.zValue() > above[-1].zValue())
    player.release(*arguments)
    assert moves(player) == []
    player.check_scene()


def test_a_face_down_card_cannot_be_peeked_at(table):
    player = table(["2C 3C|KS"])
    assert not player.view.selection.peek(Spot(COLUMNS[0], 0))


def test_resizing_during_the_deal_lands_on_the_new_layout(start):
    player = start("inquisitor", animation="slow")
    for size in (player.window.minimumSize(), player.window.size()):
        player.key("N", CTRL)
        player.table.animator.advance()
        player.window.resize(size)
        until(lambda size=size: player.table.sceneRect().width() == size.width())
        player.check_scene()
        assert player.table.sprites.width == player.table.board.table.card_width


def test_with_animation_off_nothing_moves(start):
    record = winning_record("klondike-1")
    player = start(record=record._replace(moves=record.moves[:-1]))
    for act in (
        lambda: player.key("H"),
        lambda: player.by_mouse(record.moves[-1]),
        lambda: player.key("N", CTRL),
    ):
        act()
        assert player.table.animator.resting


def test_pause_hides_the_cards_and_blocks_moves(table):
    player = table(["AS"])
    player.key("D")
    player.key("P")
    player.check_scene()
    player.click(player.top(COLUMNS[0]))
    for key in "DUH":
        player.key(key)
    assert (moves(player), player.game.clock.running) == (["d"], False)
    player.push("Resume")
    assert player.game.clock.running
    player.check_scene()


def test_arrows_reach_every_pile_and_go_along_a_group(table):
    player = table([f"2C|{RUN}", "KS"])
    seen = set()
    for _ in player.game.position.piles:
        player.key("Right")
        seen.add(player.view.keyboard.focus.pile)
    assert seen == set(player.game.position.piles)
    assert player.view.keyboard.ring.isVisible()
    for key in ("Down", *["Up"] * 7, "Return"):
        player.key(key)
    assert moves(player) == ["t1>t2x8"]


def test_keys_work_on_layouts_without_latin_letters_or_plain_digits(table):
    player = table(["AS", "AH"])
    for key, scan_code, windows_key, text in ((0x412, 40, ord("D"), "в"), (0xC9, 11, ord("2"), "é")):
        QApplication.sendEvent(
            player.view, QKeyEvent(QEvent.Type.KeyPress, key, PLAIN, scan_code, windows_key, 0, text)
        )
    assert moves(player) == ["d"]
    assert player.view.keyboard.focus.pile == COLUMNS[1]


def test_every_action_is_in_a_menu_and_no_key_is_taken_twice(start):
    commands = start().window.wiring.commands
    in_menus = [action for menu in commands.menus for action in menu.actions()]
    assert all(action in in_menus for action in commands.values())
    keys = [key.toString() for action in commands.values() for key in action.shortcuts()]
    assert len(keys) == len(set(keys))


def test_full_screen_keeps_the_buttons_and_two_ways_out(start):
    player = start()
    window = player.window
    for leave in (lambda: player.key("Escape"), window.wiring.bar.buttons["fullscreen"].click):
        player.key("F11")
        until(window.isFullScreen)
        assert all(window.wiring.bar.buttons[name].isVisible() for name in ("undo", "hint", "fullscreen"))
        assert window.wiring.bar.menu_button.isVisible()
        leave()
        assert window.windowState() == Qt.WindowState.WindowNoState


def test_a_double_click_on_a_button_plays_no_card_beneath_it(table):
    player = table(["AS"])
    player.key("P")
    point = player.top(COLUMNS[0])
    QCursor.setPos(player.view.viewport().mapToGlobal(point.toPoint()))
    hints = QApplication.styleHints()
    usual = hints.mouseDoubleClickInterval()
    hints.setMouseDoubleClickInterval(60_000)
    try:
        player.push("Resume")
        player.click(point)
    finally:
        hints.setMouseDoubleClickInterval(usual)
        QCursor.setPos(0, 0)
    assert moves(player) == []


@pytest.mark.parametrize(
    ("gaps", "cards"),
    [
        ([350] * 9, 9),  # Only the second click can be taken for half of a double one.
        ([150] * 9, 8),
        ([120, 330] * 4 + [120], 5),
        ([390], 1),
        ([200, 200], 1),
    ],
)
def test_a_steady_run_of_clicks_plays_card_after_card(table, gaps, cards):
    player = table([], waste="QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS")
    for gap in [1000, *gaps]:
        player.click(player.top(WASTE), after=gap)
    assert len(moves(player)) == cards


def test_a_lone_card_is_not_clicked_into_another_empty_column(table):
    player = table(["9H"], game="inquisitor")
    player.click(player.top(COLUMNS[0]))
    assert moves(player) == []
    assert player.table.animator.moves(player.table.items_from(Spot(COLUMNS[0], 0))[0])


def test_a_card_that_rests_a_hair_short_of_its_place_still_covers_the_one_beneath(table):
    player = table([], waste="5D")
    now, animator = [0.0], player.table.animator
    animator.now = lambda: now[0]
    player.key("D")
    start, seconds, _ = animator._motions[player.table.cards[player.game.position.waste[-1]]]
    for now[0] in (start + seconds * (1 - 5e-5), 60):
        animator.advance()
    player.check_scene()


def test_cards_in_the_hand_look_as_they_did_on_the_table(table):
    player = table([f"2C 3C|{RUN}", "KS"], settings={"animation": "off"})
    lead = Spot(COLUMNS[0], 2)
    inside = player.table.board.group_area(lead).adjusted(9, 9, -9, -9).toRect()
    before = player.view.grab(inside).toImage()
    player.view.selection.grab(lead)
    player.view.selection.drag(40, 10)
    assert player.view.grab(inside.translated(40, 10)).toImage() == before
    player.view.selection.cancel()
    player.check_scene()
