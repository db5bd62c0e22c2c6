"""Results, and the statistics and achievements that follow from them."""
