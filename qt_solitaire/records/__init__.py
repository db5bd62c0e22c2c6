"""The public record of a game, and the files that hold records."""
