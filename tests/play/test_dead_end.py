import random
from itertools import islice

import pytest

from qt_solitaire.deals.measures import rules_id
from qt_solitaire.play.dead_end import is_stuck
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.play.planner_choice import planner_for
from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import legal_moves
from tests.lines import dealt, greedy_end, layout, standing, wander
from tests.play.endings import small_endings
from tests.play.games import INVENTED, RELATIVES, one_of_each
from tests.rules.altering import replace
from tests.samples import position_of, winning_record
from tests.soak import scaled


def arrangement(position):
    """With no row left to deal, the order of columns and cells does not count."""
    table = (position.columns, position.cells, position.foundations)
    piles = (tuple(sorted(bytes(FACE[card] for card in cards) for cards in group)) for group in table)
    return *piles, position.stock, position.waste, layout(position).pass_number


def progress_within(position, most):
    """By trying every legal move of the real engine. None if there are more positions than that."""
    start, seen, queue = standing(position), {arrangement(position)}, [position]
    for current in queue:
        for move in legal_moves(current):
            after = advance(current, move)
            if standing(after) < start:
                return True
            if arrangement(after) not in seen:
                seen.add(arrangement(after))
                queue.append(after)
        if len(seen) > most:
            return None
    return False


def within_reach(rules):
    """Double Klondike's nine columns leave more idle moves than a plain search can list, so it gets four."""
    if rules.game != "double-klondike":
        return rules
    return replace(rules, columns=replace(rules.columns, dealt=(10, 11, 12, 12), face_down=(9, 10, 11, 11)))


PLAYED = one_of_each(
    lambda rules: (planner_for(rules), rules.foundations.takes_runs, rules.cells.gives),
    among=lambda rules: not (rules.grid or rules.redeal or rules.stock_fills),
)
"""Grids and redeals have their own test, as `standing` ignores them. Games with refills are seldom lost."""


@pytest.mark.parametrize("rules", [*map(within_reach, PLAYED), *RELATIVES], ids=rules_id)
def test_the_notice_is_never_false_and_catches_every_small_dead_end(rules):
    chance, stuck = random.Random(3), 0
    for number in range(1, 40):
        end = greedy_end(wander(dealt(rules, number), 6, chance))
        if is_stuck(end):
            assert progress_within(end, 5000) is False, number
            assert not fair_hints(end)
            stuck += 1
        elif not end.won and rules.reserve.count < 2:  # `standing` counts only a lone reserve.
            assert progress_within(end, 12) is not False, number
        if stuck == scaled(1, 4 // rules.decks**2):
            break
    assert stuck or rules.game in ("thumb-and-pouch", "american-toad")  # They are seldom stuck.


def test_the_notice_is_never_false_in_endings_of_invented_rules():
    chance, stuck = random.Random(7), 0
    for rules in (rules for rules in INVENTED if rules.builds_suits_up):
        for position in islice(small_endings(rules, chance), 25):
            seen = position._replace(pass_number=min(2, rules.passes or 2))
            if is_stuck(seen):
                assert not progress_within(seen, 200), seen
                stuck += 1
    assert stuck > 20


def test_a_dead_end_is_proved_even_with_too_many_idle_moves_to_list():
    runs = ["KS QS JS TS 9S 8S 7S", "KH QH JH TH 9H 8H", "KD QD JD TD 9D", "KC QC JC TC", "KS QS JS", "KH QH"]
    position = position_of("lady-jane", [*runs, "KD", "AC 3C", "AD 3D", "AH 3H"])
    assert progress_within(position, 300) is None
    assert is_stuck(position)


FULL_CELLS = "KC KD KH KS"
TALL = ["2C QC", "2D QD", "2H QH", "2S QS", "3C 4C"]
KINGS = ["KS", "KS", "KS", "KS", "KH", "KH", "KH", "KH"]


@pytest.mark.parametrize(
    ("position", "stuck"),
    [
        (position_of("klondike-1", ["2C|8S 7H", "3C|8C"], waste="5D"), True),
        (position_of("klondike-1", ["2C|8S"], stock="5D", pass_number=2), True),
        (position_of("klondike-1", ["KD|8S 7H", "QD|8C"], foundations="7S"), False),
        (position_of("klondike-1", ["KD|8S 7H", "QD|8C"], foundations="6S"), True),
        (position_of("klondike-1", ["KD|5D", "QD|8C"], foundations="7H 6S"), False),
        (position_of("klondike-1", ["KD|5D", "QD|8C"], foundations="7H 5S"), True),
        (position_of("klondike-3", ["2C|8S"], waste="2D 3D 7D 4D"), False),
        (position_of("klondike-3", ["2C|8S"], waste="2D 7D 3D 4D"), True),
        (position_of("klondike-3", ["2C|8S"], waste="2D 3D 7D 4D", pass_number=3, scoring="vegas"), True),
        (position_of("klondike-3", ["2C|8S"], waste="2D 7D", pass_number=3, scoring="vegas"), False),
        (position_of("freecell", ["3H 8S 7H", "3D 8C", "3S 4S", *TALL], cells=FULL_CELLS), True),
        (position_of("freecell", ["3H 8S 7H", "9H 8C", "3S 9D", *TALL], cells=FULL_CELLS), False),
        (position_of("bakers-game", ["3H 8S 7S", "3D 8C", "3S 4S", *TALL], cells=FULL_CELLS), True),
        (position_of("bakers-game", ["3H 8S 7S", "3D 8C", "3S 4S", *TALL], cells="KC KD KH"), False),
        (position_of("spider-2", ["2H|8S 7H", "2H|8H", *KINGS]), True),
        (position_of("spider-2", ["2H|8S 7H", "2H|8H", *KINGS[1:]]), False),
        (position_of("spider-2", ["2H|8S 7H", "2H|8H", "2S|9H", *KINGS[1:]]), False),
        (position_of("yukon", ["2C|8S 7H 2D", "3C|8C"]), True),
        (position_of("yukon", ["2C|9S 7H 2D", "3C|8C"]), False),
        (position_of("bakers-dozen", ["KD 6S", "QD 8C"], foundations="7H"), False),
        (position_of("bakers-dozen", ["KD 6S", "QD 8C"], foundations="6H"), True),
        (position_of("double-klondike", ["2C|8S"], waste="2D 7D 3D"), False),
        (position_of("double-klondike", ["2C|8S"], waste="2D 7C 3D"), True),
        (position_of("canfield", ["5C", "5S", "9C", "9S"], foundations="AH", waste="3D 3H 4D 6D"), False),
        (position_of("canfield", ["5C", "5S", "9C", "9S"], foundations="AH", waste="3D 4D 3H 6D"), True),
        (position_of("pyramid", ["9H"], waste="2C 4D 2S", pass_number=2), False),
        (position_of("pyramid", ["9H"], waste="2C 4D 2S", pass_number=3), True),
        (position_of("pyramid", ["9H"], waste="2C JD 3S", pass_number=2), False),
        (position_of("pyramid", ["9H"], waste="2C 3S JD", pass_number=2), True),
        (position_of("golf", ["KH"], waste="AS"), True),
        (position_of("tripeaks", ["KH"], waste="AS"), False),
        (position_of("aces-up", ["AH", "KS"]), True),
        (position_of("aces-up", ["AH", "2H KS"]), False),
    ],
)
def test_splits_cards_taken_back_and_later_passes_all_count(position, stuck):
    assert is_stuck(position) == stuck
    assert progress_within(position, 300) is (not stuck)


LOCKED = ["2C KC", "2D KD"]
SWINGING_TWO = ["2C", *["KD"] * 12, "", *["KH"] * 38]


@pytest.mark.parametrize(
    ("position", "stuck"),
    [
        (position_of("la-belle-lucie", LOCKED, pass_number=2), False),
        (position_of("la-belle-lucie", LOCKED, pass_number=3), True),
        (position_of("cruel", ["2D 3D 2C KC", "9H 5H 9S"], foundations="AC AD"), True),
        (position_of("cruel", ["2D 3D 5C", "9H 2C KC"], foundations="AC AD"), False),
        (position_of("crescent", ["5C 6C", "7C"], foundations="AC AD AH AS", pass_number=3), False),
        (position_of("bisley", ["5C 6C", "7C"], foundations="AC AD AH AS"), True),
        (position_of("montana", SWINGING_TWO[:16], pass_number=2), False),
        (position_of("montana", SWINGING_TWO[:16], pass_number=3), True),
        (position_of("montana", [*SWINGING_TWO[:14], "", "3C"], pass_number=3), False),
        (position_of("mod3", ["2C 5C", "2C", *[""] * 22, *["KD"] * 8]), True),
        (position_of("mod3", ["2C 5C", "2C", *[""] * 22, "8C KD"]), False),
        (position_of("monte-carlo", ["2C", "", "2D"]), False),
        (position_of("monte-carlo", ["2C", "9H", "2D", "9S"]), True),
        (position_of("clock", ["2C|"]), True),
        (position_of("fourteen", ["7D 7C", "9H"]), True),
        (position_of("worm-hole", ["2C 9H"], foundations="AS"), False),
        (position_of("worm-hole", ["2C 9H"], foundations="AS", cells="7D"), True),
    ],
)
def test_a_redeal_that_is_left_counts_and_a_card_that_only_swings_does_not(position, stuck):
    assert is_stuck(position) == stuck


@pytest.mark.parametrize("game", ["klondike-1", "double-klondike"])
def test_a_dead_end_is_not_given_away_while_the_stock_is_unseen(game):
    position = position_of(game, ["2C|8S"], stock="5D")
    assert progress_within(position, 300) is False
    assert not is_stuck(position)


def test_a_won_game_is_not_stuck():
    assert not is_stuck(winning_record("klondike-1").final_position())
