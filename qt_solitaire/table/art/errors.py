"""The one error that art raises."""


class ArtError(Exception):
    """A deck or picture cannot be used. The message is translated, and names the file and the cause."""
