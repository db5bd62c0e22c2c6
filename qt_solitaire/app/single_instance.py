"""One window for each data folder. A later launch leaves its request in a folder that the first watches."""

import json
import os
import sys
import time
import zlib
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import QDir, QFileSystemWatcher, QLockFile, QObject, Signal

from qt_solitaire.app.foreground import share_the_right
from qt_solitaire.app.request import Request, parse_request
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.store.files import real

_PATIENCE, _POLL = 10.0, 0.02


class Claim(Enum):
    OURS = auto()
    HANDED_OVER = auto()
    UNANSWERED = auto()
    UNREACHABLE = auto()


class SingleInstance(QObject):
    """Launches meet in the data folder. Where that takes no file, they meet among the temporary files."""

    requested = Signal(object)

    def __init__(self, catalogue: Catalogue, folder: Path) -> None:
        super().__init__()
        self._catalogue, self._folder = catalogue, folder
        self._spare = Path(QDir.tempPath(), f"qt-solitaire-{zlib.crc32(bytes(real(folder))):08x}")
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        # A spare place that is there may be in use, though the trouble has passed.
        places = (self._spare, folder) if os.path.exists(self._spare) else (folder, self._spare)
        place = next(filter(self._takes_letters, places), folder)
        self._inbox = place / "requests"
        self._lock = QLockFile(str(place / "window.lock"))
        # Any old lock is then tried for staleness, which the system refuses only while its owner lives.
        self._lock.setStaleLockTime(200)
        self._locked_folder: int | None = None

    def claim(self, request: Request) -> Claim:
        if self._try_lock():
            return Claim.OURS
        share_the_right()
        letter = self._inbox / f"{time.time_ns()}-{os.getpid()}.json"
        draft = letter.with_suffix(".draft")
        try:
            draft.write_text(json.dumps(request.to_json()), encoding="utf-8")
            draft.replace(letter)
            deadline = time.monotonic() + _PATIENCE
            while time.monotonic() < deadline:
                if not letter.exists():
                    return Claim.HANDED_OVER
                if self._try_lock():  # The first window was on its way out.
                    return Claim.OURS
                time.sleep(_POLL)
                # Windows can drop news of a change, or refuse the letter for a moment. So knock again.
                with suppress(OSError):
                    draft.touch()
                    draft.unlink()
        except OSError:
            return Claim.UNREACHABLE
        finally:
            for file in (draft, letter):
                with suppress(OSError):
                    file.unlink()
            self._tidy()
        return Claim.UNANSWERED

    def listen(self) -> None:
        with suppress(OSError):
            self._inbox.mkdir(exist_ok=True)
            QFileSystemWatcher([str(self._inbox)], self).directoryChanged.connect(self._read_letters)
            self._read_letters()

    def release(self) -> None:
        self._lock.unlock()
        self._tidy()
        if self._locked_folder is not None:
            os.close(self._locked_folder)
            self._locked_folder = None

    def _takes_letters(self, place: Path) -> bool:
        probe = place / "requests" / f"{os.getpid()}.draft"
        try:
            str(place).encode()  # Qt cannot name a file whose name is not Unicode.
            place.mkdir(mode=0o700, exist_ok=True)
            # Any user can make a folder of that name.
            if place == self._spare and sys.platform != "win32" and place.lstat().st_uid != os.geteuid():
                return False
            probe.parent.mkdir(exist_ok=True)
            probe.write_bytes(b"?")
        except (OSError, UnicodeEncodeError):
            return False
        finally:
            with suppress(OSError):
                probe.unlink()
        return True

    def _tidy(self) -> None:
        """Removes the spare place unless a window holds it."""
        with suppress(OSError):
            if not (self._spare / "window.lock").exists():
                (self._spare / "requests").rmdir()
                self._spare.rmdir()

    def _try_lock(self) -> bool:
        if not self._lock_folder():
            return False
        if self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError:
            return True
        return not os.access(self._inbox.parent, os.W_OK)  # A stale lock file cannot be removed there.

    def _lock_folder(self) -> bool:
        """Unlike a lock file, this needs no room on any disk. False only if another window has it."""
        if sys.platform != "win32":
            import fcntl

            try:
                if self._locked_folder is None:
                    self._locked_folder = os.open(self._folder, os.O_RDONLY | os.O_DIRECTORY)
                fcntl.flock(self._locked_folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError as error:
                return not isinstance(error, BlockingIOError)
        return True

    def _read_letters(self) -> None:
        for letter in sorted(self._inbox.glob("*.json")):
            try:
                # One that has outlived its sender's patience was left by a launch that was killed.
                abandoned = time.time() - letter.stat().st_mtime > 2 * _PATIENCE
                text = letter.read_text(encoding="utf-8")
                letter.unlink()
                request = parse_request(self._catalogue, json.loads(text))
            except (OSError, ValueError):
                continue
            if not abandoned:
                self.requested.emit(request)
