"""Challenges in the real window, and what a side game leaves alone."""

from datetime import date

import pytest

from qt_solitaire.exercises.challenges import Challenge, challenges_of
from qt_solitaire.exercises.goals import Goal
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.rules.moves import DRAW
from qt_solitaire.store.database.exercises import CHALLENGE
from tests.dialogs.driving import words
from tests.exercises.solutions import solution_of
from tests.samples import winning_record
from tests.store.playing import state
from tests.window.player import AS_NEW, CTRL, until

DAY = date(2026, 3, 2)


@pytest.fixture(autouse=True)
def _fixed_day(set_today):
    set_today(DAY)


def made_up(player, goal="aces 4 moves 3", game="klondike-1", deal=1):
    player.window.wiring.sides.open(Challenge(DAY, 0, game, deal, Goal.parse(goal)))
    return player.session.side


def from_today(player, button="Play"):
    player.window.wiring.commands["challenges"].trigger()
    player.dialog()
    player.push(button)
    return until(lambda: player.session.side)


def panel(player):
    return player.window.wiring.sides.stage.panel


def solved(player):
    return [each.key for each in player.store.exercises.all(CHALLENGE) if each.solved]


def test_a_days_five_are_played_in_turn_and_leave_the_own_game_alone(start, results):
    player = start("golf", 3)
    player.by_mouse("d")
    exercised = []
    player.session.exercised.connect(lambda: exercised.append(len(solved(player))))
    side = from_today(player)
    before = state(player.game)
    for challenge in challenges_of(DAY):
        assert (
            side.challenge == challenge
            and challenge.goal.sentence(side.game.rules) in panel(player).text.text()
        )
        *moves, last = solution_of(challenge)
        assert all(map(player.session.play, moves)) and challenge.key not in solved(player)
        player.by_mouse(last)
        assert f"in {len(moves) + 1} moves!" in panel(player).text.text()
        assert not player.session.can_undo and not player.session.play(DRAW)
        player.check_scene()
        player.key("Return")
    assert exercised == [1, 2, 3, 4, 5] and "All five" in panel(player).text.text()
    assert "5 of 5 done" in words(player.dialog()) and player.dialog().play.text() == "Play again"
    player.push("Close")
    assert state(player.game) == before and not player.game.clock.running
    player.key("Escape")
    assert player.session.shown is player.game and panel(player).isHidden()
    assert not results() and not player.store.daily_wins() and len(player.store.under_way()) == 1
    player.check_scene()
    player.check_store()


def test_past_the_limit_the_table_waits_for_undo_or_another_try(start):
    player = start(allow_undo=False)
    side = made_up(player)
    for _ in range(4):
        player.key("D")
    assert (side.game.cursor, panel(player).text.text()) == (3, "The moves are used up.")
    player.push("Undo")
    assert panel(player).detail.text() == "1 move left" and "4 aces" in panel(player).text.text()
    player.key("D")
    player.push("Try again")
    assert (side.game.cursor, panel(player).detail.text()) == (0, "3 moves left")
    player.key("D")
    assert (side.game.cursor, player.game.cursor) == (1, 0)
    player.check_scene()


@pytest.mark.parametrize("was_left", [False, True])
def test_it_comes_back_with_its_history_and_is_offered_once_if_it_was_on_the_table(start, was_left):
    player, moves = start(), solution_of(challenges_of(DAY)[4])[:3]
    player.window.wiring.sides.open(challenges_of(DAY)[4])
    for move in moves:
        player.by_keys(move)
    player.key("Z", CTRL)
    if was_left:
        player.push("Leave")
    assert ("Your challenge is kept" in start().notices()) != was_left
    player = start()
    assert not player.notices()
    side = from_today(player, "Resume")
    assert (side.challenge.tier, side.game.moves, side.game.cursor) == (4, [*moves], 2) and side.game.assisted
    player.check_scene()


def test_the_offer_at_the_start_resumes_it(start):
    player = start()
    player.session.play(solution_of(from_today(player).challenge)[0])
    player = start()
    player.push("Resume")
    assert player.session.side.game.cursor == 1 and not player.notices()


def test_stored_moves_of_other_cards_are_not_resumed(start):
    player = start()
    made_up(player, deal=1)
    player.key("D")
    assert made_up(player, deal=2).game.cursor == 0
    player.key("D")
    assert made_up(player, deal=2).game.cursor == 1


def test_no_command_reaches_the_hidden_game(start, results):
    player = start("klondike-1", 5, live_verdict=False)
    player.by_mouse("d")
    side = made_up(player, "aces 4 moves 40")
    before, commands = state(player.game), player.window.wiring.commands
    for name in (
        "draw",
        "hint",
        "safe",
        "finish",
        "restart",
        "undo",
        "redo",
        "next_number",
        "number",
        "pause",
    ):
        commands[name].trigger()
    for name in ("review", "compare", "winnable", "rewind", "show_me", "new"):
        commands[name].trigger()
    assert player.dialog().tabs.value == "challenges"
    assert side.running and state(player.game) == before and not results()


def test_a_hint_is_fair_and_keeps_within_the_limit(start):
    player = start()
    side = made_up(player, "aces 4 moves 40")
    player.key("H")
    assert player.view.hint.move == fair_hints(side.game.position)[0] and not player.game.assisted
    player.key("D")
    assert not player.view.hint.move
    side = made_up(player, "cleared 28 draws 0", "tripeaks")
    while (move := fair_hints(side.game.position)[0]) != DRAW:
        player.session.play(move)
    player.key("H")
    assert not player.view.hint.move and "No move here looks useful" in player.notices()


@pytest.mark.parametrize(("goal", "goes_up"), [("win 52", True), ("win 52 moves 90", False)])
def test_auto_play_spends_no_limit(start, goal, goes_up):
    player = start(**AS_NEW)
    side = made_up(player, goal, "freecell", 2)
    player.by_mouse("t8>c1")
    player.rest()
    assert bool(side.game.position.cards_home) == goes_up


def test_a_past_day_is_chosen_by_keys(start):
    player = start()
    player.window.wiring.commands["challenges"].trigger()
    dialog = player.dialog()
    until(dialog.isActiveWindow)
    while not dialog.page.month.isAncestorOf(dialog.focusWidget()) or dialog.focusWidget().text() != "2":
        player.key("Tab")
    player.key("Up")
    while dialog.focusWidget() not in dialog.page.rows:
        player.key("Backtab")
    player.key("Down")
    player.key("Return")
    assert until(lambda: player.session.side).challenge == challenges_of(date(2026, 2, 23))[1]


def test_the_show_for_a_goal_has_no_dimmed_cards_and_gives_the_table_back(start):
    player = start(animation="fast")
    side = made_up(player, "cleared 1", "pyramid")
    while side.is_open:
        player.session.play(fair_hints(side.game.position)[0])
    dimmed = {card for card, item in player.table.cards.items() if item.dimmed}
    player.window.wiring.feedback._start_show()
    assert dimmed and not any(item.dimmed for item in player.table.cards.values())
    player.key("Return")
    assert side.challenge.tier == 0
    assert {card for card, item in player.table.cards.items() if item.dimmed} == dimmed
    player.check_scene()


def test_it_finishes_by_itself_if_that_reaches_the_goal(start, monkeypatch):
    record = winning_record("klondike-1")
    player = start(auto_finish=True)
    monkeypatch.setattr(Challenge, "record", lambda *_: record._replace(moves=()))
    side = made_up(player, "win 52")
    moves = iter(record.moves)
    while not player.window.wiring.auto_moves.finishing:
        assert player.session.play(next(moves))
    until(lambda: solved(player))
    assert side.game.position.won and not player.game.started
