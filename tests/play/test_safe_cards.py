import random

import pytest

from qt_solitaire.play.safe_cards import safe_move
from qt_solitaire.rules.engine import apply
from qt_solitaire.solver import Verdict, solve
from tests.lines import dealt, every_rules, hinted_line, wander
from tests.samples import position_of


@pytest.mark.parametrize(
    ("game", "card", "foundations", "safe"),
    [
        ("klondike-1", "AH", "", True),
        ("klondike-1", "2H", "AH", True),
        ("klondike-1", "5H", "4H 4C 4S 3D", True),
        ("klondike-1", "5H", "4H 4C 2S 4D", False),
        ("klondike-1", "5H", "4H 4C 4S AD", False),  # A black four may come back to hold a red three.
        ("klondike-1", "5H", "3H 4C 4S 4D", False),
        ("inquisitor", "5H", "4H 4H", True),
        ("inquisitor", "5H", "4H 3H", False),
        ("inquisitor", "2H", "AH", False),
        ("lady-jane", "3H", "2H 2H", False),
        ("lady-jane", "3H", "2H 2H AC AC AD AD AS AS", True),
    ],
)
def test_a_card_goes_up_only_if_nothing_could_need_it(game, card, foundations, safe):
    assert bool(safe_move(position_of(game, [card], foundations=foundations))) == safe


@pytest.mark.parametrize(
    ("game", "pass_number", "safe"),
    [("klondike-1", 1, True), ("klondike-3", 1, False), ("quizzie", 2, False), ("quizzie", 3, True)],
)
def test_the_waste_plays_only_where_no_draw_would_regroup(game, pass_number, safe):
    assert bool(safe_move(position_of(game, [], waste="AH", pass_number=pass_number))) == safe


@every_rules
def test_a_safe_move_never_loses_a_winnable_game(rules):
    chance, checked = random.Random(4), 0
    for number in range(1, 25):
        for position, _ in [*hinted_line(wander(dealt(rules, number), 5, chance))][::9]:
            move = safe_move(position)
            if move and solve(position, node_limit=20_000, shorten=False).verdict is Verdict.WINNABLE:
                after = solve(apply(position, move), node_limit=20_000, shorten=False)
                assert after.verdict is not Verdict.UNWINNABLE
                checked += 1
        if checked > 8:
            break
    assert checked
