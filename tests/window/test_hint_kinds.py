import json
import random

import pytest

from qt_solitaire.coach.knowledge import key_of
from qt_solitaire.coach.ranked_moves import advise
from qt_solitaire.coach.ratings import Rating
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.rules.moves import parse_move
from qt_solitaire.window.coach import hints
from tests.samples import position_of
from tests.window.made_up import made_up_advice
from tests.window.player import until
from tests.window.test_coach import answered, searching


@pytest.fixture
def patient(monkeypatch):
    """No quick hint stands in, however slow the machine."""
    monkeypatch.setattr(hints, "_SOLVER_PATIENCE_MS", 60_000)
    monkeypatch.setattr(hints, "_COACH_PATIENCE_MS", 60_000)


def hint(player):
    player.key("H")
    answered(player)
    return player.view.hint.move


def rated(*plans):
    return tuple(Rating(tuple(map(parse_move, plan.split())), 5, 8) for plan in plans)


def test_the_menu_chooses_the_kind_and_each_hint_says_which_it_is(start, patient):
    player = start("klondike-3", 11)
    commands = player.window.wiring.commands
    assert hint(player) == player.window.wiring.solver.searches.line(player.game.position)[0]
    assert player.tag() == "Knows hidden cards"
    commands["fair_hints"].trigger()
    assert (player.view.hint.move, player.tag()) == (None, None)
    assert hint(player) == advise(player.game.history)[0].move
    assert player.tag() == "Fair hint"
    player = start()
    player.window.wiring.commands.menu_with("hint").aboutToShow.emit()
    assert player.window.wiring.commands["fair_hints"].isChecked()
    player.window.wiring.commands["winning_hints"].trigger()
    assert not player.session.settings.fair_hints_only


@pytest.mark.parametrize("fair", [False, True])
def test_a_profile_of_the_first_release_keeps_its_kind(start, tmp_path, patient, coach, fair):
    (tmp_path / "settings.json").write_text(json.dumps({"fair_hints_only": fair}))
    coach.let_go()
    player = start("klondike-3", 11)
    hint(player)
    assert player.tag() == ("Fair hint" if fair else "Knows hidden cards")


def test_the_coachs_moves_follow_the_winning_one_and_then_it_wraps(start, patient, coach):
    coach.let_go()
    player = start("inquisitor", 7)
    winning = hint(player)
    fair = [rating.move for rating in made_up_advice(player.game.history) if rating.move != winning]
    assert [(hint(player), player.tag()) for _ in fair] == [(move, "Fair hint") for move in fair]
    assert (hint(player), coach.asked) == (winning, 1)


def test_a_quick_hint_stands_in_and_stays_when_the_coach_differs(start, coach):
    player = start("inquisitor", 7, fair_hints_only=True)
    quick, other = fair_hints(player.game.position)[:2]
    coach.advice = lambda _: rated(str(other), str(quick))
    player.key("H")
    assert (player.until_hint(), player.tag()) == (quick, "Quick fair hint")
    coach.let_go()
    answered(player)
    assert (player.view.hint.move, player.tag()) == (quick, "Quick fair hint")
    player.push("Coach's move")
    assert (player.view.hint.move, player.tag()) == (other, "Fair hint")


def test_a_quick_hint_becomes_the_coachs_when_they_agree(start, coach):
    player = start("inquisitor", 7, fair_hints_only=True)
    player.key("H")
    quick = player.until_hint()
    coach.advice = lambda _: rated(str(quick))
    coach.let_go()
    answered(player)
    assert (player.view.hint.move, player.tag()) == (quick, "Fair hint")


@pytest.mark.parametrize("key", ["D", "Escape", "P"])
def test_advice_that_comes_too_late_is_never_shown(start, coach, key):
    player = start(deal=1, fair_hints_only=True)
    player.key("H")
    until(lambda: coach.asked)
    player.key(key)
    coach.let_go()
    until(lambda: not searching())
    assert (player.view.hint.move, player.tag()) == (None, None)
    assert not player.window.wiring.suggestions.hints.waiting


@pytest.mark.parametrize("advice", [lambda _: (), lambda _: 1 / 0])
def test_a_coach_that_gives_up_or_fails_leaves_the_quick_hints(start, patient, coach, advice):
    coach.advice = advice
    coach.let_go()
    player = start(deal=1, fair_hints_only=True)
    assert (hint(player), player.tag()) == (fair_hints(player.game.position)[0], "Quick fair hint")


def test_a_plan_is_seen_through_and_none_leads_back(start, patient, coach):
    coach.let_go()
    player = start(fair_hints_only=True)
    player.set_position(position_of("klondike-1", ["2C|9H 8S", "3C|9D", "4C|AH"], stock="5D"))
    coach.advice = lambda _: rated("t1>t2 d")
    player.by_mouse(hint(player))
    coach.advice = lambda _: rated("t2>t1", "t3>f1")
    assert [str(hint(player)) for _ in range(3)] == ["d", "t3>f1", "d"]


def test_following_the_coach_and_its_stand_ins_by_turns_never_loops(start, patient):
    player, chance = start("klondike-3", 11, fair_hints_only=True), random.Random(1)
    kinds = set()
    while player.game.cursor < 25:
        player.key("H")
        if chance.random() < 0.5 and not player.view.hint.move:
            player.key("H")  # Too impatient for the coach.
        move = player.until_hint()
        kinds.add(player.tag())
        player.by_mouse(move)
    assert len(set(map(key_of, player.game.positions))) == 26
    assert kinds == {"Fair hint", "Quick fair hint"}
