import pytest

from qt_solitaire.rules.engine import apply, apply_all
from qt_solitaire.rules.moves import DRAW, REDEAL, parse_move
from qt_solitaire.rules.refusals import refusal
from tests.samples import position_of


@pytest.mark.parametrize(
    ("game", "columns", "move", "reason"),
    [
        ("klondike-1", ["QH"], "t1>t2", "Only a king can start an empty column"),
        ("klondike-1", ["QH", "KD"], "t1>t2", "alternating colours"),
        ("klondike-1", ["AS", "KD"], "t2>t1", "alternating colours"),
        ("klondike-1", ["5S|QH", "6D"], "t1>t2x2", "face-down"),
        ("klondike-1", ["2H AS"], "t1>f1x2", "one card at a time"),
        ("klondike-1", ["2S"], "t1>f2", "Only an ace"),
        ("klondike-1", ["2S"], "t1>f1", "builds up in one suit"),
        ("klondike-1", [], "f1>f2", "one foundation to another"),
        ("klondike-1", ["2S"], "t1>t8", "no column 8"),
        ("klondike-1", ["2S"], "t1>w", "stock or the waste"),
        ("inquisitor", ["QH", "KD"], "t1>t2", "in one suit"),
        ("lady-jane", ["QH JS", "KD"], "t1>t2x2", "of one suit"),
    ],
)
def test_a_refusal_says_why(game, columns, move, reason):
    assert reason in refusal(position_of(game, columns, foundations="AH"), parse_move(move))


def redeal_costs(position):
    costs = []
    while len(costs) < 5 and not refusal(position, REDEAL):
        after = apply(position, REDEAL)
        costs.append(after.score - position.score)
        position = apply(after, DRAW)
    return costs


@pytest.mark.parametrize(
    ("game", "scoring", "costs"),
    [
        ("klondike-1", "standard", [-100] * 5),
        ("klondike-3", "standard", [0, 0, -20, -20, -20]),
        ("klondike-1", "vegas", []),
        ("klondike-3", "vegas", [0, 0]),
        ("inquisitor", "standard", [0, 0]),
        ("quizzie", "standard", [0, 0]),
        ("lady-jane", "standard", [0]),
    ],
)
def test_redeals_are_counted_and_charged(game, scoring, costs):
    assert redeal_costs(position_of(game, [], waste="5S", scoring=scoring)._replace(score=900)) == costs


def test_quizzie_draws_fewer_in_each_pass():
    position = position_of("quizzie", [], stock="2S 3S 4S")
    sizes = []
    for turns in ([DRAW], [REDEAL, DRAW], [DRAW, REDEAL, DRAW]):
        position = apply_all(position, turns)
        sizes.append(len(position.waste))
    assert sizes == [3, 2, 1]


@pytest.mark.parametrize(("scoring", "score"), [("standard", 0), ("vegas", -5)])
def test_only_standard_scoring_has_a_floor(scoring, score):
    position = position_of("klondike-1", ["2S"], foundations="AH", scoring=scoring)
    assert apply(position, parse_move("f1>t1")).score == score
