import gzip
import os
from itertools import starmap

import pytest
from PySide6.QtGui import QColor

from qt_solitaire.table.art.backs import load_back
from qt_solitaire.table.art.decks import deck_choices, load_deck
from qt_solitaire.table.art.errors import ArtError
from qt_solitaire.table.art.files import MEGABYTE
from qt_solitaire.table.art.installed import GNOME_IDS, KDE_IDS, MAX_FILE_MB, MAX_UNPACKED_MB
from tests.art.pixels import SMALL, near, pixels
from tests.systems import posix

SPOT = '<rect x="20" y="30" width="20" height="30" fill="{colour}"/>'


def colour_of(index):
    return QColor(index * 4, 0, 200).name()


def deck_text(ids=KDE_IDS, height=90, spot=SPOT, extra=""):
    cards = "".join(
        f'<g id="{name}" transform="translate({index * 70})"><rect width="60" height="{height}" fill="#fff"/>'
        f"{spot.format(colour=colour_of(index))}</g>"
        for index, name in enumerate(ids)
    )
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} viewBox="0 0 4000 100">{extra}{cards}</svg>'.encode()


@pytest.fixture
def saved(tmp_path):
    def save(data, name="my deck ü.svg"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        return str(path)

    return save


@pytest.mark.parametrize("ids", [KDE_IDS, GNOME_IDS], ids=["kde", "gnome"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_each_card_and_the_back_come_from_their_own_element(saved, ids, pack):
    deck = load_deck(saved(pack(deck_text((*ids, "back")))))
    assert deck.aspect == pytest.approx(1.5)
    assert [deck.face(face, SMALL).pixelColor(36, 50).name() for face in range(52)] == [
        *map(colour_of, range(52))
    ]
    assert load_back("deck", deck).image(SMALL).pixelColor(36, 50).name() == colour_of(52)


def test_element_names_follow_the_order_of_faces():
    assert (KDE_IDS[0], KDE_IDS[38], GNOME_IDS[13], GNOME_IDS[49]) == (
        "1_club",
        "king_heart",
        "diamond_1",
        "spade_jack",
    )


def test_a_deck_without_a_back_gets_the_default(saved):
    deck = load_deck(saved(deck_text()))
    assert pixels(load_back("deck", deck).image(SMALL)) == pixels(load_back("royal", deck).image(SMALL))


def test_symbols_are_drawn_at_the_size_asked_for(saved):
    symbol = '<defs><symbol id="s" viewBox="-500 -500 1000 1000"><circle r="500"/></symbol></defs>'
    spot = '<use xlink:href="#s" x="20" y="20" width="20" height="50" fill="{colour}"/>'
    image = load_deck(saved(deck_text(spot=spot, extra=symbol))).face(5, SMALL)
    assert near(image.pixelColor(36, 50), colour_of(5))
    assert near(image.pixelColor(36, 30), "white")


def test_qt_keeps_its_remarks_on_a_deck_to_itself(saved, qtlog, capfd):
    deck = load_deck(
        saved(deck_text(spot=SPOT + '<use xlink:href="#gone"/><path d="M0 0L1" fill="url(#gone)"/>'))
    )
    deck.face(0, SMALL)
    assert (qtlog.records, capfd.readouterr().err) == ([], "")


def strip(deck, face):
    """What shows of a card that is covered from the right and from below."""
    return pixels(deck.face(face, SMALL).copy(0, 0, int(72 * deck.left_strip), int(101 * deck.top_strip)))


def test_a_deck_with_no_rank_in_the_corner_gets_one(saved):
    deck = load_deck(saved(deck_text()))
    assert len({strip(deck, face) for face in range(52)}) == 52


def deck_with_ranks(ranks):
    """Each of these has a mark of its own in the corner. The others have a picture that differs by suit."""

    def card(index, name):
        suit, rank = divmod(index, 13)
        place = rank if rank in ranks else (rank + suit) % 13
        mark = f'<rect x="{2 + place % 3 * 4}" y="{8 + place // 3 * 3}" width="4" height="3"/>'
        return f'<g id="{name}"><rect width="60" height="90" fill="#0f0"/>{mark}</g>'

    return deck_text(ids=(), extra="".join(starmap(card, enumerate(KDE_IDS))))


@pytest.mark.parametrize("own", [range(13), range(10), range(1, 13)], ids=["all", "no courts", "no aces"])
def test_only_the_cards_without_a_rank_of_their_own_get_one(saved, own):
    deck = load_deck(saved(deck_with_ranks(own)))
    left_alone = [face for face in range(52) if near(deck.face(face, SMALL).pixelColor(8, 5), "#0f0")]
    assert left_alone == [face for face in range(52) if face % 13 in own]


@pytest.mark.parametrize("use", ['clip-path="url(#round)"', 'style="opacity:1;clip-path: url(#round)"'])
def test_a_shape_that_is_cut_from_a_whole_card_of_ink_is_drawn(saved, use):
    clip = '<defs><clipPath id="round"><circle cx="30" cy="45" r="15" fill="none"/></clipPath></defs>'
    spot = f'<rect width="60" height="90" fill="{{colour}}" {use}/>'
    image = load_deck(saved(deck_text(spot=spot, extra=clip))).face(5, SMALL)
    assert near(image.pixelColor(36, 50), colour_of(5))
    assert near(image.pixelColor(36, 85), "white")


def test_what_a_gnome_deck_clips_off_does_not_shrink_its_cards(saved):
    cards = "".join(
        f'<g id="{name}" transform="translate({index % 13 * 100} {index // 13 * 140})">'
        f'<rect width="100" height="140" fill="#333"/><circle cx="50" cy="70" r="9" fill="red"/>'
        f'<rect x="-30" y="60" width="35" height="{20 + index * 9}" fill="#333" clip-path="url(#card)"/></g>'
        for index, name in enumerate(GNOME_IDS)
    )
    deck = load_deck(
        saved(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1300 700">{cards}</svg>'.encode())
    )
    assert deck.aspect == pytest.approx(1.4)
    for face in range(52):
        image = deck.face(face, SMALL)
        assert near(image.pixelColor(36, 50), "red")
        assert all(near(image.pixelColor(x, y), "#333") for x, y in ((3, 36), (36, 3), (68, 50), (36, 97)))


BAD_DECKS = {
    "is empty": lambda: b"",
    "not an SVG": lambda: deck_text()[:900],
    "holds no cards": lambda: deck_text(["cat"]),
    "lacks king_spade": lambda: deck_text(KDE_IDS[:-1]),
    "shape of playing cards": lambda: deck_text(height=900),
    "come out blank": lambda: deck_text(spot=""),
    "damaged": lambda: gzip.compress(deck_text())[:200],
    "cannot be unpacked": lambda: gzip.compress(gzip.compress(deck_text())),
    "limit is 16 MB": lambda: bytes(MAX_FILE_MB * MEGABYTE + 1),
    "unpacks to more than 32 MB": lambda: gzip.compress(bytes(MAX_UNPACKED_MB * MEGABYTE + 1), 1),
}


@pytest.mark.parametrize("cause", BAD_DECKS)
def test_a_bad_deck_is_refused_with_its_name_and_the_cause(saved, cause):
    path = saved(BAD_DECKS[cause]())
    with pytest.raises(ArtError, match=cause) as refusal:
        load_deck(path)
    assert path in str(refusal.value)


@pytest.mark.parametrize(("name", "cause"), [("gone.svg", "does not exist"), ("", "is not a file")])
def test_a_path_that_is_no_file_is_refused(tmp_path, name, cause):
    with pytest.raises(ArtError, match=cause):
        load_deck(str(tmp_path / name))


@posix("the XDG folders")
def test_choices_list_ours_and_then_the_data_folders_unread(saved, tmp_path, monkeypatch):
    own = saved(b"?", "home/carddecks/svg-old-style/cards.svgz")
    saved(b"?", "system/carddecks/svg-old-style/cards.svgz")
    saved(b"?", "system/carddecks/svg-old-style/index.desktop")
    gnome = saved(b"?", "system/aisleriot/cards/new_style.svg")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_DIRS", os.pathsep.join(str(tmp_path / name) for name in ("gone", "system")))
    assert deck_choices() == [
        ("classic", "Classic"),
        ("antique", "Antique"),
        ("night", "Night"),
        ("large-print", "Large print"),
        (gnome, "New Style (GNOME)"),
        (own, "Old Style (KDE)"),
    ]
