"""The colours of the suits, in the order clubs, diamonds, hearts, spades."""

BLACK = "#16161d"
RED = "#c8102e"
TWO_COLOUR = (BLACK, RED, RED, BLACK)
# Red suits get warm colours and black suits cool ones, so that columns still alternate.
FOUR_COLOUR = ("#0b57c2", "#dd7a00", RED, BLACK)
