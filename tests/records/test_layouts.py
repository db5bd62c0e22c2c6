import json
import re

import pytest

from qt_solitaire.records.files import decoded
from qt_solitaire.records.piles import position_to_json
from qt_solitaire.records.record import parse_record
from qt_solitaire.records.values import RecordError
from qt_solitaire.rules.games import GAMES
from tests.desktop import command
from tests.records.inputs import layout_text
from tests.records.postings import positions_of, read
from tests.rules.samples import EACH_PART
from tests.samples import DATA, sample_lines
from tests.soak import scaled

FREECELL, KLONDIKE = ((DATA / "layouts" / f"{name}.txt").read_text() for name in ("freecell", "klondike"))


def test_the_command_prints_a_position_or_a_deal():
    freecell = json.loads(command("layout", "freecell", DATA / "layouts" / "freecell.txt").stdout)["position"]
    assert freecell["foundations"] == [[], ["AC"], ["AD"], []]
    assert freecell["cells"] == [["KD"], ["TS"], [], []]
    assert freecell["tableau"][5] == ["7S", "3S", "5S"]
    klondike = json.loads(command("layout", "klondike-3", "-", stdin=KLONDIKE).stdout)
    assert (klondike["tableau"][1], klondike["stock"][:2]) == (["KD", "KH"], ["8D", "KC"])


def test_the_command_names_a_missing_card():
    done = command("layout", "freecell", "-", stdin=FREECELL.replace(" 8C 6C", " 8C"))
    assert (done.returncode, json.loads(done.stdout)) == (1, {"id": None, "error": "missing 6C"})
    assert done.stderr == "qt-solitaire: missing 6C\n"


@pytest.mark.parametrize(
    ("game", "text"), [("freecell", FREECELL), ("klondike-1", KLONDIKE)], ids=["cells", "talon"]
)
@pytest.mark.parametrize(
    "retype",
    [
        str.lower,
        lambda text: re.sub(r"\bT([CDHS])\b", r"10\1", text),
        lambda text: re.sub(
            r"\b([2-9TJQKA])([CDHS])\b", lambda m: m[1] + "♣♦♥♠"["CDHS".index(m[2])] + "\ufe0f", text
        ),
        lambda text: "\n\n" + text.replace("\n", " \r\n\r\n"),
        lambda text: re.sub(r"(?<=[CDHS]) ", ",\t", text),
        lambda text: text.replace(" ", "\u00a0").replace("\n:", "\n"),
        lambda text: text.replace("> <", " "),
        lambda text: f"# from a forum\n```\n{text}```",
        lambda text: decoded(text.encode("utf-16")),
        lambda text: decoded(text.encode("utf-8-sig")),
    ],
)
def test_text_as_people_type_it_reads_the_same(game, text, retype):
    assert read(game, retype(text)) == read(game, text)


def test_a_whole_deal_needs_no_marks_on_its_face_down_cards():
    assert read("klondike-1", re.sub("[<>]", "", KLONDIKE)) == read("klondike-1", KLONDIKE)


@pytest.mark.parametrize("game", EACH_PART)
def test_any_position_of_any_game_can_be_written_as_a_layout(game):
    for position in positions_of(game)[:: scaled(37, 7)]:
        wanted = position_to_json(position)
        found = position_to_json(read(game, layout_text(wanted, GAMES[game])).final_position())
        assert sorted(found.pop("foundations")) == sorted(wanted.pop("foundations"))
        assert found == wanted


def test_a_pyramid_is_read_row_by_row():
    case = next(case for case in sample_lines("games-played") if case["game"] == "pyramid")
    cards = iter(column[0] for column in case["tableau"])
    rows = [" ".join(next(cards) for _ in range(size)).center(20) for size in range(1, 8)]
    assert (
        read("pyramid", "\n".join([*rows, "Talon: " + " ".join(case["stock"])])).deal
        == parse_record(case, GAMES).deal
    )


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("freecell", FREECELL.replace("6C", "6H"), "too many of 6H; missing 6C"),
        ("freecell", FREECELL.replace("3S", "3X"), 'line 8: "3X" is not a card'),
        ("freecell", FREECELL.replace("C-A", "C-X"), 'line 1: "C-X" is not a card'),
        ("freecell", FREECELL.replace("Freecells", "Sells"), 'line 2: "Sells" is not one of the headings'),
        ("freecell", FREECELL.replace("- -", "- - 2S"), "line 2: FreeCell has no room"),
        ("freecell", FREECELL + "Cells: -", 'line 11: "Cells" is given twice'),
        ("freecell", FREECELL + ":", "needs 8 columns, not 9"),
        ("freecell", KLONDIKE, "line 1: FreeCell has no room"),
        (
            "klondike-1",
            KLONDIKE.replace("<KD> KH", "KD <KH>"),
            "line 3: the face-down KH lies on a face-up card",
        ),
        ("klondike-1", KLONDIKE.replace("<KD>", "<KD"), "line 3: each < needs its >"),
        ("klondike-1", "Talon: AS", "there is no line of cards"),
    ],
)
def test_a_fault_gets_one_message_that_names_it(game, text, cause):
    with pytest.raises(RecordError, match=f"^{cause}"):
        read(game, text)
