import json
import os
import random
import tracemalloc

import pytest

from qt_solitaire.records.files import entries_in, first_record, read_entries
from qt_solitaire.records.record import parse_record
from qt_solitaire.records.values import RecordError
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.files import write_record
from qt_solitaire.store.folders import folders
from tests.samples import sample_lines, winning_record
from tests.systems import posix

GOOD = '{"game": "klondike-3", "deal": 42, "moves": ["d"]}'
SPELLED = parse_record(json.loads(GOOD), GAMES).to_json()


@pytest.fixture
def read(tmp_path):
    def entries(content):
        path = tmp_path / "records.json"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_entries(str(path), GAMES))

    return entries


def spelled(**changes):
    return json.dumps({key: value for key, value in (SPELLED | changes).items() if value is not None})


@pytest.mark.parametrize(
    "content",
    [
        *(GOOD.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32")),
        f"\r\n\r\n{GOOD}\r\n\r\n",
        json.dumps(SPELLED | {"notes": [{"a": "}"}, {"game": 1}]}, indent=2).replace("\n", "\r\n"),
        json.dumps(SPELLED, indent=0),
        GOOD.upper(),
        f"\u00a0{GOOD}\u00a0\f\u3000\n",
        spelled(position=1, Position=2, waste=1, Waste=2),
        GOOD[:-1] + ', "notes":\n{"game":"x"}\n}',
        GOOD[:-1] + ', "id": "caf\ufffd"}',
        f"[{GOOD}]",
        f"```json\n{GOOD}\n```\n",
        f"`{GOOD}`",
        json.dumps(SPELLED, indent=1).replace("\n", "\r"),
        GOOD.replace("42", "42.0"),
        json.dumps(SPELLED | {"deal": 42.0, "version": 1.0, "scoring": None, "id": None}),
        '{"game": " Klondike-3 ", "deal": " 42 ", "moves": [" D "], "colour": "red"}',
        spelled().lower(),
        spelled(
            stock=[
                code.replace("T", "10").replace("H", "♥\ufe0f").replace("S", "♤") for code in SPELLED["stock"]
            ]
        ),
    ],
)
def test_what_people_save_and_type_is_read(read, content):
    assert [entry.record for entry in read(content)] == [parse_record(SPELLED, GAMES)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "holds no saved game"),
        ("[ ]", "holds no saved game"),
        (GOOD.replace("42,", "42},"), "column 37: Extra data"),
        (GOOD.replace("klondike", "klöndike").encode("cp1252"), "column 13: not text"),
        (GOOD[:-1] + ",\n}", "not valid JSON at line"),
        ("# my games", "line 1, column 1: Expecting value"),
        (GOOD.replace('"', "“"), "column 2: Expecting property name enclosed in double quotes"),
        ("hello", "not valid JSON at line 1"),
        (GOOD[:-9], "not valid JSON"),
        (b"\x89PNG\xff\xfe\x01", "not text"),
        ("[1]", "a record is a JSON object"),
        ('{"deal": 1}', "game: missing"),
        ('{"game": "no-such", "deal": 1}', 'game: "no-such" is not a game'),
        ('{"game": "inquisitor"}', "tableau: missing; a record needs deal, or else tableau, stock"),
        ('{"game": "inquisitor", "deal": 1, "scoring": "vegas"}', "inquisitor has no vegas scoring"),
        ('{"game": "quizzie", "deal": 1, "deal": 2}', "given twice"),
        ('{"game": "quizzie", "deal": 1, "id": NaN}', "NaN is not a number"),
        *((spelled(deal=deal), "deal: ") for deal in (0, 2**63, 2.0**53, 1.5, True, "٤٢", [])),
        (spelled(deal=43), "tableau: does not agree with deal 43"),
        (spelled(version=2), "newer than this program reads"),
        (spelled(stock=SPELLED["stock"][1:]), "stock: needs 24 cards, not 23"),
        (spelled(stock=["1X", *SPELLED["stock"][1:]]), '"1X" is not a card'),
        (spelled(deal=None, stock=[SPELLED["stock"][1], *SPELLED["stock"][1:]]), "too many of"),
        (spelled(moves="d"), "moves: must be a list"),
        (spelled(moves=["d", "w>t0"]), 'move 2 ("w>t0"): the piles are'),
        (
            spelled(moves=["d", "r"], id="mine"),
            'record "mine" (line 1): move 2 ("r"): The stock must be empty',
        ),
        (spelled(moves=["d"] * 100_001), "limit of 100,000"),
        (spelled(notes="x" * 4_000_000), "limit of 4 MB"),
        ('{"a":' * 21 + "1" + "}" * 21, "deeper than the limit of 20"),
        ("[" * 1_000_000, "deeper than the limit of 20"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_anything_else_gets_one_line_with_the_cause(read, content, cause):
    (entry,) = read(content)
    assert entry.record is None
    assert cause in entry.error
    assert "\n" not in entry.error


@pytest.mark.parametrize(
    "broken", [GOOD[:-2], GOOD[:23], GOOD[:14], "nonsense", "[" * 50, " " * 9 + "x" * 5_000_000], ids=len
)
def test_the_records_after_a_broken_one_are_read(read, broken):
    assert [entry.record is not None for entry in read(f"{GOOD}\n{broken}\n{GOOD}\n")] == [True, False, True]


@pytest.mark.parametrize("indent", ["  ", "\u00a0"], ids=ascii)
@pytest.mark.parametrize("broken", [GOOD[:14], json.dumps(SPELLED, indent=2)[:30]], ids=len)
def test_an_indented_record_after_a_broken_one_is_read(read, broken, indent):
    assert [entry.record is not None for entry in read(f"{broken}\n\n{indent}{GOOD}\n")] == [False, True]


LAYOUTS = {
    "lines": lambda records: "\n".join(map(json.dumps, records)),
    "laid out": lambda records: "\n".join(json.dumps(record, indent=2) for record in records),
    "files joined": lambda records: "".join(f"\ufeff{json.dumps(record)}" for record in records),
    "list": json.dumps,
    "list of lines": lambda records: "[\n" + ",\n".join(map(json.dumps, records)) + "\n]",
    "list laid out": lambda records: json.dumps(records, indent="\t"),
}
THREE = [json.loads(GOOD) | {"id": number, "notes": [{"game": "x"}]} for number in (1, 2, 3)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32-be"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_several_records_are_read_wherever_a_chunk_ends(read, monkeypatch, layout, encoding):
    for chunk in range(1, 40, 3):
        monkeypatch.setattr("qt_solitaire.records.json_values._CHUNK", chunk)
        entries = read(LAYOUTS[layout](THREE).encode(encoding))
        assert [(entry.id, entry.error) for entry in entries] == [(1, None), (2, None), (3, None)]


@pytest.mark.parametrize("slip", ['"id" 2', '"id": "2', '"id": [2', '"id": 2, "id": 5', '"id": "\udcff"'])
@pytest.mark.parametrize("layout", [name for name in LAYOUTS if name != "files joined"])
def test_a_slip_costs_one_record_in_any_layout(read, layout, slip):
    text = LAYOUTS[layout](THREE)
    line = text[: text.rindex("{", 0, text.index('"id": 2'))].count("\n") + 1
    first, broken, last = read(text.replace('"id": 2', slip).encode(errors="surrogateescape"))
    assert (first.id, first.error, last.id, last.error) == (1, None, 3, None)
    assert broken.error.startswith(f"record 2 (line {line}): ")


def test_a_list_that_is_cut_off_says_so(read):
    good, cut = read(f"[{GOOD},\n")
    assert good.record
    assert "cut off" in cut.error


def test_the_limits_are_for_each_record_and_reached_exactly(read):
    largest = spelled(notes="x" * (4_000_000 - len(spelled(notes=""))))
    deepest = GOOD[:-1] + ', "notes": ' + "[" * 19 + "]" * 19 + "}"
    entries = read(f"[{largest}, {deepest}, {largest.replace('x', 'é', 1)}, {largest}]")
    assert [entry.record is not None for entry in entries] == [True, True, False, True]


@posix("/dev/fd")
@pytest.mark.parametrize("sent", [f"{GOOD}\n", f"[{GOOD},\n", json.dumps(SPELLED, indent=2) + "\n"], ids=len)
def test_a_record_is_read_while_its_pipe_is_still_open(sent):
    reader, writer = os.pipe()
    with open(reader), open(writer, "w") as pipe:
        print(sent, end="", file=pipe, flush=True)
        assert next(read_entries(f"/dev/fd/{reader}", GAMES)).record == parse_record(SPELLED, GAMES)


def test_records_are_read_from_text_and_bytes():
    assert first_record(entries_in(GOOD, "", GAMES)) == (parse_record(SPELLED, GAMES), False)
    assert first_record(entries_in(f"{GOOD}\n{GOOD}".encode("utf-16"), "", GAMES)) == (
        parse_record(SPELLED, GAMES),
        True,
    )
    with pytest.raises(RecordError, match="the clipboard holds no saved game"):
        first_record(entries_in(" ", "the clipboard", GAMES))


def test_null_moves_are_no_moves(read):
    (entry,) = read('{"game": "klondike-3", "deal": 42, "moves": null}')
    assert entry.record == parse_record(SPELLED, GAMES)._replace(moves=())


def test_a_written_record_reads_back(tmp_path):
    record = winning_record("inquisitor")
    write_record(folders(tmp_path), tmp_path / "game.json", record)
    assert [entry.record for entry in read_entries(str(tmp_path / "game.json"), GAMES)] == [record]
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]


@pytest.mark.parametrize("layout", ["lines", "list"])
def test_many_records_are_streamed(tmp_path, layout):
    (tmp_path / "many").write_text(LAYOUTS[layout]([SPELLED | {"notes": "x" * 100_000}] * 60))
    tracemalloc.start()
    count = sum(entry.record is not None for entry in read_entries(str(tmp_path / "many"), GAMES))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 60
    assert peak < 4_000_000


def test_mangled_files_give_records_or_errors(read):
    chance = random.Random(1)
    seeds = [
        json.dumps(case, indent=chance.choice([None, 1])).encode() for case in sample_lines("played")[6:]
    ]
    splices = [
        b'"',
        b"{",
        b"[",
        b"]",
        b"\\",
        b"\n",
        b"\0",
        b"null",
        b"1e999",
        b"9" * 5000,
        b"\\ud800",
        b"\xff",
    ]
    outcomes = set()
    for _ in range(250):
        content = bytearray(chance.choice(seeds))
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(content))
            content[at : at + chance.choice([0, 1, 9])] = chance.choice([*splices, chance.randbytes(1), b""])
        for entry in read(bytes(content)):
            assert (entry.record is None) == bool(entry.error)
            outcomes.add(entry.record is None)
    assert outcomes == {True, False}
