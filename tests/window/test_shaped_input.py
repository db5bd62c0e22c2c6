"""Mouse and keys on grids, arcs and reserves, and the signs that go with them."""

from PySide6.QtCore import Qt

from qt_solitaire.rules.cards import parse_face
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import COLUMNS, FOUNDATIONS, REDEAL, RESERVES, STOCK, parse_move
from qt_solitaire.window import new_games
from tests.samples import position_of

SHIFT = Qt.KeyboardModifier.ShiftModifier


def deal(player, game):
    player.window.wiring.switcher.take(new_games.numbered(GAMES[game], 1))


def visited(player, *keys):
    found = []
    for key in keys:
        player.key(*key) if isinstance(key, tuple) else player.key(key)
        found.append(str(player.view.keyboard.focus.pile))
    return " ".join(found)


def test_a_gap_names_its_card_and_a_click_on_it_brings_that_card(start):
    player = start("montana")
    player.set_position(position_of("montana", ["", "2H", "2S", "6S", "", "KD", "", "7S"]))
    assert player.table.signs.tags.shown[COLUMNS[4]].startswith("7♠")
    for gap, says in ((0, "Several cards fit"), (6, "takes nothing")):
        player.click(player.top(COLUMNS[gap]))
        assert says in player.notices() and not player.game.moves
    player.click(player.top(COLUMNS[4]))
    assert player.game.moves == [parse_move("t8>t5")]
    assert player.game.position.cards(COLUMNS[4]) == (parse_face("7S"),)
    player.key("P")
    assert player.table.signs.tags.shown == {}


def test_the_keys_follow_the_shape_of_the_table(start):
    player = start("montana", deal=1)
    keys = (3, "Down", "Down", "Right", "Up", 1, (3, SHIFT), "Right")
    assert visited(player, *keys) == "t3 t16 t29 t30 t17 t14 t26 t27"
    deal(player, "crescent")
    assert visited(player, 3, *["Right"] * 11) == " ".join(f"t{number}" for number in range(3, 15))
    assert visited(player, *"FFFFF", ("F", SHIFT)) == "f1 f2 f3 f4 f5 f4"
    deal(player, "flower-garden")
    player.set_position(player.game.position.with_piles({RESERVES[1]: ()}))
    assert visited(player, "V", "V", ("V", SHIFT), ("V", SHIFT)) == "v1 v3 v1 v16"
    deal(player, "athena")
    player.key(1)
    player.key("Up")
    assert player.view.keyboard.focus == (COLUMNS[0], 1)
    deal(player, "american-toad")
    player.set_position(position_of("american-toad", ["9S 8S 7S"]))
    visited(player, 2, 1, 1)
    assert player.view.keyboard.focus == (COLUMNS[0], 0)


def test_the_redeal_place_counts_down_and_takes_no_card(start):
    player = start("la-belle-lucie", deal=1)
    signs, shown = player.table.signs, []
    player.release(player.hold("t1>s"))
    assert not (player.game.moves or player.notices())
    for _ in range(3):
        shown.append((signs.label.text(), signs.sign_name))
        player.click(player.top(STOCK))
    assert shown == [("2 left", "redeal"), ("1 left", "redeal"), ("none left", "spent")]
    assert player.game.moves == [REDEAL] * 2
    assert player.window.wiring.commands["draw"].text() == "Redeal"


def test_foundations_say_what_they_need_and_labels_lie_clear_of_the_cards(start):
    player = start("calculation", deal=1)
    player.window.resize(640, 480)
    assert list(player.table.signs.tags.shown.values()) == ["next: 2", "next: 4", "next: 6", "next: 8"]
    deal(player, "grandfathers-clock")
    assert player.table.signs.tags.shown[FOUNDATIONS[4]] == "up to 5"
    for game in ("miss-milligan", "mod3", "agnes-bernauer", "sultan"):
        deal(player, game)
        label, board = player.table.signs.label.sceneBoundingRect(), player.table.board
        assert player.table.sceneRect().contains(label), game
        assert not any(label.intersects(board.pile_area(pile)) for pile in board.piles), game
