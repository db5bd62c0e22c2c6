"""Runs slow disk work off the GUI thread."""

import threading
import time
from collections.abc import Callable


class Chore:
    """Runs `work` on a thread that lives only while a run is due. Requests that overlap make one run."""

    def __init__(self, name: str, work: Callable[[], None]) -> None:
        self._name, self._work = name, work
        self._changed = threading.Condition()
        self._due: float | None = None
        self._thread: threading.Thread | None = None

    def request(self, delay: float = 0) -> None:
        """The work will start within `delay` seconds, or as soon as the present run ends."""
        due = time.monotonic() + delay
        with self._changed:
            if self._due is None or due < self._due:
                self._due = due
                self._changed.notify()
            if not self._thread or not self._thread.is_alive():
                self._thread = threading.Thread(target=self._run, name=self._name)
                self._thread.start()

    def finish(self) -> None:
        """Starts any pending run at once, and waits for it to end."""
        with self._changed:
            thread = self._thread
            if self._due is not None:
                self.request()
        if thread:
            thread.join()

    def _run(self) -> None:
        while self._wait_until_due():
            self._work()

    def _wait_until_due(self) -> bool:
        with self._changed:
            if self._due is None:
                self._thread = None
                return False
            while (remaining := self._due - time.monotonic()) > 0:
                self._changed.wait(remaining)
            self._due = None
            return True
