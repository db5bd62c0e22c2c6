import hashlib
from datetime import date, timedelta
from random import Random

import pytest

from qt_solitaire.exercises.challenges import LIST, TIERS, challenges_of
from qt_solitaire.exercises.goals import State
from qt_solitaire.play.game import Game
from qt_solitaire.rules.games import GAMES
from tests.exercises.solutions import solution_of
from tests.soak import scaled

DAYS = [date(2027, 1, 1) + timedelta(days) for days in range(371)]


@pytest.mark.parametrize("tier", TIERS)
def test_a_solution_reaches_the_goal_with_its_last_move(tier):
    for day in Random(tier).sample(DAYS, scaled(15, len(DAYS))):
        challenge = challenges_of(day)[tier]
        game = Game(*challenge.record(GAMES)._replace(moves=solution_of(challenge)))
        assert challenge.goal.progress(game).state is State.REACHED, challenge
        game.undo()
        assert challenge.goal.progress(game).state is State.OPEN, challenge


def test_every_date_has_five_different_games():
    for day in (*DAYS, date.min, date.max):
        challenges = challenges_of(day)
        assert [each.key for each in challenges] == [f"{day.isoformat()}:{tier}" for tier in TIERS]
        assert len({GAMES[each.game].name for each in challenges}) == 5


def test_no_goal_depends_on_the_clock():
    assert not any(GAMES[each.game].points.timed for day in DAYS for each in challenges_of(day))


def test_the_list_is_the_same_in_every_release():
    digest = hashlib.sha256("\n".join(LIST.read_text(encoding="ascii").splitlines()).encode()).hexdigest()
    assert digest == "85f1fafc558662e31e6210e5cd41d0a2c21dbda37a4144defd682297d98d12b1"
