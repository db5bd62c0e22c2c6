"""The desktop entry, icons, AppStream metadata and man page."""

import argparse
import gzip
import os
import re
import time
from datetime import UTC, datetime
from pathlib import Path
from xml.sax.saxutils import escape

import icons
import translated
from product import COMMAND, filled, write
from qt_solitaire.app.launch import DESKTOP_ID
from qt_solitaire.cli.parser import build_parser
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.outlines import by_family


def release_time() -> datetime:
    return datetime.fromtimestamp(float(os.environ.get("SOURCE_DATE_EPOCH", time.time())), UTC)


def gzipped(text: str) -> bytes:
    return gzip.compress(text.encode(), mtime=0)


def install(share: Path) -> None:
    date = release_time().date()
    entry = filled(
        "linux/entry.desktop.in", generic_name=translated.GENERIC_NAME, keywords=translated.KEYWORDS
    )
    write(share / f"applications/{DESKTOP_ID}.desktop", translated.desktop_entry(entry))
    metainfo = filled(
        "linux/metainfo.xml.in", date=date, summaries=translated.summaries(), games=_game_items()
    )
    write(share / f"metainfo/{DESKTOP_ID}.metainfo.xml", metainfo)
    write(share / f"mime/packages/{DESKTOP_ID}.xml", filled("linux/mime.xml.in"))
    write(share / f"icons/hicolor/scalable/apps/{DESKTOP_ID}.svg", icons.SVG.read_bytes())
    for size in icons.SIZES:
        write(share / f"icons/hicolor/{size}x{size}/apps/{DESKTOP_ID}.png", icons.png(size))
    parser = build_parser()
    manual = filled(
        "linux/manual.6.in", date=date, options=_options(parser), commands=_commands(parser), games=_games()
    )
    write(share / f"man/man6/{COMMAND}.6.gz", gzipped(manual))


def _game_items() -> str:
    items = (
        f"{family}: {', '.join(dict.fromkeys(outline.name for outline in outlines))}"
        for family, outlines in by_family(GAMES.outlines()).items()
    )
    return "\n".join(f"      <li>{escape(item)}</li>" for item in items)


def _games() -> str:
    lines = []
    for family, outlines in by_family(GAMES.outlines()).items():
        lines.append(f".SS {family}")
        for outline in outlines:
            also = f" Also called {', '.join(outline.other_names)}." if outline.other_names else ""
            lines += [".TP", f".B {_roff(outline.game)}", _roff(f"{outline.title}. {outline.summary}{also}")]
    return "\n".join(lines)


def _usage(command: argparse.ArgumentParser) -> str:
    """The usage line, without the colours that argparse adds in a terminal from Python 3.14."""
    return " ".join(re.sub(r"\x1b\[[\d;]*m", "", command.format_usage()).split()[1:])


def _commands(parser: argparse.ArgumentParser) -> str:
    commands = next(action for action in parser._actions if isinstance(action, argparse._SubParsersAction))
    shared = frozenset(action.dest for action in parser._actions)
    return "\n".join(
        f".SS {name}\n{_roff(_usage(command))}\n.PP\n"
        f"{_roff(command.description[0].upper() + command.description[1:])}.\n{_options(command, shared)}"
        for name, command in commands.choices.items()
    ).replace("\n\n", "\n")


def _options(parser: argparse.ArgumentParser, left_out: frozenset[str] = frozenset()) -> str:
    lines = []
    for action in parser._actions:
        if action.dest not in left_out and not isinstance(action, argparse._SubParsersAction):
            value = action.metavar or "|".join(action.choices or ())
            term = f"{', '.join(action.option_strings)} {value}".strip()
            lines += [".TP", f".B {_roff(term)}", _roff(action.help or f"default: {action.default}")]
    return "\n".join(lines)


def _roff(text: str) -> str:
    return text.replace("\\", r"\e").replace("-", r"\-")
