"""Game files, and the catalogue that reads them."""

import re
from dataclasses import replace

import pytest

from qt_solitaire.assets import asset
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.keys import KEYS, RulesError
from qt_solitaire.store.settings import Settings
from tests.rules.game_tables import PAGE, updated_page
from tests.samples import DATA, sample_lines

KITCHEN = """name = "Kitchen Klondike"
based_on = "klondike-3"

[columns]
gap = "any"
suits = "same-colour"

[stock]
passes = 3
"""


def based_on(game, keys):
    return GAMES.read(f'based_on = "{game}"\n{keys}'.encode())


def test_a_key_that_is_left_out_comes_from_the_base_but_for_those_about_that_one_game():
    rules, base = GAMES.read(KITCHEN.encode()), GAMES["klondike-3"]
    assert (rules.name, rules.passes, rules.columns.starts_with_any) == ("Kitchen Klondike", 3, True)
    assert (rules.draws, rules.points, rules.columns.dealt) == ((3,), base.points, base.columns.dealt)
    assert (rules.tips, rules.variant, rules.scorings) == ((), None, ("standard",))
    assert not based_on("klondike-1", "").daily


@pytest.mark.parametrize(
    "content",
    [
        *(KITCHEN.encode(encoding) for encoding in ("utf-8-sig", "utf-16")),
        KITCHEN.replace("\n", "\r\n").encode(),
        KITCHEN.replace("colour", "color").encode(),
        KITCHEN.replace("\n", "\r").encode(),
        re.sub('"(.*)"', r"“\1”", KITCHEN).replace(" = ", "\N{NO-BREAK SPACE}= ").encode(),
        f"```toml\n{KITCHEN}```".replace("= 3", '= "3"').encode(),
        KITCHEN.upper().replace("KITCHEN KLONDIKE", "Kitchen Klondike").encode(),
    ],
    ids=["BOM", "UTF-16", "CRLF", "color", "CR", "from a mail", "from a forum", "capitals"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(content):
    assert GAMES.read(content) == GAMES.read(KITCHEN.encode())


def test_true_and_false_may_have_capitals():
    assert based_on("yukon", "columns.wraps = True # or FALSE\nsummary = 'a = True'").summary == "a = True"
    assert based_on("yukon", "columns = { wraps = TRUE, kings_sink = False }").columns.wraps


@pytest.mark.parametrize(
    ("game", "keys", "message"),
    [
        ("klondyke-3", "", 'based_on: there is no game "klondyke-3"; did you mean "klondike-3"?'),
        ("../games/yukon", "", "based_on: there is no game"),
        ("yukon", "[colums]\ngap = 'any'", 'colums.gap: there is no such key; did you mean "columns.gap"?'),
        ("yukon", "gap = 'any'", 'gap: there is no such key; did you mean "columns.gap"?'),
        ("yukon", "cells = 2", "cells: is a table, with keys such as cells.count"),
        (
            "yukon",
            "columns.gap = 'kings'",
            'is not one of "any", "king", "last", "nothing"; did you mean "king"?',
        ),
        ("yukon", "columns.gap = 3", "columns.gap: 3 is not one of"),
        ("yukon", "decks = 1\nDecks = 2", "decks: is given twice"),
        ("yukon", "decks = 5", "decks: must be a whole number from 1 to 4, not 5"),
        ("yukon", "decks = true", "decks: must be a whole number"),
        ("yukon", "suits = 5", "suits: must be a whole number from 1 to 4"),
        ("yukon", "name = ''", "name: a game needs a name"),
        ("yukon", "name = 3", "name: must be text"),
        ("yukon", "name = Mine", "name = Mine: this is not valid TOML: Invalid value (at line 2"),
        ("yukon", "#" * 70_000, "at most 65536 bytes"),
        ("yukon", "tips = " + "[" * 9000, "not valid TOML"),
        ("yukon", "columns.wraps = 'yes'", 'columns.wraps: must be true or false, not "yes"'),
        ("yukon", f"columns.cards = {[1] * 29}", "columns.cards: must be a list of 1–28"),
        ("yukon", "columns.cards = [0]", "columns.cards: the columns need cards"),
        (
            "yukon",
            "columns.face_down = [1]",
            "columns.face_down: needs as many numbers as there are columns (7)",
        ),
        ("yukon", "columns.face_down = 1", "columns.face_down: column 1 can hide at most 0"),
        ("yukon", "columns.limit = 5", "columns.limit: a column is dealt more cards than it may hold (5)"),
        ("yukon", "table.plans = [{ pich = [1, 1] }]", 'no key "pich"; did you mean "pitch"?'),
        ("freecell", "cells.count = 9", "cells.count: must be a whole number from 0 to 8"),
        ("freecell", "cells.filled = 5", "cells.filled: more cells are dealt a card than the game has (4)"),
        (
            "freecell",
            "cells.filled = 1",
            "columns.cards: the deal needs more cards (53) than the pack has (52)",
        ),
        ("freecell", "foundations.take = 'nothing'", "foundations.take: cards need either"),
        ("klondike-1", "stock.draw = 0", "stock.draw: must be a whole number from 1 to 13"),
        ("klondike-1", "waste.build = 'either'", "foundations.take: a game has no foundations"),
        ("canfield", "foundations.aces_dealt = true", "foundations.aces_dealt: the deal starts"),
        ("yukon", "left_out = ['KH']", "left_out: only foundations with rules of their own"),
        ("sultan", "left_out = ['KX']", 'left_out: "KX" is not a card'),
        ("sultan", "left_out = ['KC']", "foundations.sets: the pack lacks a card"),
        (
            "bisley",
            "foundations.sets = [{ piles = 3 }]",
            "these foundations hold 39 cards, but the pack has 52",
        ),
        ("bisley", "foundations.sets = [{ step = 0 }]", "foundations.sets: a step cannot be 0"),
        ("bisley", "foundations.sets = [{ setp = 2 }]", 'no key "setp"; did you mean "step"?'),
        ("bisley", "foundations.cards_return = true", "foundations.cards_return: these foundations have"),
        ("sir-tommy", "stock.draw = 'row'", "columns.build: parking needs a waste"),
        ("bristol", "reserve.piles = 1", "stock.draw: dealing onto the reserves needs two"),
        ("raglan", "reserve.fills_gaps = true", "reserve.fills_gaps: only a single reserve"),
        ("athena", "columns.move = 'load'", "columns.face_down: a face-up card cannot carry"),
        ("miss-milligan", "cells.count = 1", "cells.count: a game with a pocket has no free cells"),
        ("klondike-1", "redeal.way = 'shuffle'", "redeal.way: the columns can be redealt only where"),
        ("cruel", "redeal.way = 'shuffle'", "redeal.count: only a redeal that keeps the order"),
        ("clock", "decks = 2", "columns.cards: foundations by rank need every card in the columns"),
        ("montana", "decks = 2", "decks: this grid has no room"),
        ("accordion", "cells.count = 1", "cells.count: a game on a grid has no such rule"),
        ("monte-carlo", "grid = { rows = 7, across = 8 }", "grid.rows: the grid can have at most 51 places"),
        ("spider-1", "foundations.cards_return = true", "foundations.cards_return: these foundations"),
        ("pyramid", "columns.gap = 'any'", "columns.gap: overlapping rows have"),
        ("pyramid", "columns.rows = [[0], [3]]", "columns.rows: no card covers another"),
        ("pyramid", "columns.rows = [[0.5], [0, 1]]", "score.rows: needs one number for each (2)"),
        ("pyramid", "stock.draw = 'row'", "stock.draw: a row cannot be dealt onto overlapping rows"),
        ("golf", "stock.draw = 'row'", "waste.build: playing onto the waste needs"),
        ("golf", "stock.top_plays = true", "stock.top_plays: "),
    ],
    ids=lambda value: value[:25],
)
def test_a_fault_gets_one_message_with_the_key_and_the_cause(game, keys, message):
    with pytest.raises(RulesError) as refused:
        based_on(game, keys)
    assert message in str(refused.value)
    assert "\n" not in str(refused.value)


@pytest.mark.parametrize("game", ["klondike-3", "pyramid", "golf"])
def test_any_value_for_any_key_is_read_or_refused(game):
    values = [0, -1, 3, 10**30, 0.5, float("nan"), True, "", "x", [], [0], [[0]], [[]], ["x"], {}, [{}], None]
    outcomes = set()
    for name in KEYS:
        for value in values:
            try:
                outcomes.add(bool(GAMES.read({"based_on": game, name: value}).piles))
            except RulesError:
                outcomes.add(False)
    assert outcomes == {True, False}


def test_inherited_keys_that_no_longer_apply_are_dropped():
    assert not based_on("freecell", "columns.cards = [13, 13, 13, 13]").has_microsoft_deals
    assert based_on("klondike-1", "stock.draw = 'row'").passes == 1
    assert based_on("klondike-1", "columns.cards = [26, 26]").stock is None
    assert not based_on("klondike-1", "columns.build = 'none'").columns.gives_groups
    assert not based_on("black-hole", "columns.cards = [17, 17, 17]").table.plans
    with_a_cell = based_on("pyramid", "cells.count = 1")
    assert all(len(plan.places) == len(with_a_cell.piles) - 1 for plan in with_a_cell.table.plans)


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("freecell", "stock = { draw = 3, passes = 2 }"),
        ("spider-1", "stock.passes = 2\nvegas.passes = 1"),
        ("yukon", "shuffle = 'microsoft'\nreserve.fills_gaps = true\nscore.peaks = [1]"),
        ("yukon", "daily = true\nvariant.label = 'x'\ntable.plans = [{ rows = [[0]] }]"),
    ],
)
def test_a_key_that_makes_no_difference_is_no_fault(game, keys):
    assert GAMES.known_as(based_on(game, keys)) is GAMES[game]


def test_rules_that_are_only_odd_are_played():
    assert not based_on("yukon", "suits = 1").columns.builds
    assert based_on("spider-1", "decks = 4").pack.count(3) == 16
    assert not based_on("pyramid", "columns.cards = [4, 4, 4]").columns.covered_by


def test_the_foundations_follow_the_decks():
    rules = based_on("klondike-1", "decks = 4\nfoundations.aces_dealt = true")
    assert (rules.foundations.dealt, rules.stock_size) == ((1,) * 16, 208 - 28 - 16)


def test_the_manual_names_every_key():
    page = (DATA.parents[1] / "docs" / "game-files.md").read_text(encoding="utf-8")
    assert [name for name in KEYS if f"`{name}`" not in page] == []


def test_the_manual_has_the_rules_of_every_game():
    assert PAGE.read_text(encoding="utf-8") == updated_page(), "python -m tests.rules.game_tables"
    assert f"There are {len(GAMES)} games" in updated_page()


def test_no_name_stands_for_two_games():
    names = {
        (name.lower(), rules.key) for rules in GAMES.values() for name in (rules.name, *rules.other_names)
    }
    assert len(dict(names)) == len(names)


def test_the_released_games_lead_in_their_released_order():
    assert list(GAMES)[:5] == ["klondike-1", "klondike-3", "inquisitor", "quizzie", "lady-jane"]
    assert set(list(GAMES)[5:30]) == {case["game"] for case in sample_lines("games-played")}


def test_a_catalogue_reads_only_the_files_that_it_needs(tmp_path):
    for game in ("klondike-1", "klondike-3"):
        (tmp_path / f"{game}.toml").write_bytes(asset(f"games/{game}.toml").read_bytes())
    (tmp_path / "broken.toml").write_text("decks = 9")
    (tmp_path / "loop.toml").write_text("based_on = 'loop'")
    (tmp_path / "order.txt").write_text("# A remark\nklondike-3\ngone\n")
    games = Catalogue(tmp_path)
    assert (list(games), games.first) == (["klondike-3", "broken", "klondike-1", "loop"], "klondike-3")
    assert games.rules_for("klondike-3", "vegas") == GAMES.rules_for("klondike-3", "vegas")
    assert "broken" in games and games.get("gone") is None
    with pytest.raises(RulesError, match=r"^broken\.toml: decks: "):
        games["broken"]
    with pytest.raises(RulesError, match="loop is based on itself"):
        games["loop"]


def test_each_option_is_a_setting_that_chooses_among_its_own_games():
    assert len(GAMES.options()) == 2
    for option, games in GAMES.options().items():
        for rules in games:
            settings = replace(Settings(), **{option.setting: rules.variant.value})
            assert {GAMES.chosen_variant(other, settings) for other in GAMES.variants(rules)} == {rules}
            assert GAMES.chosen_variant(GAMES["freecell"], settings) == GAMES["freecell"]
        assert len({(rules.name, rules.key) for rules in games}) == 1
