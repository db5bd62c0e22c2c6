"""What the library lists and finds, apart from how it shows it."""

from functools import cache

import pytest

from qt_solitaire import i18n
from qt_solitaire.deals.measures import Measure, Measures, measures
from qt_solitaire.rules.catalogue import OwnGame
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.results.figures import Tally
from qt_solitaire.store.settings import Settings
from qt_solitaire.window.dialogs.labels import grade_labels
from qt_solitaire.window.dialogs.library.listing import BY_NAME, Listing, Query
from qt_solitaire.window.dialogs.library.scales import LEVELS, in_plain_words
from tests.soak import scaled

POPULAR = ["Klondike", "Inquisitor", "Spider", "FreeCell", "Pyramid", "TriPeaks"]
EVERY_NAME = sorted({outline.name for outline in GAMES.outlines()})


def listing(catalogue=GAMES, on_table="klondike-1", suspended=(), records=None, **settings):
    return Listing(catalogue, Settings(**settings), catalogue[on_table], set(suspended), records or {})


usual = cache(listing)


def names(shelves):
    return {shelf.heading: [entry.name for entry in shelf.entries] for shelf in shelves}


def entries(query, among=None):
    return [entry for shelf in (among or usual()).shelves(query) for entry in shelf.entries]


def found(words, among=None):
    return [entry.name for entry in entries(Query(words), among)]


def with_own(**tables):
    by_scoring = GAMES.read_scorings({"name": "Long Putt", "based_on": "golf", **tables})
    return GAMES.with_own({by_scoring["standard"].game: OwnGame(by_scoring, listed=True)})


def test_a_new_player_sees_the_popular_games_first_and_every_game_once():
    (heading, first), *rest = names(usual().shelves(Query())).items()
    assert (heading, first) == ("Popular", POPULAR)
    assert sorted([*first, *(name for _, shelf in rest for name in shelf)]) == EVERY_NAME
    assert all(
        entry.outline.family == shelf.heading
        for shelf in usual().shelves(Query())[1:]
        for entry in shelf.entries
    )


def test_the_players_games_lead_and_those_without_room_follow_the_popular_ones():
    records = {"wasp": Tally(2, 0), "freecell": Tally(99, 9), "cruel": Tally(9, 1), "gone": Tally(5, 5)}
    catalogue = with_own(stock={"passes": 3})
    games = listing(catalogue, "golf", {"quizzie", "spider-2"}, records, favourites=("yukon", "unheard-of"))
    yours = ["Golf", "Long Putt", "Yukon", "Quizzie", "Cruel", "Wasp"]
    assert list(names(games.shelves(Query())).items())[:2] == [("Your games", yours), ("Popular", POPULAR)]
    shelves = names(games.shelves(Query(), room=4))
    assert list(shelves.values())[:3] == [yours[:4], POPULAR, yours[4:]]
    assert sorted(name for shelf in shelves.values() for name in shelf) == sorted([*EVERY_NAME, "Long Putt"])


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("yuk", "Yukon"),
        ("  BAKERS doz", "Baker's Dozen"),
        ("free cell", "FreeCell"),
        ("tri-peaks", "TriPeaks"),
        ("solitaire", "Klondike"),
        ("patience", "Klondike"),
        ("spider solitaire", "Spider"),
        ("the game of golf", "Golf"),
        ("spider 4 suits", "Spider, 4 suits"),
        ("klondike draw 3", "Klondike, draw 3"),
        ("spider two suits", "Spider, 2 suits"),
        ("40 thieves", "Forty Thieves"),
        ("3 peaks", "TriPeaks"),
        ("spider soli", "Spider"),
        ("vegas", "Klondike"),
        ("clock", "Clock"),
        ("simple", "Simple Simon"),
        ("pairs 13", "Pyramid"),
        ("klondyke", "Klondike"),
        ("piramid", "Pyramid"),
        ("frecell", "FreeCell"),
        ("fourty theives", "Forty Thieves"),
        ("belege", "Beleaguered Castle"),
        ("spyder solitare", "Spider"),
        ("PÝRAMÍD", "Pyramid"),
    ],
)
def test_the_right_game_comes_first(words, first):
    assert found(words)[0] == first


def test_every_game_comes_first_under_its_name_and_under_each_other_name():
    for outline in GAMES.outlines()[:: scaled(9, 1)]:
        for name in (outline.name, *outline.other_names):
            first = entries(Query(name))[0]
            assert (first.key, first.found_as) == (outline.key, "" if name == outline.name else name)


@pytest.mark.parametrize(
    ("words", "name"), [("demon", "Demon"), ("helena", "Napoleon at St Helena"), ("canf", "")]
)
def test_it_says_which_other_name_matched(words, name):
    assert entries(Query(words))[0].found_as == name


@pytest.mark.parametrize(
    ("words", "holds"),
    [
        ("easy", lambda rules, measured: measured.difficulty.level <= 1),
        ("very hard", lambda rules, measured: measured.difficulty.level == 4),
        ("quick", lambda rules, measured: measured.length.level == 0),
        ("skill", lambda rules, measured: measured.skill.level >= 3),
        ("pure luck", lambda rules, measured: not rules.has_choices),
        ("two decks", lambda rules, measured: rules.decks == 2),
        ("pairs", lambda rules, measured: rules.foundations.takes_pairs),
        ("open", lambda rules, measured: "open" in GAMES.outline(rules.game).traits),
        (
            "easy games with 2 decks",
            lambda rules, measured: rules.decks == 2 and measured.difficulty.level <= 1,
        ),
        ("patience", lambda rules, measured: True),
    ],
)
def test_a_plain_word_finds_just_the_games_that_it_is_true_of(words, holds):
    true_of = [rules for rules in GAMES.values() if holds(rules, measures(GAMES.outline(rules.game)))]
    shown = entries(Query(words))
    assert true_of and {entry.key for entry in shown} == {rules.key for rules in true_of}
    assert all(entry.rules in true_of for entry in shown)


def test_search_reads_the_translation_and_the_english():
    german = {"Forty Thieves": "Vierzig Räuber", "pairs, pair, pairing, matching": "Paare, Pärchen"}
    i18n.install(lambda text, n: german.get(text))
    try:
        games = listing()
        assert [found(words, games)[0] for words in ("rauber", "Raeuber", "forty thieves")] == [
            "Vierzig Räuber"
        ] * 3
        assert "Pyramid" in found("parchen", games) == found("pairs", games)
    finally:
        i18n.install()


@pytest.mark.parametrize("words", ["zzzz", "golf two decks", "x" * 5000])
def test_some_searches_find_nothing(words):
    assert found(words) == []


def test_filters_add_up_and_single_out_the_variant_that_passes():
    facets = usual().facets
    family, hardest = facets["family"].labels.index("Spider family"), len(LEVELS["difficulty"]) - 1
    shown = entries(Query(levels={"family": family, "decks": 1, "difficulty": hardest}))
    assert shown[0].rules.game in ("spider-3", "spider-4") and shown[0].name == shown[0].rules.title
    assert {(each.rules.family, each.rules.decks, each.measures().difficulty.level) for each in shown} == {
        ("Spider family", 2, hardest)
    }
    assert entries(Query())[2].rules.game == "spider-1"


@pytest.mark.parametrize("scale", LEVELS)
def test_sorting_by_a_measure_makes_a_shelf_of_each_level(scale):
    *shelves, last = listing(with_own(stock={"passes": 3})).shelves(Query(order=scale))
    assert [shelf.heading for shelf in shelves] == list(LEVELS[scale])
    in_order = [getattr(entry.measures(), scale) for shelf in shelves for entry in shelf.entries]
    assert in_order == sorted(in_order) and len(in_order) == len(EVERY_NAME)
    assert names([last]) == {"Not measured": ["Long Putt"]}


def test_sorting_by_name_and_by_decks():
    assert [entry.name for entry in entries(Query("pairs", order=BY_NAME))] == sorted(found("pairs"))
    decks = [
        {entry.outline.decks for entry in shelf.entries} for shelf in usual().shelves(Query(order="decks"))
    ]
    assert decks == [{1}, {2}]


def test_house_rules_void_the_measures():
    games = listing(house_rules={"klondike": ("stock.passes = 3",)})
    assert games.entry_of(GAMES["klondike-1"]).measures() == Measures()
    assert not any(name.startswith("Klondike") for name in found("medium length", games))


@pytest.mark.parametrize(
    ("game", "nearest"),
    [("golf", "Putt Putt"), ("scorpion", "Wasp"), ("black-widow", "Spider"), ("osmosis", "Peek")],
)
def test_the_nearest_relative_follows_from_the_rules(game, nearest):
    assert usual().relatives(usual().entry_of(GAMES[game]), 3)[0].outline.name == nearest


def test_a_players_own_game_has_relatives():
    games = listing(with_own(stock={"passes": 3}))
    assert {entry.name for entry in games.relatives(games.entries[0], 2)} == {"Golf", "Putt Putt"}


@pytest.mark.parametrize(
    ("share", "words"),
    [
        (0.97, "wins nearly every game"),
        (0.84, "about 8 games in 10"),
        (0.52, "about half of its games"),
        (0.08, "about 1 game in 10"),
        (0.045, "about 1 game in 20"),
        (0.01, "hardly ever"),
    ],
)
def test_figures_are_put_plainly_and_say_whose_they_are(share, words):
    said = in_plain_words(Measures(Measure(0, 1 - share), Measure(0, 117)))
    assert said.startswith("A simple computer player") and words in said and "about 120 moves" in said


def test_a_games_difficulty_and_a_deals_have_different_words():
    assert {label for _, label in grade_labels()}.isdisjoint(
        word for words in LEVELS.values() for word in words
    )
