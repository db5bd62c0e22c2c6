"""Spelled-out deals of the newer games, and the `position` key."""

import json

import pytest

from qt_solitaire.play.game import Game
from qt_solitaire.records.packing import pack_deal, unpack_deal
from qt_solitaire.records.piles import position_to_json
from qt_solitaire.records.record import Record, parse_record
from qt_solitaire.records.values import RecordError
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.position import opening
from tests.desktop import command
from tests.records.postings import positions_of
from tests.rules.samples import EACH_PART
from tests.samples import sample_lines
from tests.soak import scaled

SPELLED_OUT = sample_lines("games-played")


def spelled_out(game):
    return Record(GAMES[game], numbered_deal(GAMES[game], 1)._replace(number=None)).to_json()


def at_the_deal(game):
    return position_to_json(opening(GAMES[game], numbered_deal(GAMES[game], 1)))


@pytest.mark.parametrize("game", GAMES)
def test_a_deal_is_written_as_it_is_read(game):
    record = Record(GAMES[game], numbered_deal(GAMES[game], 7))
    assert parse_record(record.to_json(), GAMES) == record
    assert unpack_deal(record.rules, pack_deal(record.deal), 7) == record.deal
    for case in (case for case in SPELLED_OUT if case["game"] == game):
        written = parse_record(case, GAMES).to_json()
        assert written.keys() - case.keys() == {"version", "scoring"}
        assert all(written[key] == case[key] for key in case.keys() - {"id", "expect"})


@pytest.mark.parametrize("game", EACH_PART)
def test_replays_answer_is_a_position_that_plays_on_alike(game):
    for position in positions_of(game)[:: scaled(41, 9)]:
        fields = {"game": game, "scoring": position.rules.scoring, "position": position_to_json(position)}
        record = parse_record(fields, GAMES)
        start = record.final_position()
        assert position_to_json(start) == position_to_json(position)
        assert legal_moves(start) == legal_moves(position)
        assert parse_record(record.to_json(), GAMES) == record
        assert unpack_deal(record.rules, pack_deal(record.deal), None) == record.deal
        assert Game(*record).settled


def test_the_keys_of_several_reserves_gaps_and_every_other_card():
    assert [len(pile) for pile in spelled_out("giza")["reserves"]] == [3] * 8
    assert "reserve" not in at_the_deal("giza") and "reserves" not in at_the_deal("american-toad")
    assert spelled_out("montana")["tableau"].count([]) == 4 and spelled_out("cruel")["stock"] == []
    assert at_the_deal("athena")["hidden"] == [[0, 2]] * 7


def test_a_reshuffle_is_the_same_with_or_without_a_deal_number():
    records = ({"game": "la-belle-lucie", "deal": 1}, spelled_out("la-belle-lucie"))
    one, other = (parse_record(record | {"moves": ["r", "r"]}, GAMES).final_position() for record in records)
    assert one == other and position_to_json(one)["pass"] == 3


def test_which_card_of_the_clock_is_face_up_follows_from_the_foundations():
    position = position_to_json(positions_of("clock")[9])
    record = parse_record({"game": "clock", "position": position | {"hidden": None}}, GAMES)
    assert list(record.final_position().hidden) == position["hidden"]


def test_empty_parts_may_be_left_out_and_a_deal_beside_it_wins():
    position = {key: value for key, value in at_the_deal("freecell").items() if key == "tableau"}
    assert position_to_json(
        parse_record({"game": "freecell", "position": position}, GAMES).final_position()
    ) == at_the_deal("freecell")
    for deal in ({"deal": 2}, spelled_out("freecell")):
        assert parse_record({"game": "freecell", "position": "ignored", **deal}, GAMES).deal.midgame is None


def test_which_peaks_are_face_down_follows_from_the_cards():
    position = at_the_deal("tripeaks")
    record = parse_record({"game": "tripeaks", "position": position | {"hidden": None}}, GAMES)
    assert list(record.final_position().hidden) == position["hidden"]


def moved(game, source, target, count=1):
    """The deal as a position, with cards taken from one list to another. Each is a key or (key, index)."""
    position = at_the_deal(game)
    source, target = (position[k] if isinstance(k, str) else position[k[0]][k[1]] for k in (source, target))
    target += source[-count:]
    del source[-count:]
    return position


@pytest.mark.parametrize(
    ("game", "position", "cause"),
    [
        ("freecell", [], "must be a JSON object"),
        ("freecell", {}, "missing AC 2C"),
        ("freecell", at_the_deal("freecell") | {"cells": [["QH"]]}, "too many of QH"),
        ("freecell", at_the_deal("freecell") | {"waste": ["QH"]}, "waste: FreeCell has none"),
        ("freecell", at_the_deal("freecell") | {"cells": [[]] * 5}, "has only 4"),
        (
            "freecell",
            at_the_deal("freecell") | {"hidden": [1] + [0] * 7},
            "column 1: cannot have 1 card face down",
        ),
        ("freecell", at_the_deal("freecell") | {"hidden": [0]}, "hidden: needs 8 columns"),
        ("freecell", at_the_deal("freecell") | {"hidden": [-1] * 8}, "not a whole number"),
        ("freecell", at_the_deal("freecell") | {"pass": 2}, "no pass 2"),
        ("freecell", moved("freecell", ("tableau", 0), ("cells", 0), 2), "cell 1: holds at most 1 card"),
        ("freecell", moved("freecell", ("tableau", 0), ("foundations", 0)), "cannot start with 6S"),
        (
            "scorpion",
            {"tableau": [[rank + suit for rank in "KQJT98765432A"] for suit in "CDHS"] + [[]] * 3},
            "column 1: ends in a whole run",
        ),
        (
            "aces-up",
            at_the_deal("aces-up") | {"stock": [], "foundations": [at_the_deal("aces-up")["stock"]]},
            "an ace is never removed",
        ),
        ("klondike-1", at_the_deal("klondike-1") | {"hidden": []}, "cannot lie on a face-up"),
        (
            "klondike-1",
            at_the_deal("klondike-1") | {"hidden": [1, 1, 2, 3, 4, 5, 6]},
            "column 1: cannot have",
        ),
        ("inquisitor", moved("inquisitor", ("tableau", 9), "waste"), "waste: holds at most 0"),
        ("inquisitor", moved("inquisitor", ("tableau", 9), "stock"), "stock: holds at most 49"),
        ("spider-1", moved("spider-1", "stock", ("foundations", 0)), "foundation 1: "),
        ("canfield", moved("canfield", ("foundations", 0), ("tableau", 0)), "needs a card to build on"),
        ("pyramid", moved("pyramid", ("tableau", 0), ("foundations", 0)), "empty while a card lies on it"),
        ("pyramid", moved("pyramid", "stock", ("tableau", 27)), "holds at most 1 card"),
        ("golf", moved("golf", "stock", ("tableau", 0)), "holds at most 5"),
        ("athena", at_the_deal("athena") | {"hidden": [[2]] * 7}, "places of a column are 0, 2, 4"),
        ("athena", at_the_deal("athena") | {"hidden": [3] * 7}, "hidden: "),
        ("raglan", at_the_deal("raglan") | {"reserve": ["AS"]}, "reserve: in this game the key is reserves"),
        ("raglan", moved("raglan", ("tableau", 8), ("reserves", 0)), "reserve 1: holds at most 1 card"),
        ("congress", moved("congress", ("tableau", 0), ("foundations", 0)), "foundation 1: cannot start"),
        ("carpet", moved("carpet", ("tableau", 0), "stock"), "stock: holds at most 28"),
        ("crescent", moved("crescent", ("foundations", 4), ("tableau", 0)), "needs a card to build on"),
        ("accordion", moved("accordion", ("tableau", 3), ("foundations", 0)), "the line cannot have a gap"),
        ("mod3", moved("mod3", "stock", ("tableau", 0)), "cannot lie on a face-up"),
        ("montana", at_the_deal("montana") | {"pass": 4}, "no pass 4"),
        ("clock", at_the_deal("clock") | {"hidden": [3] * 13}, "cannot have 3 cards face down"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(game, position, cause):
    with pytest.raises(RecordError, match=f"^position: .*{cause}"):
        parse_record({"game": game, "position": position}, GAMES)


@pytest.mark.parametrize(
    ("game", "changes", "cause"),
    [
        ("eight-off", {"cells": None}, "cells: missing"),
        ("eight-off", {"cells": [["AS"]]}, "cells, cell 2: needs 1 card, not 0"),
        ("canfield", {"reserve": ["AS"]}, "reserve: needs 13 cards, not 1"),
        ("freecell", {"stock": ["AS"]}, "stock: FreeCell has none"),
        ("golf", {"deal": 2}, "tableau: does not agree with deal 2"),
        ("king-albert", {"reserves": None}, "reserves: missing"),
        (
            "calculation",
            {"foundations": spelled_out("calculation")["foundations"][::-1]},
            "foundation 1: cannot",
        ),
        ("citadel", {"foundations": None}, "foundations: missing"),
        ("penguin", {"tableau": spelled_out("penguin")["tableau"][::-1]}, "tableau: the first column must"),
    ],
)
def test_a_wrong_deal_is_refused_with_its_cause(game, changes, cause):
    with pytest.raises(RecordError, match=f"^{cause}"):
        parse_record(spelled_out(game) | changes, GAMES)


@pytest.mark.parametrize(
    ("game", "key"), [("freecell", "stock"), ("black-hole", "foundations"), ("sultan", "foundations")]
)
def test_what_is_always_the_same_may_be_left_out_of_a_deal(game, key):
    assert parse_record(spelled_out(game) | {key: None}, GAMES) == parse_record(spelled_out(game), GAMES)


def test_solve_answers_a_position_from_elsewhere():
    record = {
        "game": "freecell",
        "position": json.loads(command("replay", "-", stdin='{"game": "freecell", "deal": 617}').stdout),
    }
    solution = json.loads(command("solve", "-", stdin=json.dumps(record)).stdout)["solution"]
    assert parse_record(record | {"moves": solution}, GAMES).final_position().won
