"""Advice built on the solver: ranked moves, winning hints and the review of a game. No Qt."""
