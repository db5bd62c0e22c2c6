"""Makes up positions near the end of a game. Most are dull or lost, and `endings` sifts them."""

from collections.abc import Sequence
from itertools import chain, permutations
from random import Random

from qt_solitaire.play.safe_cards import first_move_up
from qt_solitaire.records.starts import Piles, midgame_of
from qt_solitaire.records.values import RecordError
from qt_solitaire.rules.cards import DECK_SIZE, KING, RANK, Card
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.moves import CELLS, COLUMNS, FOUNDATIONS, STOCK, WASTE
from qt_solitaire.rules.position import Position, opening


def klondike(rules: Rules, chance: Random) -> Position | None:
    """Two or three low cards lie face down, and all others are in runs."""
    piles, left = _foundations(rules, [chance.randint(3, 9) for _ in rules.pack])
    down = chance.sample(left[-6:], chance.randint(2, 3))
    runs = _runs(rules, [card for card in left if card not in down], chance, 0.9)
    if len(runs) > rules.columns.count:
        return None
    runs += [[] for _ in range(rules.columns.count - len(runs))]
    chance.shuffle(runs)
    hidden = [0] * len(runs)
    for card in down:
        slot = chance.randrange(len(runs))
        if not runs[slot] or hidden[slot] == rules.columns.face_down[slot]:
            return None
        runs[slot].insert(0, card)
        hidden[slot] += 1
    return _position(rules, piles | dict(zip(COLUMNS, runs, strict=False)), hidden)


def open_columns(rules: Rules, chance: Random) -> Position | None:
    """Every column falls in rank, so that all could go up, but for a few cards on top or in the cells."""
    heights = [chance.randint(*(3, 9) if rules.decks > 1 else (1, 6)) for _ in rules.pack]
    piles, left = _foundations(rules, heights)
    strays = [
        left.pop(chance.randrange(len(left) - 6)) for _ in range(rules.cells.count + chance.randint(6, 12))
    ]
    piles |= {
        cell: [strays.pop()]
        for cell in CELLS[: rules.cells.count - chance.randint(0, 1)]
        if rules.cells.count
    }
    columns = [[left.pop(0)] for _ in range(rules.columns.count)]
    for card in left:
        fitting = [column for column in columns if _joins(rules, card, column[-1])]
        chance.choice(fitting if fitting and chance.random() < 0.5 else columns).append(card)
    for card in strays:
        max(columns, key=lambda column: 3 * chance.random() - RANK[column[-1]]).append(card)
    chance.shuffle(columns)
    position = _position(rules, piles | dict(zip(COLUMNS, columns, strict=False)))
    while position and (move := first_move_up(position)):
        position = advance(position, move)
    return position if position and all(position.columns) else None


def spider(rules: Rules, chance: Random) -> Position | None:
    """The last two suits lie in pieces, with no column empty and no piece free to join its suit."""
    piles, left = _foundations(
        rules, [0 if rules.pack.index(suit) == at else KING for at, suit in enumerate(rules.pack)]
    )
    runs, count = _runs(rules, left, chance, 0.35), rules.columns.count
    chance.shuffle(runs)
    if any(_joins(rules, run[0], other[-1]) for run, other in permutations(runs[-count:], 2)):
        return None
    columns = [list(chain(*runs[slot::count])) for slot in range(count)]
    chance.shuffle(columns)
    return _position(rules, piles | dict(zip(COLUMNS, columns, strict=False)))


def pyramid(rules: Rules, chance: Random) -> Position | None:
    """The last pass, with at most one card each in the stock and the waste. Few ranks make many rivals."""
    places = [COLUMNS[slot] for slot in _left_after(rules, chance.randint(7, 16), chance)]
    places += [WASTE] if len(places) % 2 else [WASTE, STOCK]
    cards = list[Card]()
    lows = [rank for rank in chance.sample(range(1, 7), chance.randint(3, 4)) for _ in range(4)]
    for low in chance.sample(lows, len(places) // 2):
        for rank in (low, KING - low):
            cards.append(_unused(rank, cards, chance))
    chance.shuffle(cards)
    piles: Piles = {place: [card] for place, card in zip(places, cards, strict=True)}
    piles[FOUNDATIONS[0]] = sorted(set(range(DECK_SIZE)) - set(cards), key=RANK.__getitem__)
    return _position(rules, piles)


def peaks(rules: Rules, chance: Random) -> Position | None:
    """The stock is gone, and one chain takes all the cards."""
    order = _left_after(rules, chance.randint(6, 16), chance)
    cards = [chance.randrange(DECK_SIZE)]
    for _ in order:
        rank = (RANK[cards[-1]] - 1 + chance.choice((-1, 1))) % KING + 1
        if sum(RANK[card] == rank for card in cards) == 4:
            return None
        cards.append(_unused(rank, cards, chance))
    played = sorted(set(range(DECK_SIZE)) - set(cards))
    chance.shuffle(played)
    piles: Piles = {COLUMNS[slot]: [card] for slot, card in zip(order, cards[1:], strict=True)}
    return _position(rules, piles | {WASTE: [*played, cards[0]]})


def _unused(rank: int, used: list[Card], chance: Random) -> Card:
    return chance.choice([card for card in range(rank - 1, DECK_SIZE, KING) if card not in used])


def _left_after(rules: Rules, size: int, chance: Random) -> list[int]:
    """The last places to be cleared, in an order in which that can be done."""
    order, covered_by = list[int](), rules.columns.covered_by
    while free := [
        at for at, covers in enumerate(covered_by) if at not in order and set(covers) <= set(order)
    ]:
        order.append(chance.choice(free))
    return order[-size:]


def _foundations(rules: Rules, heights: list[int]) -> tuple[Piles, list[Card]]:
    """Also the faces that are left, from the highest down."""
    suits = [list(range(suit * KING, (suit + 1) * KING)) for suit in rules.pack]
    up = [suit[:height] for suit, height in zip(suits, heights, strict=True) if height]
    left = [card for suit, height in zip(suits, heights, strict=True) for card in suit[height:]]
    return dict(zip(FOUNDATIONS, up, strict=False)), sorted(left, key=lambda card: -RANK[card])


def _runs(rules: Rules, cards: list[Card], chance: Random, joining: float) -> list[list[Card]]:
    runs = list[list[Card]]()
    for card in cards:
        fitting = [run for run in runs if _joins(rules, card, run[-1])]
        if fitting and chance.random() < joining:
            chance.choice(fitting).append(card)
        else:
            runs.append([card])
    return runs


def _joins(rules: Rules, card: Card, parent: Card) -> bool:
    return bool(rules.columns.joins[parent] >> card & 1)


def _position(rules: Rules, piles: Piles, hidden: Sequence[int] = ()) -> Position | None:
    try:
        return opening(rules, midgame_of(rules, piles, hidden, rules.passes or 1))
    except RecordError:  # Such as a whole run that lies in a column.
        return None
