"""Hints for games whose cards are only taken away."""
