"""The twelve court figures, drawn about the centre of the card."""
