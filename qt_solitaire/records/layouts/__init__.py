"""Layouts in the text that solvers and forums use. docs/records.md is the specification.

`posting` sorts the text into its parts. `arrangements` lists the ways in which its lines could be a game's
table, `readings` keeps those that make the best sense, and `recognition` finds the game.
"""
