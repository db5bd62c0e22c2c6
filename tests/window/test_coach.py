import subprocess
import sys
import threading
from datetime import date
from functools import cache

import pytest

from qt_solitaire import solver
from qt_solitaire.coach.background_searches import BackgroundSearches
from qt_solitaire.coach.ranked_moves import Coach
from qt_solitaire.coach.samples import hides_cards
from qt_solitaire.deals.bank import has_grades
from qt_solitaire.deals.daily import daily_deal
from qt_solitaire.play.game import Game
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from tests.samples import grade_of, sample_lines, winning_record
from tests.soak import scaled
from tests.store.playing import stored_attempts
from tests.window.player import CTRL, until


@cache
def spoiled_game():
    """A record that is winnable up to one move, with two more after it; and that move's index."""
    record = winning_record("klondike-3")
    for index, position in enumerate(Game(*record).positions):
        for move in legal_moves(position) if index > 5 else ():
            if solver.solve(apply(position, move), node_limit=200_000).verdict == "unwinnable":
                game = Game(record.rules, record.deal, (*record.moves[:index], move))
                for _ in range(2):
                    game.play(legal_moves(game.position)[0])
                return game.record(), index
    raise AssertionError("no move loses this game")


def lost_deal():
    lost = (deal for deal in sample_lines("klondike-3") if deal["known"] == "unwinnable")
    return parse_record(min(lost, key=lambda deal: deal["baseline_ms"]), GAMES)


def answered(player):
    until(lambda: not player.window.wiring.solver.waiting)
    return player.notices()


def searching():
    return any(thread.name == "searches" for thread in threading.enumerate())


@pytest.mark.parametrize("game", scaled([GAMES.first], [game for game in GAMES if has_grades(GAMES[game])]))
def test_following_first_hints_plays_a_daily_deal_as_the_coach_would(start, game):
    player, coach, day = start(game), Coach(), date(2026, 12, 1)
    player.window.wiring.switcher.daily(game, day)
    while not player.game.position.won:
        player.key("H")
        answered(player)
        if not (move := player.view.hint.move):
            break
        if hides_cards(player.game.position) and not player.has_quick_hint():
            assert move == coach.best_move(player.game.history)
        player.by_mouse(move)
        assert player.game.cursor < 600
    assert player.game.deal.number == daily_deal(GAMES[game], day)
    assert player.store.daily_wins() == ({day: {game}} if player.game.position.won else {})
    assert player.game.position.won or game != GAMES.first


def test_graded_deals_do_not_repeat(start):
    player = start(grades={"klondike-1": "easy"})
    numbers, deals = set(), scaled(20, 60)
    for _ in range(deals):
        player.key("N", CTRL)
        numbers.add(player.game.deal.number)
    assert len(numbers) == deals
    assert {grade_of(player.game.rules, number) for number in numbers} == {player.game.grade} == {"easy"}
    assert numbers <= player.store.dealt(player.game.rules).keys()


def test_no_search_runs_unasked(start, monkeypatch):
    jobs = []
    monkeypatch.setattr(BackgroundSearches, "_start", lambda _, job: jobs.append(job))
    player = start(deal=1)
    for key in "DDU":
        player.key(key)
    player.key("D")
    start(record=winning_record("golf"))
    assert jobs == []


def test_the_start_imports_nothing_of_the_coach(tmp_path):
    program = f"""
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from qt_solitaire.app.opening import open_window
from qt_solitaire.app.request import Request
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.store import Store
application = QApplication(["start", "-platform", "offscreen"])
open_window(Store(GAMES, Path({str(tmp_path)!r})), Request()).wiring.finish_starting()
print(*sys.modules)
"""
    modules = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout.split()
    assert {name for name in modules if ".coach." in name} == {
        f"qt_solitaire.window.coach.{name}"
        for name in ("dead_ends", "known_hints", "solver_client", "suggestions", "verdicts")
    }


def test_the_question_is_answered_and_rewind_can_be_taken_back(start):
    record, losing = spoiled_game()
    player = start(record=record)
    player.key("C")
    assert "No, this game cannot be won" in answered(player)
    player.push("Go back to where I could still win")
    assert "Went back 3 moves" in answered(player)
    assert player.game.cursor == losing
    player.push("Undo that")
    assert player.game.record() == record
    player.key("B")
    answered(player)
    player.key("C")
    assert "Yes" in answered(player)
    player.check_store()


def test_a_deal_that_could_never_be_won_says_so_even_once_given_up(start):
    player = start(record=lost_deal())
    player.key("D")
    player.key("B")
    assert "could never be won" in answered(player)
    player.key("N", CTRL)
    player.review()
    until(lambda: "could never be won" in player.window.wiring.replay.timeline.verdict.text())
    assert stored_attempts(player.data_dir)[0].winnable == 0


def test_show_me_can_be_paused_and_stepped_and_is_no_win(start, results):
    record = winning_record("klondike-1")
    player = start(record=record._replace(moves=record.moves[:-6]), animation="fast")
    player.key("M", CTRL)
    answered(player)
    track = player.window.wiring.replay.timeline.track
    until(track.value)
    player.key("Space")
    paused_at = track.value()
    player.key("Right")
    assert track.value() == paused_at + 1
    player.key("Space")
    until(lambda: player.table.position.won)
    assert not player.window.wiring.replay.timeline.play_on.isEnabled()
    player.key("Escape")
    assert (player.game.cursor, results()) == (len(record.moves) - 6, {})
    player.check_scene()


def test_the_indicator_follows_the_position_through_many_changes(start):
    record, losing = spoiled_game()
    player = start(record=record, live_verdict=True)
    chip = player.window.wiring.bar.verdict
    for _ in range(scaled(15, 100)):
        for draw_mode in (1, 3):
            player.session.change_settings(draw_mode=draw_mode)
        player.key("U")
        player.key("R")
        assert chip.text() in ("Checking…", "Not winnable")
    until(lambda: chip.text() == "Not winnable")
    player.session.jump_back(losing)
    assert chip.text() != "Not winnable"
    until(lambda: chip.text() == "Winnable")
    until(lambda: not searching())


def test_without_the_solver_hints_are_fair_and_the_rest_says_why(start, monkeypatch):
    monkeypatch.setattr(solver.kernel, "_module", lambda: None)
    player = start(deal=1)
    for key in "CBO":
        player.key(key)
        assert "not installed" in player.notices()
    assert not player.game.assisted
    player.key("H")
    assert (player.view.hint.move, player.has_quick_hint()) == (fair_hints(player.game.position)[0], True)
