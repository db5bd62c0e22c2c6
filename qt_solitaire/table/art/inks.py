"""The colours of the suits, in the order clubs, diamonds, hearts, spades."""

BLACK = "#16161d"
RED = "#c8102e"
TWO_COLOUR = (BLACK, RED, RED, BLACK)
# Warm stays warm and dark stays cool, so that columns still alternate at a glance.
FOUR_COLOUR = ("#0b57c2", "#dd7a00", RED, BLACK)
