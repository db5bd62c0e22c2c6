"""The keys of a game file. Each part of the rules declares its own, and reads them from `Values`."""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from typing import Any, Generic, NoReturn, TypeVar

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import card_code, parse_face

T = TypeVar("T")
Parser = Callable[[object], T]
"""Turns a value from a file into what it means. Raises ValueError with the cause."""

LONGEST_TEXT = 400


class RulesError(ValueError):
    """A game file that cannot be used. The message names the key and the cause."""

    def __init__(self, cause: str, key: str = "") -> None:
        super().__init__(f"{key}: {cause}" if key else cause)
        self.cause, self.key = cause, key


KEYS: dict[str, "Key[Any]"] = {}
"""Every key, by its dotted name."""


class Key(Generic[T]):
    def __init__(self, name: str, parse: Parser[T], default: T, *, inherited: bool = True) -> None:
        self.name, self.parse, self.default, self.inherited = name, parse, default, inherited
        KEYS[name] = self

    def refuse(self, cause: str) -> NoReturn:
        raise RulesError(cause, self.name)

    def written(self, value: T) -> Any:
        """The value as a file has it."""
        meanings = self.parse.meanings if isinstance(self.parse, Word) else {}
        return next((word for word, meaning in meanings.items() if meaning is value), _as_data(value))


def _as_data(value: Any) -> Any:
    if defaults := getattr(value, "_field_defaults", None):
        return {name: _as_data(entry) for name, entry in value._asdict().items() if entry != defaults[name]}
    if isinstance(value, tuple):
        return [*map(_as_data, value)]
    return str(value) if isinstance(value, StrEnum) else value


class Values:
    """What one file says, on top of what the file that it is based on says."""

    def __init__(self, own: dict[str, Any], base: "Values | None" = None, *, strict: bool = True) -> None:
        inherited = {name: value for name, value in base._all.items() if KEYS[name].inherited} if base else {}
        self.own, self._strict = own, strict
        self._all: dict[str, Any] = inherited | own
        self.moot: dict[str, str] = {}
        """The keys that reading has found to mean nothing in this game. Some have the reason."""
        self._in_effect: dict[str, Any] = {}

    def __getitem__(self, key: Key[T]) -> T:
        value: T = key.default if key.name in self.moot else self._all.get(key.name, key.default)
        return value

    def ignore(self, *keys: Key[Any], cause: str = "") -> None:
        """For keys that make no difference to this game. From now on they read as their defaults."""
        self.moot |= {key.name: cause for key in keys if not self.moot.get(key.name)}

    def rule_out(self, cause: str, *keys: Key[Any], unless: tuple[object, ...] = ()) -> None:
        """For keys that this game cannot obey. A file may inherit them, but not set them itself.

        It may set the values `unless`, or else the default.
        """
        for key in keys:
            if self._strict and key.name in self.own and self.own[key.name] not in (unless or [key.default]):
                key.refuse(cause)
        self.ignore(*keys, cause=cause)

    def settle(self, key: Key[T], value: T) -> None:
        """Notes what a value comes to, where a rule can be said in several ways."""
        self._in_effect[key.name] = value

    def in_effect(self, key: Key[T]) -> T:
        value: T = self._in_effect.get(key.name, self[key])
        return value


def parse_keys(table: Mapping[str, object]) -> dict[str, Any]:
    """From nested tables to parsed values by dotted name."""
    parsed: dict[str, Any] = {}
    for name, value in _flattened(table):
        if name not in KEYS:
            if inside := [other for other in KEYS if other.startswith(f"{name}.")]:
                raise RulesError(tr("is a table, with keys such as {key}", key=inside[0]), name)
            raise RulesError(tr("there is no such key") + suggestion(name, KEYS), one_line(name)[:60] or '""')
        if name in parsed:
            KEYS[name].refuse(tr("is given twice"))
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
        elif value is not None:  # As elsewhere in a record, null is a key left out.
            yield name, value


def nested(written: Mapping[str, object]) -> dict[str, Any]:
    """From dotted names to tables."""
    tables: dict[str, Any] = {}
    for name, value in written.items():
        table, _, key = name.rpartition(".")
        (tables.setdefault(table, {}) if table else tables)[key] = value
    return tables


def plain(word: str) -> str:
    return word.strip().lower().replace("color", "colour")


def suggestion(word: str, words: Iterable[str]) -> str:
    """The end of a message: the nearest right word, if one is near."""
    from difflib import get_close_matches  # Slow to import, and needed only for a mistake.

    words, last = list(words), word.rpartition(".")[2]
    in_a_table = [other for other in words if other.rpartition(".")[2] == last]
    nearest = get_close_matches(word[:60], in_a_table or words, n=1, cutoff=0 if in_a_table else 0.6)
    return "; " + tr('did you mean "{word}"?', word=nearest[0]) if nearest else ""


def one_line(words: str) -> str:
    """Without line breaks and control characters. Joiners stay, as scripts and emoji need them."""
    kept = (letter for letter in " ".join(words.split()) if letter.isprintable() or letter in "\u200c\u200d")
    return "".join(kept).strip()


def shown(value: object) -> str:
    return f'"{one_line(value[:40])}"' if isinstance(value, str) else str(value).lower()[:40]


def text(value: object) -> str:
    if not isinstance(value, str) or len(value) > LONGEST_TEXT:
        raise ValueError(tr("must be text in quotes, of at most {limit} characters", limit=LONGEST_TEXT))
    return one_line(value)


def _unquoted(value: object) -> object:
    """People put quotes round numbers and truth values, and programs write 3.0 for 3."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and len(value) < 12 and value.isascii():
        digits = value.strip().removeprefix("-")
        return int(value) if digits.isdigit() else {"true": True, "false": False}.get(plain(value), value)
    return value


def flag(value: object) -> bool:
    if not isinstance(truth := _unquoted(value), bool):
        raise ValueError(tr("must be true or false, not {value}", value=shown(value)))
    return truth


class Number:
    def __init__(self, least: int, most: int) -> None:
        self.least, self.most = least, most

    def __call__(self, value: object) -> int:
        if type(whole := _unquoted(value)) is not int or not self.least <= whole <= self.most:
            span = {"least": self.least, "most": self.most, "value": shown(value)}
            raise ValueError(tr("must be a whole number from {least} to {most}, not {value}", **span))
        return whole


def distance(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not -30 <= value <= 30:
        raise ValueError(tr("must be a number from -30 to 30, not {value}", value=shown(value)))
    return int(value) if value == int(value) else value


def list_of(item: Parser[T], most: int, least: int = 0) -> Parser[tuple[T, ...]]:
    def parse(value: object) -> tuple[T, ...]:
        if not isinstance(value, list) or not least <= len(value) <= most:
            size = most if least == most else f"{least}–{most}"
            raise ValueError(tr("must be a list of {size} entries, in square brackets", size=size))
        return tuple(map(item, value))

    return parse


def table_of(value: object, parsers: Mapping[str, Parser[Any]], heading: str) -> dict[str, Any]:
    """One entry of a list of tables."""
    if not isinstance(value, dict):
        raise ValueError(tr("each entry is a table, headed [[{heading}]]", heading=heading))
    given = {plain(word): entry for word, entry in value.items()}
    for name in given.keys() - parsers:
        raise ValueError(tr("an entry has no key {key}", key=shown(name)) + suggestion(name, parsers))
    return {name: parsers[name](entry) for name, entry in given.items()}


def card_codes(most: int) -> Parser[tuple[str, ...]]:
    def code(value: object) -> str:
        if not isinstance(value, str) or (face := parse_face(value)) is None:
            raise ValueError(tr('{value} is not a card, such as "KH" or "10S"', value=shown(value)))
        return card_code(face)

    return list_of(code, most)


class Word(Generic[T]):
    """One of some words. `otherwise` reads a value that is not text."""

    def __init__(self, meanings: Mapping[str, T], otherwise: Parser[T] | None = None) -> None:
        self.meanings, self.otherwise = meanings, otherwise

    def __call__(self, value: object) -> T:
        if self.otherwise and not isinstance(_unquoted(value), str):
            return self.otherwise(value)
        given = plain(str(value))
        if not isinstance(value, str) or given not in self.meanings:
            choices = ", ".join([*map(shown, self.meanings), *([tr("a number")] if self.otherwise else [])])
            cause = tr("{value} is not one of {choices}", value=shown(value), choices=choices)
            raise ValueError(cause + suggestion(given, self.meanings))
        return self.meanings[given]


def number_or_list(least: int, most: int, longest: int) -> Parser[int | tuple[int, ...]]:
    one = Number(least, most)
    return lambda value: list_of(one, longest, 1)(value) if isinstance(value, list) else one(value)
