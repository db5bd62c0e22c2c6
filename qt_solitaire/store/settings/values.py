"""Turns a value from the settings file into the type that its setting declares, or says why it cannot."""

import re
from collections.abc import Callable
from pathlib import PurePosixPath, PureWindowsPath
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from qt_solitaire.i18n import tr
from qt_solitaire.records.values import quoted

_T = TypeVar("_T")


class BadValueError(ValueError):
    def __init__(self, given: object, wanted: str) -> None:
        super().__init__(tr("must be {wanted}, not {value}", value=quoted(given), wanted=wanted))


class Members(dict[str, object]):
    """A JSON object that keeps all of its pairs, so that duplicate keys can be detected."""

    def __init__(self, pairs: list[tuple[str, object]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


def converted(given: object, kind: Any) -> Any:
    """`given` as type `kind`. Numbers and booleans may be quoted. `Annotated` checks may also normalise."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        value = converted(given, parts[0])
        for check in parts[1:]:
            value = check(value)
        return value
    if origin in (Union, UnionType) and parts[1:] == (NoneType,):
        return None if given is None else converted(given, parts[0])
    if origin is dict:
        return _mapping(given, *parts)
    if origin is tuple:
        return _sequence(given, parts)
    return {bool: _truth, int: _whole_number, str: _text}[kind](given)


def keyword(text: str) -> str:
    return text.strip().lower()


def one_of(*choices: _T) -> Callable[[_T], _T]:
    def check(value: _T) -> _T:
        for choice in choices:
            if keyword(str(choice)) == keyword(str(value)):
                return choice
        raise BadValueError(value, tr("one of {choices}", choices=", ".join(map(str, choices))))

    return check


def between(least: int, most: int) -> Callable[[int], int]:
    def check(number: int) -> int:
        if not least <= number <= most:
            raise BadValueError(number, tr("a number from {least} to {most}", least=least, most=most))
        return number

    return check


def name_or_path(text: str) -> str:
    if not text.strip() or "\0" in text or len(text) > 4096:
        raise BadValueError(text, tr("a name or a path"))
    return keyword(text) if re.fullmatch(r"[A-Za-z-]+", text.strip()) else text.strip()


def name_colour_or_path(text: str) -> str:
    """Accepts both Windows and POSIX paths, as the file may come from another system."""
    if any(kind(text.strip()).is_absolute() for kind in (PurePosixPath, PureWindowsPath)):
        return name_or_path(text)
    if not re.fullmatch(r"#[0-9a-f]{6}|[a-z-]+", keyword(text)):
        raise BadValueError(text, tr("a name, a colour such as #1e6b45, or the full path of a picture"))
    return keyword(text)


def language_code(text: str) -> str:
    if not re.fullmatch(r"[a-z0-9_-]*", keyword(text)):
        raise BadValueError(text, tr("a language code such as de"))
    return keyword(text)


def _truth(given: object) -> bool:
    word = keyword(str(given)) if isinstance(given, bool | str) else ""
    if word not in ("true", "false"):
        raise BadValueError(given, tr("true or false"))
    return word == "true"


def _whole_number(given: object) -> int:
    digits = re.fullmatch(r"\s*([-+]?[0-9]{1,19})(\.0+)?\s*", str(given))
    if not digits:
        raise BadValueError(given, tr("a whole number"))
    return int(digits[1])


def _text(given: object) -> str:
    if not isinstance(given, str):
        raise BadValueError(given, tr("text in double quotes"))
    return given


def _mapping(given: object, key_kind: Any, value_kind: Any) -> dict[object, object]:
    if not isinstance(given, Members):
        raise BadValueError(given, tr("a JSON object"))
    mapping: dict[object, object] = {}
    for key, item in given.pairs:
        value = converted(item, value_kind)
        if mapping.setdefault(converted(key, key_kind), value) != value:
            raise ValueError(tr("{key}: given twice, with different values", key=quoted(key)))
    return mapping


def _sequence(given: object, kinds: tuple[Any, ...]) -> tuple[object, ...]:
    if not isinstance(given, list):
        raise BadValueError(given, tr("a list"))
    if kinds[-1] is Ellipsis:
        return tuple(converted(item, kinds[0]) for item in given)
    if len(given) != len(kinds):
        raise BadValueError(given, tr("a list of {count} values", count=len(kinds)))
    return tuple(map(converted, given, kinds))
