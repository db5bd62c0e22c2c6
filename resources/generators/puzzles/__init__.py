"""Makes the puzzles in resources/exercises."""
