"""Temporary."""

from qt_solitaire.rules.games import rules_for

DRAW_1, DRAW_3 = rules_for("klondike-1"), rules_for("klondike-3")
VEGAS_1, VEGAS_3 = rules_for("klondike-1", "vegas"), rules_for("klondike-3", "vegas")
DOUBLE_KLONDIKE = rules_for("double-klondike")
