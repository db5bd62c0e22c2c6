"""Learns the weights of the solver's Forty Thieves beam from its own play. Needs g++.

Run it after any change to the beam's features, and then build the kernel again.
"""

import argparse
import subprocess
import tempfile
import textwrap
from itertools import chain
from pathlib import Path

from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import rules_for
from qt_solitaire.rules.position import opening

_HERE = Path(__file__).resolve().parent
_NATIVE = _HERE.parents[2] / "qt_solitaire" / "solver" / "native"
_FIRST_DEAL = 510_001  # The benchmarks start at 2,000,001.
_HEADING = "// Written by `python -m resources.generators.thieves`, in the order of features.hpp."


def _faces(number: int) -> bytes:
    rules = rules_for("forty-thieves")
    position = opening(rules, numbered_deal(rules, number))
    return bytes(FACE[card] for card in chain(*position.columns, reversed(position.stock)))


def learn(deals: int) -> list[int]:
    cards = b"".join(map(_faces, range(_FIRST_DEAL, _FIRST_DEAL + deals)))
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "learn"
        flags = ("-std=c++20", "-O3", "-ffp-contract=off", f"-I{_NATIVE}")
        subprocess.run(["g++", *flags, _HERE / "learn.cpp", "-o", program], check=True)
        output = subprocess.run([program], input=cards, stdout=subprocess.PIPE, check=True).stdout
    return [int(weight) for weight in output.split()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=7500, help="how many to learn from")
    rows = textwrap.wrap(", ".join(map(str, learn(parser.parse_args().deals))), 110, break_on_hyphens=False)
    text = "\n".join((_HEADING, *rows, ""))
    (_NATIVE / "thieves" / "weights.inc").write_text(text, encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
