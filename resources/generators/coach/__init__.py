"""Learns the worths by which the coach judges a position without its unseen cards."""
