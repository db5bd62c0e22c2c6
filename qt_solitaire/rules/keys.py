"""The keys of a game file. Each part of the rules declares its own, and reads them from `Values`."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, NoReturn, TypeVar

T = TypeVar("T")
Parser = Callable[[object], T]
"""Turns a value from a file into what it means. Raises ValueError with the cause."""

LONGEST_TEXT = 400


class RulesError(ValueError):
    """A game file that cannot be used. The message names the key and the cause."""


KEYS: dict[str, "Key[Any]"] = {}
"""Every key, by its dotted name."""


class Key(Generic[T]):
    def __init__(self, name: str, parse: Parser[T], default: T, *, inherited: bool = True) -> None:
        self.name, self.parse, self.default, self.inherited = name, parse, default, inherited
        KEYS[name] = self

    def refuse(self, cause: str) -> NoReturn:
        raise RulesError(f"{self.name}: {cause}")


class Values:
    """What one file says, on top of what the file that it is based on says."""

    def __init__(self, own: dict[str, Any], base: "Values | None" = None) -> None:
        inherited = {name: value for name, value in base._all.items() if KEYS[name].inherited} if base else {}
        self._own = own
        self._all: dict[str, Any] = inherited | own

    def __getitem__(self, key: Key[T]) -> T:
        value: T = self._all.get(key.name, key.default)
        return value

    def rule_out(self, cause: str, *keys: Key[Any]) -> None:
        """For keys that mean nothing in this game. The file may inherit them, but not set them itself."""
        for key in keys:
            if self._own.get(key.name, key.default) != key.default:
                key.refuse(cause)


def parse_keys(table: Mapping[str, object]) -> dict[str, Any]:
    """From nested tables to parsed values by dotted name."""
    parsed: dict[str, Any] = {}
    for name, value in _flattened(table):
        if name not in KEYS:
            inside = [other for other in KEYS if other.startswith(f"{name}.")]
            cause = f"is a table, with keys such as {inside[0]}" if inside else "there is no such key"
            raise RulesError(f"{name}: {cause}{'' if inside else suggestion(name, KEYS)}")
        if name in parsed:
            KEYS[name].refuse("is given twice")
        try:
            parsed[name] = KEYS[name].parse(value)
        except ValueError as error:
            KEYS[name].refuse(str(error))
    return parsed


def _flattened(table: Mapping[str, object], prefix: str = "") -> Iterable[tuple[str, object]]:
    for word, value in table.items():
        name = prefix + plain(word)
        if isinstance(value, dict) and not prefix and name not in KEYS:
            yield from _flattened(value, f"{name}.")
        else:
            yield name, value


def plain(word: str) -> str:
    return word.strip().lower().replace("color", "colour")


def suggestion(word: str, words: Iterable[str]) -> str:
    """The end of a message: the nearest right word, if one is near."""
    from difflib import get_close_matches  # Slow to import, and needed only for a mistake.

    words = list(words)
    in_a_table = [other for other in words if other.rpartition(".")[2] == word]
    nearest = in_a_table or get_close_matches(word, words, n=1)
    return f'; did you mean "{nearest[0]}"?' if nearest else ""


def _shown(value: object) -> str:
    return f'"{value[:40]}"' if isinstance(value, str) else str(value).lower()[:40]


def text(value: object) -> str:
    if not isinstance(value, str) or len(value) > LONGEST_TEXT:
        raise ValueError(f"must be text in quotes, of at most {LONGEST_TEXT} characters")
    return value.strip()


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"must be true or false, not {_shown(value)}")
    return value


def number(least: int, most: int) -> Parser[int]:
    def parse(value: object) -> int:
        if type(value) is not int or not least <= value <= most:
            raise ValueError(f"must be a whole number from {least} to {most}, not {_shown(value)}")
        return value

    return parse


def distance(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not -30 <= value <= 30:
        raise ValueError(f"must be a number from -30 to 30, not {_shown(value)}")
    return value


def list_of(item: Parser[T], most: int, least: int = 0) -> Parser[tuple[T, ...]]:
    def parse(value: object) -> tuple[T, ...]:
        if not isinstance(value, list) or not least <= len(value) <= most:
            size = most if least == most else f"{least} to {most}"
            raise ValueError(f"must be a list of {size} entries, in square brackets")
        return tuple(map(item, value))

    return parse


def word(meanings: Mapping[str, T], otherwise: Parser[T] | None = None) -> Parser[T]:
    """One of some words. `otherwise` reads a value that is not text."""

    def parse(value: object) -> T:
        if otherwise and not isinstance(value, str):
            return otherwise(value)
        given = plain(str(value))
        if not isinstance(value, str) or given not in meanings:
            choices = ", ".join([*map(_shown, meanings), *(["a number"] if otherwise else [])])
            raise ValueError(f"{_shown(value)} is not one of {choices}{suggestion(given, meanings)}")
        return meanings[given]

    return parse


def number_or_list(least: int, most: int, longest: int) -> Parser[int | tuple[int, ...]]:
    one = number(least, most)
    return lambda value: list_of(one, longest, 1)(value) if isinstance(value, list) else one(value)
