"""The editor of a player's own game, and the parts that the library's house rules share with it."""
