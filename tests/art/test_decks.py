import math
from itertools import combinations

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage

from qt_solitaire import i18n
from qt_solitaire.assets import asset
from qt_solitaire.table.art.contrast import contrast, mix
from qt_solitaire.table.art.decks import DECKS, load_deck
from qt_solitaire.table.art.errors import ArtError
from qt_solitaire.table.art.inks import FOUR_COLOUR, TWO_COLOUR
from qt_solitaire.table.art.paper import PAPER
from resources.generators.art.__main__ import drawings
from tests.art.pixels import LARGE, SMALL, blots, inked, near, pixels

both_decks = pytest.mark.parametrize("name", ["classic", "large-print"])

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
DICHROMACIES = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))


def seen_as_lab(colour, vision):
    def apply(matrix, vector):
        return [min(1, max(0, sum(m * v for m, v in zip(row, vector, strict=True)))) for row in matrix]

    linear = [((part + 0.055) / 1.055) ** 2.4 for part in QColor(colour).getRgbF()[:3]]
    x, y, z = (
        v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in apply(TO_XYZ, apply(vision, linear))
    )
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.slow
def test_shipped_art_is_what_the_generator_draws():
    drawn = drawings()
    shipped = [
        path
        for folder in ("cards", "backs", "icons", "controls", "medals")
        for path in asset(folder).rglob("*.svg")
    ]
    assert sorted(shipped) == sorted(map(asset, drawn))
    assert [name for name, text in drawn.items() if asset(name).read_text() != text] == []
    assert not any("<text" in text for text in drawn.values())


@both_decks
def test_a_face_is_opaque_paper_with_cut_corners_and_an_edge(name):
    deck = load_deck(name)
    for face in range(52):
        image = deck.face(face, SMALL)
        assert (image.size(), image.format()) == (SMALL, QImage.Format.Format_ARGB32_Premultiplied)
        assert [image.pixelColor(x, y).alpha() for x in (0, 71) for y in (0, 100)] == [0] * 4
        assert all(image.pixelColor(36, y).alpha() == 255 for y in range(101))
        assert near(image.pixelColor(20, 1), PAPER)
        assert contrast(image.pixelColor(20, 0), QColor(PAPER)) > 2


@both_decks
def test_each_strip_holds_a_whole_rank_and_a_whole_suit_sign(name):
    deck = load_deck(name)
    size = QSize(125, round(125 * deck.aspect))
    for face in range(52):
        marks = [
            blot for blot in blots(inked(deck.face(face, size), TWO_COLOUR[face // 13])) if len(blot) > 30
        ]
        top = [blot for blot in marks if max(y for _, y in blot) < deck.top_strip * size.height()]
        left = [blot for blot in marks if max(x for x, _ in blot) < deck.left_strip * size.width()]
        rank = [blot for blot in top if blot in left]
        assert rank, face
        assert len(top) > len(rank), face
        assert len(left) > len(rank), face


@both_decks
def test_all_cards_differ_in_either_strip_at_the_smallest_size(name):
    deck = load_deck(name)
    images = [deck.face(face, SMALL) for face in range(52)]
    for width, height in ((72, int(101 * deck.top_strip)), (int(72 * deck.left_strip), 50)):
        assert len({pixels(image.copy(0, 0, width, height)) for image in images}) == 52


@pytest.mark.parametrize("suit", range(4))
def test_a_number_card_has_that_many_separate_pips(suit):
    deck = load_deck("classic")
    for rank in range(2, 11):
        field = deck.face(suit * 13 + rank - 1, LARGE).copy(50, 58, 150, 234)
        assert sum(len(blot) > 300 for blot in blots(inked(field, TWO_COLOUR[suit]))) == rank


@both_decks
def test_four_colours_reach_the_cards(name):
    deck = load_deck(name, four_colour=True)
    for face in range(52):
        strip = deck.face(face, LARGE).copy(200, 20, 30, 40)
        assert [ink for ink in FOUR_COLOUR if inked(strip, ink)] == [FOUR_COLOUR[face // 13]]


@pytest.mark.parametrize("vision", DICHROMACIES)
def test_four_colours_differ_to_colour_blind_players(vision):
    for name in DECKS:
        seen = [seen_as_lab(ink, DICHROMACIES[vision]) for ink in load_deck(name, four_colour=True).inks]
        assert min(math.dist(one, other) for one, other in combinations(seen, 2)) > 25, name


@pytest.mark.parametrize("name", ["antique", "night"])
@pytest.mark.parametrize("four_colour", [False, True])
def test_a_dyed_deck_has_its_own_paper_and_inks_that_read_on_it(name, four_colour):
    deck = load_deck(name, four_colour)
    for suit, ink in enumerate(deck.inks):
        assert contrast(QColor(ink), QColor(deck.paper)) >= (3 if four_colour else 4.5)
        dimmed = (mix(QColor(c), QColor(deck.shade.rgb()), deck.shade.alphaF()) for c in (ink, deck.paper))
        assert four_colour or contrast(*dimmed) >= 3
        for image in (deck.face(suit * 13 + 3 * suit + 1, LARGE), deck.short_top(suit * 13, LARGE, 50)):
            assert inked(image.copy(200, 20, 30, 25), ink) and near(image.pixelColor(68, 26), deck.paper)


@both_decks
@pytest.mark.parametrize("letters", ["A B D K", "A V D R", "Т В Д К"])
def test_another_languages_letters_change_the_corners_and_nothing_else(name, letters, monkeypatch):
    english = load_deck(name)
    monkeypatch.setattr(i18n, "_lookup", lambda text, n: letters if text == "A J Q K" else None)
    deck = load_deck(name)
    for rank, letter, usual in zip(
        (0, 9, 10, 11, 12), letters.replace(" ", " 10 ", 1).split(), ("A", "10", *"JQK"), strict=True
    ):
        faces = [each.face(rank, SMALL) for each in (deck, english)]
        corners = [face.copy(0, 0, 22, 18) for face in faces]
        tops = [each.short_top(rank, SMALL, 14).copy(0, 0, 36, 14) for each in (deck, english)]
        assert (corners[0] == corners[1]) == (tops[0] == tops[1]) == (letter == usual)
        assert inked(corners[0], TWO_COLOUR[0]) and inked(tops[0], TWO_COLOUR[0])
        assert faces[0].copy(0, 36, 72, 30) == faces[1].copy(0, 36, 72, 30)


def test_letters_that_have_no_outline_leave_the_cards_in_english(monkeypatch):
    english = load_deck("classic").face(11, SMALL)
    monkeypatch.setattr(i18n, "_lookup", lambda text, n: "A W D K" if text == "A J Q K" else None)
    assert load_deck("classic").face(11, SMALL) == english


def test_four_colours_read_on_paper_and_keep_red_suits_warm():
    inks = [QColor(ink) for ink in FOUR_COLOUR]
    assert min(contrast(ink, QColor(PAPER)) for ink in inks) >= 3
    assert [ink.red() > ink.blue() for ink in inks] == [False, True, True, False]


def test_an_unknown_deck_is_named():
    with pytest.raises(ArtError, match="no deck called tarot"):
        load_deck("tarot")
