"""Counts the time actually spent playing."""

import time
from collections.abc import Callable

LONGEST_GAP = 5.0
"""Seconds. A longer gap between ticks means the machine slept, which some monotonic clocks count."""


def clock_time(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


class Clock:
    """While it runs, its owner calls `tick` about once a second."""

    def __init__(self, elapsed_ms: int = 0, now: Callable[[], float] = time.monotonic) -> None:
        self._banked = elapsed_ms / 1000
        self._now = now
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def elapsed_ms(self) -> int:
        self.tick()
        return round(self._banked * 1000)

    def set_running(self, running: bool) -> None:
        self.tick()
        self._since = self._now() if running else None

    def tick(self) -> None:
        if self._since is not None:
            now = self._now()
            if now - self._since <= LONGEST_GAP:
                self._banked += now - self._since
            self._since = now
