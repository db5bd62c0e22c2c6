"""Games to review."""

from contextlib import contextmanager
from itertools import accumulate
from random import Random
from unittest.mock import patch

from qt_solitaire.coach.samples import unseen_cards
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.legality import legal_moves, stock_move
from qt_solitaire.solver import fair_planner, klondike_family
from tests.lines import dealt

MOST_MOVES = 600
SLIGHT = fair_planner.Effort(400, 3, 4, 2, 40, 300, 20_000)


@contextmanager
def with_slight_effort(effort=SLIGHT):
    with (
        patch.object(fair_planner, "effort_for", lambda rules: effort),
        patch.object(klondike_family, "effort_for", lambda *_: klondike_family.Effort(100, 4)),
    ):
        yield


def careless_game(rules, number, most=70):
    """Half of the moves turn the stock, while it can be turned. The others are any legal move."""
    chance = Random(number)

    def player(positions):
        turn, moves = stock_move(positions[-1]), legal_moves(positions[-1])
        if len(positions) > most or not moves:
            return None
        return turn if turn and chance.random() < 0.5 else chance.choice(moves)

    return played(rules, number, player)


def played_on(positions, moves, player):
    positions, moves = list(positions), list(moves)
    while len(moves) < MOST_MOVES and (move := player(positions)):
        positions.append(apply(positions[-1], move))
        moves.append(move)
    return positions, moves


def played(rules, number, player):
    return played_on([dealt(rules, number)], [], player)


def replayed(start, moves):
    return list(accumulate(moves, apply, initial=start))


def faults_in(findings):
    return [point for point in findings.turning_points if point.is_fault]


def with_unseen_shuffled(positions, chance):
    """The same game, but for where the cards lie that are still unseen at its end."""
    unseen = unseen_cards(positions[-1])
    swapped = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    return [
        position._replace(
            contents=tuple(tuple(swapped.get(card, card) for card in cards) for cards in position.contents)
        )
        for position in positions
    ]
