"""Which deals to offer: graded banks, daily deals and each game's measures. A game may have none."""
