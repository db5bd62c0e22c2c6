"""Learns the worths of the coach's planner from its own play, on shuffles of its own. Needs g++.

Run it after any change to fair_planner/features.hpp.
"""

import argparse
import ctypes
from pathlib import Path
from typing import NamedTuple

from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import rules_for
from qt_solitaire.rules.position import opening
from qt_solitaire.solver.general_search import game_of
from resources.generators import tuning
from resources.generators.native import library_of


class Lesson(NamedTuple):
    game: str
    deals: int
    """In each round."""
    nodes: int
    """For each plan."""
    after: str | None = None
    """The game whose worths it goes on from."""
    consolation: int = 15
    """The most that a loss is worth, as a percentage of a win. Rare wins alone teach too little."""
    rounds: int = 16


LESSONS = (
    Lesson("spider-2", 60, 500),
    Lesson("spider-4", 130, 600, after="spider-2", consolation=40, rounds=24),
    Lesson("spider-1", 30, 500, after="spider-2", rounds=10),
    Lesson("spiderette", 200, 400, after="spider-4", consolation=20),
    Lesson("easthaven", 250, 300),
    Lesson("gypsy", 100, 400, consolation=30),
    Lesson("double-klondike", 30, 600, rounds=24),
    Lesson("canfield", 150, 200),
    Lesson("yukon", 100, 300),
    Lesson("russian", 400, 200, after="yukon"),
    Lesson("scorpion", 200, 200, after="russian"),
    Lesson("forty-thieves", 80, 200, consolation=30, rounds=26),
    Lesson("forty-and-eight", 40, 200, after="forty-thieves"),
    Lesson("pyramid", 150, 100),
    Lesson("tripeaks", 400, 100),
    Lesson("golf", 500, 200, consolation=25),
    Lesson("aces-up", 600, 100),
    *(
        Lesson(game, deals, nodes, after, consolation=25, rounds=12)
        for game, deals, nodes, after in (
            ("whitehead", 200, 150, None),
            ("saratoga", 80, 200, None),
            ("athena", 60, 200, None),
            ("normandy", 50, 400, "gypsy"),
            ("giant", 40, 400, "gypsy"),
            ("gargantua", 40, 200, None),
            ("castles-in-spain", 100, 200, None),
            ("northwest-territory", 100, 200, None),
            ("indian", 50, 150, "forty-thieves"),
            ("streets", 40, 150, "forty-thieves"),
            ("number-ten", 40, 150, "forty-thieves"),
            ("diplomat", 40, 150, "forty-thieves"),
            ("congress", 60, 100, None),
            ("australian", 150, 150, None),
            ("alaska", 100, 200, "russian"),
            ("chameleon", 200, 100, None),
            ("american-toad", 50, 150, None),
            ("eagle-wing", 150, 100, None),
            ("putt-putt", 300, 200, "golf"),
            ("tuts-tomb", 60, 200, "pyramid"),
            ("sir-tommy", 300, 30, None),
            ("calculation", 300, 30, None),
        )
    ),
)


def learn(library: ctypes.PyDLL, lesson: Lesson, start: list[int]) -> list[int]:
    rules = rules_for(lesson.game)
    game = ctypes.py_object(game_of(opening(rules, numbered_deal(rules, 1))))
    library.learn.restype = ctypes.py_object
    counts = lesson.rounds, lesson.deals, lesson.nodes, lesson.consolation
    return list(library.learn(game, ctypes.py_object(tuple(start)), *counts))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="all that have lessons, if none is given")
    games = parser.parse_args().games
    library = library_of(Path(__file__).with_name("learn.cpp"))
    for lesson in LESSONS:
        if lesson.game in games or not games:
            print(lesson.game, "wins, by round:", end="", flush=True)
            start = tuning.load()[lesson.after]["worths"] if lesson.after else []
            tuning.store(lesson.game, "worths", learn(library, lesson, start))


if __name__ == "__main__":
    main()
