from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest

from qt_solitaire.coach.ranked_moves import Coach
from qt_solitaire.coach.ratings import Grade, Rating
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import COLUMNS, DRAW, STOCK, parse_move
from qt_solitaire.table.art.contrast import contrast
from qt_solitaire.table.art.felt import TABLES, table_palette
from qt_solitaire.table.marks.badges import inks
from qt_solitaire.window import new_games
from qt_solitaire.window.formatting import percent
from tests.samples import position_of
from tests.variety import varied
from tests.window.player import LEFT, until
from tests.window.test_coach import answered, searching


def compared(player):
    player.key("O")
    answered(player)
    comparison = player.window.wiring.suggestions.comparison
    until(lambda: not comparison.panel or comparison.marks.options)
    return comparison


def test_the_coachs_best_moves_are_marked_listed_and_spoken(start, monkeypatch):
    player, spoken = start("inquisitor", 7), []
    monkeypatch.setattr(player.view, "announce", spoken.append)
    comparison, best = compared(player), Coach().advise(player.game.history)[:3]
    assert [option.plan for option in comparison.marks.options] == [rating.plan for rating in best]
    entries = [tile.entry for tile in comparison.panel.tiles]
    assert [(e.figure, e.grade) for e in entries] == [(percent(r.chance), r.grade.capitalize()) for r in best]
    assert "Your chance of winning" in player.notices()
    assert all(entry.move in spoken[-1] and entry.figure in spoken[-1] for entry in entries)
    assert "Your chance of winning" in spoken[-1]
    assert player.game.assisted
    player.check_store()


def test_where_nothing_is_hidden_it_says_only_whether_a_win_was_found(start, coach):
    coach.let_go()
    player = start("freecell", 1)
    figures = [tile.entry.figure for tile in compared(player).panel.tiles]
    assert figures == ["Can be won", "Not sure", "Loses"]
    assert "after 1 of these moves" in player.notices()


def test_further_moves_are_on_further_pages(start, coach):
    coach.let_go()
    player = start("inquisitor", 7)
    comparison, pages = compared(player), []
    for turn in [lambda: player.push("More moves")] * 2 + [lambda: player.key("O")] * 3:
        turn()
        pages.append(([option.number for option in comparison.marks.options], comparison.chosen))
    first, last = ["1", "2", "3"], ["4"]
    assert pages == [(last, 3), (first, 0), (first, 1), (first, 2), (last, 3)]
    assert comparison.panel.isVisible() and comparison.panel.tiles[0].entry.grade == "Risky"


def test_rough_chances_are_given_in_words(start, coach, monkeypatch):
    monkeypatch.setattr("qt_solitaire.solver.tuning.measured", lambda *_: None)
    coach.let_go()
    player = start("inquisitor", 7)
    assert [option.text for option in compared(player).marks.options] == ["Best", "Good", "Good"]
    assert "chance" not in player.notices()


def test_a_plan_that_begins_with_draws_shows_where_it_leads(start, coach):
    plans = [(DRAW, DRAW, parse_move("w>t1")), (parse_move("t2>f1"),)]
    coach.advice = lambda _: tuple(Rating(plan, 0.5, Grade.GOOD) for plan in plans)
    coach.let_go()
    player = start()
    player.set_position(position_of("klondike-1", ["2C|9H", "3C|AH"], stock="5D 8S")._replace(pass_number=2))
    comparison, board = compared(player), player.table.board
    assert comparison.panel.tiles[0].entry.sequel == "Later: Move the eight of spades onto the nine of hearts"
    assert board.card_area(board.top(STOCK)).contains(comparison.marks.badges[0].center())
    assert player.table.board.drop_area(COLUMNS[0]).contains(comparison.marks.goal.center())
    player.key("O")
    assert (comparison.chosen, comparison.marks.goal) == (1, None)
    QTest.mouseClick(comparison.panel.tiles[0], LEFT)
    assert (comparison.chosen, coach.asked) == (0, 1)
    for _ in range(3):  # The strip's Close, and then the two moves.
        player.key("Tab")
    assert comparison.chosen == 1
    player.key("Escape")
    assert player.view.hasFocus()


def test_the_badges_stay_apart_and_the_panel_covers_no_card(start, coach):
    coach.let_go()
    player = start()
    player.window.resize(800, 600)
    for rules in map(GAMES.get, varied()):
        player.window.wiring.switcher.take(new_games.numbered(rules, 3))
        comparison = compared(player)
        panel = comparison.panel
        until(lambda panel=panel: panel.y() == player.view.geometry().bottom() + 1)
        badges, table = comparison.marks.badges, player.table.sceneRect()
        assert len(badges) == sum(1 + option.plan[0].is_pair for option in comparison.marks.options) > 0
        assert all(map(table.contains, badges)), rules.game
        assert not any(one.intersects(other) for one, other in combinations(badges, 2)), rules.game
        assert all(table.contains(player.table.board.pile_area(pile)) for pile in rules.piles), rules.game
        assert all(QRect(QPoint(), panel.size()).contains(tile.geometry()) for tile in panel.tiles)


@pytest.mark.parametrize("felt", [*TABLES, "#ffffff", "#808080"])
def test_badges_read_on_every_felt(felt):
    chosen, other = (inks(table_palette(felt), is_chosen) for is_chosen in (True, False))
    assert min(contrast(*chosen), contrast(*other)) >= 4.5
    assert chosen.ground != other.ground


@pytest.mark.parametrize("key", ["D", "Escape", "P", "H"])
@pytest.mark.parametrize("late", [False, True])
def test_it_goes_with_any_change_and_never_comes_late(start, coach, key, late):
    player = start(deal=1)
    player.key("O")
    assert "Comparing" in player.notices()
    comparison = player.window.wiring.suggestions.comparison
    if not late:
        coach.let_go()
        until(lambda: comparison.panel)
    player.key(key)
    coach.let_go()
    until(lambda: not player.window.wiring.solver.waiting)
    player.window.wiring.solver.drop()
    until(lambda: not searching())
    assert (comparison.panel, comparison.marks.options) == (None, ())
    assert "Comparing" not in player.notices() and "chance" not in player.notices()


def test_it_outlasts_a_new_felt_and_a_new_size(start, coach):
    coach.let_go()
    player = start("inquisitor", 7)
    comparison = compared(player)
    player.key("O")
    before = comparison.marks.badges
    player.session.change_settings(table="sand")
    player.window.resize(1900, 1100)
    until(lambda: comparison.marks.badges and comparison.marks.badges[0].height() > before[0].height())
    assert (comparison.panel.isVisible(), comparison.chosen, coach.asked) == (True, 1, 1)


def test_a_coach_with_no_move_says_so(start, coach):
    coach.advice = lambda _: ()
    coach.let_go()
    player = start(deal=1)
    assert compared(player).panel is None
    assert "no move" in player.notices()
