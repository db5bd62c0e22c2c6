import json

import pytest

from qt_solitaire.coach.findings import Cause, Findings, TurningPoint, from_text, to_text
from qt_solitaire.rules.moves import parse_move

# As the first release with reviews stores it. Every later one must read it.
STORED = (
    '{"version":1,"prospects":[88,90,57,29,0],"turning_points":['
    '{"at":1,"cause":"mistake","better":["d","t3>t5x2","w+t28"],"played":55,"otherwise":91},'
    '{"at":3,"cause":"bad luck","better":[],"played":0,"otherwise":29}]}'
)
FOUND = Findings(
    (0.88, 0.9, 0.57, 0.29, 0.0),
    (
        TurningPoint(1, Cause.MISTAKE, tuple(map(parse_move, ("d", "t3>t5x2", "w+t28"))), 0.55, 0.91),
        TurningPoint(3, Cause.BAD_LUCK, (), 0.0, 0.29),
    ),
)


def test_the_stored_sample_is_read_and_written():
    assert from_text(STORED) == FOUND
    assert to_text(FOUND) == STORED
    assert FOUND.mistakes == 1


def test_a_field_from_a_later_release_is_passed_over():
    assert from_text(json.dumps(json.loads(STORED) | {"more": [1]})) == FOUND


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"version":1', '"version":2'),
        ('"version":1,', ""),
        ("[88,90,57,29,0]", "[]"),
        ("[88,", "[101,"),
        ("[88,", "[0.88,"),
        ("[88,", "[NaN,"),
        ('"at":1', '"at":-1'),
        ('"at":1', '"at":3'),
        ('"at":3', '"at":4'),
        ('"bad luck"', '"fate"'),
        ('"bad luck"', '"mistake"'),
        ('"d"', '"t99>t1"'),
        ('"d"', "7"),
        ('"d"', '"\ud800"'),
        ('"played":55', '"played":-1'),
    ],
)
def test_a_damaged_field_gives_none(old, new):
    assert old in STORED
    assert from_text(STORED.replace(old, new)) is None


def test_other_text_gives_none():
    nested = STORED[:-1] + ',"more":' + "[" * 100_000
    for text in ("null", "[]", "{}", nested, *(STORED[:length] for length in range(len(STORED)))):
        assert from_text(text) is None
