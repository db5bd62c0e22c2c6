"""One window for each data folder. A later launch leaves its request in a folder that the first watches."""

import json
import os
import time
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal

from qt_solitaire.app.request import Request, parse_request

_PATIENCE, _POLL = 10.0, 0.02


class Claim(Enum):
    OURS = auto()
    HANDED_OVER = auto()
    UNANSWERED = auto()


class SingleInstance(QObject):
    requested = Signal(object)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._inbox = folder / "requests"
        self._lock = QLockFile(str(folder / "window.lock"))
        # Any old lock is then tried for staleness, which the system refuses only while its owner lives.
        self._lock.setStaleLockTime(200)

    def claim(self, request: Request) -> Claim:
        """Where the folder cannot be written there is nothing to guard, and the claim succeeds."""
        with suppress(OSError):
            self._inbox.mkdir(parents=True, exist_ok=True)
        if self._try_lock():
            return Claim.OURS
        letter = self._inbox / f"{time.time_ns()}-{os.getpid()}.json"
        try:
            draft = letter.with_suffix(".draft")
            draft.write_text(json.dumps(request.to_json()), encoding="utf-8")
            draft.replace(letter)
            deadline = time.monotonic() + _PATIENCE
            while time.monotonic() < deadline:
                if not letter.exists():
                    return Claim.HANDED_OVER
                if self._try_lock():  # The first window was on its way out.
                    return Claim.OURS
                time.sleep(_POLL)
        except OSError:
            pass
        finally:
            with suppress(OSError):
                letter.unlink()
        return Claim.UNANSWERED

    def listen(self) -> None:
        if self._inbox.is_dir():
            QFileSystemWatcher([str(self._inbox)], self).directoryChanged.connect(self._read_letters)
            self._read_letters()

    def release(self) -> None:
        self._lock.unlock()

    def _try_lock(self) -> bool:
        if self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError:
            return True
        return not os.access(self._inbox.parent, os.W_OK)

    def _read_letters(self) -> None:
        for letter in sorted(self._inbox.glob("*.json")):
            try:
                # One that has outlived its sender's patience was left by a launch that was killed.
                abandoned = time.time() - letter.stat().st_mtime > 2 * _PATIENCE
                text = letter.read_text(encoding="utf-8")
                letter.unlink()
                request = parse_request(json.loads(text))
            except (OSError, ValueError):
                continue
            if not abandoned:
                self.requested.emit(request)
