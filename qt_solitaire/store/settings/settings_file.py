"""The settings as a JSON file that people may edit, and a copy of the last good one to fall back on.

Only the copy is synced to the disk, in the background. It stands in for a file that a power cut has spoilt.
"""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from qt_solitaire.i18n import tr
from qt_solitaire.store.chore import Chore
from qt_solitaire.store.files import cause_of, dated_name, replacing
from qt_solitaire.store.folders import Folders, last_good_copy
from qt_solitaire.store.notices import StorageNotices
from qt_solitaire.store.rescue import Rescue
from qt_solitaire.store.settings import Settings
from qt_solitaire.store.settings.settings_text import (
    MAX_BYTES,
    VERSION,
    Reading,
    read_settings,
    settings_bytes,
)

RESCUE_SUFFIX = ".json"
_MOST_FAULTS_TOLD = 3


class SettingsFile:
    def __init__(self, folders: Folders, notices: StorageNotices) -> None:
        self.settings = Settings()
        self.edited: set[str] = set()
        """The settings that were changed in the file itself since the program last wrote it."""
        self._path = folders.settings
        self._rescue = Rescue(folders, RESCUE_SUFFIX)
        self._notices = notices
        self._content: bytes | None = None
        """The file as it was last read or written."""
        self._stored = vars(self.settings)
        """The settings that `_content` holds."""
        self._foreign: dict[str, object] = {}
        self._newer = self._unsaved = self._copy_is_due = False
        self._last_good = b""
        self._copying = Chore("settings", self._write_copy)
        try:
            self._take_in_file()
        except OSError as error:
            self._tell_trouble(error)
        for file in self._rescue.found():
            with suppress(OSError):
                self.settings = replace(self.settings, **read_settings(_content_of(file) or b"").values)
                self._rescue.merged.add(file)
                self._unsaved = True
        self._rescued = self.settings
        if self._unsaved:
            self.flush()

    @property
    def waiting(self) -> bool:
        return self._unsaved and not self._newer

    def save(self, settings: Settings) -> None:
        self.settings = settings
        self._unsaved = True
        self.flush()

    def flush(self, insist: bool = False) -> None:
        try:
            if self._unsaved:
                self._take_in_file()
            if self._unsaved and not self._newer:
                self._write()
                self._rescue.clear()
        except OSError as error:
            if self._rescued != self.settings or not self._rescue.file:
                self._rescued, content = self.settings, settings_bytes(self._chosen(), {})
                self._rescue.write(lambda draft: draft.write_bytes(content))
            self._tell_trouble(error)
        if self._copy_is_due and self._content:
            self._last_good, self._copy_is_due = self._content, False
            self._copying.request()
        if insist:
            self.wait()

    def wait(self) -> None:
        """Waits for the writes that are made in the background."""
        self._rescue.wait()
        self._copying.finish()

    def _write_copy(self) -> None:
        try:
            _put(last_good_copy(self._path), self._last_good, synced=True)
        except OSError:
            self._copy_is_due = True  # The settings themselves are saved, so the next flush will do.

    def _chosen(self) -> dict[str, Any]:
        """What the player has changed since the file was last read or written."""
        return {name: value for name, value in vars(self.settings).items() if value != self._stored[name]}

    def _write(self) -> None:
        values = vars(self.settings)
        content = settings_bytes(values, self._foreign)
        _put(self._path, content, synced=False)
        self._content, self._stored = content, values
        self._unsaved, self._copy_is_due = False, True
        self._notices.withdraw("unsaved settings")

    def _take_in_file(self) -> None:
        """Reads the file if it has changed. Also called before each write, so that no edit is lost."""
        content = _content_of(self._path)
        if content is None or content == self._content:
            return
        reading = read_settings(content)
        self._copying.finish()
        good_content = _last_good_content(self._path)
        good = reading if good_content == content else read_settings(good_content)
        self.edited = {name for name, value in reading.values.items() if value != good.values.get(name)}
        reading.fill_from(good)
        self.settings = Settings(**(reading.values | self._chosen()))
        self._stored, self._foreign = vars(Settings(**reading.values)), reading.foreign
        self._newer = reading.version > VERSION
        self._copy_is_due = not self._newer and not reading.faults
        if self._newer:
            text = tr("Your settings come from a newer Qt Solitaire. Changes made now will not be kept.")
            self._notices.tell("newer settings", text)
        elif reading.faults:
            self._set_aside(reading)
            return
        self._content = content

    def _set_aside(self, reading: Reading) -> None:
        faults = "; ".join(reading.faults[:_MOST_FAULTS_TOLD])
        if reading.is_json:
            text = tr(
                "Some settings were not applied, and keep their last good values ({faults}).", faults=faults
            )
        else:
            text = tr(
                "The settings file was not applied, and the last good settings are in use ({faults}).",
                faults=faults,
            )
        file = Path(os.path.realpath(self._path))
        try:
            kept = file.rename(dated_name(file, "damaged"))
            text += " " + tr("Your file is kept as {file}.", file=kept)
        finally:
            self._notices.tell(f"bad settings: {faults}", text)
        self._unsaved = True
        self._write()

    def _tell_trouble(self, error: OSError) -> None:
        text = tr(
            "Settings cannot be saved in {folder} ({cause}). They will be saved as soon as that is possible.",
            folder=self._path.parent,
            cause=cause_of(error),
        )
        self._notices.tell("unsaved settings", text)


def stored_language(path: Path, *rescued: Path) -> str:
    """Reads the language alone, with no side effect, so that the store's first notices can be translated."""
    try:
        content = _content_of(path)
    except OSError:
        return ""
    reading = read_settings(b"{}" if content is None else content)
    if reading.faults:
        reading.fill_from(read_settings(_last_good_content(path)))
    for file in rescued:
        with suppress(OSError):
            reading.values |= read_settings(_content_of(file) or b"").values
    return Settings(**reading.values).language


def _last_good_content(path: Path) -> bytes:
    try:
        return _content_of(last_good_copy(path)) or b"{}"
    except OSError:
        return b"{}"


def _content_of(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except IsADirectoryError:
        return b""


def _put(path: Path, content: bytes, synced: bool) -> None:
    with suppress(OSError):
        if _content_of(path) == content:
            return
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path, synced) as draft:
        draft.write_bytes(content)
