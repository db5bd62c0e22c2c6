import json
from functools import cache

import pytest
from PySide6.QtCore import QTimer

from qt_solitaire import solver
from qt_solitaire.play.auto_complete import finishing_moves
from qt_solitaire.play.game import Game
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.cards import card_code
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import COLUMNS, STOCK, WASTE
from qt_solitaire.table.geometry.fans import Spot
from tests.samples import DATA, position_of, winning_record
from tests.window.driven_clock import DrivenClock
from tests.window.player import CTRL, until


def fan(player):
    player.check_scene()
    return [card_code(item.card) for item in player.table.items_from(Spot(WASTE, 0)) if item.isVisible()]


@cache
def until_it_can_finish(game):
    record = winning_record(game)
    positions = Game(*record).positions
    first = next(index for index, position in enumerate(positions) if finishing_moves(position))
    return record._replace(moves=record.moves[:first])


def nearly_won(start, game="inquisitor", **settings):
    return start(record=until_it_can_finish(game), **settings)


def test_order_fan_and_passes_come_back_exactly(start):
    player = start("inquisitor", 3)
    seen = []
    for _ in range(20):
        seen.append((fan(player), player.table.signs.label.text(), player.game.position))
        player.key("D")
    assert player.game.position.pass_number == 2
    for before in reversed(seen):
        player.key("U")
        assert (fan(player), player.table.signs.label.text(), player.game.position) == before


def test_the_waste_shows_its_card_after_the_fan_is_played(start):
    player = start("klondike-3")
    player.set_position(position_of("klondike-3", [], waste="9H 3S 2S AS"))
    assert fan(player) == ["3S", "2S", "AS"]
    for _ in range(3):
        player.click(player.top(WASTE))
    assert fan(player) == ["9H"]


def test_the_stock_shows_passes_left_and_then_that_it_is_spent(start):
    player = start("inquisitor")
    player.set_position(position_of("inquisitor", [], stock="9H", pass_number=2))
    signs, shown = player.table.signs, []
    for _ in range(4):
        player.click(player.top(STOCK))
        shown.append((signs.label.text(), signs.sign_name))
    assert shown[0] == ("0 cards · 1 redeal left", "redeal")
    assert shown[1][0] == "1 card · no redeals left"
    assert shown[2] == shown[3] == ("0 cards · no redeals left", "spent")
    assert "no redeals left" in player.notices()


def test_safe_cards_go_up_but_not_from_a_fan_and_undo_takes_them_back_with_the_move(start):
    player = start("klondike-3", send_safe_cards=True)
    player.set_position(position_of("klondike-3", ["AS"], stock="9H 9C AH 5D 5C 5H"))
    player.key("D")
    player.rest()
    assert list(map(str, player.game.moves)) == ["d", "t1>f1"]
    for key, cursor in (("U", 0), ("R", 2), ("U", 0), ("D", 2)):
        player.key(key)
        player.rest()
        assert player.game.cursor == cursor


def test_a_safe_card_waits_for_a_click_that_is_under_way(start):
    player = start("klondike-1", send_safe_cards=True)
    player.set_position(position_of("klondike-1", ["AS"], stock="9H 9C"))
    player.key("D")
    player.press(player.top(STOCK))
    steps = []
    player.window.wiring.auto_moves.findChild(QTimer).timeout.connect(lambda: steps.append(True))
    until(lambda: steps)
    player.release(player.top(STOCK))
    player.rest()
    assert list(map(str, player.game.moves)) == ["d", "d", "t1>f1"]


def test_each_press_shows_the_next_hint_and_then_wraps(start, monkeypatch):
    monkeypatch.setattr(solver.kernel, "_module", lambda: None)
    player = start("inquisitor", 7)
    hints, shown = fair_hints(player.game.position), []
    assert len(hints) > 1
    for _ in range(len(hints) + 1):
        player.key("H")
        shown.append(player.view.hint.move)
    assert shown == [*hints, hints[0]]
    assert player.game.assisted
    player.key("D")
    assert player.view.hint.move is None


def test_the_dead_ends_panel_blocks_nothing_and_goes_on_undo(start):
    player = start("klondike-1")
    overlays = player.window.wiring.overlays
    player.set_position(position_of("klondike-1", ["2C 3C|9H AS"], stock="5D"))
    assert not overlays.panel
    player.click(player.top(COLUMNS[0]))
    for _ in range(2):
        player.key("D")
    assert "No useful move is left." in overlays.panel.accessibleDescription()
    player.click(player.top(STOCK))
    assert player.game.cursor == 4
    for _ in range(4):
        player.key("U")
    assert not overlays.panel


def test_auto_complete_appears_when_it_can_finish_and_does(start, results):
    player = nearly_won(start)
    player.key("U")
    assert not player.notices()
    player.key("A")
    assert "too early to finish" in player.notices()
    assert not player.window.wiring.auto_moves.running
    player.key("R")
    player.push("Finish")
    player.check_scene()
    assert results() == {"inquisitor": (1, 1)}


@pytest.mark.parametrize("interruption", ["undo", "drag", "switch", "pause"])
def test_auto_complete_stops_between_moves(start, interruption):
    player = nearly_won(start, animation="normal")
    game = player.game
    player.key("A")
    assert player.window.wiring.auto_moves.running
    if interruption == "drag":
        column = next(pile for pile in COLUMNS if game.position.cards(pile))
        player.hold(f"{column}>w")
        until(lambda: not player.window.wiring.auto_moves.running)
        player.key("Escape")
        player.release(player.top(WASTE))
    elif interruption == "switch":
        player.window.wiring.switcher.switch_to("klondike-1")
    else:
        player.key("U" if interruption == "undo" else "P")
    player.check_scene()
    player.check_store()
    assert not game.position.won
    assert interruption != "switch" or not player.game.moves


@pytest.mark.parametrize("skip", ["key", "click", "undo", "new deal"])
def test_the_cascade_gives_way(start, skip):
    record = winning_record("klondike-1")
    player = start(record=record._replace(moves=record.moves[:-1]), animation="fast")
    player.by_mouse(record.moves[-1])
    until(lambda: player.table.celebrating)
    {
        "key": lambda: player.key("Return"),
        "click": lambda: player.click(player.top(COLUMNS[0])),
        "undo": lambda: player.key("U"),
        "new deal": lambda: player.key("N", CTRL),
    }[skip]()
    assert not player.table.celebrating
    player.check_scene()
    assert player.game.position.won == (skip in ("key", "click"))


def long_auto_complete():
    return parse_record(json.loads((DATA / "long-auto-complete.json").read_text()), GAMES)


def test_automatic_play_waits_for_a_dialog(start):
    player = start(record=long_auto_complete(), animation="normal")
    clock = DrivenClock(player)
    player.key("A")
    player.key("L", CTRL)
    player.dialog()
    cursor = player.game.cursor
    for _ in range(10):
        clock.advance(1000)
    assert player.game.cursor == cursor
    player.push("Cancel")
    while player.window.wiring.auto_moves.running:
        clock.advance(1000)
    assert player.game.position.won


def test_auto_complete_is_offered_again_after_a_move(start):
    record = long_auto_complete()
    player = start(record=record)
    player.key("Escape")
    assert player.notices() == ""
    player.by_mouse(finishing_moves(record.final_position())[0])
    player.push("Finish")
    until(lambda: player.game.position.won)


@pytest.mark.parametrize(
    ("game", "why"), [("klondike-1", "face-down"), ("inquisitor", "too early to finish")]
)
def test_auto_complete_says_why_it_is_not_on_offer(start, game, why):
    player = start(game)
    player.key("A")
    assert why in player.notices()


def test_the_pause_button_offers_to_resume(start):
    player = start()
    for text in ("Resume", "Pause"):
        player.key("P")
        button = player.window.wiring.bar.buttons["pause"]
        assert (button.text(), button.toolTip()) == (text, f"{text} (P)")


def tables_without_and_with_the_timeline(player, key):
    player.window.resize(1024, 575)
    player.key("D")
    until(lambda: player.table.board.table.frame.width == 1024)
    before = player.table.board.table
    player.key(key, CTRL)
    until(lambda: player.session.watching and player.table.board.table.frame.height < before.frame.height)
    return before, player.table.board.table


def test_the_timeline_does_not_rearrange_the_table(start):
    before, after = tables_without_and_with_the_timeline(start("inquisitor", deal=1), "M")
    assert (after.slots, after.card_width) == (before.slots, before.card_width)


def test_the_graph_of_a_review_may_take_a_little_from_the_cards_but_keeps_the_piles_in_their_rows(start):
    before, after = tables_without_and_with_the_timeline(start("inquisitor", deal=1), "E")

    def reading_order(table):
        return sorted(table.slots, key=lambda pile: table.slots[pile][::-1])

    assert reading_order(after) == reading_order(before)
    assert 0.95 * before.card_width < after.card_width <= before.card_width
