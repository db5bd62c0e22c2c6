from dataclasses import replace

import pytest

from qt_solitaire.deals.difficulty import LEVELS, Trial, difficulty, level
from qt_solitaire.rules.games import rules_for


@pytest.mark.parametrize(
    ("won", "expected"),
    [
        *((won, "Very easy") for won in (1000, 915)),
        *((won, "Easy") for won in (905, 670)),
        *((won, "Medium") for won in (660, 500, 340)),
        *((won, "Hard") for won in (330, 95)),
        *((won, "Very hard") for won in (85, 0)),
    ],
)
def test_levels_beside_a_yardstick_that_is_won_half_the_time(won, expected):
    assert LEVELS[level(Trial(1000, won), Trial(200, 100))] == expected


def test_the_levels_move_with_the_yardstick():
    assert [LEVELS[level(Trial(100, 50), Trial(100, won))] for won in (20, 80)] == ["Easy", "Hard"]


def test_the_yardstick_is_medium():
    assert LEVELS[difficulty(rules_for("inquisitor")).level] == "Medium"


def test_a_game_that_was_not_measured_has_no_difficulty():
    assert difficulty(replace(rules_for("yukon"), game="unmeasured")) is None
