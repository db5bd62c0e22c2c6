"""Daily challenges and puzzles. docs/contributing/exercises.md has their formats, and how they are made."""
