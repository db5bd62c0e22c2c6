import json
import random

import pytest

from qt_solitaire.coach.ranked_moves import Coach
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.window.coach import hints
from qt_solitaire.window.formatting import percent
from tests.lines import with_unseen_cards_shuffled
from tests.window.made_up import made_up_advice
from tests.window.player import until
from tests.window.test_coach import answered, searching


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(hints, "_PATIENCE_MS", 1)


def hint(player):
    player.key("H")
    answered(player)
    return player.view.hint.move


def test_a_hint_is_the_coachs_move_with_its_chance_whatever_the_solver_knows(start, tmp_path):
    """Earlier releases had a setting for hints that peek."""
    (tmp_path / "settings.json").write_text(json.dumps({"fair_hints_only": False}))
    player = start("klondike-3", 11)
    player.key("C")
    assert "Yes" in answered(player)
    best = Coach().best(player.game.history)
    assert (hint(player), player.tag()) == (best.move, "Hint")
    assert f"is {percent(best.chance)}," in player.tag_tip()
    player.set_position(with_unseen_cards_shuffled(player.game.position, random.Random(1)))
    assert (hint(player), player.tag()) == (best.move, "Hint")
    assert f"is {percent(best.chance)}," in player.tag_tip()


def test_with_nothing_hidden_a_hint_is_the_next_move_of_a_win(start):
    player = start("freecell", 1)
    assert hint(player) == player.window.wiring.solver.searches.line(player.game.position)[0]
    assert player.tag() == "Hint" and "a way to win" in player.tag_tip()


def test_the_good_moves_follow_the_best_and_no_risky_one(start, coach):
    coach.let_go()
    player = start("inquisitor", 7)
    best, second, third, _ = (rating.move for rating in made_up_advice(player.game.history))
    assert [hint(player) for _ in range(4)] == [best, second, third, best]
    assert coach.asked == 2


def test_the_places_are_spoken_but_not_written(start, coach, monkeypatch):
    coach.let_go()
    player, spoken = start("inquisitor", 7), []
    monkeypatch.setattr(player.view, "announce", spoken.append)
    move = hint(player)
    assert spoken[-1].endswith(f"From: {move.source.name}. To: {move.target.name}.")
    assert "column" not in player.notices()


def test_a_place_on_a_grid_is_spoken_by_its_row(start, coach, impatient, monkeypatch):
    player, spoken = start("montana", 1), []
    monkeypatch.setattr(player.view, "announce", spoken.append)
    player.key("H")
    player.until_hint()
    assert "From: row " in spoken[-1] and "column" not in spoken[-1]


def test_a_slow_coach_says_so_and_a_second_press_waits_too(start, coach, monkeypatch):
    monkeypatch.setattr(hints, "_PATIENCE_MS", 60_000)
    player = start("inquisitor", 7)
    player.key("H")
    player.key("H")
    until(lambda: player.notices() == "Looking for a move…")
    assert player.view.hint.move is None
    player.key("D")
    assert player.notices() == ""


def test_a_quick_hint_stands_in_until_the_coach_answers(start, coach, impatient):
    player = start("inquisitor", 7)
    player.key("H")
    assert (player.until_hint(), player.has_quick_hint()) == (fair_hints(player.game.position)[0], True)
    coach.let_go()
    answered(player)
    best = made_up_advice(player.game.history)[0]
    assert player.view.hint.move == best.move and "80%" in player.tag_tip()


@pytest.mark.parametrize("key", ["D", "Escape", "P"])
def test_advice_that_comes_too_late_is_never_shown(start, coach, key):
    player = start(deal=1)
    player.key("H")
    until(lambda: coach.asked)
    player.key(key)
    coach.let_go()
    until(lambda: not searching())
    assert (player.view.hint.move, player.tag()) == (None, None)
    assert not player.window.wiring.suggestions.hints.waiting


@pytest.mark.parametrize("advice", [lambda _: (), lambda _: 1 / 0])
def test_a_coach_that_gives_up_or_fails_leaves_the_quick_hints(start, coach, advice):
    coach.advice = advice
    coach.let_go()
    player = start(deal=1)
    assert (hint(player), player.has_quick_hint()) == (fair_hints(player.game.position)[0], True)
