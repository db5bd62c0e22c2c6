"""The specialist for Forty Thieves. `solve` replays each line that it finds."""

import math
from dataclasses import replace

import pytest

from qt_solitaire.rules.engine import apply_all
from qt_solitaire.rules.games import rules_for
from qt_solitaire.rules.parts import Empty, Lifts, built_foundations
from qt_solitaire.solver import Verdict, solve
from tests.lines import dealt
from tests.solver.positions import winning_ways

RULES = rules_for("forty-thieves")


def verdicts(positions, nodes):
    return [solve(position, math.inf, shorten=False, node_limit=nodes).verdict for position in positions]


def test_forty_thieves_is_often_won_in_few_nodes():
    deals = [dealt(RULES, number) for number in range(900_001, 900_041)]
    assert verdicts(deals, 60_000).count(Verdict.WINNABLE) >= 10


def test_forty_thieves_is_won_from_any_point_of_a_win():
    assert set(verdicts(winning_ways(RULES)[0][::5], 2_000_000)) == {Verdict.WINNABLE}


@pytest.mark.parametrize(
    "changes",
    [
        {"columns": replace(RULES.columns, lifts=Lifts.TOP)},
        {"columns": replace(RULES.columns, empty_takes=Empty.KING)},
        {"columns": replace(RULES.columns, dealt=(4,) * 11)},
        {"columns": replace(RULES.columns, dealt=(3,) * 10)},
        {"columns": replace(RULES.columns, face_down=(1,) * 10)},
        {"foundations": built_foundations(8, come_back=True)},
    ],
    ids=["no runs", "kings only", "more columns", "longer stock", "face down", "cards come back"],
)
def test_a_game_that_is_nearly_forty_thieves_gets_no_illegal_line(changes):
    for number in range(900_001, 900_009):
        position = dealt(replace(RULES, **changes), number)
        verdict, line, _ = solve(position, math.inf, shorten=False, node_limit=30_000)
        assert apply_all(position, line).won == (verdict is Verdict.WINNABLE)
