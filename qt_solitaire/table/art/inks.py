"""The colours of the suits, in the order clubs, diamonds, hearts, spades."""

BLACK = "#16161d"
RED = "#c8102e"
TWO_COLOUR = (BLACK, RED, RED, BLACK)
# Red suits get warm colours and black suits cool ones, so that columns still alternate.
FOUR_COLOUR = ("#0b57c2", "#dd7a00", RED, BLACK)
NICHES = (("#e6f2ea", "#d2e7db"), ("#fdf1d6", "#f9e3b6"), ("#fdeae4", "#f9d8d0"), ("#e7eef9", "#d4e0f3"))
"""The ground behind a court figure, and its rays."""
