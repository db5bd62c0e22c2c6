import random
from collections import deque
from itertools import accumulate, chain, islice

import pytest

from qt_solitaire.deals.measures import rules_id
from qt_solitaire.play.auto_complete import finishing_moves, has_auto_complete, redeal_costs
from qt_solitaire.play.safe_cards import safe_move
from qt_solitaire.play.seen import stock_is_unseen
from qt_solitaire.rules.engine import apply, apply_all
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves, stock_move
from qt_solitaire.rules.moves import DRAW, REDEAL, STOCK, Kind
from qt_solitaire.rules.position import opening
from tests.lines import dealt, layout
from tests.play.endings import small_endings
from tests.play.games import INVENTED, one_of_each
from tests.samples import position_of, winning_record
from tests.soak import scaled

OTHERS_UP = "KC KD KS"
ALL_BUT_HEARTS_UP = "KC KD KS KC KD KS"


def finishes(position):
    moves = finishing_moves(position)
    if moves is None:
        return False
    assert not (any(position.hidden) and position.rules.has_choices)
    if position.rules.foundations.builds:
        assert all(move in (DRAW, REDEAL) or move.target.kind is Kind.FOUNDATION for move in moves)
    assert apply_all(position, moves).won
    return True


def greedy_dry_run_wins(position):
    seen = set()
    while not position.won:
        ups = [move for move in legal_moves(position) if move.target.kind is Kind.FOUNDATION]
        move = ups[0] if ups else stock_move(position)
        if not move or layout(position) in seen:
            return False
        seen.add(layout(position))
        position = apply(position, move)
    return True


def kind_of_finish(rules):
    return rules.builds_suits_up, has_auto_complete(rules), rules.waste.gives, rules.decks


@pytest.mark.parametrize(
    "rules", one_of_each(kind_of_finish, lambda rules: rules.scoring == "standard"), ids=rules_id
)
def test_it_really_wins_and_is_offered_whenever_a_plain_dry_run_wins(rules):
    record, offered = winning_record(rules.game), 0
    positions = [*accumulate(record.moves, apply, initial=opening(rules, record.deal))]
    for position in positions[-2 : -100 : scaled(-12, -5)]:
        if finishes(position):
            offered += 1
        elif has_auto_complete(rules):
            waits = any(position.hidden) or (stock_is_unseen(position) and not rules.builds_suits_up)
            assert waits or rules.stock_fills or rules.redeal or not greedy_dry_run_wins(position)
    assert bool(offered) == has_auto_complete(rules)


def test_it_really_wins_under_invented_rules():
    chance, games = random.Random(8), [rules for rules in INVENTED if rules.builds_suits_up]
    assert sum(finishes(ending) for rules in games for ending in islice(small_endings(rules, chance), 5)) > 10


def test_only_the_clearing_games_have_none():
    for rules in GAMES.values():
        assert has_auto_complete(rules) == (
            rules.cards_to_win == rules.card_count and not rules.foundations.takes_pairs
        )


def test_a_game_without_choices_is_played_out_whether_or_not_it_wins():
    starts = [dealt(GAMES["clock"], number) for number in range(1, 4)]
    ends = [apply_all(start, finishing_moves(start)) for start in starts]
    assert not all(end.won for end in ends)
    assert not any(legal_moves(end) or finishing_moves(end) for end in ends)


def test_a_long_dry_run_stays_within_the_limit_of_recursion():
    rules = GAMES.read({"based_on": "double-klondike", "name": "Long", "stock": {"draw": 1}})
    start = dealt(rules, 1)
    position = start._replace(contents=((),) * len(start.contents), hidden=(0,) * 9)
    assert finishing_moves(position.with_piles({STOCK: tuple(chain(*start.contents))})) is None


def test_it_spends_no_redeal_of_the_columns():
    assert finishes(position_of("la-belle-lucie", ["KH QH"], foundations=f"JH {OTHERS_UP}"))
    assert not finishes(position_of("la-belle-lucie", ["QH KH"], foundations=f"JH {OTHERS_UP}"))


def test_where_gaps_are_refilled_it_waits_for_the_last_card_of_the_stock():
    assert finishes(position_of("carpet", ["QH"], waste="KH", foundations=f"JH {OTHERS_UP}"))
    assert not finishes(position_of("carpet", ["QH"], stock="KH", foundations=f"JH {OTHERS_UP}"))


def test_a_face_down_reserve_gives_nothing():
    position = position_of("eagle-wing", ["KH"], reserve="QH JH", foundations=f"TH {OTHERS_UP}")
    assert not finishes(position)
    assert safe_move(position) is None


def test_the_last_runs_are_joined_once_nothing_is_left_to_see():
    runs, up = ["KH QH JH TH 9H 8H 4H 3H", "7H 6H 5H", "2H AH"], "KC KD KS"
    assert finishes(position_of("spiderette", runs, foundations=up))
    assert not finishes(position_of("spiderette", [*runs[:2], "2H"], stock="AH", foundations=up))
    assert not finishes(position_of("spiderette", [*runs[:2], "2H|AH"], foundations=up))


def test_cells_and_the_reserve_are_played_too():
    assert finishes(position_of("freecell", ["KH JH"], cells="QH", foundations=f"TH {OTHERS_UP}"))
    assert finishes(position_of("canfield", ["KH"], reserve="QH JH", foundations=f"TH {OTHERS_UP}"))
    assert not finishes(position_of("canfield", ["KH JH QH"], foundations=f"TH {OTHERS_UP}"))


def test_it_is_not_offered_with_a_card_face_down_or_once_won():
    assert finishes(position_of("klondike-1", ["KH QH"], foundations=f"JH {OTHERS_UP}"))
    assert not finishes(position_of("klondike-1", ["KH|QH"], foundations=f"JH {OTHERS_UP}"))
    assert not finishes(winning_record("klondike-1").final_position())


@pytest.mark.parametrize(
    ("game", "scoring", "pass_number", "offered"),
    [
        ("klondike-1", "standard", 1, True),
        ("klondike-1", "vegas", 1, False),
        ("klondike-3", "standard", 2, True),
        ("klondike-3", "standard", 3, True),
        ("klondike-3", "vegas", 2, True),
        ("klondike-3", "vegas", 3, False),
    ],
)
def test_any_redeal_that_the_rules_allow_may_fetch_a_card_from_the_waste(game, scoring, pass_number, offered):
    position = position_of(
        game, [], waste="KH TH 9H QH", stock="JH", foundations=f"8H {OTHERS_UP}", scoring=scoring
    )
    assert finishes(position._replace(pass_number=pass_number)) == offered


@pytest.mark.parametrize("game", ["inquisitor", "gypsy"])
def test_the_twin_that_covers_a_needed_card_goes_first(game):
    position = position_of(
        game, ["KH QH", "KH JH QH"], foundations=f"JH TH {ALL_BUT_HEARTS_UP}", pass_number=3
    )
    assert not greedy_dry_run_wins(position)
    assert finishes(position)


@pytest.mark.parametrize("game", ["inquisitor", "gypsy"])
def test_it_is_not_offered_when_both_twins_cover_the_needed_card(game):
    assert not finishes(position_of(game, ["JH QH QH", "KH KH"], foundations=f"JH TH {ALL_BUT_HEARTS_UP}"))


def fewest_redeals(start):
    """By trying every order. A column's card goes up at once, which with one deck never hurts."""
    waiting, seen = deque([start]), set()
    while waiting:
        position = waiting.popleft()
        if position.won:
            return position.pass_number - start.pass_number
        if layout(position) not in seen:
            seen.add(layout(position))
            ups = [move for move in legal_moves(position) if move.target.kind is Kind.FOUNDATION]
            at_once = [move for move in ups if move.source.kind is Kind.COLUMN][:1]
            for move in at_once or filter(None, [*ups[:1], stock_move(position)]):
                (waiting.append if move == REDEAL else waiting.appendleft)(apply(position, move))
    return None


@pytest.mark.parametrize("game", ["klondike-1", "klondike-3"])
def test_it_takes_the_fewest_redeals(game):
    chance, needed = random.Random(9), []
    cards = [rank + suit for rank in "9TJQK" for suit in "HS"]
    for _ in range(scaled(25, 400)):
        chance.shuffle(cards)
        drawn = chance.randrange(len(cards))
        waste, stock = " ".join(cards[:drawn]), " ".join(cards[drawn:])
        position = position_of(game, [], waste=waste, stock=stock, foundations="8H 8S KC KD")
        moves = finishing_moves(position)
        needed.append(fewest_redeals(position))
        assert (moves and moves.count(REDEAL)) == needed[-1], position
    assert len(set(needed)) > 2


def test_only_redeals_past_the_free_ones_have_a_cost():
    position = position_of("klondike-3", ["KH"], foundations=f"QH {OTHERS_UP}", pass_number=2)
    assert redeal_costs(position, [REDEAL, DRAW, REDEAL, DRAW, REDEAL]) == [-20, -20]
