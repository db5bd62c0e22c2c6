"""Shipped lists of deal numbers. A file holds the first number, then the gap to each next one."""

from collections.abc import Iterable
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path

_GAPS_IN_A_LINE = 25


@cache
def read_numbers(path: Path) -> tuple[int, ...]:
    return tuple(accumulate(map(int, path.read_text(encoding="ascii").split())))


def write_numbers(path: Path, numbers: Iterable[int]) -> None:
    gaps = [str(after - before) for before, after in pairwise([0, *numbers])]
    lines = (gaps[start : start + _GAPS_IN_A_LINE] for start in range(0, len(gaps), _GAPS_IN_A_LINE))
    path.write_text("".join(" ".join(line) + "\n" for line in lines), encoding="ascii", newline="\n")
    read_numbers.cache_clear()
