"""Which deals to offer: graded banks, daily deals and each game's difficulty. A game may have none."""
