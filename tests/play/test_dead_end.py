import random

import pytest

from qt_solitaire.play.dead_end import is_stuck
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import builds_on, legal_moves
from tests.lines import dealt, every_rules, hinted_line, layout, wander
from tests.samples import position_of, winning_record


def standing(position):
    """Each of these falls with one kind of progress."""
    misplaced = sum(
        not builds_on(position.rules, card, parent)
        for column, hidden in zip(position.columns, position.hidden, strict=True)
        for parent, card in zip(column[hidden:], column[hidden + 1 :], strict=False)
    )
    talon = len(position.stock) + len(position.waste)
    return sum(position.hidden), talon, misplaced, -sum(map(len, position.foundations))


def progress_within(position, most):
    """By trying every legal move of the real engine."""
    start, seen, queue = standing(position), {layout(position)}, [position]
    for current in queue:
        for move in legal_moves(current):
            after = layout(advance(current, move))
            if standing(after) < start:
                return True
            if after not in seen and len(seen) < most:
                seen.add(after)
                queue.append(after)
    return False


@every_rules
def test_no_run_of_legal_moves_gets_on_from_a_stuck_position(rules):
    chance, checked = random.Random(3), 0
    for number in range(1, 60):
        end, _ = [*hinted_line(wander(dealt(rules, number), 400, chance))][-1]
        if is_stuck(end):
            assert not progress_within(end, 300), number
            checked += 1
            if checked == 3:
                return
    pytest.fail("too few games got stuck")


@pytest.mark.parametrize(
    ("position", "stuck"),
    [
        (position_of("klondike-1", ["2C|8S 7H", "3C|8C"], waste="5D"), True),
        (position_of("klondike-1", ["2C|8S"], stock="5D"), False),
        (position_of("klondike-1", ["2C|8S"], stock="5D", pass_number=2), True),
        (position_of("klondike-1", ["KD|8S 7H", "QD|8C"], foundations="7S"), False),
        (position_of("klondike-1", ["KD|8S 7H", "QD|8C"], foundations="6S"), True),
        (position_of("klondike-1", ["KD|5D", "QD|8C"], foundations="7H 6S"), False),
        (position_of("klondike-1", ["KD|5D", "QD|8C"], foundations="7H 5S"), True),
        (position_of("klondike-3", ["2C|8S"], waste="2D 3D 7D 4D"), False),
        (position_of("klondike-3", ["2C|8S"], waste="2D 7D 3D 4D"), True),
        (position_of("klondike-3", ["2C|8S"], waste="2D 3D 7D 4D", pass_number=3, scoring="vegas"), True),
    ],
)
def test_splits_cards_taken_back_and_later_passes_all_count(position, stuck):
    assert is_stuck(position) == stuck
    assert progress_within(position, 300) != stuck or position.pass_number == 1


def test_a_won_game_is_not_stuck():
    assert not is_stuck(winning_record("klondike-1").final_position())
