"""Advice built on the solver: the chance of winning, ranked moves, and the review of a game. No Qt."""
