"""Temporary."""

from qt_solitaire.rules.games import rules_for

FREECELL = rules_for("freecell")
