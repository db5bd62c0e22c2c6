"""What the player is told about storage."""


class StorageNotices:
    """Each topic is told once, however often the trouble comes back."""

    def __init__(self) -> None:
        self._told: set[str] = set()
        self._waiting: list[str] = []

    def tell(self, topic: str, text: str) -> None:
        if topic not in self._told:
            self._told.add(topic)
            self._waiting.append(text)

    def take(self) -> list[str]:
        waiting, self._waiting = self._waiting, []
        return waiting
