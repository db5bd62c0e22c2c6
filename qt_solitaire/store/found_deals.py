"""Winnable deals that were found ahead of need, for games with no bank. They are kept as a cache."""

from pathlib import Path

from qt_solitaire import __version__
from qt_solitaire.caches import read_cache, write_cache
from qt_solitaire.rules.description import Rules

_MOST_OF_A_GRADE = 20


class FoundDeals:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._numbers: dict[tuple[str, str, str], list[int]] = read_cache(path, __version__.encode())

    def count(self, rules: Rules, *grades: str) -> int:
        return sum(len(self._of(rules, grade)) for grade in grades)

    def add(self, rules: Rules, by_grade: dict[str, int]) -> None:
        for grade, number in by_grade.items():
            if self.count(rules, grade) < _MOST_OF_A_GRADE:
                self._of(rules, grade).append(number)
        self._save()

    def take(self, rules: Rules, *grades: str) -> tuple[str, int] | None:
        """The grade and number of a deal, from the grade that has most in hand."""
        grade = max(grades, key=lambda grade: self.count(rules, grade))
        if not self.count(rules, grade):
            return None
        number = self._of(rules, grade).pop(0)
        self._save()
        return grade, number

    def _of(self, rules: Rules, grade: str) -> list[int]:
        return self._numbers.setdefault((rules.game, rules.scoring, grade), [])

    def _save(self) -> None:
        write_cache(self._path, __version__.encode(), self._numbers)
