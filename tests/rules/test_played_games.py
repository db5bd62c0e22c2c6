import pytest

from qt_solitaire.cli.replay import describe
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.games import GAMES
from tests.samples import sample_lines


@pytest.mark.parametrize(
    "case",
    sample_lines("played") + sample_lines("games-played"),
    ids=lambda case: f"{case['game']}-{case['id']}",
)
def test_a_played_game_ends_as_expected(case):
    answer = describe(parse_record(case, GAMES))
    for key, expected in case["expect"].items():
        assert (sorted(answer[key]) == sorted(expected)) if key == "legal" else (answer[key] == expected), key
