"""The panels for a win and a dead end, the celebrations, and what is said round the table."""

from datetime import date

import pytest
from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsPixmapItem, QGraphicsSimpleTextItem

from qt_solitaire.play.dead_end import is_stuck
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import DRAW, FOUNDATIONS, REDEAL
from qt_solitaire.table.accessibility.speech import stock_label
from qt_solitaire.table.items.card_item import CardItem
from qt_solitaire.table.items.celebrations import SHOWS
from tests.lines import dealt, hinted_line
from tests.samples import position_of, winning_record
from tests.window.player import CTRL, LEFT, PLAIN, until


def won(start, game="klondike-1", **settings):
    record = winning_record(game)
    player = start(record=record._replace(moves=record.moves[:-1]), **settings)
    player.session.play(record.moves[-1])
    return player


def stuck(start):
    player = start("klondike-3", 1)
    for position, move in hinted_line(dealt(GAMES["klondike-3"], 1)):
        if is_stuck(position):
            return player
        player.session.play(move)
    raise AssertionError("the hints no longer lose this deal")


def in_window(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def lies_under_the_table(player, widget):
    return until(lambda: in_window(widget).top() > in_window(player.view).bottom())


def test_the_panel_sets_a_win_against_the_best_and_says_what_it_earned(start):
    record, said = winning_record("klondike-1"), []
    for waste_of_time in ([DRAW] * 24 + [REDEAL], []):
        player = start(record=record._replace(moves=()), show_clock=False)
        for move in (*waste_of_time, *record.moves):
            player.session.play(move)
        said.append(player.window.wiring.overlays.panel.accessibleDescription().split("\n"))
    score, moves = player.game.position.score, len(record.moves)
    assert said[0][1] == "★ Clean win: no undo, no hints · No. 1 in your top ten"
    assert said[0][-2:] == ["Wins in a row: 1", "Earned: First win, Clean hands, Quick hands"]
    assert said[1][2:] == [
        f"Score: {score}, Best {score}",
        f"Moves: {moves}, New best",
        "Wins in a row: 2, New best",
    ]
    assert lies_under_the_table(player, player.window.wiring.overlays.panel)
    player.push("Top ten")
    assert player.dialog().windowTitle() == "Top ten"


@pytest.mark.parametrize("game", ["inquisitor", "spider-1", "tripeaks"])
def test_a_won_table_has_no_signs(start, game):
    player = won(start, game)
    kinds = (QGraphicsPixmapItem, QGraphicsSimpleTextItem)
    shown = [item for item in player.table.items() if item.isVisible() and isinstance(item, kinds)]
    assert shown and all(isinstance(item, CardItem) for item in shown)


@pytest.mark.parametrize("show", SHOWS)
def test_each_celebration_fills_the_table_and_puts_the_cards_back(start, show):
    player = won(start, animation="normal")
    table, animator = player.table, player.table.animator
    until(lambda: table.celebrating)
    table.end_celebration()
    animator.now = lambda: 0
    table.celebrate(show)
    visited = set()
    for tenth in range(100):
        animator.now = lambda tenth=tenth: tenth / 10
        animator.advance()
        for item in table.cards.values():
            centre = item.sceneBoundingRect().center()
            if item.lifted and table.sceneRect().contains(centre):
                visited.add((int(3 * centre.x() / table.width()), int(3 * centre.y() / table.height())))
    assert len(visited) >= 8 and not table.celebrating
    player.check_scene()


def test_no_celebration_comes_twice_running_and_none_with_animation_off(start):
    player = won(start, animation="fast")
    shows = []
    for _ in range(40):
        player.table.celebrate()
        shows.append(player.table.show)
        player.table.end_celebration()
    assert set(shows) == set(SHOWS) and all(map(str.__ne__, shows, shows[1:]))
    player.session.change_settings(animation="off")
    player.table.celebrate()
    assert not player.table.celebrating


def test_a_dead_end_leaves_the_cards_in_view_and_a_new_deal_asks_nothing(start, results):
    player = stuck(start)
    panel = player.window.wiring.overlays.panel
    assert [button.text() for button in panel.buttons] == [
        "Review",
        "Back to where I could win",
        "Restart",
        "New deal",
    ]
    assert lies_under_the_table(player, panel) and player.view.hasFocus()
    player.check_scene()
    inside = QRectF(player.view.rect())
    assert all(
        inside.contains(player.table.board.card_area(i.place.spot)) for i in player.table.cards.values()
    )
    player.push("New deal")
    assert (player.game.cursor, player.window.wiring.overlays.panel) == (0, None)
    assert results() == {"klondike-3": (1, 0)}


def test_a_dead_end_is_reached_by_tab_and_stays_away_once_closed(start):
    player = stuck(start)
    player.key("Tab")
    assert player.window.wiring.overlays.panel.buttons[0].hasFocus()
    player.key("Escape")
    player.key("D")
    assert player.window.wiring.overlays.panel is None and player.view.hasFocus()
    player.key("F2")
    assert player.game.cursor == 0


def test_a_click_meant_for_the_table_does_not_hit_the_panel_that_came(start):
    player = stuck(start)
    panel, game = player.window.wiring.overlays.panel, player.game
    assert panel.testAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    player.ready_panel()
    QTest.mouseClick(player.window.windowHandle(), LEFT, pos=in_window(panel.buttons[-1]).center())
    assert player.game is not game


def test_enter_pressed_on_or_held_does_not_skip_the_win(start):
    player = won(start)
    player.key("Return")
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, PLAIN, autorep=True)
    QApplication.sendEvent(player.ready_panel().buttons[0], held)
    assert player.game.position.won
    player.key("Return")
    assert not player.game.position.won


def test_a_dead_game_that_is_replaced_off_the_table_can_be_taken_back(start, results):
    player = stuck(start)
    dead = player.game.uid
    player.window.wiring.switcher.daily("klondike-3", date(2026, 12, 1))
    player.key("F2")
    player.push("Go back")
    assert (player.game.uid, results()) == (dead, {})


def test_the_price_of_redeals_shows_on_the_stock_and_on_auto_complete(start):
    player = start("klondike-1")
    assert player.table.signs.label.text() == "24 cards"
    player.set_position(position_of("klondike-1", [], waste="QH KH", foundations="JH KC KD KS"))
    assert player.table.signs.label.text() == "0 cards · redeal costs 100 points"
    player.push("Finish (1 redeal, −100 points)")
    until(lambda: player.game.position.won)


def test_no_redeal_is_priced_in_the_last_pass():
    rules = GAMES.read({"name": "Twice", "based_on": "klondike-1", "stock": {"passes": 2}})
    position = position_of("klondike-1", [], stock="5D", waste="QH")._replace(rules=rules)
    assert stock_label(position) == "1 card · 1 redeal left · redeal costs 100 points"
    assert stock_label(position._replace(pass_number=2)) == "1 card · no redeals left"


def test_the_one_chip_shows_the_latest_moves_points_however_quickly_they_come(start):
    table = start("klondike-1", animation="normal").table
    table.animator.now = lambda: 0
    table.float_points(1, FOUNDATIONS[0])
    items, texts = len(table.items()), []
    for points in (10, 10, 5, -15):
        table.float_points(points, FOUNDATIONS[0])
        texts.append(table.points.label.text())
    assert (texts, len(table.items())) == (["+10", "+10", "+5", "−15"], items)
    table.animator.finish_all()
    assert not table.points.chip.isVisible()


def test_no_notice_covers_the_table_and_a_short_one_does_not_move_it(start, coach):
    coach.let_go()
    player = start("spider-4")
    player.window.resize(640, 480)
    until(lambda: player.view.width() == 640)
    notices, size = player.window.wiring.notices, player.view.size()
    player.key("H")
    until(lambda: not player.window.wiring.solver.waiting)
    QTest.qWait(1)
    assert player.view.size() == size and notices.shown["remark"].isVisible()
    player.window.wiring.tell_once("A long story. " * 30)
    newest = notices.shown["A long story. " * 30]
    assert lies_under_the_table(player, newest) and not notices.shown["remark"].isVisible()
    until(lambda: player.window.rect().contains(in_window(newest)))
    player.push("Close")
    until(lambda: player.view.size() == size)
    assert notices.shown["remark"].isVisible()


def test_the_bar_grows_with_the_window_and_full_screen_names_the_deal(start):
    player = start("klondike-1", grades={"klondike-1": "hard"})
    window, heights = player.window, []
    for width, height in ((1000, 700), (2400, 1400), (1000, 700)):
        window.resize(width, height)
        until(lambda width=width: window.wiring.bar.width() == width)
        heights.append(window.wiring.bar.buttons["undo"].fontMetrics().height())
    assert heights[0] == heights[2] < heights[1] / 1.4
    window.set_fullscreen(True)
    assert window.wiring.notices.deal.isVisible() and window.wiring.notices.deal.text().endswith(" · Hard")
    window.wiring.switcher.daily("golf", date(2026, 12, 1))
    assert window.wiring.notices.deal.text().startswith(f"{window.session.game.rules.title} · Daily deal")


def test_the_bar_opens_today_and_the_coach(start):
    player = start()
    coach = [action.text() for action in player.window.wiring.bar.buttons["coach"].menu().actions()]
    assert {"Can I still win?", "Go back to where I could still win"} <= set(coach)
    QTest.mouseClick(player.window.wiring.bar.buttons["daily"], LEFT)
    assert player.dialog().windowTitle() == "Today"
    player.push("Play")
    until(lambda: player.game.daily)
    player.key("D", CTRL)
    assert player.dialog().windowTitle() == "Today"
