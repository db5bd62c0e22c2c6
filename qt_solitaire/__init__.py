"""Thirty-six solitaire games. See docs/records.md for what is public."""

__version__ = "1.1.0"
