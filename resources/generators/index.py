"""Writes the index of the game files, from which games are listed without reading them all."""

from qt_solitaire.assets import asset
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.outlines import INDEX, index_text

FILE = asset(f"games/{INDEX}")


def text() -> str:
    return index_text(map(GAMES.outline_from_file, GAMES))


if __name__ == "__main__":
    FILE.write_text(text(), encoding="utf-8", newline="\n")
