"""What practice says about a move and about a position."""

from qt_solitaire.coach.chances import are_rough
from qt_solitaire.coach.mistake_reasons import why_worse
from qt_solitaire.coach.plans import gist
from qt_solitaire.coach.ratings import Plan, Rating
from qt_solitaire.coach.samples import hides_cards
from qt_solitaire.i18n import tr
from qt_solitaire.play.reasons import describe, reason
from qt_solitaire.play.seen import unseen_places
from qt_solitaire.rules.cards import card_sign
from qt_solitaire.rules.moves import STOCK, WASTE, Move, Pile
from qt_solitaire.rules.position import Position
from qt_solitaire.window.coach.plan_words import sequel
from qt_solitaire.window.formatting import percent


def sentences(*parts: str | None) -> str:
    """Gives a full stop to each part that has none."""
    return " ".join(part if part.endswith((".", "?", "!")) else f"{part}." for part in parts if part)


def why_wrong(position: Position, move: Move, chance: float | None, best: Rating) -> str:
    if not hides_cards(position):
        cost = tr("After that, the game cannot be won.")
    elif are_rough(position) or chance is None or best.chance is None:
        cost = tr("That lowers your chance of winning.")
    else:
        fall = {"before": percent(best.chance), "after": percent(chance)}
        cost = tr("That lowers your chance of winning from {before} to {after}.", **fall)
    return sentences(cost, why_worse(position, move, best.plan).sentence)


def the_answer(position: Position, plan: Plan) -> str:
    later = sequel(position, gist(position, plan))
    return sentences(describe(position, plan[0]), later or reason(position, plan))


def out_of_sight(position: Position) -> str:
    """The cards that were seen earlier and can come into play again. The coach counts on knowing them."""
    lines = []
    if position.stock and not unseen_places(position, STOCK):
        lines.append(tr("Stock, from the top: {cards}", cards=_signs(position, STOCK)))
    if len(position.waste) > 1 and (position.rules.waste.gives or position.redeals_left != 0):
        lines.append(tr("Waste, from the top: {cards}", cards=_signs(position, WASTE)))
    return "\n".join(lines)


def _signs(position: Position, pile: Pile) -> str:
    return " ".join(map(card_sign, reversed(position.cards(pile))))
