"""The commands that differ from game to game."""

from qt_solitaire.i18n import tr
from qt_solitaire.play.boards import has_runs
from qt_solitaire.rules.deals import MAX_DEAL
from qt_solitaire.rules.description import Rules


def offered(rules: Rules) -> dict[str, bool]:
    """Whether the game has a use for each. Any other command serves every game."""
    from qt_solitaire.play.auto_complete import has_auto_complete
    from qt_solitaire.records.layouts.notation import has_notation
    from qt_solitaire.rules.safety import has_safe_cards

    return {
        "draw": bool(rules.stock or rules.redeal),
        "copy_moves": has_notation(rules),
        "safe": has_safe_cards(rules),
        "finish": has_auto_complete(rules),
        "runs": has_runs(rules),
        "review": rules.has_choices,
        "rewind": rules.has_choices,
    }


def number_after(number: int | None) -> int | None:
    return number + 1 if number and number < MAX_DEAL else None


def draw_name(rules: Rules) -> str:
    if rules.redeal:
        return tr("Redeal")
    if rules.closes_up:
        return tr("Close the gaps")
    return tr("Draw") if rules.waste.count else tr("Deal a row")
