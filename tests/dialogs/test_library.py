import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from qt_solitaire import i18n
from qt_solitaire.deals.difficulty import LEVELS, difficulty
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.results.figures import Tally
from qt_solitaire.store.settings import Settings
from qt_solitaire.window.dialogs.library import LibraryDialog
from qt_solitaire.window.dialogs.library.covers import Covers
from qt_solitaire.window.dialogs.library.listing import Listing
from tests.dialogs.driving import click, click_game, press, record, shelves, tile_of, visible, words

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
KLONDIKE = GAMES["klondike-1"]


@pytest.fixture
def library(show):
    settings = Settings(grades={"inquisitor": "hard", "klondike-3": "easy"})
    dialog = show(
        LibraryDialog(GAMES, settings, KLONDIKE, {"quizzie", "spider-2"}, {"spider-2": Tally(8, 2)})
    )
    dialog.resize(780, 560)
    QApplication.processEvents()
    return dialog


def chosen_name(library):
    return library.gallery.currentItem().text()


def found(query):
    listed = Listing(GAMES, Settings(), KLONDIKE, set()).shelves(query)
    return [entry.rules.name for shelf in listed for entry in shelf.entries]


def test_games_in_progress_lead_and_every_game_is_on_its_familys_shelf(library):
    (heading, yours), *families = shelves(library).items()
    assert (heading, yours) == ("Your games", ["Quizzie", "Spider", "Klondike", "Inquisitor"])
    assert [names[0] for _, names in families[:2]] == ["Klondike", "Inquisitor"]
    listed = [(family, name) for family, names in families for name in names]
    assert sorted(listed) == sorted({(rules.family, rules.name) for rules in GAMES.values()})


def test_the_game_on_the_table_is_chosen_and_in_view(show):
    library = show(
        LibraryDialog(GAMES, Settings(favourites=("yukon", "unheard-of")), GAMES["golf"], set(), {})
    )
    assert shelves(library)["Your games"] == ["Yukon", "Golf"]
    assert (chosen_name(library), library.gallery.verticalScrollBar().value()) == ("Golf", 0)


def test_the_panel_tells_of_the_chosen_variant(library):
    click_game(library, "Spider")
    level, (played, _) = difficulty(GAMES["spider-2"])
    facts = (
        GAMES["spider-2"].summary,
        "2\xa0decks",
        "won 2 of 8 (25%)",
        f"\n{LEVELS[level]}\n",
        f"{played} random",
    )
    assert [fact for fact in facts if fact not in words(library)] == []
    click(library, "4 suits")
    assert "No finished games" in words(library)


@pytest.mark.parametrize(
    ("game", "offered"),
    [
        ("Klondike", "Draw 1|Draw 3|Standard|Vegas|Any deal|Easy|Medium|Hard|Play"),
        ("Quizzie", "Any deal|Easy|Medium|Hard|New game|Resume"),
        ("Spider", "1 suit|2 suits (in progress)|4 suits|Any deal|Easy|Medium|Hard|New game|Resume"),
        ("Golf", "Any deal|Easy|Medium|Hard|Play"),
    ],
)
def test_a_game_has_only_its_own_options(library, game, offered):
    click_game(library, game)
    buttons = {button.text() for button in visible(library, QAbstractButton)}
    assert buttons - {"", "How to play", "Cancel", "House rules…", "Make your own…"} == set(
        offered.split("|")
    )


@pytest.mark.parametrize(
    ("clicks", "expected"),
    [
        (["Play"], [("klondike-1", "", "standard", False)]),
        (["Draw 3", "Vegas", "Play"], [("klondike-3", "easy", "vegas", False)]),
        (["Inquisitor", "Play"], [("inquisitor", "hard", "", False)]),
        (["Inquisitor", "Any deal", "Play"], [("inquisitor", "", "", False)]),
        (["Medium", "Lady Jane", "Klondike", "Play"], [("klondike-1", "medium", "standard", False)]),
        (["Medium", "Quizzie", "Resume"], [("quizzie", "", "", False)]),
        (["Spider", "New game"], [("spider-2", "", "", True)]),
        (["Spider", "4 suits", "Play"], [("spider-4", "", "", False)]),
        (["Inquisitor", "Cancel"], []),
    ],
)
def test_choosing(library, clicks, expected):
    chosen, names = record(library.chosen), {rules.name for rules in GAMES.values()}
    for name in clicks:
        (click_game if name in names else click)(library, name)
    assert (chosen, library.isVisible()) == (expected, False)


def test_new_game_and_resume_never_change_places(library):
    def buttons():
        QApplication.processEvents()
        return [button.text() for button in sorted(library.buttons.buttons(), key=QAbstractButton.x)]

    click_game(library, "Spider")
    at_first = buttons()
    click_game(library, "Golf")
    click_game(library, "Spider")
    assert buttons() == at_first
    assert abs(at_first.index("New game") - at_first.index("Resume")) == 1


def test_a_double_click_plays(library):
    chosen = record(library.chosen)
    click_game(library, "Black Hole")
    QTest.mouseDClick(library.gallery.viewport(), LEFT, pos=tile_of(library, "Black Hole").center())
    assert chosen == [("black-hole", "", "", False)]


@pytest.mark.parametrize(
    ("query", "first", "among", "not_among"),
    [
        ("yuk", "Yukon", "Russian Solitaire", "Klondike"),
        ("  BAKERS doz", "Baker's Dozen", "Baker's Dozen", "Baker's Game"),
        ("klondike", "Klondike", "Spiderette", "Golf"),
        ("clearing", "Pyramid", "Aces Up", "Yukon"),
        ("pairs 13", "Pyramid", "Pyramid", "TriPeaks"),
        ("spider 4 suits", "Spider", "Spider", "Scorpion"),
    ],
)
def test_search_reads_names_before_families_and_summaries(query, first, among, not_among):
    names = found(query)
    assert names[0] == first and among in names and not_among not in names


def test_search_reads_the_translation_and_the_english():
    i18n.install(lambda text, n: {"Forty Thieves": "Vierzig Räuber"}.get(text))
    try:
        assert found("rauber") == found("Räuber") == found("forty thieves")[:1] == ["Forty Thieves"]
    finally:
        i18n.install()


def test_typing_anywhere_searches_and_enter_plays_the_best_match(library):
    chosen = record(library.chosen)
    press(*"freec")
    names = found("freec")
    assert library.search.text() == "freec" and shelves(library) == {f"{len(names)} games found": names}
    assert names[0] == "FreeCell" and "Klondike" not in names
    press(Key.Key_Down, Key.Key_Right, Key.Key_Return)
    assert [(GAMES[game].name, *options) for game, *options in chosen] == [(names[1], "", "", False)]


def test_a_search_that_finds_nothing_plays_nothing_and_escape_clears_it(library):
    chosen = record(library.chosen)
    press(*"<b>zz", Key.Key_Down, Key.Key_Right, Key.Key_Return)
    assert "No game has these words" in words(library) and (chosen, shelves(library)) == ([], {})
    press(Key.Key_Escape)
    assert library.isVisible() and chosen_name(library) == "Klondike"


def test_arrows_reach_every_tile_and_down_visits_every_shelf(library):
    gallery, across, down = library.gallery, set(), set()
    press(Key.Key_Home)
    for _ in gallery.entries:
        across.add(gallery.currentRow())
        assert gallery.viewport().rect().contains(gallery.visualItemRect(gallery.currentItem()))
        press(Key.Key_Right)
    press(Key.Key_Home, Key.Key_Right, Key.Key_Right)
    for _ in gallery.entries:
        down.add(gallery.entry.rules.family)
        press(Key.Key_Down)
    assert across == gallery.entries.keys() and down == {rules.family for rules in GAMES.values()}


def test_a_favourite_is_marked_by_key_star_or_button_and_its_tile_stays_put(library):
    changes, gallery = record(library.favourites_changed), library.gallery
    click_game(library, "Pyramid")
    place = gallery.visualItemRect(gallery.currentItem())
    press(Key.Key_Space)
    assert shelves(library)["Your games"][-1] == chosen_name(library) == "Pyramid"
    assert gallery.visualItemRect(gallery.currentItem()) == place
    click(library, "Favourite")
    QTest.mouseClick(gallery.viewport(), LEFT, pos=gallery.tiles.star_area(tile_of(library, "Golf")).center())
    assert [favourites[2:] for favourites in changes] == [("pyramid",), (), ("golf",)]


def test_a_screen_reader_hears_what_a_tile_shows(library):
    games = QAccessible.queryAccessibleInterface(library.gallery)
    spider = games.child(2)
    assert spider.text(QAccessible.Text.Name) == "Spider"
    level = LEVELS[difficulty(GAMES["spider-2"]).level]
    said = f"In progress, Spider family, 2 decks, {level}. {GAMES['spider-2'].summary}"
    assert spider.text(QAccessible.Text.Description) == said


def test_pictures_are_drawn_after_opening_those_in_view_first(show, qtbot):
    library = LibraryDialog(GAMES, Settings(), KLONDIKE, set(), {})
    assert library.gallery.pictures == {}
    show(library)
    press(Key.Key_End)
    library.gallery.pictures.clear()
    qtbot.waitUntil(lambda: library.gallery.entry.rules.game in library.gallery.pictures, timeout=30_000)
    assert "klondike-1" not in list(library.gallery.pictures)[:4]


def test_no_two_games_have_the_same_picture(qapp):
    covers = Covers(GAMES, Settings())
    pictures = [covers.image(rules, QSize(120, 80)) for rules in GAMES.values()]
    assert len({bytes(picture.constBits()) for picture in pictures}) == len(GAMES)
