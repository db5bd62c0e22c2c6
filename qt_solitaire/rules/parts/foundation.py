"""The foundations: what they take, how they start, and whether cards come back."""

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import KING, SPADES, rank_name
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.keys import Key, Values, Word, flag
from qt_solitaire.rules.moves import Kind
from qt_solitaire.rules.parts.build import UP_IN_SUIT, Match, Step
from qt_solitaire.rules.parts.collect import Collects
from qt_solitaire.rules.parts.deal import Pack
from qt_solitaire.rules.parts.gap import Empty
from qt_solitaire.rules.parts.lift import Lifts
from qt_solitaire.rules.parts.suits import Suits

_SUITS, _NEIGHBOURS, _NOTHING = "suits", "neighbours", "nothing"

TAKE = Key(
    "foundations.take", Word({str(it): it for it in (_SUITS, *Collects, _NEIGHBOURS, _NOTHING)}), _SUITS
)
BASE = Key("foundations.base", Word({it.value: it for it in (Empty.ACE, Empty.FIRST_RANK)}), Empty.ACE)
ACES_DEALT = Key("foundations.aces_dealt", flag, False)
CARDS_RETURN = Key("foundations.cards_return", flag, False)
EVERY_CARD = Key("foundations.every_card", flag, False)
PAIRS_WITH_COVER = Key("foundations.pairs_with_cover", flag, False)


def read(values: Values, pack: Pack, columns: PileGroup) -> PileGroup:
    take, kind = values[TAKE], Kind.FOUNDATION
    if take is not Collects.THIRTEENS or sum(columns.dealt) == len(pack) * KING:
        values.ignore(EVERY_CARD)
    if take is not Collects.THIRTEENS or not columns.covered_by:
        values.ignore(PAIRS_WITH_COVER)
    elif columns.face_down:
        values.rule_out(tr("a face-down card cannot pair with the one on it"), PAIRS_WITH_COVER)
    if take == _SUITS:
        return _suit_by_suit(values, pack)
    values.rule_out(tr("these foundations are not built up card by card"), BASE, ACES_DEALT, CARDS_RETURN)
    if take == _NOTHING:
        return PileGroup(kind=kind)
    if take == _NEIGHBOURS:
        builds = Match(Step.EITHER, Suits.ANY, wraps=True)
        return PileGroup((1,), builds=builds, lifts=Lifts.NOTHING, starts_with=(SPADES * KING,), kind=kind)
    count = len(pack) if take is Collects.WHOLE_RUNS else 1
    return PileGroup(
        (0,) * count,
        lifts=Lifts.NOTHING,
        collects=Collects(take),
        pairs_with_cover=values[PAIRS_WITH_COVER],
        kind=kind,
    )


def _suit_by_suit(values: Values, pack: Pack) -> PileGroup:
    by_deal = values[BASE] is Empty.FIRST_RANK
    if by_deal:
        values.rule_out(tr("the deal starts the first foundation with a card of any rank"), ACES_DEALT)
    aces = tuple(suit * KING for suit in pack) if values[ACES_DEALT] else ()
    started = len(aces) or int(by_deal)
    return PileGroup(
        dealt=(1,) * started + (0,) * (len(pack) - started),
        builds=UP_IN_SUIT._replace(wraps=by_deal),
        empty_takes=values[BASE],
        lifts=Lifts.TOP if values[CARDS_RETURN] else Lifts.NOTHING,
        capacity=KING,
        starts_with=aces,
        kind=Kind.FOUNDATION,
    )


def sentences(group: PileGroup) -> list[str]:
    if group.collects:
        with_cover = [tr("A covered card may also pair with the only card that lies on it, if that is free.")]
        return group.collects.sentences() + with_cover * group.pairs_with_cover
    if not group.builds:
        return []
    said = group.builds.sentences()
    if group.starts_by_deal:
        said.insert(0, tr("An empty foundation starts with the rank that the first one was dealt."))
    elif not all(group.dealt):
        said.insert(0, tr("Any ace can start an empty foundation."))
    if not group.gives:
        return [*said, tr("A card that has gone there does not come back.")]
    back = tr("The top card may come back to a column that takes it, but never go to another foundation.")
    return [*said, back]


def refusal(group: PileGroup, is_empty: bool, base: int) -> str:
    if group.collects:
        return group.collects.refusal()
    if is_empty and group.starts_by_deal:
        return tr("In this deal, the rank that starts a foundation is the {rank}", rank=rank_name(base))
    if is_empty:
        return tr("Only an ace can start a foundation")
    if group.builds and group.builds.step is Step.EITHER:
        return group.builds.refusal()
    return tr("A foundation builds up in one suit")


def lift_refusal(group: PileGroup) -> str:
    if group.gives:
        return tr("Only the top card of a foundation can come back")
    return tr("Cards do not come back from a foundation in this game")
