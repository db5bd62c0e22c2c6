"""The help's pictures of moves."""

from collections import Counter

import pytest
from PySide6.QtGui import QAccessible, QColor

from qt_solitaire.rules import rulebook
from qt_solitaire.rules.cards import FACE, codes
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import DRAW, REDEAL, STOCK, Kind, pair
from qt_solitaire.store.settings import Settings
from qt_solitaire.table.geometry.layout import CardShape
from qt_solitaire.window.dialogs.help.dialog import HelpDialog
from qt_solitaire.window.dialogs.help.examples import examples
from qt_solitaire.window.dialogs.help.move_pictures import MovePicture
from qt_solitaire.window.dialogs.help.sketch import sketch
from qt_solitaire.window.widgets.layouts import Scroller
from tests.art.pixels import inked
from tests.dialogs.driving import turn_to, visible
from tests.soak import scaled
from tests.variety import rule_features, varied

every_game = pytest.mark.parametrize(
    "rules",
    scaled([GAMES[game] for game in varied(rule_features)], GAMES.every_scoring()),
    ids=lambda rules: f"{rules.game}-{rules.scoring}",
)
SHAPE = CardShape(1.4, 0.2, 0.2)
# Source>target, with "_" for an empty pile and "!" before a move that is crossed out.
SHOWS = {
    "klondike-1": "t:6H>t:7S|!t:6S>t:7S|t:8H 7S 6H>t:9S|t:KS>t:_|!t:QS>t:_|t:AS>f:_|!t:8H>f:7S|f:6H>t:7S|r",
    "inquisitor": "t:6S>t:7S|!t:6H>t:7S|t:8S 7S 6S>t:9S|t:9S>t:_",
    "lady-jane": "t:6H>t:7S|!t:5S>t:7S|t:8S 7S 6S>t:9S|!t:8H 7S 6H>t:9S",
    "canfield": "t:KH>t:AS|v:6H>t:7S|t:5S>f:_|t:AS>f:KS|!f:6H>t:7S",
    "spider-1": "t:6S>t:7S|!t:5S>t:7S|!t:AS>f:_|d|!d",
    "scorpion": "t:8S 2H JS>t:9S|!t:QS>t:_|d",
    "freecell": "t:8H 7S>t:9S|!t:8H 7S 6H>t:9S|t:QH>c:_|!t:QH>c:KS|c:6H>t:7S",
    "forty-thieves": "t:8S 7S>t:9S|!t:8S 7S 6S>t:9S|d|!r",
    "bakers-dozen": "!t:8H 7S 6H>t:9S|!t:9S>t:_",
    "pyramid": "!t:6H>w:7S|t:6H>w:7S|t:9S>t:4H|!t:9S>t:5H|t:KS>f:_",
    "tripeaks": "t:6H>w:7S|t:8H>w:7S|!t:5S>w:7S|t:AH>w:KS",
    "golf": "t:6H>w:7S|!t:AH>w:KS|!r",
    "black-hole": "t:6H>f:7S|t:8H>f:7S|t:AH>f:KS",
    "aces-up": "t:5S>f:_|!t:5S>f:_|t:KS>f:_",
    "whitehead": "t:6C>t:7S|!t:6H>t:7S|t:8S 7S 6S>t:9S|!t:8C 7S 6C>t:9S",
    "indian": "t:6H>t:7S|!t:6S>t:7S",
    "fortress": "t:6S>t:7S|t:8S>t:7S|!t:6H>t:7S|!t:AS>t:KS",
    "shamrocks": "t:8H>t:7S|!t:6H>t:4C AH 7S|!t:9S>t:_",
    "penguin": "t:4S>t:_|!t:3S>t:_",
    "american-toad": "t:8S 7S 6S>t:9S|!t:8S 7S 6S>t:8S",
    "bristol": "v:6H>t:7S|!t:6H>v:7S|t:AS>f:_|t:2H>f:AS|d",
    "fourteen": "t:9S>t:5H|!t:9S>t:6H",
    "calculation": "w:9S>t:4H|!t:9S>t:TH|t:6H>f:3S|!t:QS>f:4S|d|!d",
    "osmosis": "t:2S>f:5S 9S|t:5H>f:_|t:9H>f:5H|!t:2H>f:5H",
    "crescent": "t:2C>f:AC|t:QC>f:KC|f:5S 6S>f:8S 7S|r",
    "miss-milligan": "t:8H 7S 6H>c:_|!t:8H 7S 6H>c:_|c:8H 7S 6H>t:9S",
    "monte-carlo": "t:9S>t:9H|!t:9S>t:9H|d",
    "accordion": "t:4S>t:9S|t:9H>t:9S|!t:9H>t:9S",
    "montana": "t:7S>t:_|!t:7H>t:_|t:2S>t:_|!t:2S>t:_|r",
    "mod3": "t:2S>t:_|!t:3S>t:_|t:8S>t:2S 5S|!t:8S>t:5S|t:AS>f:_|d",
    "clock": "t:5S>f:_|!t:5S>f:_",
}


def pictured(rules):
    return [example for kind in rulebook.sections(rules, str) for example in examples(rules, kind)]


def written(example):
    ends = (f"{p.kind}:{' '.join(codes(example.position.cards(p))) or '_'}" for p in example.move[:2])
    move = str(example.move) if example.move in (DRAW, REDEAL) else ">".join(ends)
    return move if example.allowed else f"!{move}"


@pytest.mark.parametrize("game", SHOWS)
def test_a_game_shows_the_moves_that_set_it_apart(game):
    assert set(SHOWS[game].split("|")) - set(map(written, pictured(GAMES[game]))) == set()


@every_game
def test_every_picture_is_true_and_made_of_the_games_own_cards(rules):
    found = pictured(rules)
    assert {example.allowed for example in found} == {True, False}
    for example in found:
        move = pair(*example.move[:2]) if example.move.is_pair else example.move
        assert example.allowed == (move in legal_moves(example.position)), example.caption
        assert example.caption and not example.position.won
        seen = Counter(
            FACE[p.card] for p in sketch(example, SHAPE).pieces if p.face_up and p.card is not None
        )
        shown_twice = (rules.redeal and move == REDEAL) or (rules.closes_up and move == DRAW)
        assert seen <= Counter(rules.faces * (2 if shown_twice else 1)), example.caption


@every_game
def test_the_pictures_of_the_stock_agree_with_its_description(rules):
    found = examples(rules, Kind.STOCK)
    if not rules.stock:
        assert all(example.move == REDEAL and example.allowed for example in found)
        assert bool(found) == bool(rules.redeal and not rules.columns.face_down)
    elif rules.grid or rules.deals_onto_reserves:
        assert [(example.move, example.allowed) for example in found] == [(DRAW, True)]
    elif not rules.deals_rows:
        *draws, redeal = found
        assert not rules.draw_waits or not draws.pop().allowed
        assert tuple(sum(piece.moves for piece in sketch(e, SHAPE).pieces) for e in draws) == rules.draws
        assert redeal.allowed == (rules.passes != 1)
    else:
        assert [example.allowed for example in found] == [True, not rules.rows_need_full_columns]
    for piece in (piece for example in found for piece in sketch(example, SHAPE).pieces):
        if piece.pile == STOCK and piece.card is not None:
            assert piece.face_up == rules.stock.top_plays


@every_game
def test_a_limit_on_groups_is_pictured_where_there_is_one(rules):
    verdicts = [example.allowed for example in examples(rules, Kind.COLUMN) if example.move.size > 1]
    assert any(verdicts) == rules.columns.gives_groups
    assert not rules.columns.needs_room or verdicts == [True, False]


@pytest.mark.parametrize("game", ["klondike-3", "spider-2", "tripeaks"])
def test_the_page_draws_each_with_its_verdict_and_a_screen_reader_hears_it(show, qtbot, game):
    dialog = show(HelpDialog(GAMES[game], GAMES, Settings()))
    turn_to(dialog, "Moves")
    (page,), pictures = visible(dialog, Scroller), visible(dialog, MovePicture)
    assert len(pictures) == len(pictured(GAMES[game]))
    for picture in pictures:
        page.ensureWidgetVisible(picture)
        qtbot.waitUntil(lambda picture=picture: not picture.image.isNull())
        refused = not picture.example.allowed
        assert (len(inked(picture.image, QColor("#c2261c"))) > 100) == refused
        assert (
            "not allowed" in QAccessible.queryAccessibleInterface(picture).text(QAccessible.Text.Name)
        ) == refused
        assert picture.example.caption in page.accessibleDescription()
