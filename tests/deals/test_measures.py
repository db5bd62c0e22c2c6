import math

import pytest

from qt_solitaire.deals.measures import Counts, Measures, every_count, measures, measures_from, rules_id
from qt_solitaire.rules.games import GAMES
from resources.generators.measures import (
    FIRST_DEAL,
    hinted_game,
    with_a_win,
    with_hinted_games,
    with_tried_deals,
)
from tests.play.games import one_of_each, planner_and_weights

PURE_LUCK, MOSTLY_LUCK, BOTH, MOSTLY_SKILL, PURE_SKILL = range(5)


def test_every_game_is_measured_on_enough_deals():
    assert set(every_count()) == set(map(rules_id, GAMES.every_scoring()))
    for name, counts in every_count().items():
        assert counts.won <= counts.played >= 30 and counts.moves, name
        assert counts.won_carelessly <= counts.winnable <= counts.tried - counts.unwinnable, name
        assert counts.tried >= 30, name


@pytest.mark.parametrize(("scale", "levels"), [("difficulty", 5), ("length", 3), ("skill", 5)])
def test_each_scale_spreads_the_games(scale, levels):
    found = [getattr(measures(outline), scale).level for outline in GAMES.outlines()]
    assert set(found) == set(range(levels)) and max(map(found.count, found)) < len(found) * 0.6


def test_a_game_that_was_not_measured_has_no_measures():
    assert measures(GAMES.outline("yukon")._replace(game="unmeasured")) == Measures(None, None, None)


@pytest.mark.parametrize(("won", "level"), [(100, 0), (91, 0), (89, 1), (50, 2), (11, 3), (9, 4), (0, 4)])
def test_difficulty_goes_by_the_hints_wins(won, level):
    assert measures_from(Counts(100, won), False).difficulty.level == level


@pytest.mark.parametrize(
    ("hints", "winnable", "unwinnable", "careless", "is_open", "level"),
    [
        pytest.param(60, 100, 0, 1, True, PURE_SKILL, id="all in view, and always winnable"),
        pytest.param(100, 100, 0, 1, False, MOSTLY_SKILL, id="hidden cards are never pure skill"),
        pytest.param(10, 40, 0, 0, True, MOSTLY_SKILL, id="nor is what the solver could not prove"),
        pytest.param(2, 100, 0, 0, False, BOTH, id="only a solver that peeks wins"),
        pytest.param(5, 10, 90, 2, True, MOSTLY_LUCK, id="lost whatever is played"),
        pytest.param(100, 100, 0, 90, False, MOSTLY_LUCK, id="won whatever is played"),
        pytest.param(0, 0, 100, 0, False, MOSTLY_LUCK, id="a choice is never pure luck"),
    ],
)
def test_skill_goes_by_the_deals_that_play_decides(hints, winnable, unwinnable, careless, is_open, level):
    counts = Counts(100, hints, 0, 100, winnable, unwinnable, careless, 100)
    assert measures_from(counts, is_open).skill.level == level


@pytest.mark.parametrize(("game", "level"), [("clock", PURE_LUCK), ("freecell", PURE_SKILL)])
def test_the_ends_of_the_scale_are_as_shipped_and_as_measured_now(game, level):
    counts = with_tried_deals(GAMES[game], Counts(1, 0, moves=(1,) * 5), 4, math.inf)
    now = measures_from(counts, "open" in GAMES.outline(game).traits)
    assert now.skill.level == measures(GAMES.outline(game)).skill.level == level


def test_a_game_with_no_win_among_its_deals_gets_its_length_from_daily_deals():
    assert with_a_win(GAMES["black-hole"], Counts()).moves == (51,) * 5


def test_a_further_run_adds_deals_unless_the_hints_have_changed():
    rules = GAMES["golf"]
    first = with_hinted_games(rules, Counts(), 2, math.inf)
    assert with_hinted_games(rules, first._replace(played=50, won=50), 51, math.inf).won >= 50
    assert with_hinted_games(rules, Counts(50, 50, first.first_line + 1), 2, math.inf) == first


@pytest.mark.parametrize("rules", one_of_each(planner_and_weights), ids=rules_id)
def test_the_figures_come_from_todays_hints(rules):
    assert hinted_game(rules, FIRST_DEAL)[1] == every_count()[rules_id(rules)].first_line, "run make measures"
