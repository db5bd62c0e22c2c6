"""Where a player's files live."""

import os
import zlib
from pathlib import Path
from typing import NamedTuple

from platformdirs import PlatformDirs

APP_NAME = "qt-solitaire"
LOG_NAME = "errors.log"


class Folders(NamedTuple):
    config: Path
    data: Path
    log: Path
    cache: Path

    @property
    def settings(self) -> Path:
        return self.config / "settings.json"

    @property
    def database(self) -> Path:
        return self.data / "games.sqlite"

    @property
    def own_games(self) -> tuple[Path, Path]:
        """The file, and its backup."""
        return self.data / "own-games.json", self.data / "backups" / "own-games.json"

    @property
    def found_deals(self) -> Path:
        return self.cache / "deals.cache"

    @property
    def drawn_cards(self) -> Path:
        return self.cache / "cards.cache"

    @property
    def backups(self) -> tuple[Path, Path]:
        """The newer one first."""
        return self.data / "backups" / "games-1.sqlite", self.data / "backups" / "games-2.sqlite"

    @property
    def rescue(self) -> tuple[Path, ...]:
        """The folders for rescue files, in order of preference."""
        name = f"rescue-{zlib.crc32(os.fsencode(os.path.realpath(self.data))):08x}"
        # Unlike /tmp, /var/tmp outlasts a restart.
        temporary = Path(os.environ.get("TMPDIR") or os.environ.get("TEMP") or "/var/tmp")
        return self.data / "rescue", _system().user_state_path / name, temporary / f"{APP_NAME}-{name}"


def last_good_copy(settings: Path) -> Path:
    return settings.with_stem(f"{settings.stem}-last-good")


def folders(data_dir: Path | None) -> Folders:
    """The folders to use: all `data_dir` if it is given, or else the system's. None is created."""
    if data_dir is not None:
        return Folders(*[data_dir.absolute()] * 4)
    system = _system()
    return Folders(
        system.user_config_path, system.user_data_path, system.user_log_path, system.user_cache_path
    )


def _system() -> PlatformDirs:
    return PlatformDirs(APP_NAME, appauthor=False)
