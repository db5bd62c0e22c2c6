"""Reserves: piles that only give. A lone one shows just its top card, and several lie face up."""

from qt_solitaire.i18n import tr
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.keys import Key, Number, Values, flag
from qt_solitaire.rules.moves import RESERVES, Kind
from qt_solitaire.rules.parts.columns import overlap

CARDS = Key("reserve.cards", Number(0, 52), 0)
PILES = Key("reserve.piles", Number(1, len(RESERVES)), 1)
FILLS_GAPS = Key("reserve.fills_gaps", flag, False)
LAST_PLAYS = Key("reserve.only_last_plays", flag, False)


def read(values: Values) -> PileGroup:
    if not values[CARDS]:
        values.ignore(PILES, FILLS_GAPS)
    if values[PILES] > 1:
        values.rule_out(tr("only a single reserve can fill empty columns"), FILLS_GAPS)
    if overlap(values):
        values.ignore(FILLS_GAPS)
    if not values[FILLS_GAPS] or values[CARDS] == 1:
        values.ignore(LAST_PLAYS)
    dealt = (values[CARDS],) * values[PILES] if values[CARDS] else ()
    return PileGroup(dealt, kind=Kind.RESERVE, shows_only_last=values[LAST_PLAYS])


def sentences(group: PileGroup, fills: bool) -> list[str]:
    if group.count > 1:
        return [tr("The top card of each reserve is free. No card can be moved onto a reserve.")]
    if group.shows_only_last:
        said = [tr("The reserve lies face down. Only its last card turns up there, and can be played.")]
    else:
        said = [tr("Its top card can go to any pile that takes it. No card goes into the reserve.")]
    if fills:
        said.append(tr("While the reserve lasts, its top card fills an empty column by itself."))
    return said
