import random
from collections import Counter
from itertools import chain

import pytest

from qt_solitaire.coach.samples import sample, unseen_cards
from qt_solitaire.play.seen import seen_faces
from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.games import rules_for
from qt_solitaire.rules.moves import DRAW, WASTE, parse_move
from qt_solitaire.solver import Cancel, fair_planner
from tests.lines import dealt, every_rules, strayed, with_unseen_cards_shuffled
from tests.samples import position_of


@every_rules
def test_a_sample_agrees_with_all_that_was_seen_and_with_nothing_else(rules):
    chance = random.Random(1)
    position = strayed(dealt(rules, chance.randrange(1, 1000)), 12, chance)[-1]
    layout = sample(position, 3)
    assert all(seen_faces(layout, pile) == seen_faces(position, pile) for pile in position.piles)
    assert sorted(chain(*layout.contents)) == sorted(chain(*sample(position, 4).contents))
    assert Counter(FACE[card] for card in unseen_cards(layout)) == Counter(
        FACE[card] for card in unseen_cards(position)
    )
    assert sample(with_unseen_cards_shuffled(position, chance), 3) == layout


def test_samples_put_each_card_in_a_place_about_equally_often():
    position = dealt(rules_for("klondike-3"), 1)
    next_cards = Counter(sample(position, number).stock[-1] for number in range(1800))
    assert len(next_cards) == 45
    assert 20 < min(next_cards.values()) <= max(next_cards.values()) < 65


def test_rollouts_win_as_often_as_the_cards_allow():
    """The five is under the eight. So the nine must be drawn before the four, as in half of all orders."""
    wanted = position_of("golf", ["5C 8C"], stock="9D 4D KS KH", waste="QS")
    rest = tuple(card for card in range(52) if card not in set(chain(*wanted.contents)))
    outcomes = fair_planner.roll_out(
        wanted.with_piles({WASTE: rest + wanted.waste}), DRAW, range(600), Cancel()
    )
    assert outcomes.count(1) / 600 == pytest.approx(0.5, abs=0.04)


def test_the_kernel_refuses_to_roll_out_an_illegal_move():
    with pytest.raises(ValueError, match="not legal"):
        fair_planner.roll_out(dealt(rules_for("golf"), 1), parse_move("t1>t2x9"), range(2), Cancel())
