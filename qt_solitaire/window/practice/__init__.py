"""Practice on the table: the player's own mistakes, and puzzles."""
