"""One window for each data folder. A later launch writes its request to a folder that the first watches."""

import json
import os
import sys
import time
import zlib
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal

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
    """The lock and the requests are in the data folder, or in a temporary one if that cannot be written."""

    requested = Signal(object)

    def __init__(self, catalogue: Catalogue, folder: Path) -> None:
        super().__init__()
        self._catalogue, self._folder = catalogue, folder
        temporary = os.environ.get("TMPDIR") or os.environ.get("TEMP") or "/tmp"
        self._fallback = Path(temporary, f"qt-solitaire-{zlib.crc32(bytes(real(folder))):08x}")
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        # An existing fallback folder comes first: a window may still use it, though the data folder works
        # again.
        places = (self._fallback, folder) if os.path.exists(self._fallback) else (folder, self._fallback)
        place = next(filter(self._is_usable, places), folder)
        self._inbox = place / "requests"
        self._lock = QLockFile(str(place / "window.lock"))
        # Qt then tries to remove any older lock file, which fails only while its owner is running.
        self._lock.setStaleLockTime(200)
        self._locked_folder: int | None = None

    def claim(self, request: Request) -> Claim:
        if self._try_lock():
            return Claim.OURS
        from qt_solitaire.app.foreground import allow_window_to_take_focus

        allow_window_to_take_focus()
        request_file = self._inbox / f"{time.time_ns()}-{os.getpid()}.json"
        draft = request_file.with_suffix(".draft")
        try:
            draft.write_text(json.dumps(request.to_json()), encoding="utf-8")
            draft.replace(request_file)
            deadline = time.monotonic() + _PATIENCE
            while time.monotonic() < deadline:
                if not request_file.exists():
                    return Claim.HANDED_OVER
                if self._try_lock():  # The first window was closing.
                    return Claim.OURS
                time.sleep(_POLL)
                # Windows can drop a change notification or briefly deny access, so trigger another.
                with suppress(OSError):
                    draft.touch()
                    draft.unlink()
        except OSError:
            return Claim.UNREACHABLE
        finally:
            for file in (draft, request_file):
                with suppress(OSError):
                    file.unlink()
            self._remove_fallback()
        return Claim.UNANSWERED

    def listen(self) -> None:
        with suppress(OSError):
            self._inbox.mkdir(exist_ok=True)
            QFileSystemWatcher([str(self._inbox)], self).directoryChanged.connect(self._read_requests)
            self._read_requests()

    def release(self) -> None:
        self._lock.unlock()
        self._remove_fallback()
        if self._locked_folder is not None:
            os.close(self._locked_folder)
            self._locked_folder = None

    def _is_usable(self, place: Path) -> bool:
        probe = place / "requests" / f"{os.getpid()}.draft"
        try:
            str(place).encode()  # Qt cannot open a path that is not valid Unicode.
            place.mkdir(mode=0o700, exist_ok=True)
            # Another user could have made the fallback folder.
            if place == self._fallback and sys.platform != "win32" and place.lstat().st_uid != os.geteuid():
                return False
            probe.parent.mkdir(exist_ok=True)
            probe.write_bytes(b"?")
        except (OSError, UnicodeEncodeError):
            return False
        finally:
            with suppress(OSError):
                probe.unlink()
        return True

    def _remove_fallback(self) -> None:
        """Removes the fallback folder unless a window has its lock there."""
        with suppress(OSError):
            if not (self._fallback / "window.lock").exists():
                (self._fallback / "requests").rmdir()
                self._fallback.rmdir()

    def _try_lock(self) -> bool:
        if not self._lock_folder():
            return False
        if self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError:
            return True
        return not os.access(self._inbox.parent, os.W_OK)  # A stale lock file cannot be removed there.

    def _lock_folder(self) -> bool:
        """Locks the data folder itself, which needs no disk space. False only if another window holds it."""
        if sys.platform != "win32":
            import fcntl

            try:
                if self._locked_folder is None:
                    self._locked_folder = os.open(self._folder, os.O_RDONLY | os.O_DIRECTORY)
                fcntl.flock(self._locked_folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError as error:
                return not isinstance(error, BlockingIOError)
        return True

    def _read_requests(self) -> None:
        for request_file in sorted(self._inbox.glob("*.json")):
            try:
                # A sender deletes its file when it times out, so an older one is from a killed launch.
                abandoned = time.time() - request_file.stat().st_mtime > 2 * _PATIENCE
                text = request_file.read_text(encoding="utf-8")
                request_file.unlink()
                request = parse_request(self._catalogue, json.loads(text))
            except (OSError, ValueError):
                continue
            if not abandoned:
                self.requested.emit(request)
