import json

from qt_solitaire.deals.difficulty import rules_id
from qt_solitaire.rules.games import ALL_RULES
from resources.generators.difficulty import FILE, FIRST_DEAL, hinted_game
from tests.lines import every_rules

FIGURES = json.loads(FILE.read_text(encoding="utf-8"))


def test_every_game_is_measured_on_enough_deals():
    assert list(FIGURES) == [rules_id(rules) for rules in ALL_RULES], "run make difficulty"
    assert all(0 <= game["won"] <= game["played"] >= 200 for game in FIGURES.values())


@every_rules
def test_the_figures_come_from_todays_hints(rules):
    assert hinted_game(rules, FIRST_DEAL)[1] == FIGURES[rules_id(rules)]["first_line"], "run make difficulty"
