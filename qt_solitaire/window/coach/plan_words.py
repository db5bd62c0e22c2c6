"""What a plan of several moves leads to, in words."""

from collections.abc import Sequence

from qt_solitaire.i18n import tr_n
from qt_solitaire.play.reasons import describe
from qt_solitaire.rules.engine import apply_all
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position


def sequel(position: Position, plan: Sequence[Move]) -> str:
    """Empty for a single move. A plan ends when it shows a card, so its last move names only seen ones."""
    if len(plan) == 1:
        return ""
    last = describe(apply_all(position, plan[:-1]), plan[-1])
    return tr_n("{n} move later: {move}", "{n} moves later: {move}", len(plan) - 1, move=last)
