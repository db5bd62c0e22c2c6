"""Games to review."""

from random import Random

from qt_solitaire.play.hints import fair_hints
from qt_solitaire.play.seen import unseen_count
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.legality import legal_moves
from tests.lines import dealt

MOST_MOVES = 600


def by_hints(positions):
    return next(iter(fair_hints(positions[-1])), None)


def carelessly(seed, slips=0.1):
    """Follows the quick hints, but now and then makes any move."""
    chance = Random(seed)

    def player(positions):
        move = by_hints(positions)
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
    positions = [start]
    for move in moves:
        positions.append(apply(positions[-1], move))
    return positions


def with_unseen_shuffled(positions, chance):
    """The same game, but for where the cards lie that are still unseen at its end."""
    last = positions[-1]
    unseen = [card for pile in last.piles for card in last.cards(pile)[: unseen_count(last, pile)]]
    swapped = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    return [
        position._replace(
            contents=tuple(tuple(swapped.get(card, card) for card in cards) for cards in position.contents)
        )
        for position in positions
    ]
