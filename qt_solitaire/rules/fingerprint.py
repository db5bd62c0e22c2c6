"""The id of a player's game. Results are stored under it, so it must never change for the same rules.

It is a hash of the rules in the file's own words. Keys at their default are left out, so a key that a later
release adds changes no id.
"""

import json
from collections.abc import Container
from hashlib import sha256

from qt_solitaire.rules.keys import KEYS, Values

_WORDS_AND_LOOKS = (
    "name",
    "family",
    "summary",
    "tips",
    "other_names",
    "based_on",
    "daily",
    "variant",
    "table",
)


def fingerprint(values: Values, without: Container[str] = ()) -> str:
    """Of values that the reader has been through."""
    rules = {
        name: key.written(values.in_effect(key))
        for name, key in KEYS.items()
        if name.partition(".")[0] not in _WORDS_AND_LOOKS
        and name not in without
        and values.in_effect(key) != key.default
    }
    return "custom-" + sha256(json.dumps(rules, sort_keys=True).encode()).hexdigest()[:16]
