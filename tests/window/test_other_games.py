"""What the games beyond Klondike and Inquisitor each bring to the table."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from qt_solitaire.rules.cards import codes
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import COLUMNS, DRAW, STOCK, WASTE, parse_move
from qt_solitaire.table.geometry.fans import Spot
from qt_solitaire.window import new_games
from tests.samples import position_of, winning_record
from tests.soak import scaled
from tests.variety import varied
from tests.window.driven_clock import DrivenClock
from tests.window.player import until

KING_TO_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
BOTTOM_ROW = [*[""] * 15, "2H", *[""] * 5, "6S", "7H", "KD", "7C", "4D"]


@pytest.fixture
def table(start):
    def laid(game, columns, settings=(), **piles):
        player = start(game, **dict(settings))
        player.set_position(position_of(game, columns, **piles))
        return player

    return laid


def moves(player):
    return [str(move) for move in player.game.record().moves]


def click(player, *piles):
    for pile in piles:
        if pile == DRAW:
            player.by_mouse(DRAW)
        else:
            player.click(player.top(COLUMNS[pile - 1] if isinstance(pile, int) else pile))


def test_two_clicks_make_a_pair_and_one_removes_a_king(table):
    player = table("pyramid", BOTTOM_ROW, stock="2C")
    click(player, 23, 22, 24)
    assert moves(player) == ["t22+t23", "t24>f1"]
    player.check_scene()


def test_a_click_on_another_card_with_a_partner_chooses_that_instead(table):
    player = table("pyramid", BOTTOM_ROW, stock="2C")
    click(player, 23, 25, 22)
    assert moves(player) == ["t22+t25"]


def test_a_slip_of_the_second_click_still_makes_the_pair(table):
    player = table("pyramid", BOTTOM_ROW, stock="2C")
    click(player, 23)
    point = player.top(COLUMNS[21])
    player.press(point)
    player.slide(point + QPointF(4, 3))
    player.release(point + QPointF(4, 3))
    assert moves(player) == ["t22+t23"]


@pytest.mark.parametrize(
    ("clicks", "said"),
    [
        ((26,), "No uncovered card makes 13"),
        ((22, 26), "two cards that add to 13"),
        ((16,), "cards on it are gone"),
    ],
)
def test_a_wrong_pair_is_told_the_rule(table, clicks, said):
    player = table("pyramid", BOTTOM_ROW, stock="2C")
    click(player, *clicks)
    assert said in player.notices()
    assert (moves(player), player.view.selection.held) == ([], None)


@pytest.mark.parametrize(
    ("stock", "clicks", "made"),
    [
        ("2C 3C", (STOCK,), []),
        ("KC 3C", (STOCK,), ["s>f1"]),
        ("9C 3C", (STOCK, 26), ["s+t26"]),
        ("9C 3C", (26, STOCK), ["s+t26"]),
        ("9C 3C", (STOCK, STOCK), []),
        ("TC 3C", (DRAW, WASTE, STOCK), ["d", "s+w"]),
        ("2C 3C", (22, STOCK), []),
        ("9C 3C", (STOCK, DRAW, DRAW, DRAW), ["d", "d", "r"]),
    ],
)
def test_a_face_up_stock_is_played_by_a_click_and_drawn_by_its_button(table, stock, clicks, made):
    player = table("pyramid", BOTTOM_ROW, stock=stock)
    click(player, *clicks)
    assert moves(player) == made


def test_quick_clicks_on_the_button_each_draw_but_on_the_stock_remove_one_king(table):
    player = table("pyramid", BOTTOM_ROW, stock="KC KH 2C 3C")
    button = player.table.board.draw_button.center()
    for point in (player.top(STOCK), button):
        player.click(point)
        player.click(point, after=60)
    player.press(button)
    player.release(button + QPointF(200, 0))
    assert moves(player) == ["s>f1", "d", "d"]


MIXED = ["2C|9S 8H 7H 6S", "TS", "", "", *["KH"] * 6]


@pytest.mark.parametrize("gesture", ["drag", "click", "keys"])
def test_one_gesture_moves_a_mixed_run_and_one_undo_takes_it_back(table, gesture):
    player = table("spider-2", MIXED)
    start, move = player.game.position, parse_move("t1>t2x4")
    if gesture == "click":
        player.click(player.grip(Spot(COLUMNS[0], 1)))
    else:
        (player.by_mouse if gesture == "drag" else player.by_keys)(move)
    assert moves(player) == ["t1>t3", "t1>t4x2", "t1>t2", "t4>t2x2", "t3>t2"]
    player.check_scene()
    end = player.game.position
    for button, position in ((Qt.MouseButton.BackButton, start), (Qt.MouseButton.ForwardButton, end)):
        QTest.mouseClick(player.window.windowHandle(), button, pos=player.window.rect().center())
        assert player.game.position == position
        player.check_scene()
    player.key("U")
    player.by_mouse("t1>t3")
    player.by_mouse("t1>t4x2")
    player.key("U")
    assert moves(player) == ["t1>t3"]


def test_a_mixed_run_with_too_little_room_stays_and_says_why(table):
    player = table("spider-2", MIXED)
    player.by_mouse("t1>t3x4")
    assert "takes 1 more empty column" in player.notices()
    assert moves(player) == []
    player.check_scene()


def test_more_clicks_on_a_card_try_each_place_from_the_best(table):
    player = table("spider-2", ["2C 5S", "6H", "6S", "7S 6S", *["KH"] * 6])
    click(player, 1, 4, 3)
    assert moves(player) == ["t1>t4", "t4>t3", "t3>t2"]


def test_digits_count_the_free_cards_and_the_focus_leaves_a_card_that_is_gone(table):
    player = table("pyramid", BOTTOM_ROW, stock="2C")
    for key in (1, "Return", 2, "Return"):
        player.key(key)
    assert moves(player) == ["t22+t23"]
    assert player.view.keyboard.focus.pile == COLUMNS[23]


@pytest.mark.parametrize(("game", "reached"), [("bakers-dozen", [11, 13, 4]), ("spider-1", [1, 3, 4])])
def test_shift_adds_ten_to_a_digit_where_there_is_such_a_column(start, game, reached):
    player = start(game)
    for digit, number in zip((1, 3, 4), reached, strict=True):
        player.key(digit, Qt.KeyboardModifier.ShiftModifier)
        assert player.view.keyboard.focus.pile == COLUMNS[number - 1]


def test_dragging_the_waste_onto_the_empty_stock_is_no_redeal(table):
    player = table("klondike-1", ["KS"], waste="5D")
    player.press(player.top(WASTE))
    player.slide(player.top(STOCK))
    player.release(player.top(STOCK))
    assert moves(player) == []
    assert "cannot be put on the stock" in player.notices()


def test_the_streak_is_on_view(table):
    player = table("tripeaks", [*["2C"] * 3, *[""] * 22, "5H", "6H", "9H"], waste="4S", stock="8S")
    signs = player.table.signs
    click(player, 26, 27)
    assert (signs.streak.text(), signs.next_points.text()) == ("Streak 2", "Next card: 500 points")
    click(player, 28)
    assert "one rank higher or lower" in player.notices()
    click(player, STOCK)
    assert signs.streak.text() == "Streak 0"
    player.window.wiring.switcher.switch_to("golf")
    assert not signs.streak.isVisible()


@pytest.mark.parametrize("route", ["drag", "click"])
def test_a_run_too_long_for_the_room_is_told_the_count(table, route):
    player = table("freecell", ["9S 8H 7S 6H 5S", "TH", *["KC"] * 5], cells="2C 3C 4C")
    if route == "drag":
        player.by_mouse("t1>t2x5")
    else:
        player.click(player.grip(Spot(COLUMNS[0], 0)))
    assert player.notices() == "Only 4 cards can move with 1 free cell and 1 empty column"


def test_a_click_prefers_a_foundation_then_a_card_then_a_cell(table):
    player = table("freecell", ["2D 5C 9S AH", "TH"], cells="2C 3C 4C")
    click(player, 1, 1, 1)
    assert moves(player) == ["t1>f1", "t1>t2", "t1>c4"]


def test_a_finished_run_is_whole_for_a_moment_and_then_flies_off_ace_first(table):
    player = table("spider-1", [f"4S|{KING_TO_TWO}", "AS", "9S"], settings={"animation": "normal"})
    clock = DrivenClock(player)
    click(player, 2)
    clock.advance(0)
    run = [player.table.cards[card] for card in player.game.position.foundations[0]]
    column_left = player.table.board.table.slots[COLUMNS[0]][0]
    clock.advance(350)
    assert [item.x() for item in run] == pytest.approx([column_left] * 13)
    clock.advance(0)
    clock.advance(250)
    assert run[0].x() < column_left == run[-1].x()
    player.table.animator.finish_all()
    player.check_scene()


def test_a_finished_run_shows_its_points_and_a_plain_move_shows_none(table, monkeypatch):
    player, shown = table("spider-1", [KING_TO_TWO, "AS 3S", "4S"]), []
    player.set_position(player.game.position._replace(score=500))
    monkeypatch.setattr(player.table, "float_points", lambda points, pile: shown.append(points))
    player.by_mouse("t2>t3")
    player.by_mouse("t2>t1")
    assert shown == [0, 100]


def test_a_spent_stock_promises_no_pass(table):
    assert table("pyramid", BOTTOM_ROW).table.signs.label.text() == "0 cards"


def test_right_leads_from_the_reserve_to_the_first_column(start):
    player = start("canfield")
    player.key("V")
    player.key("Right")
    assert player.view.keyboard.focus.pile == COLUMNS[0]


def test_a_row_waits_for_every_column_and_the_stock_counts_its_deals(table):
    player = table("spiderette", ["KS 2H", *["KH"] * 5], stock="2C 3C 4C 5C 6C 7C 8C 9C")
    assert player.table.signs.label.text() == "2 more deals"
    click(player, STOCK)
    assert player.notices() == "Every column needs a card before a row is dealt"
    player.by_mouse("t1>t7")
    click(player, STOCK)
    assert (moves(player), player.table.signs.label.text()) == (["t1>t7", "d"], "1 more deal")


@pytest.mark.parametrize(
    ("game", "dimming", "dimmed"),
    [
        ("spider-4", {}, ["9S", "8H"]),
        ("spider-4", {"spider": False}, []),
        ("freecell", {}, []),
        ("freecell", {"freecell": True}, ["9S", "8H", "7S"]),
    ],
)
def test_cards_that_cannot_be_lifted_are_dimmed_by_a_setting(table, game, dimming, dimmed):
    player = table(
        game,
        ["9S 8H 7S 6S", *["2C"] * (GAMES[game].columns.count - 1)],
        settings={"dimming": dimming},
    )
    assert (
        codes(card for card in player.game.position.columns[0] if player.table.cards[card].dimmed) == dimmed
    )
    player.check_scene()


@pytest.mark.parametrize(
    ("game", "absent"),
    [
        ("klondike-1", {"copy_moves", "runs"}),
        ("freecell", {"draw", "runs"}),
        ("spider-2", {"safe", "copy_moves", "runs"}),
        ("tripeaks", {"safe", "finish", "copy_moves"}),
    ],
)
def test_commands_that_a_game_has_no_use_for_are_left_out(start, game, absent):
    player = start(game)
    assert {
        name for name, action in player.window.wiring.commands.items() if not action.isVisible()
    } == absent


def test_the_number_of_suits_is_spiders_own_option(start):
    player = start("spider-1")
    player.key("D")
    player.session.change_settings(draw_mode=3)
    assert player.game.rules.game == "spider-1"
    player.session.change_settings(spider_suits=4)
    assert player.game.rules.game == "spider-4"
    player.window.wiring.switcher.switch_to("spider-1")
    assert (player.game.cursor, player.session.settings.spider_suits) == (1, 1)


@pytest.mark.parametrize("game", scaled(varied()[::3], GAMES))
def test_a_game_resumes_with_its_undo(start, game):
    player = start(record=winning_record(game)._replace(moves=()))  # Some deals end at once.
    for _ in range(3):
        player.key("H")
        player.by_mouse(player.until_hint())
    player.key("U")
    left = player.game
    resumed = start().game
    assert (resumed.positions, resumed.cursor) == (left.positions, 2)


def test_a_further_relative_needs_only_its_description(start, monkeypatch):
    two_cells = GAMES.read({"name": "Two Cells", "based_on": "freecell", "cells": {"count": 2}})
    monkeypatch.setitem(GAMES._ids, two_cells.game, None)
    monkeypatch.setitem(GAMES._rules, two_cells.game, {two_cells.scoring: two_cells})
    player = start()
    player.window.wiring.switcher.take(new_games.numbered(two_cells, 1))
    for _ in range(5):
        player.key("H")
        player.by_keys(player.until_hint())
    assert player.game.cursor == 5
    player.check_scene()
    player.check_store()


def test_the_bar_makes_room_for_a_long_score(start):
    record = winning_record("tripeaks")
    player = start(record=record._replace(moves=()))
    player.window.resize(800, 600)
    until(lambda: player.window.wiring.bar.width() == 800)
    for move in record.moves[:-1]:
        player.session.play(move)
    score = player.window.wiring.bar.score.value
    assert len(score.text()) > 3
    until(lambda: score.width() >= score.sizeHint().width(), "the whole score")
