"""Builds and runs exhaustive.cpp."""

import os
import subprocess
from pathlib import Path

from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.parts import Empty, Lifts, Suits
from qt_solitaire.solver import Verdict

_FACE_DOWN = 64
_BUILDS = {Suits.ALTERNATE_COLOURS: "ALTERNATE_COLOURS", Suits.SAME: "SAME_SUIT", Suits.ANY: "ANY_SUIT"}


def build(folder):
    program = Path(folder) / "exhaustive"
    source = Path(__file__).with_suffix(".cpp")
    subprocess.run([os.environ.get("CXX", "c++"), "-std=c++20", "-O2", source, "-o", program], check=True)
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
    words = (
        _BUILDS[rules.columns.builds.suits],
        int(rules.columns.lifts is Lifts.RUN_IN_SUIT),
        int(rules.columns.empty_takes is Empty.KING),
        rules.passes or 0,
        _counted(rules.draws),
        _counted([_counted(column) for column in columns]),
        _counted([_faces(foundation) for foundation in position.foundations]),
        _faces(position.stock),
        _faces(position.waste),
        position.pass_number,
    )
    return " ".join(map(str, words))


def _faces(cards):
    return _counted([FACE[card] for card in cards])


def _counted(items):
    return " ".join(map(str, [len(items), *items]))
