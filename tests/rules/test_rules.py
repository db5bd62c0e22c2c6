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
        ("klondike-1", ["2S"], "t1>c1", "no cell 1"),
        ("klondike-1", ["6S", "7S"], "t1+t2", "do not leave in pairs"),
        ("freecell", ["2S"], "d", "no stock"),
        ("freecell", ["2S"], "f1>t1", "do not come back"),
        ("freecell", ["3H 2S"], "t1>c1x2", "one card at a time"),
        ("freecell", ["3S 2S", "4H"], "t1>t2x2", "alternating colours"),
        ("bakers-dozen", ["KS"], "t1>t2", "stays empty"),
        ("bakers-dozen", ["3S 2S", "4H"], "t1>t2x2", "Only the last card"),
        ("canfield", ["2S"], "t1>f2", "starts a foundation is the ace"),
        ("spider-1", ["AS"], "t1>f2", "leaves by itself"),
        ("pyramid", ["6S", "7S"], "t1+t2", "when the cards on it are gone"),
        ("pyramid", ["", "6S", "8S"], "t2+t3", "add to 13"),
        ("pyramid", ["QS"], "t1>f1", "Only a king leaves alone"),
        ("black-hole", ["3S"], "t1>f1", "one rank higher or lower"),
        ("aces-up", ["AS", "KS"], "t1>f1", "a higher one of its suit"),
        ("aces-up", ["4S", "5S"], "t1>t2", "Nothing is built"),
    ],
)
def test_a_refusal_says_why(game, columns, move, reason):
    assert reason in refusal(position_of(game, columns, foundations="AH"), parse_move(move))


@pytest.mark.parametrize(
    ("game", "columns", "cells", "move", "reason"),
    [
        (
            "freecell",
            ["9S 8H 7S 6H 5S", "TH", *["KC"] * 5],
            "2C 3C 4C",
            "t1>t2x5",
            "Only 4 cards can move with 1 free cell and 1 empty column",
        ),
        (
            "freecell",
            ["9S 8H 7S", *["KC"] * 6],
            "2C 3C 4C",
            "t1>t8x3",
            "Only 2 cards can move with 1 free cell and 0 other empty columns",
        ),
        (
            "seahaven-towers",
            ["9S 8S", "TS"],
            "2C 3C 4C 5C",
            "t1>t2x2",
            "Only 1 card can move with 0 free cells",
        ),
        (
            "beleaguered-castle",
            ["9S 8S 7S", "TS", *["KC"] * 5],
            "",
            "t1>t2x3",
            "Only 2 cards can move with 1 empty column",
        ),
        ("freecell", ["9S"], "2C", "t1>c1", "A cell holds one card"),
        ("freecell", ["9S"], "2C", "c1>c2", "Only a card from a column can go to a cell"),
    ],
)
def test_a_refusal_counts_the_room(game, columns, cells, move, reason):
    assert refusal(position_of(game, columns, cells=cells), parse_move(move)) == reason


@pytest.mark.parametrize(("cards", "allowed"), [(7, False), (6, True)])
def test_an_empty_column_stops_a_row_only_while_it_could_be_filled(cards, allowed):
    position = position_of("spiderette", [" ".join(f"{rank}S" for rank in "2468TQA"[:cards])], stock="KH")
    assert (refusal(position, DRAW) is None) == allowed


@pytest.mark.parametrize(("game", "allowed"), [("golf", False), ("tripeaks", True)])
def test_king_and_ace_are_neighbours_in_some_games(game, allowed):
    assert (refusal(position_of(game, ["KS"], waste="AH"), parse_move("t1>w")) is None) == allowed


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
