"""Daily challenges and puzzles. docs/exercises.md has their formats, and how they are made."""
