"""games.sqlite: its tables, how changes are merged into it, and how it is kept safe."""
