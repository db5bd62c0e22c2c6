"""Temporary."""

from qt_solitaire.rules.games import rules_for

GAMES = INQUISITOR, QUIZZIE, LADY_JANE = rules_for("inquisitor"), rules_for("quizzie"), rules_for("lady-jane")
