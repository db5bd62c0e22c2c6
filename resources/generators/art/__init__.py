"""Draws the cards, backs and icons. Run as `python -m resources.generators.art`."""
