"""Temporary."""

from qt_solitaire.rules.games import rules_for

SPIDER_1, SPIDER_2, SPIDER_4 = rules_for("spider-1"), rules_for("spider-2"), rules_for("spider-4")
