"""Hints, dead ends and auto-complete for Klondike, Inquisitor and its relatives."""
