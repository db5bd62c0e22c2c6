"""The reserve: a pile that only gives, with its top card face up."""

from qt_solitaire.i18n import tr
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.keys import Key, Number, Values, flag
from qt_solitaire.rules.moves import Kind
from qt_solitaire.rules.parts.columns import overlap

CARDS = Key("reserve.cards", Number(0, 52), 0)
FILLS_GAPS = Key("reserve.fills_gaps", flag, False)


def read(values: Values) -> PileGroup:
    return PileGroup((values[CARDS],) if values[CARDS] else (), kind=Kind.RESERVE)


def fills_gaps(values: Values) -> bool:
    if values[CARDS] and not overlap(values):
        return values[FILLS_GAPS]
    values.ignore(FILLS_GAPS)
    return False


def sentences(fills: bool) -> list[str]:
    said = [tr("Its top card can go to any pile that takes it. No card goes into the reserve.")]
    if fills:
        said.append(tr("While the reserve lasts, its top card fills an empty column by itself."))
    return said
