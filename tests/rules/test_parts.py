"""Each part against its definition, written out here by other means."""

from itertools import product

import pytest

from qt_solitaire.rules.cards import card_code, parse_face
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import FOUNDATIONS, parse_move
from qt_solitaire.rules.parts.build import Match, Step
from qt_solitaire.rules.parts.suits import Suits
from qt_solitaire.rules.position import opening
from qt_solitaire.rules.refusals import refusal
from qt_solitaire.rules.safety import safe_heights
from tests.samples import position_of

RANKS = "A23456789TJQK"
ON_A_HEART = {"alternate": "CS", "same": "H", "same-colour": "DH", "other": "CDS", "any": "CDHS"}
ON_A_CLUB = {"alternate": "DH", "same": "C", "same-colour": "CS", "other": "DHS", "any": "CDHS"}


def game(base="klondike-1", **keys):
    return GAMES.read({"based_on": base, **keys})


def refused(rules, move, columns, **piles):
    """`rules` must have the piles of Klondike, or of FreeCell if `cells` is given."""
    like = "freecell" if "cells" in piles else "klondike-1"
    return refusal(position_of(like, columns, **piles)._replace(rules=rules), parse_move(move))


@pytest.mark.parametrize(("step", "suits", "wraps"), list(product(Step, Suits, (False, True))))
def test_a_build_takes_just_the_cards_that_its_words_say(step, suits, wraps):
    columns = game(columns={"build": str(step), "suits": str(suits), "wraps": wraps}).columns
    ring = RANKS + "A" * wraps
    for rank, (suit, partners) in product(RANKS, (("H", ON_A_HEART), ("C", ON_A_CLUB))):
        lower = [other for other in RANKS if other + rank in ring]
        higher = [other for other in RANKS if rank + other in ring]
        ranks = {"down": lower, "up": higher, "either": lower + higher}[step]
        wanted, parent = {a + b for a in ranks for b in partners[suits]}, parse_face(rank + suit)
        assert {card_code(card) for card in range(52) if columns.allows(card, parent)} == wanted
        assert {card_code(card) for card in range(52, 104) if columns.builds.allows(card, parent)} == wanted


def test_no_two_builds_share_a_sentence_or_a_refusal():
    builds = [Match(step, suits) for step in Step for suits in Suits]
    assert (
        len({build.sentences()[0] for build in builds}) == len({b.refusal() for b in builds}) == len(builds)
    )


@pytest.mark.parametrize(
    ("move", "suits", "group", "why_not"),
    [
        ("one", "any", "8S 7S", "Only the last card of a pile can move"),
        ("run", "same-colour", "8S 7C", None),
        ("run", "same-colour", "8S 7H", "A group moves only if it is in sequence and in one colour"),
        ("run", "other", "8H 7D", None),
        ("run", "other", "8H 7H", "A group moves only if it is in sequence and in differing suits"),
        ("suit-run", "same-colour", "8C 7C", None),
        ("suit-run", "same-colour", "8S 7C", "A group moves only if it is in sequence and of one suit"),
        ("suit-run", "alternate", "8H 7H", "Only the last card of a pile can move"),
        ("load", "same", "8S 2H", None),
    ],
)
def test_what_moves_together(move, suits, group, why_not):
    assert refused(game(columns={"move": move, "suits": suits}), "t1>t2x2", [group, "9S"]) == why_not


def test_a_run_that_builds_both_ways_may_turn_round():
    assert refused(game(columns={"build": "either"}), "t1>t2x3", ["8H 7S 8D", "9S"]) is None


@pytest.mark.parametrize(("gap", "cards"), [("any", "KS QS"), ("king", "KS"), ("nothing", "")])
def test_what_a_gap_takes(gap, cards):
    rules = game(columns={"gap": gap})
    assert [card for card in ("KS", "QS") if not refused(rules, "t1>t2", [card])] == cards.split()


def test_no_move_takes_a_column_past_its_limit():
    rules = game(columns={"cards": [3] * 7, "limit": 3, "gap": "any"})
    too_long = "No move may make a column longer than 3 cards"
    assert refused(rules, "t1>t2", ["8H", "2C 9S"]) is None
    assert refused(rules, "t1>t2", ["8H", "2C 3C 9S"]) == too_long
    assert refused(rules, "t1>t2x2", ["8H 7S", "9S"]) is None
    assert refused(rules, "t1>t2x2", ["8H 7S", "2C 9S"]) == too_long
    assert refused(rules, "t1>t2x4", ["8H 7S 6H 5S"]) == too_long


def test_room_counts_gaps_only_where_they_take_any_card():
    columns, cells = ["8H 7S 6H", "9S", "2C", "2D", "2H", "2S", "3C"], "KC KD KH"
    assert refused(GAMES["freecell"], "t1>t2x3", columns, cells=cells) is None
    for gap in ("king", "nothing"):
        why_not = refused(game("freecell", columns={"gap": gap}), "t1>t2x3", columns, cells=cells)
        assert why_not == "Only 2 cards can move with 1 free cell"


def test_a_cell_takes_from_a_column_the_waste_or_the_reserve():
    rules = game(cells={"count": 2, "filled": 1}, reserve={"cards": 3}, foundations={"aces_dealt": True})
    position = opening(rules, numbered_deal(rules, 1))
    position = position.with_piles({parse_move("w>c2").source: position.stock[:1]})
    sources = {str(move.source)[0] for move in legal_moves(position) if str(move.target) == "c2"}
    assert sources == {"t", "w", "v"}
    assert "no card from the stock, a foundation or another cell" in refusal(position, parse_move("f1>c2"))


def test_columns_are_alike_unless_they_overlap_or_rows_are_still_to_come():
    def kinds(name, stock_left=True):
        return "".join(piles[0].kind for piles in GAMES[name].alike(stock_left))

    assert [kinds("freecell"), kinds("pyramid"), kinds("gypsy"), kinds("gypsy", False)] == [
        "cft",
        "",
        "f",
        "ft",
    ]


@pytest.mark.parametrize(
    ("name", "heights"),
    [
        ("klondike-1", (5, 4, 6, 5)),
        ("inquisitor", (0, 0, 6, 0)),
        ("lady-jane", (5, 5, 6, 5)),
        ("whitehead", (0, 5, 6, 0)),
        ("indian", (5, 5, 6, 5)),
        ("yukon", (6, 0, 6, 6)),
        ("fortress", (0, 0, 6, 0)),
        ("alaska", (0, 0, 8, 0)),
    ],
)
def test_the_heights_from_which_the_seven_of_hearts_is_safe(name, heights):
    assert safe_heights(GAMES[name])[parse_face("7H")] == heights


@pytest.mark.parametrize(
    "rules",
    [
        GAMES["spider-1"],
        GAMES["golf"],
        game(stock={"draw": "row-if-full"}),
        game(columns={"move": "load"}),
        game(columns={"move": "load"}, stock={"draw": "row"}, foundations={"cards_return": False}),
    ],
)
def test_safe_cards_are_off_where_their_argument_fails(rules):
    assert safe_heights(rules) is None


def test_foundations_keep_the_rank_of_the_deal_when_their_only_card_comes_back():
    rules = GAMES.read({"name": "Back", "based_on": "canfield", "foundations": {"cards_return": True}})
    before = position_of("canfield", ["6H", "AD"]).with_piles({FOUNDATIONS[0]: (parse_face("5S"),)})
    down = apply(before._replace(rules=rules), parse_move("f1>t1"))
    ups = [str(move) for move in legal_moves(down) if move.target.kind == "f"]
    assert (any(down.foundations), down.base_rank, ups) == (False, 5, [f"t1>f{n}" for n in range(1, 5)])
