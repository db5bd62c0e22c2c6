"""The ending of a lost game and the hints agree."""

import math
import threading
from functools import cache

import pytest

from qt_solitaire import solver
from qt_solitaire.cli.autoplay import play_out
from qt_solitaire.coach.ranked_moves import Coach
from qt_solitaire.play.dead_end import is_stuck
from qt_solitaire.records.record import Record
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import GAMES
from qt_solitaire.solver import Answer, Verdict
from qt_solitaire.window.coach import dead_ends
from tests.window.player import until


@cache
def hinted_out(game, deal):
    return play_out(Record(GAMES[game], numbered_deal(GAMES[game], deal), ()))


def panel(player):
    return player.window.wiring.overlays.panel


def hint(player):
    player.key("H")
    until(lambda: not player.window.wiring.suggestions.hints.waiting)
    return player.view.hint.move


@pytest.mark.parametrize("game", ["klondike-1", "klondike-3"])
def test_no_move_is_hinted_or_compared_at_a_proved_dead_end(start, game):
    player = start(record=hinted_out(game, 1))
    assert (hint(player), player.notices()) == (None, "No move here looks useful")
    player.key("O")
    until(lambda: "no move worth comparing" in player.notices())
    assert hint(player) is None
    assert panel(player).report[1:3] == ("No more moves", "No useful move is left.")


@pytest.fixture(scope="module")
def unproved():
    record = hinted_out("spider-2", 3)
    assert not is_stuck(record.final_position())
    return record


@pytest.mark.parametrize(
    ("verdict", "words"),
    [
        (Verdict.UNKNOWN, ("No more hints", "The coach sees no useful move, but may have missed one.")),
        (Verdict.UNWINNABLE, ("No more moves", "The moves that are left cannot win this game.")),
    ],
)
def test_without_a_proof_the_ending_comes_unasked_and_says_what_is_known(
    start, monkeypatch, unproved, verdict, words
):
    monkeypatch.setattr(solver, "solve", lambda *_, **__: Answer(verdict, (), 0.0))
    monkeypatch.setattr(Coach, "advise", lambda *_: ())
    player = start(record=unproved)
    player.game.assisted = False
    assert until(lambda: panel(player)).report[1:3] == words
    assert [button.text() for button in panel(player).buttons] == [
        "Review",
        "Back to where I could win",
        "Restart",
        "New deal",
    ]
    assert not player.game.assisted
    assert hint(player) is None and panel(player)


def test_the_ending_needs_no_solver_comes_back_with_a_hint_and_goes_on_undo(start, monkeypatch, unproved):
    monkeypatch.setattr(dead_ends, "solver_is_installed", lambda: False)
    player = start(record=unproved)
    until(lambda: panel(player))
    player.key("Escape")
    assert panel(player) is None
    assert hint(player) is None and panel(player)
    player.key("U")
    assert panel(player) is None and hint(player)


def test_the_ending_comes_although_another_question_took_the_searchs_place(start, monkeypatch, unproved):
    asked, let_go = threading.Event(), threading.Event()
    monkeypatch.setattr(Coach, "advise", lambda *_: asked.set() or (let_go.wait(30) and ()))
    monkeypatch.setattr(solver, "solve", lambda *_, **__: Answer(Verdict.UNKNOWN, (), 0.0))
    player = start(record=unproved)
    until(asked.is_set)
    player.key("C")
    let_go.set()
    until(lambda: panel(player))
    assert "Not sure" in player.notices()


def test_the_ending_does_not_wait_for_a_slow_coach(start, monkeypatch, coach, unproved):
    monkeypatch.setattr(dead_ends, "_PATIENCE_MS", 1)
    player = start(record=unproved)
    assert until(lambda: panel(player)).report.headline == "No more hints"
    assert player.window.wiring.solver.waiting


@pytest.fixture
def winnable(monkeypatch):
    """The quick hints give up here, but the solver wins, however slow the machine."""
    solve = solver.solve
    monkeypatch.setattr(solver, "solve", lambda position, _, **options: solve(position, math.inf, **options))
    return hinted_out("bakers-dozen", 15)


def test_no_ending_comes_while_a_deeper_hint_has_a_move(start, monkeypatch, winnable):
    monkeypatch.setattr(dead_ends, "_PATIENCE_MS", 10**8)
    player = start(record=winnable)
    endings = []
    player.window.wiring.overlays.ending_made.connect(endings.append)
    until(player.window.wiring.suggestions.known.any)
    assert hint(player) and not endings


def test_an_ending_goes_when_a_longer_search_finds_a_win(start, monkeypatch, winnable):
    monkeypatch.setattr(Coach, "advise", lambda *_: ())
    with monkeypatch.context() as at_first:
        at_first.setattr(solver, "solve", lambda *_, **__: Answer(Verdict.UNKNOWN, (), 0.0))
        player = start(record=winnable)
        until(lambda: panel(player))
    assert hint(player) and panel(player) is None
