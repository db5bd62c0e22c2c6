"""How many deals the solver leaves undecided in a second, under rules old and new. Needs an idle core.

`shipped` also rewrites the table at the end of docs/figures.md.
"""

import argparse
from collections import Counter

from qt_solitaire.deals.measures import every_count, rules_id
from qt_solitaire.odds.survey import interval
from qt_solitaire.rules.games import GAMES
from qt_solitaire.solver import Verdict, solve
from tests.lines import dealt
from tests.rules.invented import invented
from tests.samples import DATA

FIRST_DEAL = 2_000_001  # Far from the deals that the search was tuned on.
PAGE = DATA.parents[1] / "docs" / "figures.md"
GAMES_HEAD = "| Game | Undecided | Winnable | Quick hints win |\n|---|---|---|---|\n"


def changed(game, **tables):
    return GAMES.read({"name": "House", "based_on": game, **tables}) if tables else GAMES[game]


def published():
    """With the percentages of Blake and Gent, JAIR 85 (2026)."""
    return {
        "Klondike, draw 3": (changed("klondike-3"), 81.945),
        "Klondike, draw 2": (changed("klondike-3", stock={"draw": 2}), 88.620),
        "Klondike, draw 5": (changed("klondike-3", stock={"draw": 5}), 53.434),
        "Klondike, any card in a gap": (changed("klondike-3", columns={"gap": "any"}), 94.959),
        "FreeCell, one cell": (changed("freecell", cells={"count": 1}), 19.348),
        "FreeCell, two cells": (changed("freecell", cells={"count": 2}), 79.544),
        "Baker's Game": (changed("bakers-game"), 75.053),
        "Eight Off": (changed("eight-off"), 99.88),
        "Seahaven Towers": (changed("seahaven-towers"), 89.332),
        "Beleaguered Castle": (changed("beleaguered-castle"), 68.170),
        "Easthaven": (changed("easthaven"), 82.844),
        "Golf": (changed("golf"), 45.109),
        "Black Hole": (changed("black-hole"), 86.944),
    }


def variants():
    return {
        "Klondike, draw 4": changed("klondike-3", stock={"draw": 4}),
        "Klondike, draw 7": changed("klondike-3", stock={"draw": 7}),
        "Klondike, draw 3, 2, 1": changed("klondike-3", stock={"draw": [3, 2, 1], "passes": 3}),
        "Klondike, six passes": changed("klondike-3", stock={"passes": 6}),
        "Klondike, no gap filled": changed("klondike-3", columns={"gap": "nothing"}),
        "Klondike, cards stay up": changed("klondike-3", foundations={"cards_return": False}),
        "Klondike, in suit": changed("klondike-3", columns={"suits": "same"}),
        "Klondike, draw 5, any card in a gap": changed(
            "klondike-3", stock={"draw": 5}, columns={"gap": "any"}
        ),
        "FreeCell, no cell": changed("freecell", cells={"count": 0}),
        "FreeCell, three cells": changed("freecell", cells={"count": 3}),
        "FreeCell, six columns": changed("freecell", columns={"cards": [9, 9, 9, 9, 8, 8]}),
        "FreeCell, seven columns": changed("freecell", columns={"cards": [8, 8, 8, 7, 7, 7, 7]}),
        "Baker's Game, three cells": changed("bakers-game", cells={"count": 3}),
        "Seahaven, any card in a gap": changed("seahaven-towers", columns={"gap": "any"}),
        "Castle, seven columns": changed("beleaguered-castle", columns={"cards": [7] * 6 + [6]}),
        "Easthaven, kings in gaps": changed("easthaven", columns={"gap": "king"}),
        "Golf, wrapping": changed("golf", waste={"wraps": True}),
        "Golf, six columns": changed("golf", columns={"cards": [6] * 6}),
        "Klondike, draw 6, two passes": changed("klondike-3", stock={"draw": 6, "passes": 2}),
        "Klondike, draw 2, other suit": changed("klondike-3", stock={"draw": 2}, columns={"suits": "other"}),
        "FreeCell, five columns, six cells": changed(
            "freecell", columns={"cards": [11, 11, 10, 10, 10]}, cells={"count": 6}
        ),
        "FreeCell, kings in gaps": changed("freecell", columns={"gap": "king"}),
        "Eight Off, six cells": changed("eight-off", cells={"count": 6}),
        "Seahaven, three cells": changed("seahaven-towers", cells={"count": 3}),
        "Easthaven, face up, other suit": changed("easthaven", columns={"face_down": 0, "suits": "other"}),
        "Golf, eight columns": changed("golf", columns={"cards": [4] * 8}),
    }


def figures(games, deals):
    """The share that is undecided, and it and the winnable share's 95% interval as cells of a table."""
    positions = (dealt(rules, FIRST_DEAL + number) for rules in games for number in range(deals))
    verdicts = Counter(solve(position, 1, shorten=False).verdict for position in positions)
    total, won, unknown = verdicts.total(), verdicts[Verdict.WINNABLE], verdicts[Verdict.UNKNOWN]
    low, high = interval(won, total)[0], interval(won + unknown, total)[1]
    return unknown / total, f"{100 * unknown / total:.3g}% | {100 * low:.1f}–{high:.1%}"


def write_the_games(deals):
    rows, decided = [], 0
    for rules in sorted(GAMES.values(), key=lambda rules: rules.title):
        undecided, cells = figures([rules], deals)
        hints = every_count()[rules_id(rules)]
        decided += undecided <= 0.02
        rows.append(f"| {rules.title} | {cells} | {hints.won / hints.played:.0%} |\n")
        print(rows[-1], end="", flush=True)
    summary = f"\nOf {deals} deals each, at most 2% are undecided in {decided} of the {len(rows)} games.\n"
    before = PAGE.read_text(encoding="utf-8").partition(GAMES_HEAD)[0]
    PAGE.write_text(before + GAMES_HEAD + "".join(rows) + summary, encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=["published", "variants", "invented", "shipped"])
    parser.add_argument("--deals", type=int, default=100, help="of each game")
    asked = parser.parse_args()
    if asked.rules == "published":
        for name, (rules, share) in published().items():
            print(f"| {name} | {figures([rules], asked.deals)[1]} | {share}% |", flush=True)
    elif asked.rules == "variants":
        for name, rules in variants().items():
            print(f"| {name} | {figures([rules], asked.deals)[1]} |", flush=True)
    elif asked.rules == "invented":
        print(f"{figures([rules for _, rules in invented(2026, 200)], asked.deals)[0]:.1%} undecided")
    else:
        write_the_games(asked.deals)


if __name__ == "__main__":
    main()
