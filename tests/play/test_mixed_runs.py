import pytest

from qt_solitaire.play.click import click_move, why_nowhere
from qt_solitaire.play.mixed_runs import (
    moves_in_reach,
    sizes_in_reach,
    steps_of,
    why_not_lifted,
    why_not_moved,
)
from qt_solitaire.rules.engine import apply_all
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import COLUMNS, FOUNDATIONS, Move
from tests.samples import position_of

ALTERNATING = ["9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H", "AS"]


def with_gaps(run, gaps, game="spider-2"):
    full = GAMES[game].columns.count - 2 - gaps
    return position_of(game, [f"2S|{run}", "TH", *["KH"] * full])


@pytest.mark.parametrize("game", ["spider-2", "simple-simon", "lady-jane"])
@pytest.mark.parametrize("gaps", range(5))
def test_each_empty_column_doubles_the_parts_that_can_be_carried(game, gaps):
    for parts in range(2, 10):
        position = with_gaps(" ".join(ALTERNATING[:parts]), gaps, game)
        move = Move(COLUMNS[0], COLUMNS[1], parts)
        assert (parts in sizes_in_reach(position, move.source)) == (parts <= 2**gaps)
        if parts > 2**gaps:
            needed = next(more for more in range(5) if parts <= 2**more)
            assert f"takes {needed} empty column" in why_not_lifted(position, move.source, parts)
            assert why_not_moved(position, move) == why_not_lifted(position, move.source, parts)
            continue
        steps = steps_of(position, move)
        after = apply_all(position, steps)
        assert after.cards(move.target) == position.cards(move.target) + position.moved_cards(move)
        assert after.columns[2:] == position.columns[2:]
        assert len(steps) == 2 * parts - 1 or parts > gaps + 1
        assert (COLUMNS[9] in {way.target for way in moves_in_reach(position, move.source, parts)}) == (
            parts <= 2 ** (gaps - 1)
        )


def test_only_cards_in_order_are_a_run_and_only_where_suits_part_it():
    assert sizes_in_reach(with_gaps("9S 7H 6H 5S", 4), COLUMNS[0]) == range(1, 4)
    assert sizes_in_reach(position_of("spider-2", ["7S|6H 5S"]), COLUMNS[0]) == range(1, 3)
    assert sizes_in_reach(position_of("bakers-dozen", ["6H 5S"]), COLUMNS[0]) == range(1, 2)


def test_a_mixed_run_that_stays_is_given_a_true_reason():
    position = with_gaps("5S 4H", 1)
    assert click_move(position, COLUMNS[0], 2) is None
    assert "takes 1 more empty column" in why_nowhere(position, COLUMNS[0], 2)
    assert "empty" not in why_not_moved(position, Move(COLUMNS[0], COLUMNS[1], 2))
    assert why_not_moved(position, Move(COLUMNS[0], FOUNDATIONS[0], 2))


def test_a_limit_on_columns_refuses_the_whole_run():
    rules = GAMES.read({"based_on": "simple-simon", "name": "Short", "columns": {"limit": 8}})
    position = position_of("simple-simon", ["9S 8H", "2C 3C 4C 5C 6C 7C TH"])._replace(rules=rules)
    assert "longer than 8" in why_not_moved(position, Move(COLUMNS[0], COLUMNS[1], 2))
