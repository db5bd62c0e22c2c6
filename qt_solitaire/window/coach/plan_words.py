"""What a plan of several moves leads to, in words."""

from collections.abc import Sequence

from qt_solitaire.i18n import tr
from qt_solitaire.play.reasons import describe
from qt_solitaire.rules.engine import apply_all
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position


def sequel(position: Position, plan: Sequence[Move]) -> str:
    """Describes a longer plan's last move. It names no hidden card, as a plan ends when one is shown."""
    if len(plan) == 1:
        return ""
    last = describe(apply_all(position, plan[:-1]), plan[-1])
    return tr("Later: {move}", move=last)
