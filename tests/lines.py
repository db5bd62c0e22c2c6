"""Ways to play through a deal, for the tests of hints, the solver and the coach."""

from collections import defaultdict
from itertools import chain

import pytest

from qt_solitaire.deals.measures import rules_id
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.engine import advance, apply
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves, stock_move
from qt_solitaire.rules.moves import DRAW, REDEAL, STOCK, Kind
from qt_solitaire.rules.position import opening

every_rules = pytest.mark.parametrize("rules", GAMES.every_scoring(), ids=rules_id)


def dealt(rules, number):
    return opening(rules, numbered_deal(rules, number))


def layout(position):
    """The position without its score, or a count of passes that limits nothing."""
    passes = position.pass_number if position.rules.passes else min(position.pass_number, 2)
    return position._replace(score=0, pass_number=passes)


def hinted_line(position):
    """Each position with its first hint, the last with None. Fails if a position repeats."""
    seen = set()
    while hints := fair_hints(position):
        assert layout(position) not in seen
        seen.add(layout(position))
        yield position, hints[0]
        position = apply(position, hints[0])
    yield position, None


def strayed(position, count, chance):
    """The positions along so many random moves, the first included."""
    positions = [position]
    while len(positions) <= count and (moves := legal_moves(positions[-1])):
        positions.append(apply(positions[-1], chance.choice(moves)))
    return positions


def wander(position, count, chance):
    return strayed(position, count, chance)[-1]


def standing(position):
    """Each of these falls with one kind of progress."""
    builds = position.rules.columns.builds
    misplaced = sum(
        not (builds and builds.allows(card, parent))
        for column, hidden in zip(position.columns, position.hidden, strict=True)
        for parent, card in zip(column[hidden:], column[hidden + 1 :], strict=False)
    )
    aside = len(position.stock) + len(position.waste) + len(position.reserve)
    off_the_table = sum(map(len, position.foundations))
    if position.rules.waste.builds:
        aside, off_the_table = 0, aside
    return sum(position.hidden), aside, misplaced, -off_the_table


def greedy_end(position):
    """Where a player ends who makes any progress at once, foundations first, and else turns the stock."""
    seen = set()
    while not position.won and layout(position) not in seen:
        seen.add(layout(position))
        moves = [move for move in legal_moves(position) if move not in (DRAW, REDEAL)]
        moves.sort(
            key=lambda move: (move.target.kind is not Kind.FOUNDATION, not position.cards(move.target))
        )
        now, turn = standing(position), stock_move(position)
        gains = (move for move in moves if standing(advance(position, move)) < now)
        fills = (move for move in moves if position.stock and len(position.cards(move.source)) > move.size)
        move = next(gains, turn) or next((move for move in fills if not position.cards(move.target)), None)
        if move:
            position = advance(position, move)
    return position


def with_unseen_cards_shuffled(position, chance):
    """Copies of a face swap identities too: which copy a card is tells where the others were dealt."""
    unseen = [
        position.cards(pile)[at]
        for pile in position.piles
        if pile != STOCK or position.pass_number == 1
        for at in position.face_down_places(pile)
    ]
    shuffled = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    copies = defaultdict(list)
    for card in chain(*position.contents):
        copies[FACE[card]].append(card)
    renamed = {}
    for cards in copies.values():
        renamed |= zip(cards, chance.sample(cards, len(cards)), strict=True)
    contents = (tuple(renamed[shuffled.get(card, card)] for card in cards) for cards in position.contents)
    return position._replace(contents=tuple(contents))
