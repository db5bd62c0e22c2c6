"""Solitaire by anyone's rules, with a solver and a coach. See docs/records.md for what is public."""

__version__ = "2.0.0"
