import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible, QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from qt_solitaire.assets import asset
from qt_solitaire.deals.measures import measures
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.results.figures import Tally
from qt_solitaire.store.settings import Settings
from qt_solitaire.window.dialogs.library import LibraryDialog
from qt_solitaire.window.dialogs.library.covers import Covers
from qt_solitaire.window.dialogs.library.scales import in_plain_words, levels_of
from tests.dialogs.driving import (
    click,
    click_game,
    control,
    pick,
    press,
    record,
    shelves,
    tile_of,
    visible,
    words,
)
from tests.soak import scaled
from tests.translation.clipping import clipped

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
KLONDIKE = GAMES["klondike-1"]
POPULAR = ["Klondike", "Inquisitor", "Spider", "FreeCell", "Pyramid", "TriPeaks"]


@pytest.fixture
def library(show):
    settings = Settings(grades={"inquisitor": "hard", "klondike-3": "easy"})
    dialog = show(
        LibraryDialog(GAMES, settings, KLONDIKE, {"quizzie", "spider-2"}, {"spider-2": Tally(8, 2)})
    )
    dialog.resize(740, 560)
    QApplication.processEvents()
    return dialog


def chosen_name(library):
    return library.gallery.currentItem().text()


def in_view(library):
    gallery = library.gallery
    view = gallery.viewport().rect()
    return [
        gallery.item(row).text()
        for row in gallery.entries
        if view.contains(gallery.visualItemRect(gallery.item(row)))
    ]


def test_the_first_screen_holds_the_players_games_and_the_popular_ones_at_every_size(show):
    yours = {
        "golf": "Golf",
        "yukon": "Yukon",
        "cruel": "Cruel",
        "wasp": "Wasp",
        "clock": "Clock",
        "fan": "Fan",
    }
    library = show(LibraryDialog(GAMES, Settings(favourites=tuple(yours)), GAMES["golf"], set(), {}))
    for size in (624, 432), (784, 552), (920, 690), (1150, 650), (1500, 930), (624, 432):
        library.resize(*size)
        QApplication.processEvents()
        assert library.size().toTuple() == size and chosen_name(library) == "Golf"
        assert set(in_view(library)[:12]) == {*yours.values(), *POPULAR}, size
    assert clipped(library) == []


@pytest.fixture(params=[9, 11])
def any_usual_font(qapp, request):
    usual = qapp.font()
    qapp.setFont(QFont(usual.family(), request.param))
    yield
    qapp.setFont(usual)


def test_no_number_of_games_under_way_pushes_the_popular_ones_out_of_view(any_usual_font, show):
    library = show(LibraryDialog(GAMES, Settings(), GAMES["golf"], set(GAMES), {}))
    library.resize(624, 432)
    QApplication.processEvents()
    assert in_view(library)[0] == "Golf" and in_view(library)[-6:] == POPULAR
    assert list(shelves(library)) == ["Your games", "Popular", "More of your games"]


def test_opening_reads_only_a_few_files_and_draws_only_what_is_near(show, qtbot):
    games = Catalogue(asset("games"))
    library = LibraryDialog(games, Settings(), games["klondike-1"], set(), {})
    assert library.gallery.pictures == {} and {game.split("-")[0] for game in games._values} == {
        "klondike",
        "spider",
    }
    show(library).resize(624, 432)
    press(Key.Key_End)
    library.gallery.pictures.clear()
    qtbot.waitUntil(lambda: not library.gallery.undrawn(), timeout=30_000)
    drawn = list(library.gallery.pictures)
    assert library.gallery.entry.game in drawn and "klondike-1" not in drawn and len(drawn) < 30


def test_the_panel_tells_of_the_chosen_variant(library):
    click_game(library, "Spider")
    measured = measures(GAMES.outline("spider-2"))
    levels = (f"\n{word}\n" for _, word in levels_of(measured).values())
    facts = (GAMES["spider-2"].summary, "2\xa0decks", "won 2 of 8 (25%)", in_plain_words(measured), *levels)
    assert [fact for fact in facts if fact not in words(library)] == []
    click(library, "4 suits")
    assert "You have won" not in words(library)
    click_game(library, "Canfield")
    assert "Also called Demon" in words(library)


@pytest.mark.parametrize(
    ("game", "offered"),
    [
        ("Klondike", "Draw 1|Draw 3|Standard|Vegas|Mixed|Easy|Medium|Hard|Play"),
        ("Quizzie", "Mixed|Easy|Medium|Hard|New game|Resume"),
        ("Spider", "1 suit|2 suits (in progress)|3 suits|4 suits|Mixed|Easy|Medium|Hard|New game|Resume"),
        ("Golf", "Mixed|Easy|Medium|Hard|Play"),
        ("Clock", "Play"),
    ],
)
def test_a_game_has_only_its_own_options(library, game, offered):
    click_game(library, game)
    others = ("Similar game", "Filter and sort")
    buttons = {
        each.text()
        for each in visible(library, QAbstractButton)
        if not each.accessibleName().startswith(others)
    }
    assert buttons - {"", "How to play", "Cancel", "House rules…", "Make your own…"} == set(
        offered.split("|")
    )


@pytest.mark.parametrize(
    ("clicks", "expected"),
    [
        (["Play"], [("klondike-1", "", "standard", False)]),
        (["Draw 3", "Vegas", "Play"], [("klondike-3", "easy", "vegas", False)]),
        (["Inquisitor", "Play"], [("inquisitor", "hard", "", False)]),
        (["Inquisitor", "Mixed", "Play"], [("inquisitor", "", "", False)]),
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


def test_house_rules_are_offered_only_where_there_are_some(library):
    click_game(library, "Clock")
    assert "House rules…" not in [button.text() for button in visible(library, QAbstractButton)]


def test_a_double_click_plays(library):
    chosen = record(library.chosen)
    click_game(library, "Black Hole")
    QTest.mouseDClick(library.gallery.viewport(), LEFT, pos=tile_of(library, "Black Hole").center())
    assert chosen == [("black-hole", "", "", False)]


def test_typing_anywhere_searches_and_enter_plays_the_chosen_match(library):
    chosen = record(library.chosen)
    press(*"freec")
    ((heading, names),) = shelves(library).items()
    assert (library.search.text(), heading, names[0]) == ("freec", f"{len(names)} games found", "FreeCell")
    press(Key.Key_Down, Key.Key_Right, Key.Key_Return)
    assert [(GAMES[game].name, *options) for game, *options in chosen] == [(names[1], "", "", False)]


def test_a_search_for_a_variant_plays_that_variant(library):
    chosen = record(library.chosen)
    press(*"spider 3", Key.Key_Return)
    assert chosen == [("spider-3", "", "", False)]


@pytest.mark.parametrize("width", [740, 1200])
def test_filters_are_set_from_their_menus_and_escape_drops_them(library, width):
    library.resize(width, 560)
    QApplication.processEvents()
    for facet, choice in ("Family", "Yukon family"), ("Sort", "Name"):
        is_narrow = library.filters.all_in_one.isVisible()
        assert is_narrow == (width == 740)
        QTest.keyClick(library.filters.all_in_one if is_narrow else control(library, facet), Key.Key_Down)
        pick(*[facet] * is_narrow, choice)
    yukons = sorted(outline.name for outline in GAMES.outlines() if outline.family == "Yukon family")
    assert list(shelves(library).values()) == [yukons]
    assert any("Family: Yukon family" in each.accessibleName() for each in visible(library, QAbstractButton))
    QTest.keyClick(library, Key.Key_Escape)
    assert library.isVisible() and shelves(library)["Popular"] == POPULAR


def test_a_relative_is_one_click_away_even_if_the_search_hides_it(library):
    chosen = record(library.chosen)
    press(*"putt")
    click(library, "Similar game: Golf")
    assert (library.search.text(), chosen_name(library)) == ("", "Golf") and "Golf" in in_view(library)
    QTest.keyClick(control(library, "Similar game: Putt Putt"), Key.Key_Return)
    press(Key.Key_Return)
    assert chosen == [("putt-putt", "", "", False)]


def test_a_search_that_finds_nothing_plays_nothing_and_escape_clears_it(library):
    chosen = record(library.chosen)
    press(*"<b>zz", Key.Key_Down, Key.Key_Right, Key.Key_Return)
    assert "No game fits" in words(library) and (chosen, shelves(library)) == ([], {})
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
    for _ in range(len(gallery.entries) // 2 + 10):
        down.add(gallery.entry.outline.family)
        press(Key.Key_Down)
    assert across == gallery.entries.keys() and down == {rules.family for rules in GAMES.values()}


def test_a_favourite_is_marked_by_key_star_or_button_and_its_tile_stays_put(library):
    changes, gallery = record(library.favourites_changed), library.gallery
    click_game(library, "Pyramid")
    place = gallery.visualItemRect(gallery.currentItem())
    press(Key.Key_Space)
    assert chosen_name(library) == "Pyramid"
    assert gallery.visualItemRect(gallery.currentItem()) == place
    click(library, "Favourite")
    golf = gallery.indexAt(tile_of(library, "Golf").center()).row()
    QTest.mouseClick(gallery.viewport(), LEFT, pos=gallery.star_area(golf).center())
    assert [set(each) - {"klondike", "inquisitor"} for each in changes] == [{"pyramid"}, set(), {"golf"}]


def test_a_screen_reader_hears_what_a_tile_shows(library, qtbot):
    qtbot.waitUntil(lambda: bool(library.gallery.pictures), timeout=30_000)
    games = QAccessible.queryAccessibleInterface(library.gallery)
    spider = games.child(5)
    assert spider.text(QAccessible.Text.Name) == "Spider"
    levels = ", ".join(word for _, word in levels_of(measures(GAMES.outline("spider-2"))).values())
    said = f"In progress, Spider family, 2 decks, {levels}. {GAMES['spider-2'].summary}"
    assert spider.text(QAccessible.Text.Description) == said
    press(*"demon")
    assert games.child(1).text(QAccessible.Text.Description).startswith("Also called Demon, Canfield family")


def test_no_two_games_have_the_same_picture(qapp):
    covers, games = Covers(GAMES, Settings()), list(GAMES.values())[: scaled(20, None)]
    pictures = [covers.image(rules, QSize(60, 40)) for rules in games]
    assert len({bytes(picture.constBits()) for picture in pictures}) == len(games)
