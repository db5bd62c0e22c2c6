"""The reserve: a pile that only gives, with its top card face up."""

from qt_solitaire.i18n import tr
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.keys import Key, Values, flag, number
from qt_solitaire.rules.moves import Kind
from qt_solitaire.rules.parts.columns import ROWS

CARDS = Key("reserve.cards", number(0, 52), 0)
FILLS_GAPS = Key("reserve.fills_gaps", flag, False)


def read(values: Values) -> PileGroup:
    return PileGroup((values[CARDS],) if values[CARDS] else (), kind=Kind.RESERVE)


def fills_gaps(values: Values) -> bool:
    if values[CARDS] and not values[ROWS]:
        return values[FILLS_GAPS]
    values.rule_out("needs reserve.cards, and columns that do not overlap", FILLS_GAPS)
    return False


def sentences(fills: bool) -> list[str]:
    said = [tr("Its top card can go to any pile that takes it. No card goes into the reserve.")]
    if fills:
        said.append(tr("While the reserve lasts, its top card fills an empty column by itself."))
    return said
