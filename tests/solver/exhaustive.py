"""Builds and runs exhaustive.cpp."""

import hashlib
import os
import subprocess
from enum import Enum
from pathlib import Path

from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.parts.stock import Stock
from qt_solitaire.solver import Verdict
from tests.systems import WINDOWS

_FACE_DOWN = 64
_LINKING = ["-static"] if WINDOWS else []  # MinGW's runtime is not on the path.


_KNOWN_FEATURES = {
    *("cells", "reserve", "refills", "overlap", "limit", "loads", "room", "waste", "rows", "stock-plays"),
    *("rows-need-full-columns", "suits-up", "base-by-deal", "cards-return", "whole-runs", "pairs"),
    *("pairs-with-cover", "outranked", "chain"),
}


def knows(rules):
    """test_against_the_engine.py has the others."""
    return rules.features <= _KNOWN_FEATURES and (rules.foundations.pair_sum == 13) == (
        "pairs" in rules.features
    )


def build(folder):
    """Unless this very source has been built there already."""
    source = Path(__file__).with_suffix(".cpp")
    program = Path(folder) / f"exhaustive-{hashlib.sha256(source.read_bytes()).hexdigest()[:12]}.exe"
    if not program.exists():
        own = program.with_name(f"building-{os.getpid()}.exe")  # Several test processes may be at it.
        subprocess.run(
            [os.environ.get("CXX", "c++"), "-std=c++20", "-O1", *_LINKING, source, "-o", own], check=True
        )
        own.replace(program)
    return program


def search(program, positions, limit):
    """A verdict and the number of positions met, for each position."""
    text = "\n".join([str(limit), *map(_spelled, positions)])
    output = subprocess.run([program], input=text, text=True, capture_output=True, check=True).stdout
    return [(Verdict(word), int(count)) for word, count in map(str.split, output.splitlines())]


def _spelled(position):
    rules = position.rules
    columns = [
        [FACE[card] + _FACE_DOWN * (depth < hidden) for depth, card in enumerate(column)]
        for column, hidden in zip(position.columns, position.hidden, strict=True)
    ]
    stock = rules.stock or Stock()
    words = (
        *(word for group in (rules.columns, rules.foundations, rules.waste) for word in _group(group)),
        rules.foundations.collects,
        stock.deals,
        rules.goal,
        int(rules.columns.refills),
        int(stock.top_plays),
        int(rules.foundations.pairs_with_cover),
        stock.passes or 0,
        position.base_rank - 1,
        len(rules.pack),
        _counted(rules.draws),
        _counted([_counted(covers) for covers in rules.columns.covered_by]),
        _counted([_counted(column) for column in columns]),
        *(_counted([_faces(pile) for pile in piles]) for piles in (position.foundations, position.cells)),
        *map(_faces, (position.reserve, position.stock, position.waste)),
        position.pass_number,
    )
    return " ".join(word.name if isinstance(word, Enum) else str(word) for word in words)


def _group(group):
    step, suits, wraps, _ = group.builds or (None, None, False, 1)
    return step, suits, group.empty_takes, group.lifts, int(wraps), group.capacity or 0


def _faces(cards):
    return _counted([FACE[card] for card in cards])


def _counted(items):
    return " ".join(map(str, [len(items), *items]))
