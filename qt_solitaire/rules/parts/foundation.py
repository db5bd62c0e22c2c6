"""The foundations: what they take, how they start, and whether cards come back."""

from dataclasses import replace

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import KING, SPADES, rank_name
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.keys import Key, Number, Values, Word, flag
from qt_solitaire.rules.moves import Kind
from qt_solitaire.rules.parts.build import UP_IN_SUIT, Match, Step
from qt_solitaire.rules.parts.collect import SAME_RANK, Collects
from qt_solitaire.rules.parts.deal import ONE_DECK, Pack
from qt_solitaire.rules.parts.foundation_sets import SETS, SWAP, settle_sets
from qt_solitaire.rules.parts.gap import Empty
from qt_solitaire.rules.parts.lift import Lifts
from qt_solitaire.rules.parts.suits import Suits

_SUITS, _NEIGHBOURS, _NOTHING = "suits", "neighbours", "nothing"
_BURIED = "buried"
_COLLECTED = (Collects.WHOLE_RUNS, Collects.PAIRS, Collects.OUTRANKED, Collects.ANY_ORDER, Collects.RANKS)

TAKE = Key(
    "foundations.take", Word({str(it): it for it in (_SUITS, *_COLLECTED, _NEIGHBOURS, _NOTHING)}), _SUITS
)
BASE: Key[str] = Key(
    "foundations.base", Word({str(it): it for it in (Empty.ACE, Empty.FIRST_RANK, _BURIED)}), Empty.ACE
)
ACES_DEALT = Key("foundations.aces_dealt", flag, False)
TAKE_AT_DEAL = Key("foundations.take_at_deal", flag, False)
CARDS_RETURN = Key("foundations.cards_return", flag, False)
STARTS_EMPTY = Key("foundations.starts_empty", flag, False)
PAIR = Key("foundations.pair", Word({"same-rank": SAME_RANK}, Number(KING, KING + 1)), KING)
EVERY_CARD = Key("foundations.every_card", flag, False)
PAIRS_WITH_COVER = Key("foundations.pairs_with_cover", flag, False)


def read(values: Values, pack: Pack, columns: PileGroup, has_stock: bool) -> PileGroup:
    """Where the file has sets of foundations, this gives none."""
    take, kind = values[TAKE], Kind.FOUNDATION
    if take is not Collects.PAIRS:
        values.ignore(PAIR)
    if take is not Collects.PAIRS or not has_stock:
        values.ignore(EVERY_CARD)
    if take is not Collects.PAIRS or not columns.covered_by:
        values.ignore(PAIRS_WITH_COVER)
    elif columns.face_down:
        values.rule_out(tr("a face-down card cannot pair with the one on it"), PAIRS_WITH_COVER)
    if take != _NEIGHBOURS:
        values.ignore(STARTS_EMPTY)
    usual_keys = BASE, ACES_DEALT, TAKE_AT_DEAL, CARDS_RETURN
    if has_sets(values):
        values.rule_out(tr("these foundations have rules of their own"), *usual_keys)
        settle_sets(values, pack, ACES_DEALT)
        return PileGroup(kind=kind)
    values.ignore(SWAP)
    if take == _SUITS:
        return _suit_by_suit(values, pack, columns)
    values.rule_out(tr("these foundations are not built up card by card"), *usual_keys)
    if take == _NOTHING:
        return PileGroup(kind=kind)
    if take == _NEIGHBOURS:
        chain = PileGroup(builds=Match(Step.EITHER, Suits.ANY, wraps=True), lifts=Lifts.NOTHING, kind=kind)
        if values[STARTS_EMPTY]:
            return replace(chain, dealt=(0,), empty_takes=Empty.ANY)
        return replace(chain, dealt=(1,), starts_with=(SPADES * KING,))
    if take is Collects.ANY_ORDER and pack != ONE_DECK:
        TAKE.refuse(tr("these foundations need one deck of four suits"))
    dealt: dict[str, tuple[int, ...]] = {
        Collects.WHOLE_RUNS: (0,) * len(pack),
        Collects.ANY_ORDER: (1, 0, 0, 0),
        Collects.RANKS: (0,) * KING,
    }
    return PileGroup(
        dealt.get(take, (0,)),
        empty_takes=Empty.FIRST_RANK if take is Collects.ANY_ORDER else Empty.NOTHING,
        lifts=Lifts.NOTHING,
        collects=Collects(take),
        pairs_with_cover=values[PAIRS_WITH_COVER],
        pair_sum=values[PAIR] if take is Collects.PAIRS else SAME_RANK,
        kind=kind,
    )


def has_sets(values: Values) -> bool:
    if values[TAKE] != _SUITS:
        values.rule_out(tr("these foundations are not built up card by card"), SETS)
    return bool(values[SETS])


def _suit_by_suit(values: Values, pack: Pack, columns: PileGroup) -> PileGroup:
    by_deal, is_buried = values[BASE] != Empty.ACE, values[BASE] == _BURIED
    if by_deal:
        cause = tr("the deal starts the first foundation with a card of any rank")
        values.rule_out(cause, ACES_DEALT, TAKE_AT_DEAL)
    if is_buried and (not columns.dealt[0] or columns.kings_sink):
        BASE.refuse(tr("this needs a card that stays at the buried end of the first column"))
    if columns.face_down or columns.covered_by or columns.refills or columns.kings_sink:
        values.rule_out(tr("cards can go up during the deal only from plain, face-up columns"), TAKE_AT_DEAL)
    if not any(columns.dealt):
        values.ignore(TAKE_AT_DEAL)
    aces = tuple(suit * KING for suit in pack) if values[ACES_DEALT] else ()
    started = len(aces) or (len(pack) - 1 if is_buried else int(by_deal))
    return PileGroup(
        dealt=(1,) * started + (0,) * (len(pack) - started),
        builds=UP_IN_SUIT._replace(wraps=by_deal),
        empty_takes=Empty.FIRST_RANK if by_deal else Empty.ACE,
        lifts=Lifts.TOP if values[CARDS_RETURN] else Lifts.NOTHING,
        capacity=KING,
        starts_with=aces,
        kind=Kind.FOUNDATION,
        base_is_buried=is_buried,
        takes_at_deal=values[TAKE_AT_DEAL],
    )


def sentences(group: PileGroup) -> list[str]:
    if group.collects:
        with_cover = [tr("A covered card may also pair with the only card that lies on it, if that is free.")]
        return group.collects.sentences(group.pair_sum) + with_cover * group.pairs_with_cover
    if not group.builds:
        return []
    said = group.builds.sentences()
    if group.starts_by_deal:
        said.insert(0, tr("An empty foundation starts with the rank that the first one was dealt."))
    elif group.starts_with_any:
        said.insert(0, tr("Any free card can be the first."))
    elif not all(group.dealt):
        said.insert(0, tr("Any ace can start an empty foundation."))
    if group.takes_at_deal:
        said.append(tr("A card that fits here while the columns are dealt goes up at once."))
    if not group.gives:
        return [*said, tr("A card that has gone there does not come back.")]
    back = tr("The top card may come back to a column that takes it, but never go to another foundation.")
    return [*said, back]


def refusal(group: PileGroup, is_empty: bool, base: int) -> str:
    if is_empty and group.takes_in_any_order:
        rank = rank_name(base)
        return tr(
            "The foundations start one after another, each with the rank of the first: {rank}", rank=rank
        )
    if group.collects:
        return group.collects.refusal(group.pair_sum)
    if is_empty and group.starts_by_deal:
        return tr("In this deal, the rank that starts a foundation is the {rank}", rank=rank_name(base))
    if is_empty:
        return tr("Only an ace can start a foundation")
    if group.builds and group.builds.step is Step.EITHER:
        return group.builds.refusal()
    return tr("A foundation builds up in one suit")


def lift_refusal(group: PileGroup) -> str:
    if group.gives and group.is_set:
        return tr("Only a foundation's top card can move, and not if it is the only one")
    if group.gives:
        return tr("Only the top card of a foundation can come back")
    return tr("Cards do not come back from a foundation in this game")
