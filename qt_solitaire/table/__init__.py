"""The card table: a scene that shows a position and proposes moves."""
