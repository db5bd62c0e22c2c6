"""A player follows a line hint by hint, so it has to be short and sensible."""

import statistics

import pytest

from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.engine import advance, apply_all
from qt_solitaire.rules.games import rules_for
from qt_solitaire.rules.refusals import refusal
from qt_solitaire.solver import Verdict, solve
from tests.samples import SOLVED_RULES, position_of, winning_record
from tests.solver.positions import dealt, rules_id


def wins(rules, count, **options):
    for number in range(1, count + 1):
        position = dealt(rules, number)
        if line := solve(position, node_limit=5000, **options).line:
            yield position, line


def looks(position):
    piles = (*position.columns, *position.foundations, position.stock, position.waste)
    return tuple(tuple(FACE[card] for card in pile) for pile in piles), position.hidden, position.redeals_left


def still_wins(position, moves):
    for move in moves:
        if refusal(position, move):
            return False
        position = advance(position, move)
    return position.won


@pytest.mark.parametrize("rules", SOLVED_RULES, ids=rules_id)
def test_a_line_repeats_no_position_and_can_spare_no_move(rules):
    found = list(wins(rules, 20))
    assert found
    for position, line in found:
        seen = {looks(position)}
        for index, move in enumerate(line):
            assert not still_wins(position, line[index + 1 :])
            position = advance(position, move)
            seen.add(looks(position))
        assert position.won
        assert len(seen) == len(line) + 1


def test_the_median_line_at_draw_three_has_at_most_130_actions():
    rules = rules_for("klondike-3")
    short = statistics.median(len(line) for _, line in wins(rules, 150))
    raw = statistics.median(len(line) for _, line in wins(rules, 150, shorten=False))
    assert short <= 130 < raw


def test_a_won_position_needs_no_move():
    answer = solve(winning_record("inquisitor").final_position())
    assert (answer.verdict, answer.line) == (Verdict.WINNABLE, ())


def test_an_easy_ending_is_played_straight():
    position = position_of("klondike-3", ["KS QH", "KH QS"], foundations="KC KD JH JS")
    line = solve(position).line
    assert len(line) == 4
    assert apply_all(position, line).won
