"""Reads and writes resources/tuning.json for the programs that tune it.

Run it after a change to `solver.tuning.traits`, to bring the entries' traits up to date.
"""

import json
from typing import Any

from qt_solitaire.rules.games import rules_for
from qt_solitaire.solver.tuning import traits, tuning_file


def load() -> dict[str, dict[str, Any]]:
    return dict(json.loads(tuning_file().read_bytes()))


def save(entries: dict[str, dict[str, Any]]) -> None:
    """With a line for each part of each entry."""
    blocks = []
    for game, entry in entries.items():
        parts = {"traits": None, **entry} | {"traits": traits(rules_for(*game.split()))}
        lines = (f'  "{name}": {json.dumps(part, separators=(",", ":"))}' for name, part in parts.items())
        blocks.append(f'"{game}": {{\n' + ",\n".join(lines) + "\n}")
    tuning_file().write_text("{\n" + ",\n".join(blocks) + "\n}\n", encoding="ascii", newline="\n")


def store(game: str, part: str, numbers: object) -> None:
    entries = load()
    entries.setdefault(game, {})[part] = numbers
    save(entries)


if __name__ == "__main__":
    save(load())
