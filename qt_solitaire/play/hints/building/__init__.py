"""Hints for games that build in their columns."""
