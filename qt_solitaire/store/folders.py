"""Where a player's files live."""

from pathlib import Path
from typing import NamedTuple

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
    def drawn_cards(self) -> Path:
        return self.cache / "cards.cache"

    @property
    def backups(self) -> tuple[Path, Path]:
        """The newer one first."""
        return self.data / "backups" / "games-1.sqlite", self.data / "backups" / "games-2.sqlite"


def last_good_copy(settings: Path) -> Path:
    return settings.with_stem(f"{settings.stem}-last-good")


def folders(data_dir: Path | None) -> Folders:
    """Creates nothing."""
    if data_dir is not None:
        return Folders(*[data_dir.absolute()] * 4)
    from platformdirs import PlatformDirs

    system = PlatformDirs(APP_NAME, appauthor=False)
    return Folders(
        system.user_config_path, system.user_data_path, system.user_log_path, system.user_cache_path
    )
