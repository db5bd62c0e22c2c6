"""Temporary."""

from qt_solitaire.rules.games import rules_for

FORTY_THIEVES = rules_for("forty-thieves")
