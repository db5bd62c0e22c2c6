"""Works out the cards that have left play, of which a posting shows only the top one, or none."""

from collections import Counter

from qt_solitaire.records.starts import Piles
from qt_solitaire.rules.cards import DECK_SIZE, KING, RANK, Card
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import FOUNDATIONS, STOCK, WASTE, Kind


def unseen_cards(rules: Rules, piles: Piles, stock_is_named: bool) -> Piles:
    """The piles that the missing cards complete. There are none if play cannot have put them there."""
    named = Counter(face for faces in piles.values() for face in faces)
    missing = sorted((Counter(rules.faces) - named).elements())
    columns = [len(piles.get(pile, ())) for pile in rules.piles_of[Kind.COLUMN]]
    untouched = tuple(columns) == rules.columns.dealt
    if not missing or (untouched and not stock_is_named):
        return {}
    pile = WASTE if rules.waste.builds else FOUNDATIONS[0]
    shown = piles.get(pile, [])
    if rules.foundations.takes_runs:
        # One deck, of any game, is also a pack of two with four suits finished.
        one_deck = named == Counter(range(DECK_SIZE)) and not stock_is_named
        return {} if one_deck else _whole_suits(rules, piles, missing)
    if rules.foundations.takes_pairs:
        paired = _are_pairs(rules, missing + shown)
        return {pile: missing + shown} if paired and len(shown) <= 2 and (shown or not untouched) else {}
    if len(shown) != 1 or len(rules.piles_of[Kind.FOUNDATION]) > 1:
        return {}
    group = rules.groups[pile.kind]
    if group.builds and len(piles.get(STOCK, ())) == rules.stock_size:
        # Nothing has been drawn, so each card was played on the one before.
        firsts = rules.foundations.starts_with or missing
        chains = (_chain(first, missing, shown[0], group.wraps) for first in firsts if first in missing)
        return next(({pile: chain} for chain in chains if chain), {})
    return {pile: missing + shown}


def _are_pairs(rules: Rules, faces: list[Card]) -> bool:
    ranks, partner = Counter(RANK[face] for face in faces), rules.foundations.partner_rank
    return all(
        ranks[RANK[face]] % 2 == 0
        if partner(face) == RANK[face]
        else ranks[RANK[face]] == ranks[partner(face)]
        for face in faces
        if partner(face)
    )


def _whole_suits(rules: Rules, piles: Piles, missing: list[Card]) -> Piles:
    suits = [list(range(ace, ace + KING)) for ace in missing if ace % KING == 0]
    if sorted(face for suit in suits for face in suit) != missing:
        return {}
    return dict(
        zip((pile for pile in rules.piles_of[Kind.FOUNDATION] if not piles.get(pile)), suits, strict=False)
    )


def _chain(first: Card, beneath: list[Card], top: Card, wraps: bool) -> list[Card] | None:
    """An order of the cards from `first` to `top` in which each is a rank from the last.

    Each card has two neighbours, and each end one. The ranks form a ring of odd length, so that fixes how
    often the chain steps between each rank and the next, and the chain is an Euler path over those steps.
    """
    ends = [0] * KING
    for face in (*beneath, top):
        ends[face % KING] += 1 if face in (first, top) else 2
    steps = [
        sum(ends[(rank + 1 + on) % KING] * (-1) ** on for on in range(KING)) // 2 for rank in range(KING)
    ]
    if min(steps) < 0 or (steps[-1] and not wraps):
        return None
    trail, ranks = [top % KING], []
    while trail:
        rank = trail[-1]
        step = next((step for step in (rank, (rank - 1) % KING) if steps[step]), None)
        if step is None:
            ranks.append(trail.pop())
        else:
            steps[step] -= 1
            trail.append((rank + 1) % KING if step == rank else step)
    if len(ranks) != len(beneath) + 1:
        return None
    left = sorted(beneath, key=lambda face: face != first)
    chain = []
    for rank in ranks[:-1]:
        chain.append(next(face for face in left if face % KING == rank))
        left.remove(chain[-1])
    return [*chain, top]
