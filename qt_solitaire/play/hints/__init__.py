"""Hints that use only what the player has seen. docs/coach.md says how they are chosen."""

from qt_solitaire.play.hints.planner import fair_hints

__all__ = ["fair_hints"]
