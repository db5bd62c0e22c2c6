"""A player's own games: their ids, their files, the editor's draft and house rules."""

import random

import pytest

from qt_solitaire import i18n
from qt_solitaire.play.game import Game
from qt_solitaire.rules import house_rules, questions
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.draft import Draft
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.game_file import encode, is_game_file
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.house_rules import HouseRules
from qt_solitaire.rules.keys import KEYS, Word
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import DRAW, parse_move
from qt_solitaire.rules.questions import Answered
from qt_solitaire.rules.refusals import refusal
from tests.lines import dealt
from tests.rules.samples import EACH_PART
from tests.rules.test_reader import based_on
from tests.soak import scaled

QUESTIONS = [question for asked in questions.sections().values() for question in asked]


def test_ids_never_change():
    """Results are stored under them."""
    assert based_on("klondike-3", "columns.gap = 'any'\nstock.passes = 3").game == "custom-a5f236c240fb9286"
    assert based_on("pyramid", "stock.passes = 'unlimited'").game == "custom-af29cc7de491a582"
    assert based_on("spider-2", "cells.count = 1").game == "custom-b4597ab5d71a6048"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (("klondike-3", "name = 'A'\ntips = ['x']\ntable.dims = true"), ("klondike-3", "summary = 'B'")),
        (("klondike-1", "columns.face_down = [0, 1, 2, 3, 4, 5, 6]"), ("klondike-1", "")),
        (("inquisitor", "stock.draw = [3, 3, 3, 1]\ncolumns.move = 'run'"), ("inquisitor", "")),
        (("klondike-3", "stock = { draw = 1, passes = 1 }"), ("klondike-1", "stock.passes = 1")),
        (("freecell", "columns.suits = 'same'"), ("bakers-game", "")),
        (("yukon", "columns.gap = 'last'"), ("yukon", "")),
        (("yukon", "foundations.sets = [{ piles = 1 }, { piles = 3, step = 1 }]"), ("yukon", "")),
        (("alpha-star", "foundations.sets = [{ cards = ['ac', 'A♦', 'AH', 'AS'] }]"), ("alpha-star", "")),
        (("bristol", "foundations.sets = [{ piles = 4, suits = 'any' }]"), ("bristol", "")),
        (("fourteen", "score = { per_card = false, to_foundation = 20 }"), ("fourteen", "")),
        (("accordion", "grid = { jumps = [3, 1, 3], rows = 2 }"), ("accordion", "")),
        (("sir-tommy", "columns = { gap = 'king', move = 'load', suits = 'same' }"), ("sir-tommy", "")),
        (("easthaven", "columns.face_down = 'every other'"), ("easthaven", "columns.face_down = 1")),
        (("agnes-bernauer", "stock.waits = true\nvegas.passes = 3"), ("agnes-bernauer", "")),
        (("fan", "redeal.count = 5\nfoundations.swap = true\nreserve.piles = 4"), ("fan", "")),
    ],
)
def test_the_same_rules_are_the_same_game_however_they_are_said(one, other):
    assert based_on(*one).game == based_on(*other).game


def test_every_shipped_game_has_its_own_id_and_its_whole_file_is_that_game():
    for rules in GAMES.values():
        content = encode(GAMES.whole_file(rules)).encode()
        copy = GAMES.read(content)
        assert is_game_file(content) and b"based_on" not in content
        assert GAMES.known_as(copy) is rules and copy.plays_as(rules)
        assert (numbered_deal(copy, 7), copy.table) == (numbered_deal(rules, 7), rules.table)


def test_a_name_stays_as_it_was_typed(monkeypatch):
    name = 'Play "<b>{0}" \\ & =Ä😀'
    rules = GAMES.read(encode({"based_on": "golf", "name": name}).encode())
    monkeypatch.setattr(i18n, "_lookup", lambda text, n: "translated")
    assert rules.title == name


def test_the_form_asks_for_every_rule_and_offers_every_word():
    asked = {question.key: question for question in QUESTIONS}
    by_other_means = {"name", "summary", "based_on", "waste.build", "family", "tips", "daily", "table.plans"}
    by_other_means |= {"other_names", "left_out"}
    assert {name for name in KEYS if not name.startswith("variant.")} - by_other_means == asked.keys()
    for name, question in asked.items():
        if isinstance(parse := KEYS[name].parse, Word) and name != "vegas.passes":
            assert parse.meanings.keys() <= {str(value) for value, _ in question.answers}, name


@pytest.mark.parametrize("game", ["klondike-3", "pyramid", "golf", "sultan"])
def test_any_answers_give_a_game_whose_file_reads_back_or_a_fault(game):
    rng, draft, played = random.Random(game), Draft(GAMES, GAMES[game]), 0
    for question in rng.choices([each for each in QUESTIONS if each.answers], k=60):
        before = draft[question.key]
        numbers = [rng.randint(*question.span)] if question.answered is Answered.BY_NUMBER else []
        draft.change(question.key, rng.choice([value for value, _ in question.answers] + numbers))
        if draft.fault:
            draft.change(question.key, before)
        else:
            played += 1
            assert GAMES.read(encode(draft.rules.own_keys).encode()) == draft.rules
    assert played > 20


@pytest.mark.parametrize("game", scaled(["sir-tommy", "montana", "clock"], GAMES))
def test_one_answer_gives_a_game_or_a_fault_that_the_earlier_answer_mends(game):
    start = Draft(GAMES, GAMES[game])
    for question in (each for each in QUESTIONS if each.key not in start.moot):
        for value, _ in question.answers:
            draft = Draft(GAMES, GAMES[game])
            draft.change(question.key, value)
            if draft.fault:
                draft.change(question.key, start[question.key])
                assert not draft.fault, (question.key, value)


@pytest.mark.parametrize("game", ["klondike-1", "freecell", "spider-4"])
@pytest.mark.parametrize(
    ("key", "value", "feature"),
    [
        *(("grid.play", play, "grid") for play in ("pairs", "jumps", "gaps", "threes")),
        ("foundations.take", "ranks", "ranks"),
        ("foundations.take", "any-order", "any-order"),
        ("columns.build", "parking", "parking"),
        ("cells.pocket", True, "pocket"),
    ],
)
def test_a_way_to_play_brings_what_it_needs_and_can_be_left_again(game, key, value, feature):
    draft = Draft(GAMES, GAMES[game])
    before = draft[key]
    draft.change(key, value)
    assert not draft.fault and feature in draft.rules.features
    draft.change(key, before)
    assert not draft.fault and feature not in draft.rules.features


def test_cards_that_are_left_out_come_and_go_with_their_foundations():
    draft = Draft(GAMES, GAMES["sultan"])
    sets = draft["foundations.sets"]
    draft.change("foundations.sets", [{"suits": "any"}])
    assert (draft.fault, draft.rules.card_count) == (None, 104)
    draft.change("foundations.sets", sets)
    assert GAMES.known_as(draft.rules) is GAMES["sultan"]


def test_an_answer_that_means_nothing_for_a_while_is_kept_but_not_saved():
    draft = Draft(GAMES, GAMES["klondike-1"])
    draft.change("stock.passes", 2)
    draft.change("stock.draw", "row")
    assert draft.moot["stock.passes"] and draft.rules.own_keys["stock"] == {"draw": "row"}
    draft.change("stock.draw", 1)
    assert draft.rules.own_keys["stock"] == {"passes": 2}


def test_every_game_with_choices_has_house_rules():
    assert all(bool(house_rules.offered(rules)) == rules.has_choices for rules in GAMES.every_scoring())


def test_each_house_rule_plays_has_words_and_can_be_taken_back():
    for standard in [*map(GAMES.get, EACH_PART), GAMES["klondike-1"], GAMES.rules_for("klondike-3", "vegas")]:
        for question in house_rules.offered(standard):
            house = HouseRules(GAMES, standard)
            usual = house[question.key]
            for value in [value for value, _ in question.answers] or {*question.span, question.span[0] + 1}:
                house.change(question.key, value)
                assert not house.fault and (house.rules is standard) == (value == usual)
                assert (GAMES.known_as(house.rules) is standard) == (value == usual), question
                assert house.rules.scoring == standard.scoring
                assert HouseRules(GAMES, standard, house.lines).rules == house.rules
                assert value == usual or house.rules.full_title != house.rules.title
            house.change(question.key, usual)
            assert house.rules is standard and not house.lines


def test_house_rules_set_the_passes_apart_from_the_scoring_and_drop_what_does_not_apply():
    lines = ["stock.passes = 3", "decks = 2", "nonsense"]
    vegas = HouseRules(GAMES, GAMES.rules_for("klondike-1", "vegas"), lines).rules
    assert (vegas.passes, vegas.points.start, vegas.decks) == (3, -52, 1)
    assert vegas.full_title == "Klondike, draw 1 (3 times through the stock, Vegas)"


def test_a_card_may_pair_with_the_only_one_on_it():
    relaxed, found = based_on("pyramid", "foundations.pairs_with_cover = true"), set()
    for number in range(1, 40):
        position = dealt(relaxed, number).with_piles({relaxed.piles[-1]: ()})
        extra = set(legal_moves(position)) - set(legal_moves(position._replace(rules=GAMES["pyramid"])))
        assert all(refusal(position, move) is None for move in extra)
        found |= extra
    assert found == {parse_move("t21+t27")}


def test_a_pyramid_of_every_card_is_not_won_while_the_stock_lasts():
    for keys, is_won in (("", True), ("foundations.every_card = true", False)):
        position = dealt(based_on("pyramid", keys), 1)
        assert position.with_piles(dict.fromkeys(position.piles[-28:], ())).won == is_won


def test_a_card_from_the_waste_to_a_cell_scores_nothing():
    drawn = apply(dealt(based_on("klondike-1", "cells.count = 1"), 1), DRAW)
    assert apply(drawn, parse_move("w>c1")).score == 0


def test_a_timed_score_falls_with_the_clock_and_a_win_earns_a_bonus():
    rules = based_on("klondike-1", "score = { timed = true, start = 50 }")
    game = Game(rules, numbered_deal(rules, 1))
    game.clock = type(game.clock)(39_999)
    assert (game.position.score, game.score) == (50, 44)
    assert [rules.points.with_time(500, ms, won=True) for ms in (29_000, 100_000)] == [496, 7480]
    assert rules.points.with_time(3, 60_000, won=False) == 0
