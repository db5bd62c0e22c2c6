"""What each reason for a mistake claims, put to the rules on the true cards."""

import re
from functools import reduce

from qt_solitaire.play.seen import seen_cards
from qt_solitaire.rules.cards import DECK_SIZE, FACE, RANK, SUIT, card_name
from qt_solitaire.rules.engine import apply, play
from qt_solitaire.rules.events import ClosedUp, DealtRow, Drew, TurnedUp
from qt_solitaire.rules.legality import legal_moves, movable_size, stock_move, takes
from qt_solitaire.rules.moves import DRAW, REDEAL, STOCK, WASTE, Kind
from tests.lines import standing

FACES = {card_name(face): face for face in range(DECK_SIZE)}
CLAIMS = {}


class Case:
    def __init__(self, before, move, better):
        self.before, self.move, self.better = before, move, better
        self.after, self.otherwise = apply(before, move), reduce(apply, better, before)
        self.rules = before.rules
        self.moved = [] if move in (DRAW, REDEAL) else faces(before.moved_cards(move))


def check(sentence, case):
    """Returns the text that the sentence was made from."""
    for text, claim in CLAIMS.items():
        if match := re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>\\w+ of \\w+|\\d+)", text), sentence):
            named = {name: FACES[word] for name, word in match.groupdict().items() if word in FACES}
            numbers = {name: int(word) for name, word in match.groupdict().items() if word not in FACES}
            assert set(named.values()) <= set(faces(seen_cards(case.before))), sentence
            assert claim(case, **named, **numbers), sentence
            return text
    raise AssertionError(f"nothing checks: {sentence}")


def claim(*texts):
    return lambda function: CLAIMS.update(dict.fromkeys(texts, function))


def faces(cards):
    return [FACE[card] for card in cards]


def piles(position, kind=Kind.COLUMN):
    return position.rules.piles_of[kind]


def tops(position, among):
    return faces(position.cards(pile)[-1] for pile in among if movable_size(position, pile))


def face_up(position, pile):
    return faces(position.cards(pile)[position.face_down(pile) :])


def places(position, card, kind=Kind.COLUMN):
    return [pile for pile in piles(position, kind) if takes(position, pile, card)]


def can_play(position, card):
    moves = (move for move in legal_moves(position) if move not in (DRAW, REDEAL))
    return any(card in faces(position.moved_cards(move))[: 1 + move.is_pair] for move in moves)


def turned(position, move):
    events = play(position, move)[1]
    return [event.pile for event in events if isinstance(event, TurnedUp) and event.pile.kind is Kind.COLUMN]


def reachable(position, goes_by=legal_moves, most=3000):
    """All positions, or as many as a test can afford."""
    met, queue = {position.contents}, [position]
    for position in queue:
        yield position
        for after in (apply(position, move) for move in goes_by(position)):
            if after.contents not in met and len(met) < most:
                met.add(after.contents)
                queue.append(after)


@claim("This covers the {parent}, the only free card that the {card} can go on")
def _(case, parent, card):
    on_cards = [pile for pile in places(case.before, card) if case.before.cards(pile)]
    return on_cards == [case.move.target] and tops(case.before, on_cards) == [parent]


@claim("This fills the last empty column")
def _(case):
    return (
        not case.before.cards(case.move.target) and all(case.after.columns) and () in case.otherwise.columns
    )


@claim("This fills the last empty column, and no other column takes the {card}")
def _(case, card):
    return places(case.before, card) == [case.move.target] and all(case.after.columns)


@claim("This fills the pocket")
def _(case):
    return (
        case.rules.cells.is_pocket and case.before.cells == case.otherwise.cells == ((),) != case.after.cells
    )


@claim("This fills the last free cell")
def _(case):
    return (
        not case.rules.cells.is_pocket
        and case.before.cells.count(()) == 1
        and all(case.after.cells)
        and () in case.otherwise.cells
    )


@claim("This leaves fewer free cells than the better move does")
def _(case):
    return sum(map(len, case.after.cells)) > sum(map(len, case.otherwise.cells))


@claim("This takes away the {parent}, which the {card} could go on")
def _(case, parent, card):
    after = case.after
    down = [pile for pile in after.piles if pile.kind is not Kind.FOUNDATION]
    return (
        (case.moved, case.move.target.kind) == ([parent], Kind.FOUNDATION)
        and case.rules.columns.builds.allows(card, parent)
        and any(card in faces(after.cards(pile)) for pile in down)
        and not places(after, card, Kind.FOUNDATION)
    )


@claim("This buries the {card}, which a foundation needs next")
def _(case, card):
    target = case.move.target
    is_deeper = len(case.after.cards(target)) > len(case.otherwise.cards(target))
    return (
        is_deeper and card in faces(case.before.cards(target)) and places(case.after, card, Kind.FOUNDATION)
    )


@claim("This puts the {card} above the {other}, which a foundation needs first")
def _(case, card, other):
    first = next((RANK[cards[0]] for cards in case.before.foundations if cards), 1)
    order = [SUIT[card] * 13 + (first - 1 + step) % 13 for step in range(13)]
    return (
        case.moved[0] == card
        and other in faces(case.before.cards(case.move.target))
        and order.index(other) < order.index(card)
        and case.rules.decks == 1
    )


@claim("After this, no move makes any progress")
def _(case):
    now = standing(case.after)
    return all(standing(position) >= now for position in reachable(case.after, most=100))


def turned_under(case, card):
    """The piles that the better moves turn a card up in, which lay under this one."""
    lower = (
        pile for pile in piles(case.before) if case.otherwise.face_down(pile) < case.before.face_down(pile)
    )
    return [pile for pile in lower if face_up(case.before, pile)[0] == card]


@claim(
    "The better move turns up the card under the {card}",
    "The better move leads to turning up the card under the {card}",
)
def _(case, card):
    return turned_under(case, card) and not turned(case.before, case.move)


@claim("The better move turns up a card under the {card}, where more are hidden")
def _(case, card):
    instead, (column, *_) = turned(case.before, case.move), turned_under(case, card)
    is_deeper = case.before.face_down(column) > max(map(case.before.face_down, instead))
    return is_deeper and column in turned(case.before, case.better[0])


@claim("The better move turns up more cards")
def _(case):
    return len(turned(case.before, case.better[0])) > len(turned(case.before, case.move))


@claim("The better move empties a column", "The better move leads to an empty column")
def _(case):
    return case.otherwise.columns.count(()) > max(case.before.columns.count(()), case.after.columns.count(()))


@claim("The better move keeps the suit together, with the {card} on the {parent}")
def _(case, card, parent):
    move = case.better[0]
    found = FACE[case.before.moved_cards(move)[0]], *tops(case.before, [move.target])
    return found == (card, parent) and SUIT[card] == SUIT[parent]


@claim("The better move frees the {card}, which can then be played")
def _(case, card):
    then = apply(case.before, case.better[0])
    is_freed = any(tops(then, [pile]) == [card] != tops(case.before, [pile]) for pile in piles(then))
    # With eight copies, the card that lay on it may have had the same face.
    return (is_freed or case.rules.decks > 1) and card in tops(then, piles(then)) and can_play(then, card)


@claim("This skips the {card}, and you cannot go through the stock again")
def _(case, card):
    end = case.after
    while end.stock:
        end = apply(end, DRAW)
    return case.move == DRAW and tops(case.before, [WASTE]) == [card] and stock_move(end) is None


@claim("This skips the {card}, which can be played now")
def _(case, card):
    return case.move == DRAW and tops(case.before, [WASTE]) == [card] and can_play(case.before, card)


@claim("After this, drawing alone no longer brings up the {card}")
def _(case, card):
    def brought_up(position):
        found = set()
        for _ in range(3 * (len(position.stock) + len(position.waste) + 1)):
            found |= {position.cards(pile)[-1] for pile in (STOCK, WASTE) if movable_size(position, pile)}
            position = apply(position, turn) if (turn := stock_move(position)) else position
        return found

    lost = (brought_up(case.before) - brought_up(case.after)) & {*case.after.stock, *case.after.waste}
    return card in faces(lost) and card not in faces(brought_up(case.after))


@claim("This deals a row while the {card} can still be moved")
def _(case, card):
    return isinstance(play(case.before, case.move)[1][0], DealtRow) and can_play(case.before, card)


@claim("This closes up the gaps while the {card} can still be paired")
def _(case, card):
    return isinstance(play(case.before, case.move)[1][0], ClosedUp) and can_play(case.before, card)


@claim("This redeals while the {card} can still be moved")
def _(case, card):
    return case.move == REDEAL and case.rules.redeal and can_play(case.before, card)


@claim("This draws while the {card} can still be played")
def _(case, card):
    return isinstance(play(case.before, case.move)[1][0], Drew) and can_play(case.before, card)


@claim("This starts the stock again while the {card} can still be played")
def _(case, card):
    return case.move == REDEAL and case.before.waste and can_play(case.before, card)


@claim("After this, no card is left that the {card} could follow")
def _(case, card):
    after, target = case.after, case.rules.chain_pile
    on_the_table = [other for cards in (*after.columns, *after.cells) for other in cards]
    left = (*on_the_table, *after.stock, after.cards(target)[-1])
    follows = (takes(after.with_piles({target: (other,)}), target, card) for other in left)
    return card in faces(on_the_table) and not any(follows)


@claim("The better move starts a longer chain, of {n} cards")
def _(case, n):
    seen = seen_cards(case.before)

    def links(position):
        return [
            move for move in legal_moves(position) if move != DRAW and position.moved_cards(move)[0] in seen
        ]

    def longest(move):
        ends = reachable(apply(case.before, move), links)
        return sum(map(len, case.before.columns)) - min(sum(map(len, end.columns)) for end in ends)

    return longest(case.better[0]) == n > longest(case.move)


@claim("After this, the {card} can never be paired")
def _(case, card):
    after = case.after

    def are_free_together(kept):
        """With every other card taken away that can be, from the foot of the pyramid up."""
        position = after
        for pile in reversed(piles(after)):
            if pile not in kept and not position.is_covered(pile):
                position = position.with_piles({pile: ()})
        return not any(map(position.is_covered, kept))

    (own,) = (pile for pile in piles(after) if card in after.cards(pile))
    partners = [
        pile
        for pile in after.piles
        if pile.kind is not Kind.FOUNDATION
        if any(RANK[other] + RANK[card] == 13 for other in after.cards(pile))
    ]
    return RANK[card] < 13 and not any(
        pile.kind is not Kind.COLUMN or are_free_together((own, pile)) for pile in partners
    )


@claim("This uses up the {partner}, the only free partner of the {card}")
def _(case, partner, card):
    pairs = [set(case.before.moved_cards(move)) for move in legal_moves(case.before) if move.is_pair]
    return partner in case.moved and [pair for pair in pairs if card in pair] == [{partner, card}]
