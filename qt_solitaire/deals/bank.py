"""Shipped lists of deals that are proven winnable, in three grades. Using them needs no solver."""

import random
from collections.abc import Mapping
from pathlib import Path

from qt_solitaire.assets import asset
from qt_solitaire.deals.number_lists import read_numbers
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.grades import GRADES


def bank_file(rules: Rules, grade: str) -> Path:
    if grade not in GRADES:
        raise ValueError(f"a grade is one of {', '.join(GRADES)}, not {grade!r}")
    return asset(f"deals/bank/{rules.game}-{rules.scoring}-{grade}.txt")


def has_grades(rules: Rules) -> bool:
    return all(bank_file(rules, grade).is_file() for grade in GRADES)


def deals_of(rules: Rules, grade: str) -> tuple[int, ...]:
    if not bank_file(rules, grade).is_file():
        raise ValueError(f"{rules.game} has no graded deals")
    return read_numbers(bank_file(rules, grade))


def next_deal(rules: Rules, grade: str, used: Mapping[int, int]) -> int:
    """A random one of the grade's least used deals. `used` says how often each number has been dealt."""
    numbers = deals_of(rules, grade)
    fewest = min(used.get(number, 0) for number in numbers)
    return random.choice([number for number in numbers if used.get(number, 0) == fewest])
