"""What every package says about the program, and where packages are built."""

import platform
import subprocess
from pathlib import Path
from string import Template

from qt_solitaire import __version__
from qt_solitaire.app.launch import DESKTOP_ID
from qt_solitaire.i18n import mark
from qt_solitaire.records.record import EXTENSION
from qt_solitaire.rules.games import GAMES

ROOT = Path(__file__).resolve().parent.parent
RECIPES = ROOT / "packaging"
BUILD = ROOT / "build"
DIST = ROOT / "dist"

COMMAND = "qt-solitaire"
NAME = "Qt Solitaire"
SUMMARY = mark("Play Klondike, Spider, FreeCell and more")
AUTHORS = "The Qt Solitaire contributors"
MEDIA_TYPE = "application/x-qt-solitaire-record"


def run(*command: object, env: dict[str, str] | None = None) -> None:
    subprocess.run(list(map(str, command)), check=True, env=env)


def output(*command: object, cwd: Path = ROOT) -> str:
    return subprocess.check_output(list(map(str, command)), cwd=cwd, text=True).strip()


def write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def filled(template: str, **fields: object) -> str:
    text = (RECIPES / template).read_text(encoding="utf-8")
    return Template(text).substitute(
        fields,
        id=DESKTOP_ID,
        version=__version__,
        count=len(GAMES),
        name=NAME,
        summary=SUMMARY,
        authors=AUTHORS,
        extension=EXTENSION,
        media_type=MEDIA_TYPE,
    )


def download_name(system: str) -> str:
    return f"{COMMAND}-{__version__}-{system}-{platform.machine().lower()}"
