"""Learns the weights by which the solver judges a position of Forty Thieves."""
