"""A player follows a line hint by hint, so it has to be short and sensible."""

import math
import statistics
from itertools import islice

from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.engine import advance, apply_all
from qt_solitaire.rules.games import rules_for
from qt_solitaire.rules.moves import COLUMNS, WASTE
from qt_solitaire.rules.refusals import refusal
from qt_solitaire.solver import Verdict, solve
from tests.lines import dealt, hinted_line
from tests.samples import position_of, winning_record
from tests.soak import scaled
from tests.solver.positions import each_part


def wins(rules, count, **options):
    for number in range(1, count + 1):
        position = dealt(rules, number)
        if line := solve(position, node_limit=20_000, **options).line:
            yield position, line


def looks(position):
    piles = position.contents
    return tuple(tuple(FACE[card] for card in pile) for pile in piles), position.hidden, position.redeals_left


def wins_with(position, moves, score):
    for move in moves:
        if refusal(position, move):
            return False
        position = advance(position, move)
    return position.won and position.score >= score


@each_part
def test_a_line_repeats_no_position_and_can_spare_no_move(rules):
    found = list(islice(wins(rules, 200), scaled(1, 3)))
    assert found
    for position, line in found:
        seen, score = {looks(position)}, apply_all(position, line).score
        for index, move in enumerate(line):
            assert not wins_with(position, line[index + 1 :], score)
            position = advance(position, move)
            seen.add(looks(position))
        assert position.won
        assert len(seen) == len(line) + 1


def test_the_median_line_at_draw_three_has_at_most_130_actions():
    rules = rules_for("klondike-3")
    short = statistics.median(len(line) for _, line in wins(rules, scaled(50, 150)))
    raw = statistics.median(len(line) for _, line in wins(rules, scaled(50, 150), shorten=False))
    assert short <= 130 < raw


def test_at_draw_one_a_line_scores_about_as_well_as_the_quick_hints():
    deals = [dealt(rules_for("klondike-1"), number) for number in range(1, scaled(13, 41))]
    ends = [(position, [*hinted_line(position)][-1][0]) for position in deals]
    losses = [
        end.score - apply_all(position, solve(position, math.inf).line).score
        for position, end in ends
        if end.won
    ]
    assert sum(loss > 25 for loss in losses) < len(losses) / 10


def test_the_mean_line_of_freecell_has_at_most_95_moves():
    deals = [dealt(rules_for("freecell"), number) for number in range(1, 41)]
    assert statistics.mean(len(solve(position, math.inf).line) for position in deals) <= 95


def test_a_position_that_no_deal_leads_to_is_solved_too():
    start = dealt(rules_for("quizzie"), 1)
    waste = tuple(card for column in start.columns[5:] for card in column)
    position = start.with_piles({WASTE: waste, **dict.fromkeys(COLUMNS[5:10], ())})
    assert solve(position, math.inf).verdict is Verdict.WINNABLE
    assert solve(start._replace(hidden=(0, *[1] * 9)), math.inf).verdict is Verdict.WINNABLE


def test_a_won_position_needs_no_move():
    answer = solve(winning_record("inquisitor").final_position())
    assert (answer.verdict, answer.line) == (Verdict.WINNABLE, ())


def test_an_easy_ending_is_played_straight():
    position = position_of("klondike-3", ["KS QH", "KH QS"], foundations="KC KD JH JS")
    line = solve(position).line
    assert len(line) == 4
    assert apply_all(position, line).won
