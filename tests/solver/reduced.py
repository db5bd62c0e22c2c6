"""Positions with few cards in play, and few piles: a close thing, which is where a wrong shortcut shows."""

from qt_solitaire.rules.cards import ACE, KING, RANK
from qt_solitaire.rules.moves import COLUMNS, FOUNDATIONS, RESERVE, STOCK, WASTE, Kind
from qt_solitaire.rules.parts import Collects, Empty, Goal, Lifts, cells
from qt_solitaire.rules.position import Position
from tests.lines import dealt, wander
from tests.rules.altering import replace
from tests.solver.positions import winning_ways


def reduced(rules, rng, cards_out):
    """With about so many cards in play."""
    if rules.goal is Goal.COLUMNS_CLEARED:
        position = _partly_cleared(rules, rng, cards_out)
    else:
        rules = _narrowed(rules, rng)
        foundations, out = _cards_up_and_out(rules, rng, cards_out)
        position = _laid_out(rules, rng, foundations, out)
    return wander(position, rng.randint(0, 4), rng)


def _narrowed(rules, rng):
    columns = rules.columns
    if rules.goal is Goal.ONLY_ACES_LEFT:
        return rules
    count = rng.randint(2, 4) if columns.empty_takes is Empty.ANY else rng.randint(3, 6)
    sizes = columns.dealt[:count]
    if not rules.stock:
        rest = sum(columns.dealt[count:]) + sum(rules.cells.dealt)
        sizes = (*sizes[:-1], sizes[-1] + rest)
    return replace(
        rules,
        columns=replace(columns, dealt=sizes, face_down=columns.face_down[:count]),
        cells=cells(rng.randint(1, 2)) if rules.cells.count else rules.cells,
        has_microsoft_deals=False,
    )


def _cards_up_and_out(rules, rng, cards_out):
    sets = [[] for _ in rules.pack]
    for index, card in enumerate(sorted(card for pile in dealt(rules, 1).contents for card in pile)):
        sets[index // KING].append(card)
    collects = rules.foundations.collects
    if collects is Collects.WHOLE_RUNS:
        rng.shuffle(sets)
        kept = min(len(sets), 1 + cards_out // 24)
        return sets[kept:], _in_short_runs(sets[:kept], rng)
    if collects is Collects.OUTRANKED:
        cards = [card for cards in sets for card in cards]
        rng.shuffle(cards)
        cards.sort(key=lambda card: RANK[card] != ACE)
        out = cards[: max(cards_out, len(sets))]
        return [cards[len(out) :]], rng.sample(out, len(out))
    by_first_card = rules.foundations.empty_takes is Empty.FIRST_RANK
    first = rng.randrange(KING) if by_first_card else 0
    foundations, out = [cards[first:] + cards[:first] for cards in sets], []
    eagerness = [rng.random() for _ in sets]
    for _ in range(min(cards_out, rules.card_count - by_first_card)):
        weights = [eager * bool(cards) for eager, cards in zip(eagerness, foundations, strict=True)]
        out.append(rng.choices(foundations, weights)[0].pop())
    return rng.sample(foundations, len(foundations)), rng.sample(out, len(out))


def _in_short_runs(sets, rng):
    """Loose cards alone would make too many positions for a plain search."""
    runs, looseness = [], rng.uniform(0.1, 0.7)
    for cards in sets:
        for card in reversed(cards):
            if RANK[card] == KING or rng.random() < looseness:
                runs.append([])
            runs[-1].append(card)
    return [card for run in rng.sample(runs, len(runs)) for card in run]


def _laid_out(rules, rng, foundations, out):
    def some(most):
        return [out.pop() for _ in range(rng.randint(0, max(0, most)))]

    count = rules.columns.count
    talon = some(min(rules.stock_size, len(out) * 2 // 3))
    reserve = some(min(sum(rules.reserve.dealt), len(out) - count))
    cuts = sorted(
        rng.sample(range(1, len(out)), count - 1)
        if reserve
        else rng.choices(range(len(out) + 1), k=count - 1)
    )
    columns = [out[start:end] for start, end in zip([0, *cuts], [*cuts, len(out)], strict=True)]
    if rules.foundations.collects is Collects.WHOLE_RUNS and any(map(_ends_in_whole_run, columns)):
        columns = [column[::-1] for column in columns]
    drawn = rng.randint(0, len(talon)) * rules.waste.count
    piles = {STOCK: talon[drawn:], WASTE: talon[:drawn], RESERVE: reserve}
    piles |= {
        **dict(zip(FOUNDATIONS, foundations, strict=False)),
        **dict(zip(COLUMNS, columns, strict=False)),
    }
    lifts_any = rules.columns.lifts is Lifts.FACE_UP
    hidden = (max(len(column) - 1, 0) * bool(rules.columns.face_down) for column in columns)
    return Position(
        rules,
        contents=tuple(tuple(piles.get(pile, ())) for pile in rules.piles),
        hidden=tuple(rng.randint(0, most) if lifts_any else most for most in hidden),
        pass_number=rng.randint(1, rules.passes or 2),
    )


def _ends_in_whole_run(column):
    return [RANK[card] for card in column[-KING:]] == list(range(KING, 0, -1))


def _partly_cleared(rules, rng, cards_out):
    """The end of a win, with two cards exchanged. Cards that were cleared at random would leave no hope."""
    position = rng.choice(winning_ways(rules))[-cards_out:][0]
    piles = [pile for pile in (*rules.piles_of[Kind.COLUMN], STOCK) for _ in position.cards(pile)]
    one, other = (rng.choice(position.cards(pile)) for pile in rng.choices(piles, k=2))
    swap = {one: other, other: one}
    return position._replace(
        contents=tuple(tuple(swap.get(card, card) for card in pile) for pile in position.contents)
    )
