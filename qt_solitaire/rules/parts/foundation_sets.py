"""Foundations with rules of their own: for each set of them a first card, a step, suits and a length."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, groupby, starmap
from typing import Any, NamedTuple

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.cards import (
    ACE,
    KING,
    RANK,
    SUIT,
    Cards,
    card_code,
    card_name,
    faces_named,
    rank_name,
    rank_sign,
)
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.keys import Key, Number, Parser, Values, Word, card_codes, flag, list_of, table_of
from qt_solitaire.rules.moves import FOUNDATIONS, Kind
from qt_solitaire.rules.parts.build import Match, Step
from qt_solitaire.rules.parts.deal import LEFT_OUT, Pack
from qt_solitaire.rules.parts.lift import Lifts
from qt_solitaire.rules.parts.suits import Suits


class _Set(NamedTuple):
    """One entry of `foundations.sets`."""

    piles: int = 0
    """By default four for each deck."""
    rank: int = ACE
    dealt: bool = False
    """Each is dealt the shuffle's next card of that rank."""
    cards: tuple[str, ...] = ()
    """In place of the three above, the card that each is dealt."""
    step: int = 1
    suits: Suits = Suits.SAME
    length: int = KING


_PARSERS: dict[str, Parser[Any]] = {
    "piles": Number(1, len(FOUNDATIONS)),
    "rank": Number(ACE, KING),
    "dealt": flag,
    "cards": card_codes(len(FOUNDATIONS)),
    "step": Number(-6, 6),
    "suits": Word({suits.value: suits for suits in (Suits.SAME, Suits.ANY)}),
    "length": Number(2, KING),
}


def _set(value: object) -> _Set:
    given = _Set(**table_of(value, _PARSERS, "foundations.sets"))
    if not given.step:
        raise ValueError(tr("a step cannot be 0"))
    if given.cards:
        return _Set(cards=given.cards, step=given.step, suits=given.suits, length=given.length)
    return given


SETS: Key[tuple[_Set, ...]] = Key("foundations.sets", list_of(_set, len(FOUNDATIONS)), ())
SWAP = Key("foundations.swap", flag, False)


def _joined(values: Values, pack: Pack) -> tuple[_Set, ...]:
    """Each with its number of piles, and neighbours that have the same rules as one."""
    sets = (each if each.cards or each.piles else each._replace(piles=len(pack)) for each in values[SETS])
    joined = []
    for rule, alike in groupby(sets, lambda each: each._replace(piles=0, cards=("",) * bool(each.cards))):
        piles, cards = zip(*((each.piles, each.cards) for each in alike), strict=True)
        joined.append(rule._replace(piles=sum(piles), cards=tuple(chain(*cards))))
    return tuple(joined)


def settle_sets(values: Values, pack: Pack, aces_dealt: Key[bool]) -> None:
    """Sets may spell out the usual foundations."""
    sets, aces = _joined(values, pack), tuple(card_code(suit * KING) for suit in pack)
    is_usual = sets in ((_Set(len(pack)),), (_Set(cards=aces),)) and not (values[SWAP] or values[LEFT_OUT])
    values.settle(SETS, () if is_usual else sets)
    values.settle(aces_dealt, is_usual and bool(sets[0].cards))


def read(values: Values, pack: Pack, faces: Cards) -> tuple[PileGroup, ...]:
    groups = tuple(_group(each, values[SWAP]) for each in _joined(values, pack))
    if sum(group.count for group in groups) > len(FOUNDATIONS):
        SETS.refuse(tr("there can be at most {limit} foundations", limit=len(FOUNDATIONS)))
    if (room := sum(group.count * (group.capacity or 0) for group in groups)) < len(faces):
        SETS.refuse(
            tr("these foundations hold {room} cards, but the pack has {cards}", room=room, cards=len(faces))
        )
    named = Counter(face for group in groups for face in group.starts_with)
    ranks = Counter(RANK[face] for face in named.elements())
    ranks += Counter(group.starts_at for group in groups if group.starts_at for _ in group.dealt)
    if named - Counter(faces) or ranks - Counter(RANK[face] for face in faces):
        SETS.refuse(tr("the pack lacks a card that a foundation starts with"))
    return groups


def _group(given: _Set, swaps: bool) -> PileGroup:
    step = Step.UP if given.step > 0 else Step.DOWN
    return PileGroup(
        dealt=(1,) * len(given.cards) or (int(given.dealt),) * given.piles,
        builds=Match(step, given.suits, wraps=True, by=abs(given.step)),
        lifts=Lifts.TOP if swaps else Lifts.NOTHING,
        capacity=given.length,
        starts_with=faces_named(given.cards),
        starts_at=0 if given.cards else given.rank,
        kind=Kind.FOUNDATION,
        is_set=True,
    )


def sentences(groups: Sequence[PileGroup]) -> list[str]:
    """Sets that are built alike share a sentence."""
    firsts: dict[PileGroup, list[int]] = {}
    for group in groups:
        alike = PileGroup(builds=group.builds, capacity=group.capacity)
        ranks = [RANK[face] for face in group.starts_with] or [group.starts_at] * group.count
        firsts.setdefault(alike, []).extend(ranks)
    swapping = tr(
        "A foundation's top card may move to another that takes it, unless it is the only one there."
    )
    stays = tr("A card that has gone there does not come back.")
    return [*starmap(_rule, firsts.items()), *[swapping] * groups[0].gives, stays]


def _rule(group: PileGroup, firsts: list[int]) -> str:
    assert group.builds
    orders = (" ".join(map(rank_sign, group.ranks_from(first))) for first in dict.fromkeys(firsts))
    words = {"suits": group.builds.suits.phrase, "ranks": " · ".join(orders)}
    if len(firsts) == 1:
        return tr("One foundation is built {suits}, in this order: {ranks}.", **words)
    return tr_n(
        "{n} foundation is built {suits}, in this order: {ranks}.",
        "{n} foundations are built {suits}, in this order: {ranks}.",
        len(firsts),
        **words,
    )


def refusal(group: PileGroup, cards: Cards) -> str:
    if not cards:
        return tr("The rank that starts this foundation is the {rank}", rank=rank_name(group.starts_at))
    if len(cards) == group.capacity:
        return tr("This foundation is complete")
    rank = group.ranks_from(RANK[cards[0]])[len(cards)]
    if group.builds_in_suit:
        return tr("The next card here is the {card}", card=card_name(SUIT[cards[0]] * KING + rank - 1))
    return tr("The next rank here is the {rank}", rank=rank_name(rank))
