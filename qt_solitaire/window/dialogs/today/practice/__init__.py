"""Today's page of practice: the player's own mistakes, and the puzzles."""
