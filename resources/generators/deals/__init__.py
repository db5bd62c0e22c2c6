"""Finds the deal numbers in resources/deals."""
