"""Wording that several dialogs share."""

from qt_solitaire.i18n import tr
from qt_solitaire.rules.grades import GRADES


def grade_labels() -> list[tuple[str, str]]:
    return [("", tr("Any deal")), *((grade, tr(label)) for grade, label in GRADES.items())]


def grade_note(grade: str) -> str:
    if grade:
        return tr("Every new deal is proven winnable.")
    return tr("Shuffled at random, so some deals cannot be won.")
