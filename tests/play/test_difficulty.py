import json

import pytest

from qt_solitaire.deals.difficulty import difficulty, rules_id
from qt_solitaire.rules.games import GAMES
from resources.generators.difficulty import FILE, FIRST_DEAL, hinted_game
from tests.play.games import RELATIVES, one_of_each, planner_and_weights

FIGURES = json.loads(FILE.read_text(encoding="utf-8"))


def test_the_figures_are_of_shipped_games_and_enough_deals():
    assert set(FIGURES) <= set(map(rules_id, GAMES.every_scoring()))
    assert all(0 <= game["won"] <= game["played"] >= 200 for game in FIGURES.values())


def test_a_game_needs_no_figures():
    assert difficulty(RELATIVES[0]) is None


MEASURED = one_of_each(planner_and_weights, among=lambda rules: rules_id(rules) in FIGURES)


@pytest.mark.parametrize("rules", MEASURED, ids=rules_id)
def test_the_figures_come_from_todays_hints(rules):
    assert hinted_game(rules, FIRST_DEAL)[1] == FIGURES[rules_id(rules)]["first_line"], "run make difficulty"
