"""The settings as a JSON file that people may edit."""

import json
import re
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from qt_solitaire.i18n import tr
from qt_solitaire.rules.games import GAMES, STANDARD, VEGAS
from qt_solitaire.rules.grades import GRADES
from qt_solitaire.store.files import cause_of, dated_name, replacing
from qt_solitaire.store.notices import StorageNotices
from qt_solitaire.store.settings import Settings
from qt_solitaire.store.typed import plain_keys, typed

VERSION = 1
MAX_BYTES = 1_000_000

_CHOICES = {
    "animation": ("off", "slow", "normal", "fast"),
    "scoring": (STANDARD, VEGAS),
    "volume": range(101),
    "draw_mode": {rules.draws[0] for rules in GAMES.values()},
}
_PATTERNS = {"table": r"#[0-9a-fA-F]{6}|[A-Za-z-]+", "language": r"[A-Za-z0-9_-]*"}
_ANY_NAME = r"[^\0]{1,4096}"
_LARGEST_COORDINATE = 2**20


class SettingsFile:
    def __init__(self, path: Path, notices: StorageNotices) -> None:
        self.settings = Settings()
        self._path = path
        self._notices = notices
        self._foreign: dict[str, object] = {}
        """Keys of a later release, kept for it."""
        self._on_disk = asdict(self.settings)
        self._read = self._newer = self._unsaved = False
        self._load()

    def save(self, settings: Settings) -> None:
        self.settings = settings
        self._unsaved = True
        self.flush()

    def flush(self) -> None:
        if self._unsaved and not self._read:
            self._load()
        if not self._unsaved or not self._read or self._newer:
            return
        values = asdict(self.settings)
        text = json.dumps({"version": VERSION, **values, **self._foreign}, indent=2, ensure_ascii=False)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(self._path) as draft:
                # A file name that is not Unicode becomes a JSON escape, and reads back the same.
                draft.write_text(text + "\n", encoding="utf-8", errors="backslashreplace")
        except OSError as error:
            self._tell_trouble(error)
        else:
            self._on_disk, self._unsaved = values, False

    def _load(self) -> None:
        try:
            with self._path.open("rb") as file:
                content = file.read(MAX_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            self._read = True
            return
        except IsADirectoryError:
            content = b""
        except OSError as error:
            self._tell_trouble(error)
            return
        fields, whole = _decode(content)
        version = typed(fields.pop("version", VERSION), int)
        values, self._foreign, faults = _sort_out(fields)
        # What the player chose while the file could not be read comes first.
        chosen = {key: value for key, value in asdict(self.settings).items() if value != self._on_disk[key]}
        self.settings = replace(Settings(), **(values | chosen))
        self._on_disk |= values
        self._read = True
        if version is not None and version > VERSION:
            self._newer = True
            text = tr("Your settings come from a newer Qt Solitaire. Changes made now will not be kept.")
            self._notices.tell("newer settings", text)
        elif faults or not whole or version != VERSION:
            self._set_aside(faults if whole else [])

    def _set_aside(self, faults: list[str]) -> None:
        kept = dated_name(self._path, "damaged")
        try:
            self._path.rename(kept)
        except OSError as error:
            self._read = False
            self._tell_trouble(error)
            return
        if faults:
            text = tr(
                "These settings were not valid and are back at their defaults: {names}. "
                "The old file is kept as {file}.",
                names=", ".join(faults),
                file=kept,
            )
        else:
            text = tr(
                "The settings file was damaged. What could be read is in use, "
                "and the file is kept as {file}.",
                file=kept,
            )
        self._notices.tell("damaged settings", text)
        self.save(self.settings)

    def _tell_trouble(self, error: OSError) -> None:
        text = tr(
            "Settings cannot be saved in {folder} ({cause}). They will be saved as soon as that is possible.",
            folder=self._path.parent,
            cause=cause_of(error),
        )
        self._notices.tell("unsaved settings", text)


def stored_language(path: Path) -> str:
    """A look that changes and tells nothing, so that what opening the store tells can be in that language."""
    try:
        with path.open("rb") as file:
            fields, _ = _decode(file.read(MAX_BYTES + 1))
    except OSError:
        return ""
    return str(_valid("language", fields.get("language"), "") or "")


def _decode(content: bytes) -> tuple[dict[str, object], bool]:
    """The keys and values, and whether the file was whole. Of a broken one, the pairs that can be read."""
    text = content[:MAX_BYTES].decode(json.detect_encoding(content), errors="replace")
    try:
        pairs = json.loads(text)
        json.dumps(pairs, indent=1)  # Nesting that can be read may still be too deep to write back.
    except (ValueError, RecursionError):
        pairs = None
    whole = isinstance(pairs, dict) and len(content) <= MAX_BYTES
    if not whole:
        pairs = {}
        for name in ("version", *asdict(Settings())):
            if found := re.search(rf'"{name}"\s*:\s*', text):
                try:
                    value, end = json.JSONDecoder().raw_decode(text, found.end())
                except (ValueError, RecursionError):
                    continue
                if end < len(text):  # Or a cut might have made 7 of 70.
                    pairs[name] = value
    return plain_keys(pairs), whole


def _sort_out(fields: dict[str, object]) -> tuple[dict[str, Any], dict[str, object], list[str]]:
    """The valid settings, the keys that are not ours, and the names of the settings that are not valid."""
    defaults = asdict(Settings())
    values: dict[str, Any] = {}
    foreign, faults = {}, []
    for name, given in fields.items():
        if name not in defaults:
            foreign[name] = given
        elif name == "grades" and isinstance(given, dict):
            grades = {game: str(grade).strip().lower() for game, grade in plain_keys(given).items()}
            values[name] = {game: grade for game, grade in grades.items() if grade in GRADES}
            faults += [name] * (len(values[name]) < len(given))
        elif (value := _valid(name, given, defaults[name])) is not None:
            values[name] = value
        elif given != defaults[name] or isinstance(given, float | int):
            faults.append(name)
    return values, foreign, faults


def _valid(name: str, given: object, default: object) -> object:
    if name == "window":
        return _rectangle(given)
    value = typed(given, type(default))
    if isinstance(value, str) and re.fullmatch(r"[A-Za-z-]+", value):
        value = value.lower()  # A keyword, not a path.
    if name in _CHOICES:
        return value if value in _CHOICES[name] else None
    if isinstance(value, str) and not re.fullmatch(_PATTERNS.get(name, _ANY_NAME), value):
        return None
    return value


def _rectangle(given: object) -> tuple[int, ...] | None:
    if not isinstance(given, list) or len(given) != 4:
        return None
    numbers = tuple(typed(number, int) for number in given)
    if None in numbers or max(map(abs, numbers)) > _LARGEST_COORDINATE or min(numbers[2:]) < 1:
        return None
    return numbers
