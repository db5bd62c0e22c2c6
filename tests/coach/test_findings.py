import json

import pytest

from qt_solitaire.coach.findings import Cause, Findings, TurningPoint, from_text, to_text
from qt_solitaire.rules.moves import parse_move

# As the releases store them. Every later one must read them.
FIRST = (
    '{"version":1,"prospects":[88,90,57,29,0],"turning_points":['
    '{"at":1,"cause":"mistake","better":["d","t3>t5x2","w+t28"],"played":50,"otherwise":100},'
    '{"at":3,"cause":"bad luck","better":[],"played":0,"otherwise":29}]}'
)
STORED = (
    '{"version":2,"chances":[0.88,0.9,null,0.29,0.0],"points":['
    '{"at":1,"kind":"inaccuracy","better":["d","t3>t5x2","w+t28"],"played":0.85,"otherwise":0.9,'
    '"cost":0.07,"like_slips":[0]},'
    '{"at":3,"kind":"bad luck","better":[],"played":0.0,"otherwise":0.29,"cost":0.29,"like_slips":[]}]}'
)
BETTER = tuple(map(parse_move, ("d", "t3>t5x2", "w+t28")))
LUCK = TurningPoint(3, Cause.BAD_LUCK, (), 0.0, 0.29, 0.29)
FOUND = Findings(
    (0.88, 0.9, None, 0.29, 0.0), (TurningPoint(1, Cause.INACCURACY, BETTER, 0.85, 0.9, 0.07, (0,)), LUCK)
)


def test_the_stored_sample_is_read_and_written():
    assert from_text(STORED) == FOUND
    assert to_text(FOUND) == STORED
    assert (FOUND.mistakes, FOUND.unjudged, FOUND.lost_by_play, FOUND.worst.at) == (0, 2, 0.07, 1)


def test_the_first_version_is_read_whole_and_known_to_be_outdated():
    mistake = TurningPoint(1, Cause.MISTAKE, BETTER, 0.5, 1.0, 0.5)
    assert from_text(FIRST) == Findings((0.88, 0.9, 0.57, 0.29, 0.0), (mistake, LUCK), is_outdated=True)
    assert from_text(FIRST.replace("[88,", "[101,")) is None


def test_a_field_from_a_later_release_is_passed_over():
    assert from_text(json.dumps(json.loads(STORED) | {"more": [1]})) == FOUND


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"version":2', '"version":3'),
        ('"version":2', '"version":1'),
        ('"version":2,', ""),
        ("[0.88,0.9,null,0.29,0.0]", "[]"),
        ("[0.88,", "[1.01,"),
        ("[0.88,", "[NaN,"),
        ("[0]", "[4]"),
        ("0.07", "1e300"),
        ('"at":1', '"at":-1'),
        ('"at":1', '"at":3'),
        ('"at":3', '"at":4'),
        ('"bad luck"', '"fate"'),
        ('"bad luck"', '"mistake"'),
        ('"d"', '"t99>t1"'),
        ('"d"', "7"),
        ('"d"', '"\ud800"'),
        ('"played":0.85', '"played":-1'),
    ],
)
def test_a_damaged_field_gives_none(old, new):
    assert old in STORED
    assert from_text(STORED.replace(old, new)) is None


def test_other_text_gives_none():
    nested = STORED[:-1] + ',"more":' + "[" * 100_000
    for text in ("null", "[]", "{}", nested, *(STORED[:length] for length in range(len(STORED)))):
        assert from_text(text) is None
