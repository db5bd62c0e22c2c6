"""What the window asks of the solver and the hints."""
