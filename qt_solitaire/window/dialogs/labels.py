"""Wording that several dialogs share."""

from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import STANDARD, VEGAS, Rules
from qt_solitaire.rules.grades import GRADES
from qt_solitaire.rules.outlines import Outline
from qt_solitaire.rules.shuffles import LAST_MICROSOFT_DEAL
from qt_solitaire.window import formatting


def grade_labels() -> list[tuple[str, str]]:
    return [("", tr("Mixed")), *((grade, tr(label)) for grade, label in GRADES.items())]


def has_scorings(rules: Rules | Outline) -> bool:
    return len(rules.scorings) > 1


def scoring_labels() -> list[tuple[str, str]]:
    return [(STANDARD, tr("Standard")), (VEGAS, tr("Vegas"))]


def grade_note(is_winnable: bool) -> str:
    if is_winnable:
        return tr("Every new deal can be won.")
    return tr("Shuffled at random, so some deals cannot be won.")


def microsoft_note() -> str:
    return tr(
        "Numbers up to {number} deal the same cards as in Microsoft FreeCell.",
        number=formatting.number(LAST_MICROSOFT_DEAL),
    )
