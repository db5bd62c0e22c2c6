"""Moves in FreeCell's standard notation: `83 53 6a 3h`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from qt_solitaire.i18n import tr
from qt_solitaire.records.layouts.words import Line
from qt_solitaire.records.values import RecordError, quoted
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.legality import movable_size
from qt_solitaire.rules.moves import Kind, Move, Pile
from qt_solitaire.rules.position import Position

HOME = "h"
CELL_LETTERS = "abcdefgi"
"""`h` is taken, so the eighth cell is `i`."""
_SAME_PLACE = {"10": "0", "j": "i", "k": "i"}
_STEP = re.compile(r"(10|[0-9a-gi-k])(10|[0-9a-k])(?:v([0-9a-d])|[x/](1?[0-9]))?", re.IGNORECASE)
_ARROW = re.compile(r"(?<=\w)(?: ?(?:->|→|>) ?|-)(?=\w)")
_COUNTER = re.compile(r"(?<![^\s,;])\(?\d+[.):](?=\s*\w)")
_STEPS_TO_A_LINE = 10


class Step(NamedTuple):
    """A move as it is written. Which cards it takes depends on the position."""

    text: str
    source: str
    target: str
    size: int | None


def has_notation(rules: Rules) -> bool:
    """It has no sign for a draw, a redeal, a reserve, a face-down card or a move from a foundation."""
    unwritten = rules.stock or rules.redeal or rules.reserve.count or rules.columns.face_down
    return (
        rules.columns.needs_room and rules.columns.count <= 10 and not (unwritten or rules.foundations.gives)
    )


def step_words(text: str) -> list[str]:
    words = re.split(r"[\s,;.|]+", _ARROW.sub("", _COUNTER.sub(" ", text)))
    return [word for word in words if any(map(str.isalnum, word))]


def is_step(word: str) -> bool:
    return bool(_STEP.fullmatch(word))


def steps_of(lines: list[Line]) -> list[Step]:
    """Raises RecordError."""
    words = [(line, found) for line in lines if (found := step_words(line.text))]
    # A single digit is not a move, so at the start of a line it is a line number.
    numbered = bool(words) and words[0][1][0] in ("0", "1", "01") and all(w[0].isdigit() for _, w in words)
    steps = []
    for line, found in words:
        for word in found[numbered:]:
            match = _STEP.fullmatch(word.lower())
            if not match:
                raise RecordError(
                    tr(
                        "{line}: {value} is not a move such as 83, 6a or 3h",
                        line=line.name,
                        value=quoted(word),
                    )
                )
            size = int(match[3], 16) if match[3] else int(match[4]) if match[4] else None
            source, target = (_SAME_PLACE.get(place, place) for place in match.group(1, 2))
            steps.append(Step(word, source, target, size))
    return steps


def letter_of(pile: Pile) -> str:
    if pile.kind is Kind.COLUMN:
        return str((pile.slot + 1) % 10)
    return CELL_LETTERS[pile.slot] if pile.kind is Kind.CELL else HOME


def written_step(position: Position, move: Move) -> str:
    """Programs disagree on how much of a run goes to an empty column, so there the size is given."""
    open_to_doubt = (
        move.target.kind is Kind.COLUMN
        and not position.cards(move.target)
        and movable_size(position, move.source) > 1
    )
    return letter_of(move.source) + letter_of(move.target) + (f"v{move.size:x}" if open_to_doubt else "")


def in_lines(steps: list[str]) -> Iterator[str]:
    return (" ".join(steps[at : at + _STEPS_TO_A_LINE]) for at in range(0, len(steps), _STEPS_TO_A_LINE))
