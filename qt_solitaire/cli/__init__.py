"""The commands. Only `play` loads Qt."""
