"""Values from a JSON file that a person may have edited."""

import re
from typing import Any


def typed(given: object, kind: type) -> Any:
    """`given` as that type, or None. Spaces, and quotes round a number or a truth value, are forgiven."""
    if isinstance(given, str):
        given = given.strip()
        if kind is bool:
            return {"true": True, "false": False}.get(given.lower())
        if kind is int and re.fullmatch(r"-?[0-9]{1,19}", given):
            return int(given)
    if isinstance(given, float) and given.is_integer() and abs(given) < 2**53:
        given = int(given)
    return given if type(given) is kind else None


def plain_keys(fields: dict[str, object]) -> dict[str, object]:
    return {key.strip().lower(): value for key, value in fields.items()}
