"""Seeded damage to JSON files."""

import json
import os

from tests.soak import scaled

CASES = int(os.environ.get("FUZZ_CASES", scaled(60, 3000)))
_ODD = [
    None,
    True,
    -1,
    2**70,
    1.5,
    float("nan"),
    "",
    "=1+1",
    "\ud800",
    "\0",
    "0001-01-01",
    [],
    [[1]],
    {"a": {}},
]
_NOISE = [b'"', b",", b"{", b"]", b"\\", b"\xff", b"\0", b"[" * 1500, b"9" * 5000]


def mutated(text, chance):
    """The file with one value swapped for an odd one, or with its bytes spoilt."""
    if chance.random() < 0.5:
        document = node = json.loads(text)
        while True:
            key = chance.choice(list(node) if isinstance(node, dict) else range(len(node)))
            if not (isinstance(node[key], dict | list) and node[key] and chance.random() < 0.9):
                node[key] = chance.choice(_ODD)
                return json.dumps(document).encode()
            node = node[key]
    data = text.encode()
    at = chance.randrange(len(data))
    rest = data[at + chance.randrange(4) :]
    return data[:at] + chance.choice([b"", rest, chance.choice(_NOISE) + rest])
