"""Layouts as people post them: rows, decks, tables without headings, and which game they are of."""

import json
import random
import re

import pytest

from qt_solitaire.records.layouts.posting import parse_posting
from qt_solitaire.records.layouts.recognition import readings_in
from qt_solitaire.records.piles import position_to_json
from qt_solitaire.records.record import parse_record
from qt_solitaire.records.values import RecordError
from qt_solitaire.rules.cards import codes
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import DRAW
from qt_solitaire.rules.shuffles import shuffled
from tests.lines import dealt
from tests.records.inputs import layout_text
from tests.records.postings import (
    Poster,
    as_seen,
    forms_of,
    pasted,
    positions_of,
    read,
    some_deal,
    some_position,
)
from tests.rules.samples import EACH_PART
from tests.samples import DATA, sample_lines
from tests.soak import scaled


def posted(name):
    return (DATA / "layouts" / f"{name}.txt").read_text()


def holds(found, wanted):
    if isinstance(wanted, dict):
        return all(holds(found.get(key), value) for key, value in wanted.items())
    return found == wanted


def columns_of(record):
    return [codes(column) for column in record.final_position().columns]


ROWS, BLANK_COLUMN = posted("freecell-rows"), posted("freecell-blank-column")
FREECELLS_COLUMNS = ["american-canister", "british-canister", "streets-and-alleys", "stronghold"]


@pytest.mark.parametrize("case", sample_lines("layouts/expected"), ids=lambda case: case["file"])
def test_each_sample_gives_its_record_and_is_recognised(case):
    text = (DATA / "layouts" / case["file"]).read_text()
    written = read(case["game"], text).to_json()
    position = parse_record(json.loads(json.dumps(written)), GAMES).final_position()
    assert holds(written | {"won": position.won}, case["expect"])
    if "top" in case:
        assert codes(position.waste or position.foundations[0])[-1] == case["top"]
    assert case["game"] in pasted(text, "klondike-1")


@pytest.mark.parametrize("game", EACH_PART)
def test_every_form_reads_back_or_names_its_ambiguity(game):
    chance = random.Random(game)
    for is_deal in (True, False):
        forms = forms_of(game, is_deal)
        for form in scaled(chance.sample(forms, min(3, len(forms))), forms * 2):
            position = (some_deal if is_deal else some_position)(game, chance)
            text = form(Poster(position, chance, is_deal))
            found = readings_in(GAMES[game], parse_posting(text, GAMES))
            right = [one.record for one in found if as_seen(one.record.final_position()) == as_seen(position)]
            assert right and not (
                is_deal and right[0].deal.midgame and not GAMES[game].foundations.takes_at_deal
            ), text
            # Only a table that is about square can be turned on its side.
            lines = max(map(len, position.columns)), position.rules.columns.count
            assert len(found) == 1 or max(lines) <= 7, text


@pytest.mark.parametrize("game", scaled(EACH_PART[::2], GAMES))
def test_a_deal_with_its_headings_is_recognised_by_its_cards_or_else_by_its_title(game):
    chance = random.Random(game)
    poster = Poster(some_deal(game, chance), chance, is_deal=False)
    text = chance.choice(forms_of(game, is_deal=False))(poster)
    is_often_posted = list(GAMES).index(game) < 30
    offered = pasted(text if is_often_posted else f"{GAMES[game].title}\n{text}", "golf")
    assert game in offered if is_often_posted else set(offered) == {game}


@pytest.mark.parametrize(
    ("text", "playing", "games"),
    [
        (ROWS, "bakers-game", ["bakers-game"]),
        (ROWS, "seahaven-towers", ["freecell", "bakers-game", *FREECELLS_COLUMNS]),
        (ROWS, "freecell", ["freecell"]),
        (ROWS, "stronghold", ["stronghold"]),
        ("stronghold\n" + ROWS, "freecell", ["stronghold"]),
        ("What a cruel game #617", "freecell", ["freecell"]),
        ("Cruel deal 617", "freecell", ["cruel"]),
        ("Is this Black Widow lost?\n" + posted("spider-rows"), "spider-4", ["black-widow"]),
        ("Baker's Game, can it be won?\n" + ROWS, "freecell", ["bakers-game"]),
        (posted("klondike"), "klondike-3", ["klondike-3"]),
        (posted("freecell"), "eight-off", ["eight-off"]),
        (posted("pyramid-no-headings"), "klondike-1", ["pyramid"]),
        (posted("tripeaks-no-headings"), "pyramid", ["tripeaks"]),
        (posted("spider-rows"), "gypsy", ["spider-4"]),
        ("Game #617", "freecell", ["freecell"]),
        ("Game #617", "golf", ["freecell", "bakers-game", "golf"]),
        ("Klondike, draw 3, deal 12", "golf", ["klondike-3"]),
    ],
)
def test_pasted_text_opens_as_the_game_that_it_is(text, playing, games):
    assert pasted(text, playing) == games


def test_cards_that_lie_otherwise_in_another_game_are_not_taken_for_the_game_in_play():
    flush = "\n".join(line.strip() for line in posted("pyramid-no-headings").splitlines())
    assert pasted(flush, "klondike-1")[:4] == ["klondike-1", "klondike-3", "spiderette", "pyramid"]
    assert {"pyramid", "freecell"} < set(pasted(posted("pyramid-one-line"), "klondike-1"))


@pytest.mark.parametrize(
    ("name", "right", "wrong", "cause"),
    [
        ("spider-rows", "6s,jc", "6s,jd", "As Spider, 4 suits: too many of JD; missing JC"),
        ("spider-rows", "9h,qc,", "qc,", "As Spider, 4 suits: missing 9H"),
        ("pyramid-no-headings", "Qc", "Qx", 'As Pyramid: line 2: "Qx" is not a card'),
        ("tripeaks-no-headings", " Qh", "", "As TriPeaks: missing QH"),
        ("freecell-position-in-rows", "9C", "9D", "As FreeCell: too many of 9D; missing 9C"),
        ("freecell-position-in-rows", "   ", "", "As FreeCell: the rows do not show where each card lies"),
        ("black-hole-top-card-only", ": 5D", ":", "As Black Hole: missing"),
        ("freecell", " 8C 6C", " 8C", "As FreeCell: missing 6C"),
    ],
)
def test_a_fault_is_reported_for_the_game_that_the_text_resembles(name, right, wrong, cause):
    with pytest.raises(RecordError, match=f"^{cause}"):
        pasted(posted(name).replace(right, wrong), "klondike-3")


@pytest.mark.parametrize(
    "text",
    [
        "Game #11982\n\n" + ROWS + "\nThanks for any help!",
        "1  2  3  4  5  6  7  8\n" + ROWS,
        "".join(f"> {line}\n" for line in ROWS.splitlines()),
        "".join(f"Row {number}: {line}\n" for number, line in enumerate(ROWS.splitlines(), 1)),
        "".join(f"{number}. {line}\n" for number, line in enumerate(ROWS.splitlines(), 1)),
        "[] [] [] []\n\n" + ROWS,
        "                  H-0 C-0 D-0 S-0\n--- --- --- ---\n\n -- -- -- -- -- -- -- --\n" + ROWS,
        "[code]\n" + ROWS.replace("\n", "\n    ") + "[/code]",
        ROWS.replace("\n", "\n\n"),
        "Deck: " + " ".join(ROWS.split()),
        "".join(ROWS.split()),
        json.dumps(ROWS.split()),
        " ".join(f"[{card}]" for card in ROWS.split()),
        " ".join(card[::-1] for card in ROWS.split()),
        "\n".join(ROWS.split()),
    ],
)
def test_what_people_write_round_a_deal_makes_no_difference(text):
    assert read("freecell", text).deal.cards == read("freecell", ROWS).deal.cards


def test_a_number_is_kept_only_if_the_cards_are_those_of_that_deal():
    columns = "\n".join(map(" ".join, columns_of(read("freecell", "Game #11982"))))
    assert read("freecell", "Game #11982\n" + columns).deal.number == 11982
    assert read("freecell", "Game #617\n" + ROWS) == read("freecell", ROWS)
    with pytest.raises(RecordError, match="number of a deal of FreeCell"):
        read("golf", "FreeCell Game #617")


def test_a_stock_may_be_wrapped_or_stand_under_its_heading():
    talon, _, columns = posted("klondike").partition("\n")
    cards = talon.split()[1:]
    first, second = " ".join(cards[:12]), " ".join(cards[12:])
    for text in (
        f"Talon: {first}\n{second}\n{columns}",
        f"{columns}Stock:\n{first}\n{second}",
        f"Stock\n{first}\n{second}\nTableau:\n{columns}",
        f"{first} {second}\n{columns}",
    ):
        assert read("klondike-1", text) == read("klondike-1", posted("klondike"))


def test_a_later_game_is_offered_where_its_shape_tells_it_and_never_for_a_wrapped_deck():
    chance = random.Random(1)
    for game in ("king-albert", "montana", "la-belle-lucie"):
        poster = Poster(some_deal(game, chance), chance, is_deal=False)
        assert game in pasted(forms_of(game, is_deal=False)[-1](poster), "klondike-1")
    deck = codes(numbered_deal(GAMES["indian"], 1).cards)
    assert "indian" in pasted("\n".join(" ".join(deck[at : at + 13]) for at in range(0, 104, 13)), "golf")


@pytest.mark.parametrize(
    ("game", "line", "written"),
    [
        ("king-albert", "Reserves", lambda state: " ".join(pile[0] for pile in state["reserves"])),
        ("giza", "Reserves", lambda state: " ".join(" ".join(pile) for pile in state["reserves"])),
        ("calculation", "Foundations", lambda state: " ".join(pile[-1] for pile in state["foundations"])),
    ],
)
def test_piles_need_no_slashes_where_their_sizes_follow(game, line, written):
    state = position_to_json(positions_of(game)[30] if line == "Foundations" else dealt(GAMES[game], 1))
    text = re.sub(f"(?im)^{line[:-1]}s?:.*", f"{line}: {written(state)}", layout_text(state, GAMES[game]))
    found = position_to_json(read(game, text).final_position())
    ranks = [[[card[0] for card in pile] for pile in each.pop("foundations")] for each in (found, state)]
    assert (found, ranks[0]) == (state, ranks[1])


def test_montanas_aces_may_be_written_where_its_gaps_are():
    deck = codes(shuffled(range(52), 1))
    text = "\n".join(" ".join(deck[at : at + 13]) for at in range(0, 52, 13))
    assert read("montana", text).deal == numbered_deal(GAMES["montana"], 1)._replace(number=None)


def test_an_emptied_fan_is_no_deal_of_the_game_called_fan():
    assert parse_posting("Fan 1: AS 2S\nFan 2:\n", GAMES).deal_number is None


def test_a_square_table_is_ambiguous_until_it_is_marked():
    chance = random.Random(1)
    position = some_deal("scorpion", chance)
    rows = [" ".join(codes(row)) for row in zip(*position.columns, strict=True)]
    text = "\n".join([*rows, "Talon: " + " ".join(codes(position.stock[::-1]))])
    with pytest.raises(RecordError, match=r"is a column \(.*--lines columns.*is a row.*--lines rows"):
        read("scorpion", text)
    assert read("scorpion", "Rows:\n" + text).final_position().columns == position.columns
    assert columns_of(read("scorpion", "Columns:\n" + text)) == [row.split() for row in rows]


def test_blank_lines_are_empty_columns_only_as_far_as_columns_are_lacking():
    wanted = columns_of(read("freecell", BLANK_COLUMN))
    for text in (BLANK_COLUMN.replace("-\n", "-\n\n") + "\n\n", BLANK_COLUMN.replace("\n", "\n\n")):
        assert columns_of(read("freecell", text)) == wanted
    with pytest.raises(RecordError, match="write : for an empty one"):
        read("freecell", BLANK_COLUMN.replace("6C 5D\n", "6C 5D\n\n"))
    with pytest.raises(RecordError, match=r"ambiguous.*is column 1.*is column 2"):
        read("freecell", "Foundations: H-K C-K D-J S-J\nColumns:\n\nKS QD KD QS\n")


@pytest.mark.parametrize("empty", ["Column 6: (empty)\n", "Column 6:\n", ""])
def test_numbered_columns_keep_their_places(empty):
    wanted = read("freecell", BLANK_COLUMN)
    head, lines = BLANK_COLUMN.splitlines(keepends=True)[:2], enumerate(BLANK_COLUMN.splitlines()[2:], 1)
    text = "".join(head + [f"Column {number}: {line}\n" if line else empty for number, line in lines])
    assert read("freecell", text) == wanted
    with pytest.raises(RecordError, match='"Column 1" is out of order'):
        read("freecell", text.replace("Column 2", "Column 1"))


def test_cards_that_have_left_in_pairs_or_suits_need_not_be_named():
    chance = random.Random(2)
    for game in ("pyramid", "spider-2"):
        position = next(
            p for p in iter(lambda g=game: some_position(g, chance), None) if len(p.foundations[0]) > 4
        )
        lines = Poster(position, chance, is_deal=False).marked_columns().splitlines()
        text = "\n".join(line for line in lines if not line.startswith("Foundations"))
        assert as_seen(read(game, text).final_position()) == as_seen(position)


def test_long_runs_show_which_way_a_late_position_lies():
    runs = ["KC QD JC TH 9S 8D", "KS QH JS TD 9C 8H", "KD QS JH TC 9H", "KH QC JD TS 9D"]
    text = "\n".join(["Foundations: S-8 D-7 H-7 C-8", *runs])
    assert columns_of(read("freecell", text))[:4] == [run.split() for run in runs]


def test_a_last_row_is_not_the_stock_if_that_is_given_as_empty():
    position = apply(some_deal("scorpion", random.Random(4)), DRAW)
    text = Poster(position, random.Random(4), is_deal=False).flush_rows()
    assert read("scorpion", text).final_position().columns == position.columns


def test_one_deck_is_not_spider_with_four_suits_finished():
    with pytest.raises(RecordError, match="missing"):
        read("spider-4", posted("freecell-ace-as-1") + ":\n:")


def test_a_deal_without_its_stock_is_no_late_position():
    table = "\n".join(posted("tripeaks-no-headings").splitlines()[:5])
    with pytest.raises(RecordError, match="missing"):
        read("tripeaks", table)
