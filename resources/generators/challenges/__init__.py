"""Makes the daily challenges in resources/exercises."""
