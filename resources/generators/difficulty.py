"""Measures how often following the first fair hint wins each game, for resources/difficulty.json."""

import argparse
import json
import time
import zlib

from qt_solitaire.assets import asset
from qt_solitaire.deals.difficulty import rules_id
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.position import opening

FILE = asset("difficulty.json")
FIRST_DEAL = 500_000_001
"""No deal from here on had a part in tuning."""


def hinted_game(rules: Rules, number: int) -> tuple[bool, int]:
    """Whether the hints win the deal, and a checksum of their moves."""
    position, checksum = opening(rules, numbered_deal(rules, number)), 0
    while hints := fair_hints(position):
        position, checksum = advance(position, hints[0]), zlib.crc32(str(hints[0]).encode(), checksum)
    return position.won, checksum


def measured(rules: Rules, deals: int) -> dict[str, int]:
    """`first_line` is the first game's checksum, by which a test notices that the hints have changed."""
    games = [hinted_game(rules, FIRST_DEAL + index) for index in range(deals)]
    return {"played": deals, "won": sum(won for won, _ in games), "first_line": games[0][1]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="measure only these ids, and keep the other figures")
    parser.add_argument("--deals", type=int, default=200, help="for each game")
    arguments = parser.parse_args()
    if unknown := set(arguments.games) - set(GAMES):
        parser.error(f"no such game: {', '.join(sorted(unknown))}")
    for rules in GAMES.every_scoring():
        if rules.game in arguments.games or not arguments.games:
            started = time.process_time()
            figures = measured(rules, arguments.deals)
            _save(rules_id(rules), figures)
            seconds = time.process_time() - started
            print(
                f"{rules_id(rules)}: won {figures['won']} of {figures['played']}, {seconds:.0f} s", flush=True
            )


def _save(key: str, figures: dict[str, int]) -> None:
    known = (json.loads(FILE.read_text(encoding="utf-8")) if FILE.exists() else {}) | {key: figures}
    lines = [
        f'  "{key}": {json.dumps(known[key])}' for key in map(rules_id, GAMES.every_scoring()) if key in known
    ]
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
