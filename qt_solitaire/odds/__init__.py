"""How often a game can be won, and deals that can, for any rules."""
