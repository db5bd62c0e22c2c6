"""How hard a winnable deal is."""

from qt_solitaire.i18n import mark

EASY, MEDIUM, HARD = "easy", "medium", "hard"
GRADES = {EASY: mark("Easy"), MEDIUM: mark("Medium"), HARD: mark("Hard")}
