import pytest
from PySide6.QtCore import QSize

from qt_solitaire.rules.moves import COLUMNS, Kind
from qt_solitaire.rules.plans import Fan
from qt_solitaire.table.art.decks import load_deck
from qt_solitaire.table.art.inks import FOUR_COLOUR
from qt_solitaire.table.geometry.card_sizes import CARD_SIZES
from tests.art.pixels import blots, inked, pixels
from tests.samples import position_of
from tests.soak import scaled
from tests.table.test_layout import (
    LEGIBLE,
    LONGEST,
    SIZES,
    after_a_draw,
    laid_out,
    most_crowded,
    shapes_of,
    steps,
)
from tests.variety import varied

TABLES = [(800, 501), (1280, 701), (1920, 981)]
"""What windows of 800x600, 1280x800 and 1920x1080 leave for the table."""
AISLERIOT = {"klondike-3": (97, 136, 191), "spider-4": (75, 106, 148), "freecell": (86, 120, 169)}
"""The width of its cards in those windows."""


def width(position, size, deck="classic", cards="normal"):
    return laid_out(position, size, deck, cards=cards).table.card_width


@pytest.mark.parametrize("game", AISLERIOT)
def test_cards_are_at_least_as_wide_as_aisleriots(game):
    for size, theirs in zip(TABLES, AISLERIOT[game], strict=True):
        # In a small window, Spider's usual size gives up width for the sake of its long columns.
        cards = "larger" if (game, size) == ("spider-4", TABLES[0]) else "normal"
        assert width(after_a_draw(game), size, cards=cards) >= theirs, size


@pytest.mark.parametrize("game", varied(shapes_of))
def test_large_print_and_a_larger_size_never_make_the_cards_smaller(game):
    for position in (after_a_draw(game), most_crowded(game)):
        for size in scaled([TABLES[0], SIZES[-1]], SIZES + TABLES):
            classic = [width(position, size, cards=cards) for cards in CARD_SIZES]
            large = [width(position, size, "large-print", cards) for cards in CARD_SIZES]
            assert all(ours >= theirs for ours, theirs in zip(large, classic, strict=True)), size
            for smaller, normal, larger in (classic, large):
                assert smaller * 1.15 < normal <= larger, size


@pytest.mark.parametrize("game", ["klondike-3", "spider-4", "freecell", "yukon"])
def test_larger_is_visibly_larger_where_the_window_has_width_to_spare(game):
    for size in TABLES[1:]:
        assert width(after_a_draw(game), size, cards="larger") > 1.08 * width(after_a_draw(game), size)


@pytest.mark.parametrize("game", varied(shapes_of))
@pytest.mark.parametrize("deck", ["classic", "large-print"])
def test_the_longest_column_of_a_real_game_is_legible_at_every_size(game, deck):
    position = most_crowded(game)
    for size in TABLES:
        for cards in CARD_SIZES:
            board = laid_out(position, size, deck, cards=cards)
            for pile in position.rules.piles_of[Kind.COLUMN]:
                if board.table.fans[pile].fan is Fan.DOWN:
                    hidden = position.face_down_places(pile)
                    face_up = [step for depth, step in enumerate(steps(board, pile)) if depth not in hidden]
                    assert min(face_up, default=LEGIBLE) >= LEGIBLE - 1, (size, cards)


def test_a_long_column_stays_legible_over_a_strip():
    position = position_of("klondike-3", [LONGEST["klondike-3"]])
    board = laid_out(position, TABLES[0], strip=80)
    assert min(steps(board, COLUMNS[0])[6:]) >= 10
    assert board.pile_area(COLUMNS[0]).bottom() <= TABLES[0][1] - 80


def rank_height(image, ink):
    leftmost = min((blot for blot in blots(inked(image, ink)) if len(blot) > 12), key=min)
    return max(y for _, y in leftmost) - min(y for _, y in leftmost) + 1


@pytest.mark.parametrize("game", ["klondike-3", "inquisitor", "spider-4", "freecell"])
def test_every_index_of_a_new_deal_is_clearly_larger_in_large_print(game):
    def smallest_index(name):
        board, deck = laid_out(after_a_draw(game), TABLES[1], name), load_deck(name, four_colour=True)
        size = QSize(round(board.table.card_width), round(board.table.card_height))
        strip = min((strip for _, strip in board.squeezed.values()), default=0)
        whole = deck.face(12, size).copy(0, 0, size.width(), round(deck.top_strip * size.height()))
        top = deck.short_top(12, size, round(strip * size.height())) if strip else whole
        return rank_height(top, FOUR_COLOUR[0])

    assert smallest_index("large-print") > 1.45 * smallest_index("classic")


@pytest.mark.parametrize("name", ["classic", "large-print"])
@pytest.mark.parametrize("strip", [LEGIBLE, 24])
def test_a_fitted_index_names_its_card_within_the_strip(name, strip):
    deck = load_deck(name, four_colour=True)
    tops = [deck.short_top(face, QSize(120, round(120 * deck.aspect)), strip) for face in range(52)]
    assert len({pixels(top.copy(0, 0, 120, strip)) for top in tops}) == 52
    for face, top in enumerate(tops):
        ink = inked(top, FOUR_COLOUR[face // 13])
        assert min(x for x, _ in ink) < 20 and max(x for x, _ in ink) > 100
        assert 0.7 * strip < max(y for _, y in ink) <= strip
