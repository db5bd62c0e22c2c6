"""What cannot be saved in its usual place is written to another, and merged at the next start."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from qt_solitaire.store.chore import Chore
from qt_solitaire.store.errors import STORAGE_ERRORS
from qt_solitaire.store.files import replacing
from qt_solitaire.store.folders import Folders


class Rescue:
    """The rescue files with one suffix. Each launch writes its own, so no unmerged file is overwritten."""

    def __init__(self, folders: Folders, suffix: str) -> None:
        self.file: Path | None = None
        """The file that the last write made. None if no folder could be written."""
        self.merged: set[Path] = set()
        """Files that the caller has merged. They are deleted once their contents are saved elsewhere."""
        self._places, self._suffix = folders.rescue, suffix
        self._name = f"{time.time_ns()}{suffix}"
        self._fill: Callable[[Path], object] = lambda draft: None
        self._chore = Chore("rescue", self._write)

    def found(self) -> list[Path]:
        """The existing rescue files, the oldest first."""
        files: list[Path] = []
        for place in self._places:
            with suppress(OSError):
                if _is_private(place):
                    files += place.glob(f"[0-9]*{self._suffix}")
        return sorted(files, key=lambda file: file.name)

    def write(self, fill: Callable[[Path], object]) -> None:
        """Has `fill` write the rescue file: in the background, once a first write has succeeded."""
        self._fill = fill
        self._chore.request()
        if not self.file:
            self.wait()

    def wait(self) -> None:
        self._chore.finish()

    def clear(self) -> None:
        """Deletes the merged files. Call it once everything is saved in its usual place."""
        self.wait()
        self.file = None
        self._delete_merged()
        self.merged.clear()  # One that cannot be deleted is merged again at the next start, to no effect.

    def _write(self) -> None:
        for place in self._places:
            file = place / self._name
            with suppress(*STORAGE_ERRORS):
                place.mkdir(mode=0o700, parents=True, exist_ok=True)
                if _is_private(place):
                    with replacing(file) as draft:
                        self._fill(draft)
                    self.merged.add(file)
                    self.file = file
                    self._delete_merged()
                    return
            with suppress(OSError):
                place.rmdir()
        self.file = None

    def _delete_merged(self) -> None:
        for file in self.merged - {self.file}:
            with suppress(OSError):
                file.unlink()
                self.merged.remove(file)
                file.parent.rmdir()


def _is_private(place: Path) -> bool:
    """False if the folder is another user's, in a shared temporary folder."""
    owner = place.lstat().st_uid
    return sys.platform == "win32" or owner == os.geteuid() or not place.parent.stat().st_mode & 0o1000
