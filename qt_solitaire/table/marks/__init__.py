"""What is drawn over the cards to point something out."""
