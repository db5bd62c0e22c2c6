"""Positions with few cards in play and few piles. In such close games a wrong shortcut shows."""

from dataclasses import replace
from functools import cache

from qt_solitaire.rules.cards import ACE, KING, RANK
from qt_solitaire.rules.deals import as_cards
from qt_solitaire.rules.moves import COLUMNS, FOUNDATIONS, RESERVE, STOCK, WASTE
from qt_solitaire.rules.position import Position
from tests.lines import wander


def reduced(rules, rng, cards_out):
    """With about so many cards in play. It serves any rules that the plain search knows."""
    if rules.cards_to_win == rules.card_count and not rules.columns.covered_by:
        columns = rng.randint(2, 4) if rules.columns.starts_with_any else rng.randint(3, 6)
        if rules.columns.capacity:
            columns = max(columns, cards_out // rules.columns.capacity + rng.randint(1, 2))
        rules = _narrowed(rules, columns, rng.randint(1, 2))
    gone, out = _gone_and_out(rules, rng, cards_out)
    return wander(_laid_out(rules, rng, gone, out), rng.randint(0, 4), rng)


@cache
def _narrowed(rules, columns, cells):
    def narrow(group):
        if group is rules.columns:
            return replace(group, dealt=group.dealt[:columns], face_down=group.face_down[:columns])
        return replace(group, dealt=(0,) * cells) if group is rules.cells else group

    groups = tuple(map(narrow, rules.pile_groups))
    return replace(rules, game=f"{rules.game}-{columns}-{cells}", pile_groups=groups)


def _gone_and_out(rules, rng, cards_out):
    """The piles of cards that have left play, and the cards that have not."""
    cards, foundations = list(as_cards(rules.faces)), rules.foundations
    sets = [cards[start : start + KING] for start in range(0, len(cards), KING)]
    if foundations.takes_runs:
        rng.shuffle(sets)
        kept = min(len(sets), 1 + cards_out // 24)
        return sets[kept:], _in_short_runs(sets[:kept], rng)
    if foundations.rises_in_suit:
        return _suits_partly_up(sets, rng, cards_out, foundations.starts_by_deal)
    rng.shuffle(cards)
    if foundations.takes_outranked:
        cards.sort(key=lambda card: RANK[card] == ACE)
        out = [cards.pop() for _ in range(min(max(cards_out, len(sets)), len(cards)))]
    else:
        out = _in_pairs(cards, cards_out) if foundations.pair_sum else _in_a_chain(cards, cards_out)
    return [cards], rng.sample(out, len(out))


def _suits_partly_up(sets, rng, cards_out, from_any_rank):
    first = rng.randrange(KING) if from_any_rank else 0
    foundations, out = [cards[first:] + cards[:first] for cards in sets], []
    eagerness = [rng.random() for _ in sets]
    for _ in range(min(cards_out, len(sets) * KING - from_any_rank)):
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


def _in_pairs(cards, count):
    """Takes kings, and pairs that add to 13, out of `cards`."""
    out = []
    while cards and len(out) < count:
        out.append(cards.pop())
        out += _taken(cards, {KING - RANK[out[-1]]})
    return out


def _in_a_chain(cards, count):
    """Takes a chain of neighbours out of `cards`. It could be played onto their last."""
    chain = [cards.pop()]
    while len(chain) <= count and (link := _taken(cards, {RANK[chain[-1]] - 1, RANK[chain[-1]] + 1})):
        chain += link
    cards.append(chain[0])
    return chain[1:]


def _taken(cards, ranks):
    found = [card for card in cards if RANK[card] in ranks][:1]
    cards[:] = [card for card in cards if card not in found]
    return found


def _laid_out(rules, rng, gone, out):
    def some(most):
        return [out.pop() for _ in range(rng.randint(0, max(0, most)))]

    talon = some(min(rules.stock_size, len(out) * 2 // 3)) if rules.stock else []
    reserve = some(min(sum(rules.reserve.dealt), len(out) - rules.columns.count))
    columns = _columns(rules, rng, out, all_filled=bool(reserve))
    talon += out[sum(map(len, columns)) :]
    drawn = rng.randint(0, len(talon)) if rules.waste.gives else 0
    piles = {STOCK: talon[drawn:], WASTE: talon[:drawn] if rules.foundations.count else gone[0]}
    piles |= {RESERVE: reserve, **dict(zip(FOUNDATIONS, gone, strict=False))}
    piles |= zip(COLUMNS, columns, strict=False)
    contents = tuple(tuple(piles.get(pile, ())) for pile in rules.piles)
    return Position(rules, contents, _hidden(rules, rng, columns), rng.randint(1, rules.passes or 2))


def _columns(rules, rng, out, all_filled):
    count = rules.columns.count
    if rules.columns.covered_by:
        return [out[at : at + 1] for at in range(count)]
    if rules.columns.capacity or rules.cards_to_win is None:
        return [out[at::count] for at in range(count)]
    if all_filled:
        cuts = sorted(rng.sample(range(1, len(out)), count - 1))
    else:
        cuts = sorted(rng.choices(range(len(out) + 1), k=count - 1))
    columns = [out[start:end] for start, end in zip([0, *cuts], [*cuts, len(out)], strict=True)]
    if rules.foundations.takes_runs and any(map(_ends_in_whole_run, columns)):
        return [column[::-1] for column in columns]
    return columns


def _ends_in_whole_run(column):
    return [RANK[card] for card in column[-KING:]] == list(range(KING, 0, -1))


def _hidden(rules, rng, columns):
    group = rules.columns
    if not group.face_down:
        return (0,) * len(columns)
    if group.covered_by:
        return tuple(int(any(columns[cover] for cover in covers)) for covers in group.covered_by)
    most = (max(len(column) - 1, 0) for column in columns)
    return tuple(rng.randint(0, count) if group.gives_loads else count for count in most)
