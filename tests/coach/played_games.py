"""Games to review."""

from itertools import accumulate
from random import Random

from qt_solitaire.cli.autoplay import first_hint
from qt_solitaire.coach.findings import Cause
from qt_solitaire.coach.samples import unseen_cards
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.legality import legal_moves
from tests.lines import dealt

MOST_MOVES = 600


def carelessly(seed, slips=0.1):
    """Follows the quick hints, but now and then makes any move."""
    chance = Random(seed)

    def player(positions):
        move = first_hint(positions)
        return chance.choice(legal_moves(positions[-1])) if move and chance.random() < slips else move

    return player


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


def mistakes_in(findings):
    return [point for point in findings.turning_points if point.cause is Cause.MISTAKE]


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
