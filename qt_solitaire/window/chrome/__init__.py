"""What surrounds the cards, in the colours of the table: bar, notices, panels and timeline."""
