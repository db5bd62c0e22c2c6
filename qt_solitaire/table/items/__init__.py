"""What the scene draws and moves: the cards, the background and the labels."""
