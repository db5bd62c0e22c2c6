"""What the settings mean for one game."""

from qt_solitaire.play.boards import has_runs
from qt_solitaire.rules.description import VEGAS, Rules
from qt_solitaire.rules.grades import GRADES
from qt_solitaire.store.settings import Settings


def wanted_grades(settings: Settings, rules: Rules) -> tuple[str, ...]:
    """The grades of winnable deal that a new deal may have. With none, it is any shuffle."""
    if not rules.has_choices:
        return ()
    if grade := settings.grades.get(rules.standard.game):
        return (grade,)
    return tuple(GRADES) if settings.winnable_only and rules.scoring != VEGAS else ()


def auto_plays(settings: Settings, rules: Rules) -> bool:
    """Unless the player has chosen, it is on where the columns hide no card and any stock is drawn singly."""
    chosen = settings.auto_play.get(rules.standard.key, settings.send_safe_cards)
    is_usual = not any(rules.columns.face_down) and rules.draws_singly(1)
    if not (is_usual if chosen is None else chosen):
        return False
    from qt_solitaire.rules.safety import has_safe_cards

    return has_safe_cards(rules)


def plays_runs(settings: Settings, rules: Rules) -> bool:
    return settings.board_runs and has_runs(rules)
