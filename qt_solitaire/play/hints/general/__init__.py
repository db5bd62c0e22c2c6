"""Hints for any rules: a search in which the engine makes the moves."""
