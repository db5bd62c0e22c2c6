"""What the player is told about storage."""


class StorageNotices:
    """Queues notices for the player. A topic is queued once, and again only after it is withdrawn."""

    def __init__(self) -> None:
        self._told: dict[str, str] = {}
        self._waiting: list[str] = []
        self._withdrawn: list[str] = []

    def tell(self, topic: str, text: str) -> None:
        if topic not in self._told:
            self._told[topic] = text
            if text in self._withdrawn:  # The notice is still shown, so just cancel its withdrawal.
                self._withdrawn.remove(text)
            else:
                self._waiting.append(text)

    def withdraw(self, topic: str) -> None:
        if topic in self._told:
            self._withdrawn.append(self._told.pop(topic))

    def take(self) -> list[str]:
        waiting, self._waiting = self._waiting, []
        return waiting

    def take_withdrawn(self) -> list[str]:
        withdrawn, self._withdrawn = self._withdrawn, []
        return withdrawn
