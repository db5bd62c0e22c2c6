import random
from itertools import islice

import pytest

from qt_solitaire.deals.measures import rules_id
from qt_solitaire.play.safe_cards import safe_move
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import Kind, parse_move
from qt_solitaire.rules.safety import has_safe_cards, safe_heights
from qt_solitaire.solver import Verdict, solve
from tests.lines import dealt, hinted_line, wander
from tests.play.endings import can_be_won, small_endings
from tests.play.games import INVENTED, one_of_each
from tests.samples import position_of
from tests.soak import scaled

TRAPS = {
    1941: (
        "t1>c1 t1>t5x2 t1>f1 t8>c2 t3>c3 t3>c4 c2>t7 t3>c2 t3>f1 t3>f2 t4>f1 t3>t7 t3>f3 t8>f3 t5>f1 t8>t3 "
        "c3>t8 t7>t3x2 t7>c3 t7>f3 t7>t6 t7>t3 t2>t7 t2>f4 t5>t2 t5>t3 t5>t1 t5>t6 t5>f2 t1>f2 t7>f2 t1>f3 "
        "t7>f1 t3>f1 t8>f1 t6>t1 t5>t1 t7>t5 t8>t5 t6>t5x2 t8>t7 t8>f4 c4>t8 t1>t5x2 t6>c4 t6>t8 t6>f2 "
        "t1>f2 t7>t1 t6>t7 t6>f4 t5>f4 t2>f4 t5>f3 t2>f3 t5>f4 t2>f2 t3>f4 t5>f3 t1>f4 t3>f3 t5>f2 t1>f3 "
        "t3>f4 c3>f3 t3>t2 t4>t1 t4>f3 t4>f1 t4>f2 t5>f1 t2>f1 t4>f2 t5>f4 t2>f2 t2>f4 t2>f1 t1>f3 t7>f4 "
        "t8>f2 c4>f1 t4>f2 t8>f3 c1>f1 c2>f4 "
    ),
    98714: (
        "t7>f1 t5>f1 t1>c1 t1>c2 t1>t8 t3>t8 t4>c3 t3>c4 t3>t2 t1>t2 t1>t4 t1>f2 t7>f2 c3>t1 t3>t4 t3>f3 "
        "t6>t3 t1>t8x2 t5>t1 t3>t8x2 t3>c3 c2>t3 t1>c2 c1>t1 t5>c1 t5>t1 t5>t3 t5>f2 t6>t3 c2>t5 t6>t5 "
        "t6>c2 t6>t3 c4>t3 t6>t8 t4>t5x3 c1>t8 t8>t3x6 t8>t1x3 t8>t6 c3>t8 t4>c1 t4>f4 t2>f4 t2>f1 t4>t8x2 "
        "t2>t4 t8>f2 t2>c3 t2>f3 t3>f3 t3>f1 t4>f3 t8>f3 t4>f2 c2>t2 t8>f2 t7>f2 t7>f2 t7>t6 t7>f4 t2>f4 "
        "t2>f1 t3>f4 t3>f1 c1>f1 t2>t5 t2>f3 t3>f3 t2>f3 t8>t3 c3>f2 t8>c1 t8>f4 t3>f4 t3>f1 t5>f4 t1>f3 "
        "t3>f4 t5>f1 t1>f1 t3>f2 t5>f3 t8>f4 t1>f4 t3>f3 t5>f1 t6>f2 t1>f1 t3>f2 t5>f3 t6>f4 t1>f3 t3>f4 "
        "t5>f2 c1>f1 "
    ),
}
"""A win of each of two deals that are said to be lost by sending up every card that can go."""


@pytest.mark.parametrize(
    ("game", "card", "foundations", "safe"),
    [
        ("klondike-1", "AH", "", True),
        ("klondike-1", "2H", "AH", True),
        ("klondike-1", "5H", "4H 4C 4S 3D", True),
        ("klondike-1", "5H", "4H 4C 2S 4D", False),
        ("klondike-1", "5H", "4H 4C 4S AD", False),  # A black four may come back to hold a red three.
        ("klondike-1", "5H", "3H 4C 4S 4D", False),
        ("inquisitor", "5H", "4H 4H", True),
        ("inquisitor", "5H", "4H 3H", False),
        ("inquisitor", "2H", "AH", False),
        ("freecell", "5H", "4H 4C 4S", False),
        ("freecell", "5H", "4H 3C 3S 2D", True),
        ("bakers-game", "5H", "4H", True),
        ("forty-thieves", "5H", "4H 3H", False),
        ("yukon", "2H", "AH", False),  # A black ace may need it, to carry away what lies on that ace.
        ("yukon", "5H", "4H 4C 4S", True),
        ("russian", "5H", "4H", True),
        ("canfield", "AH", "AC", False),  # A black king may be built on it.
        ("canfield", "2H", "AH AC AS", True),
        ("black-hole", "2H", "AS", False),
        ("pyramid", "KH", "", False),
        ("lady-jane", "3H", "2H 2H", False),
        ("lady-jane", "3H", "2H 2H AC AC AD AD AS AS", True),
    ],
)
def test_a_card_goes_up_only_if_nothing_could_need_it(game, card, foundations, safe):
    assert bool(safe_move(position_of(game, [card], foundations=foundations))) == safe


@pytest.mark.parametrize(
    ("game", "pass_number", "safe"),
    [
        ("klondike-1", 1, True),
        ("klondike-3", 1, False),
        ("quizzie", 2, False),
        ("quizzie", 3, True),
        ("forty-thieves", 1, True),
    ],
)
def test_the_waste_plays_only_where_no_draw_would_regroup(game, pass_number, safe):
    assert bool(safe_move(position_of(game, [], waste="AH", pass_number=pass_number))) == safe


def test_cells_and_the_reserve_play_but_not_a_waste_drawn_in_threes():
    assert str(safe_move(position_of("freecell", [], cells="9C AH"))) == "c2>f1"
    assert str(safe_move(position_of("canfield", [], reserve="2H", foundations="AH AC AS"))) == "v>f1"
    assert not safe_move(position_of("canfield", [], waste="2H", foundations="AH AC AS"))


def test_a_card_that_the_player_took_back_stays_down():
    position = position_of("freecell", ["AH"])
    assert not safe_move(position, kept_down=position.columns[0])


SOLVED = scaled([GAMES["klondike-1"], GAMES["freecell"]], [*filter(has_safe_cards, GAMES.every_scoring())])


@pytest.mark.parametrize("rules", SOLVED, ids=rules_id)
def test_a_safe_move_never_loses_a_game_that_the_solver_wins(rules):
    chance, checked = random.Random(4), 0
    for number in range(1, 100):
        for position, _ in islice(
            hinted_line(wander(dealt(rules, number), 5, chance)), 0, scaled(40, None), 5
        ):
            move = safe_move(position)
            if move and solve(position, node_limit=20_000, shorten=False).verdict is Verdict.WINNABLE:
                after = solve(apply(position, move), node_limit=20_000, shorten=False)
                assert after.verdict is not Verdict.UNWINNABLE
                checked += 1
        if checked > 4:
            break
    assert checked


def checked_endings(rules, count):
    """How many endings that a plain search wins had a safe move. Fails if one of those moves loses."""
    checked = 0
    for position in islice(small_endings(rules, random.Random(6)), count):
        move = safe_move(position)
        # Where cards come back from the foundations, a lost ending has too many positions to list.
        if move and can_be_won(position, limit=scaled(150, 1500)):
            assert can_be_won(apply(position, move), limit=5000) is not False, position
            checked += 1
    return checked


def test_a_safe_move_never_loses_an_ending_that_a_plain_search_wins():
    games = one_of_each(lambda rules: (safe_heights(rules), rules.decks), has_safe_cards)
    assert sum(checked_endings(rules, scaled(25, 60)) for rules in games) > 50


def test_nor_does_it_under_invented_rules():
    assert sum(checked_endings(rules, scaled(10, 40)) for rules in filter(has_safe_cards, INVENTED)) > 30


@pytest.mark.parametrize("game", scaled(["freecell"], ["freecell", "yukon", "canfield", "forty-thieves"]))
def test_those_endings_are_tight_enough_for_another_card_to_lose_them(game):
    assert any(
        can_be_won(apply(position, move)) is False and can_be_won(position)
        for position in islice(small_endings(GAMES[game], random.Random(6)), 2000)
        for move in legal_moves(position)
        if move.target.kind is Kind.FOUNDATION
    )


@pytest.mark.parametrize("number", TRAPS)
def test_freecell_deals_that_punish_haste_are_won_with_every_safe_card_sent_up(number):
    position, held_back = dealt(GAMES["freecell"], number), 0
    for move in map(parse_move, TRAPS[number].split()):
        ups = [up for up in legal_moves(position) if up.target.kind is Kind.FOUNDATION]
        held_back += bool(ups) and move not in ups and not safe_move(position)
        assert not safe_move(position) or move == safe_move(position)
        position = apply(position, move)
    assert position.won
    assert held_back
