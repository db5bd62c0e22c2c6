"""Reserves, refills, base ranks, sets of foundations, redeals and grids, each in a small position.

What is expected follows from the rules as docs/games.md words them.
"""

import pytest

from qt_solitaire.rules.cards import codes, parse_face
from qt_solitaire.rules.deals import as_cards
from qt_solitaire.rules.engine import apply_all
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves, takes
from qt_solitaire.rules.moves import FOUNDATIONS, STOCK, parse_move
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.refusals import refusal
from tests.lines import dealt


def laid(game, columns="", **piles):
    """Columns are parted by commas, and `|` ends the face-down cards. The stock's next card comes first."""
    rules = GAMES[game]
    piles = {f"t{number}": cards for number, cards in enumerate(columns.split(","), 1)} | piles
    named = [piles.get(str(pile), "") for pile in rules.piles]
    cards = iter(as_cards(map(parse_face, " ".join(named).replace("|", " ").split())))
    contents = [tuple(next(cards) for _ in text.replace("|", " ").split()) for text in named]
    contents = [
        held[::-1] if pile == STOCK else held for pile, held in zip(rules.piles, contents, strict=True)
    ]
    hidden = [len(text.rpartition("|")[0].split()) for text in named[-rules.columns.count :]]
    return Position(rules, tuple(contents), tuple(hidden))


def after(position, moves):
    return apply_all(position, map(parse_move, moves.split()))


def legal(position, start=""):
    return " ".join(sorted(text for move in legal_moves(position) if (text := str(move)).startswith(start)))


def shown(piles):
    return ",".join(" ".join(codes(cards)) for cards in piles).rstrip(",")


def why_not(position, move):
    return refusal(position, parse_move(move))


def test_three_suits_are_half_spades():
    suits = [code[1] for code in codes(GAMES["spider-3"].faces)]
    assert [suits.count(suit) // 13 for suit in "CDHS"] == [2, 0, 2, 4]


def test_a_mixed_run_moves_in_black_widow_but_only_one_suit_leaves():
    position = after(laid("black-widow", "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S, 2H AS"), "t2>t1x2")
    assert len(position.columns[0]) == 13 and not any(position.foundations)


def test_a_reserve_gives_its_top_card_and_takes_none():
    position = laid("king-albert", "8S,6S," + "KC," * 7, v1="7H", v2="AD")
    assert legal(position, "v") == "v1>t1 v2>f1 v2>f2 v2>f3 v2>f4"
    assert why_not(position, "t2>v1") == why_not(position, "t2>v3") == "Cards cannot be put on the reserve"
    assert why_not(position, "v>t1") == "In this game the reserves are written v1–v7"


@pytest.mark.parametrize(("piles", "first"), [({"w": "4D 9H", "s": "5C"}, "9H"), ({"s": "5C 6C"}, "5C")])
def test_an_emptied_column_gets_the_wastes_top_card_or_else_the_stocks(piles, first):
    position = after(laid("congress", "7H,8S", **piles), "t1>t2")
    assert (codes(position.columns[0]), position.score) == ([first], 0)


@pytest.mark.parametrize(
    ("game", "allowed"), [("fortunes-favor", True), ("carpet", False), ("sultan", False)]
)
def test_with_stock_and_waste_gone_a_gap_takes_any_card_or_none(game, allowed):
    assert (why_not(laid(game, "7H"), "t1>t2") is None) == allowed


def test_with_a_base_rank_everything_wraps_and_a_gap_takes_the_rank_below_it():
    position = laid("agnes-bernauer", "KH,AS,JD,AC,QH", f1="QC KC")
    assert legal(position, "t1") == "t1>t2 t1>t4"
    assert legal(position, "t3") == "t3>t6 t3>t7"
    assert legal(position, "t4") == "t4>f1"
    assert legal(position, "t5") == "t5>f2 t5>f3 t5>f4"
    assert why_not(laid("penguin", "KH,QD", f1="AS"), "t2>t3").endswith("an empty column is the king")


def test_a_row_is_dealt_onto_the_reserves_as_far_as_the_stock_lasts():
    position = after(laid("bristol", v1="9S", v3="4H", s="2C 3C 4C 5C"), "d d")
    assert shown(position.reserves) == "9S 2C 5C,3C,4H 4C"


def test_one_card_or_the_whole_column_moves():
    position = laid("american-toad", "7H 6H 5H,8H,7H,6H", f1="AS")
    assert [why_not(position, move) is None for move in ("t1>t4", "t1>t3x2", "t1>t2x3")] == [
        True,
        False,
        True,
    ]


def test_the_eagles_reserve_plays_only_its_last_card():
    position = laid("eagle-wing", "7H,8H,2D,2C,4C,6C,8C,TC", f1="5S", v="6S 7S")
    assert legal(position, "v") == ""
    position = after(position, "t1>t2")
    assert (codes(position.columns[0]), legal(position, "v"), position.score) == (["7S"], "v>f1 v>t1", 0)


def test_any_free_card_starts_the_chain_in_all_in_a_row():
    position = laid("all-in-a-row", "KH,5D,AS")
    assert legal(position) == "t1>f1 t2>f1 t3>f1"
    assert legal(after(position, "t1>f1")) == "t3>f1"


def test_worm_hole_is_not_won_while_its_cell_is_full():
    position = after(laid("worm-hole", "2H 3D", f1="AS"), "t1>c1 t1>f1")
    assert not position.won
    assert (after(position, "c1>f1").won, after(position, "c1>f1").score) == (True, 20)


def test_the_stock_of_tuts_tomb_is_never_free():
    assert legal(laid("tuts-tomb", t28="6S", s="7H", w="7D")) == "d w+t28"


def test_reserves_pair_in_giza_and_must_be_cleared_at_ten_a_card():
    position = laid("giza", t28="6S", v2="KD 7H")
    assert legal(position) == "t28+v2" == str(parse_move("v2+t28"))
    assert not after(position, "t28+v2").won
    assert (after(position, "t28+v2 v2>f1").won, after(position, "t28+v2 v2>f1").score) == (True, 30)


def test_baroness_needs_its_stock_gone_and_deals_its_last_cards_to_the_left():
    assert not after(laid("baroness", "6S,7H", s="KH KS"), "t1+t2").won
    assert list(map(len, after(dealt(GAMES["baroness"], 1), "d " * 10).columns)) == [11, 11, 10, 10, 10]


def test_a_king_needs_an_ace_in_fourteen():
    assert legal(laid("fourteen", "KS,AH,7C,7D,6S")) == "t1+t2 t3+t4"


def test_a_drawn_card_is_parked_before_the_next_and_then_goes_only_up():
    position = laid("sir-tommy", "2H,3D", w="9S", s="4C", f1="AS")
    assert legal(position) == "t1>f1 w>t1 w>t2 w>t3 w>t4"
    assert legal(after(position, "w>t1")) == "d"


@pytest.mark.parametrize(
    ("number", "ranks"), [*enumerate(["A23456789TJQK", "2468TQA3579JK", "369Q258JA47TK", "48Q37J26TA59K"], 1)]
)
def test_calculation_counts_round_thirteen_to_the_king(number, ranks):
    cards = [rank + "CDHS"[place % 4] for place, rank in enumerate(ranks)]
    firsts = {"f1": "AC", "f2": "2C", "f3": "3C", "f4": "4C"}
    position = laid("calculation", f"{' '.join(cards[:0:-1])},{ranks[0]}D", **firsts)
    full = after(position, f"t1>f{number} " * 12)
    assert why_not(full, f"t2>f{number}") == "This foundation is complete"


def test_bisley_builds_down_from_any_king():
    position = laid("bisley", "QH KH,2C", f1="AC", f2="AD", f3="AH", f4="AS")
    assert legal(position) == "t1>f5 t1>f6 t1>f7 t1>f8 t2>f1"
    assert legal(after(position, "t1>f7"), "t1") == "t1>f7"


@pytest.mark.parametrize(
    ("game", "firsts", "lasts"),
    [
        ("grandfathers-clock", "TS,JH,QC,KD,2S,3H,4C,5D,6S,7H,8C,9D", "AS 2H 3C 4D 5S 6H 7C 8D 9S TH JC QD"),
        ("sultan", "KC,KC,KD,KD,KH,AH,KS,KS", "QC QC QD QD QH QH QS QS"),
        ("crescent", "AC,AD,AH,AS,KC,KD,KH,KS", "KC KD KH KS AC AD AH AS"),
    ],
)
def test_each_foundation_has_its_first_card_and_its_last(game, firsts, lasts):
    position = dealt(GAMES[game], 1)
    assert shown(position.foundations) == firsts
    for pile in FOUNDATIONS[: len(position.foundations)]:
        while fits := [face for face in range(52) if takes(position, pile, face)]:
            position = position.with_piles({pile: (*position.cards(pile), *fits)})
    assert codes(cards[-1] for cards in position.foundations) == lasts.split()


def test_a_rank_seeps_down_one_foundation_at_a_time():
    position = laid("osmosis", "2H,7S,9S,9C", f1="7H 9H")
    assert legal(position) == "t1>f1 t2>f2"
    assert legal(after(position, "t2>f2")) == "t1>f1 t3>f2"
    assert legal(laid("osmosis", "2S,9C,7C", f1="7H 9H 2H", f2="7S", f3="7D"), "t") == "t1>f2 t3>f4"


def test_athena_turns_up_every_other_card_and_moves_no_hidden_one():
    position = after(laid("athena", "2C 9S 8H|7S,8D,TH"), "t1>t2")
    assert (list(position.face_down_places(position.piles[-7])), position.score) == ([0], 5)
    assert after(position, "t1>t3x2").hidden[0] == 0
    assert why_not(laid("athena", "2C 9S 8H|7S,TH"), "t1>t2x3") == "A face-down card cannot move"


def test_cruel_gathers_from_the_free_cards_and_cuts_into_fours():
    position = after(laid("cruel", "2C 3C 4C,,5D 6D 7D 8D 9D,KS"), "r")
    assert (shown(position.columns), position.pass_number) == ("9D 2C 3C 4C,5D 6D 7D 8D,KS", 2)
    assert why_not(position, "r") == "A redeal would change nothing"


def test_a_reshuffle_is_frozen_and_follows_from_the_gathered_cards_and_the_pass():
    position = laid("la-belle-lucie", "2C 3C,,5D 6D 7D 8D,KS")
    assert shown(after(position, "r").columns) == "KS 3C 6D,2C 5D 8D,7D"
    assert shown(after(position._replace(pass_number=2), "r").columns) == "2C 7D 6D,KS 3C 5D,8D"
    assert after(laid("la-belle-lucie", "3C,2C,KS 5D 6D 7D 8D"), "r") == after(position, "r")
    assert why_not(after(position, "r r"), "r") == "There are no redeals left"


def test_grandfather_deals_a_zigzag_as_far_as_the_cards_last():
    position = after(laid("grandfather", "TC 9C 8C 7C 6C|5C 4C 3C 2C AC"), "r")
    assert shown(position.columns) == "AC,2C,3C,4C,5C TC,6C 9C,7C 8C"
    assert (position.hidden, position.score) == ((0, 0, 0, 0, 1, 1, 1), 0)
    whole = after(dealt(GAMES["grandfather"], 1), "r")
    assert ([*map(len, whole.columns)], whole.hidden) == ([1, 7, 9, 11, 10, 8, 6], (0, 2, 4, 6, 5, 3, 1))


def test_crescent_frees_its_buried_cards_three_times():
    position = laid("crescent", "2C 3D 4H,5S")
    assert shown(after(position, "r").columns) == "3D 4H 2C,5S"
    assert why_not(after(position, "r r r"), "r") == "There are no redeals left"


def test_a_card_crosses_between_foundations_for_no_score_unless_it_is_the_first():
    falling = "KC QC JC TC 9C 8C 7C 6C 5C 4C 3C"
    position = laid("crescent", "3C", f1="AC 2C", f5=falling)
    assert legal(position, "f") == "f1>f5 f5>f1"
    assert (legal(after(position, "f1>f5"), "f"), after(position, "f1>f5").score) == ("f5>f1", 0)


def test_the_pocket_waits_for_the_stock_and_gives_any_tail():
    columns = "4D 3S 2H AS,4H,3C," + "9C," * 5
    assert "c1" not in legal(laid("miss-milligan", columns, s="KD"))
    position = after(laid("miss-milligan", columns), "t1>c1x3")
    assert legal(position, "c1>t") == "c1>t1x3 c1>t2x3 c1>t3x2"
    assert "c1>f1" in legal(position) and ">c1" not in legal(position)


def test_equal_ranks_pair_where_they_touch():
    position = laid("monte-carlo", t1="7H", t7="7S", t5="9C", t6="9D", t10="9S", t3="7D")
    assert legal(position) == "d t1+t7 t3+t7 t5+t10"
    assert after(position, "t1+t7").score == 20


def test_the_grid_closes_up_and_the_stock_fills_its_end():
    position = after(laid("monte-carlo", t2="7H", t9="8S", s="2C 3C"), "d")
    assert (shown(position.columns), why_not(position, "d")) == ("7H,8S,2C,3C", "There is no gap to close")


def test_a_card_jumps_one_or_three_places_left_and_the_line_closes_up():
    position = laid("accordion", "5H,9H,2C,5S,2H")
    assert legal(position) == "t2>t1 t4>t1 t5>t2"
    position = after(position, "t4>t1")
    assert (shown(position.columns), shown(position.foundations), position.score) == ("5S,9H,2C,2H", "5H", 10)


def test_a_gap_takes_the_next_card_of_its_left_neighbour_or_a_two_at_the_left_end():
    position = laid("montana", "2H,3H,,KS", t14="4H", t40="2C")
    assert legal(position) == "r t14>t3 t1>t27 t40>t27"
    assert [after(position, moves).score for moves in ("t14>t3", "t1>t27")] == [40, 20]


def test_montanas_redeal_keeps_what_is_placed_and_leaves_a_gap_after_it():
    position = dealt(GAMES["montana"], 1)
    cards = sorted(card for held in position.columns for card in held)
    places = [*cards[:3], *cards[:2:-1], None, None, None, None]
    position = position._replace(contents=((), *(() if card is None else (card,) for card in places)))
    assert shown(position.columns[26:28]) == "2H,KD"
    redealt = after(position, "r")
    assert [slot for slot, held in enumerate(redealt.columns) if not held] == [3, 13, 27, 39]
    assert shown(redealt.columns[:8]) == "2C,3C,4C,,5S,2D,TC,8D"


def test_mod3_builds_by_threes_only_on_a_pile_that_starts_rightly():
    bottom = {f"t{number}": "KD" for number in range(25, 33)}
    position = laid("mod3", t1="2H", t2="3S", t9="5H", t10="6S", t17="8H", t18="AC", s="QC JC", **bottom)
    assert legal(position, "t9") == "t9>t1"
    assert legal(position, "t2>") == " ".join(f"t2>t{number}" for number in range(11, 17))
    assert (legal(position, "t10"), legal(position, "t17"), legal(position, "t18")) == ("", "", "t18>f1")
    assert after(position, "t9>t1 t17>t1 t18>f1").score == 40


def test_mod3s_bottom_row_refills_and_then_takes_any_card():
    position = after(laid("mod3", t9="9D", t25="AH", t26="AS", s="QC"), "t25>f1 t26>f1")
    assert shown(position.columns[24:]) == "QC"
    assert [why_not(position, move) is None for move in ("t9>t26", "t9>t25")] == [True, False]


def test_the_clocks_card_turns_up_the_pile_of_its_rank():
    position = laid("clock", t5="2C KD|", t13="9S|5H")
    assert legal(position) == "t13>f5"
    position = after(position, "t13>f5")
    assert (legal(position), position.score) == ("t5>f13", 10)
    assert legal(after(position, "t5>f13")) == "t13>f9"
