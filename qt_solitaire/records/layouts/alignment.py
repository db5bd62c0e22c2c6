"""Finds the column of each card in rows that are written as they are seen on screen."""

from collections.abc import Callable, Iterator
from itertools import accumulate, pairwise
from math import gcd

from qt_solitaire.records.layouts.words import Line, Word
from qt_solitaire.rules.description import Rules

Columns = list[list[Word]]
Slots = list[list[int]]
"""For each word of each line, its column."""

_LEAST_PITCH = 3
_MOST_PITCH = 16


def dealt_rows(rules: Rules) -> list[list[int]]:
    """The columns that have a card in each row of the deal."""
    group = rules.columns
    if not group.covered_by:
        depths = range(max(group.dealt))
        return [[slot for slot, size in enumerate(group.dealt) if size > depth] for depth in depths]
    heights = [height for height, _ in _spots(rules)]
    levels = sorted(set(heights), reverse=True)
    return [[slot for slot, height in enumerate(heights) if height == level] for level in levels]


def aligned_columns(lines: list[Line], count: int) -> tuple[Columns, bool] | None:
    """The columns, and whether a card has a gap to its left, which lines that are columns would not have."""
    if any(len(line.words) > count for line in lines):
        return None
    slots = next((slots for slots in _possible_slots(lines, count) if _fit(slots, count)), None)
    if slots is None:
        return None
    columns: Columns = [[] for _ in range(count)]
    gapped = False
    for depth, (line, row) in enumerate(zip(lines, slots, strict=True)):
        placed = [(slot, word) for slot, word in zip(row, line.words, strict=True) if not word.is_gap]
        for index, (slot, word) in enumerate(placed):
            if len(columns[slot]) != depth:
                return None
            columns[slot].append(word)
            gapped |= slot != index
    return columns, gapped


def _fit(slots: Slots, count: int) -> bool:
    return all(left < right for row in slots for left, right in pairwise([-1, *row, count]))


def _possible_slots(lines: list[Line], count: int) -> Iterator[Slots]:
    """Ways to find each card's column, the most reliable first."""
    in_order = [list(range(len(line.words))) for line in lines]
    if any(word.is_gap for line in lines for word in line.words):
        yield in_order
    for delimiter in "|,;\t":
        if any(delimiter in line.text for line in lines):
            fields = [
                [index for index, field in enumerate(line.text.split(delimiter)) if field.strip()]
                for line in lines
            ]
            if list(map(len, fields)) == list(map(len, in_order)):
                # Vertical bars may stand at both ends of a row, as well as between its cards.
                if delimiter != "|" or not lines[0].text.lstrip().startswith("|"):
                    yield fields
                yield [[index - 1 for index in row] for row in fields]
    margin = min(line.margin for line in lines)
    for measure in _MEASURES:
        yield from _on_a_grid([measure(line) for line in lines], margin, count)
    full = [line for line in lines if len(line.words) == count]
    if full:
        anchors = [word.start + word.end for word in full[-1].words]
        yield [
            order if line in full else [_nearest(anchors, word.start + word.end) for word in line.words]
            for line, order in zip(lines, in_order, strict=True)
        ]


def _nearest(anchors: list[int], place: int) -> int:
    return min(range(len(anchors)), key=lambda slot: abs(anchors[slot] - place))


def _starts(line: Line) -> list[int]:
    return [word.start for word in line.words]


def _ends(line: Line) -> list[int]:
    return [word.end - 2 for word in line.words]


def _bracket_starts(line: Line) -> list[int]:
    return [word.start - bool(word.bracket) for word in line.words]


def _bracket_ends(line: Line) -> list[int]:
    return [word.end + bool(word.bracket) - 2 for word in line.words]


def _unpadded_starts(line: Line) -> list[int]:
    """Where a wide card, such as `10H`, has pushed the rest of its line along."""
    pushes = accumulate((len(word.text) - 2 + 2 * bool(word.bracket) for word in line.words), initial=0)
    return [start - push for start, push in zip(_bracket_starts(line), pushes, strict=False)]


_MEASURES: tuple[Callable[[Line], list[int]], ...] = (
    _starts,
    _ends,
    _bracket_starts,
    _bracket_ends,
    _unpadded_starts,
)


def _on_a_grid(places: Slots, margin: int, count: int) -> Iterator[Slots]:
    left = min(row[0] for row in places)
    step = gcd(*(place - left for row in places for place in row))
    for pitch in range(_LEAST_PITCH, _MOST_PITCH + 1):
        if step % pitch == 0:
            # An indent stands for empty columns, if the game has that many.
            for empty in (max(0, left - margin) // pitch, 0):
                yield [[(place - left) // pitch + empty for place in row] for row in places]


def _spots(rules: Rules) -> list[tuple[int, float]]:
    """Of overlapping cards: the rows beneath each, and how many cards it lies from the left."""
    covered_by = rules.columns.covered_by
    free = [slot for slot, covers in enumerate(covered_by) if not covers]
    spots = {slot: (0, float(index)) for index, slot in enumerate(free)}
    for slot, covers in reversed(list(enumerate(covered_by))):
        if covers:
            spots[slot] = spots[covers[0]][0] + 1, sum(spots[cover][1] for cover in covers) / len(covers)
    return [spots[slot] for slot in range(len(covered_by))]


def overlapping_columns(rules: Rules, lines: list[Line]) -> Columns | None:
    """Of a table such as Pyramid's, where a card that has gone has left a dash or a space."""
    rows = dealt_rows(rules)
    if len(lines) > len(rows) or any(
        len(line.words) > len(row) for line, row in zip(lines, rows, strict=False)
    ):
        return None
    if all(len(line.words) == len(row) for line, row in zip(lines, rows, strict=False)):
        found = {tuple(range(sum(len(line.words) for line in lines)))}
    else:
        found = _drawn_to_scale(rules, lines, rows)
    if len(found) != 1:
        return None
    placed = dict(zip(found.pop(), (word for line in lines for word in line.words), strict=True))
    return [
        [placed[slot]] if slot in placed and not placed[slot].is_gap else []
        for slot in range(rules.columns.count)
    ]


def _drawn_to_scale(rules: Rules, lines: list[Line], rows: list[list[int]]) -> set[tuple[int, ...]]:
    """The slots of the words, at each scale at which all lie within a letter of their places."""
    across, covered_by = [x for _, x in _spots(rules)], rules.columns.covered_by
    words = [(word, row) for line, row in zip(lines, rows, strict=False) for word in line.words]
    found: dict[tuple[int, ...], tuple[float, float]] = {}
    for pitch in range(_LEAST_PITCH, _MOST_PITCH + 1):
        for first in words[0][1]:
            left = words[0][0].start - across[first] * pitch
            nearest = [
                min((abs(left + across[slot] * pitch - word.start), slot) for slot in row)
                for word, row in words
            ]
            slots, miss = tuple(slot for _, slot in nearest), max(miss for miss, _ in nearest)
            gone = set(range(len(across))) - set(slots)
            holds_up = all(set(covered_by[slot]) <= gone for slot in gone)
            if miss <= 1 and holds_up and len(set(slots)) == len(slots):
                doubt = (miss, abs(left - lines[0].margin))
                found[slots] = min(doubt, found.get(slots, doubt))
    least = min(found.values(), default=None)
    return {slots for slots, doubt in found.items() if doubt == least}
