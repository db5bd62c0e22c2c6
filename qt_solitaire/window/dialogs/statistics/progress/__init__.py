"""The page that shows how much of the chance of winning the player gives away, and by which mistakes."""
