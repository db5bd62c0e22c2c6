"""Copy, Paste and Open, with records and layouts."""

import json

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox

from qt_solitaire.records.piles import position_to_json
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.cards import codes
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.position import opening
from qt_solitaire.window.widgets.picture import Tile
from tests.samples import DATA, winning_record
from tests.window.player import CTRL

FREECELL, KLONDIKE = ((DATA / "layouts" / f"{name}.txt").read_text() for name in ("freecell", "klondike"))


def paste(player, text):
    QGuiApplication.clipboard().setText(text)
    player.key("V", CTRL)


def test_a_copied_record_pastes_as_the_same_game(start):
    player = start("canfield", deal=5)
    player.key("D")
    player.key("C", CTRL)
    copied = player.game.record()
    assert parse_record(json.loads(QGuiApplication.clipboard().text()), GAMES) == copied
    player.window.wiring.switcher.switch_to("golf")
    player.key("V", CTRL)
    assert player.game.record() == copied


def test_a_layout_of_the_game_in_play_opens_at_once(start):
    player = start("klondike-3")
    paste(player, KLONDIKE.lower())
    assert (player.game.rules.game, codes(player.game.position.columns[1])) == ("klondike-3", ["KD", "KH"])


def test_a_layout_that_fits_several_games_asks_which(start):
    player = start("klondike-1")
    paste(player, posted("freecell-fc-solve-screen"))
    games = player.dialog().findChild(QComboBox)
    assert games.currentText() == "FreeCell"
    games.setCurrentText("Baker's Game")
    player.push("Play")
    assert (player.game.rules.game, codes(player.game.position.cells[0])) == ("bakers-game", ["6S"])
    assert "does not count" in player.notices()


def posted(name):
    return (DATA / "layouts" / f"{name}.txt").read_text()


def test_a_layout_opens_as_the_game_that_it_is(start):
    player = start("klondike-1")
    paste(player, posted("pyramid-no-headings"))
    assert (player.game.rules.game, player.game.deal.midgame) == ("pyramid", None)


def test_two_readings_are_shown_and_the_chosen_one_is_played(start):
    columns = [
        codes(column) for column in opening(GAMES["scorpion"], numbered_deal(GAMES["scorpion"], 3)).columns
    ]
    stock = sorted(set(codes(range(52))).difference(*columns))
    player = start("scorpion")
    paste(player, "\n".join(map(" ".join, [["Talon:", *stock], *zip(*columns, strict=True)])))
    tiles = [tile for tile in player.dialog().findChildren(Tile) if tile.isVisible()]
    assert [tile.text() for tile in tiles] == ["Each line is a column", "Each line is a row, as on screen"]
    tiles[1].click()
    player.push("Play")
    assert [codes(column) for column in player.game.position.columns] == columns


def test_a_freecell_game_is_copied_in_standard_notation_and_pastes_back(start):
    player = start("freecell", deal=617)
    for move in ("t8>t3", "t5>t3", "t6>c1"):
        player.by_mouse(move)
    copied, command = player.game.record(), player.window.wiring.commands["copy_moves"]
    command.trigger()
    assert QGuiApplication.clipboard().text() == "FreeCell Game #617\n83 53 6a\n"
    player.window.wiring.switcher.switch_to("golf")
    assert not command.isVisible()
    player.key("V", CTRL)
    assert player.game.record() == copied
    assert command.isVisible()


def test_a_layout_file_opens_and_offers_the_game_before(start, tmp_path):
    (tmp_path / "forum.txt").write_text(FREECELL, encoding="utf-16")
    player = start("freecell")
    player.by_mouse("t1>c1")
    player.window.wiring.records.chosen_to_open.emit(str(tmp_path / "forum.txt"))
    assert "unless you go back" in player.notices()
    assert codes(player.game.position.cells[1]) == ["TS"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FREECELL.replace("7S 3S 5S", "7S 5S"), "As FreeCell: missing 3S"),
        (KLONDIKE.replace("8S", "8X"), 'As Klondike, draw 1: line 2: "8X" is not a card such as AS or TH'),
        ("", "The clipboard holds no saved game"),
        ('{"game": "golf"}', "tableau: missing"),
    ],
)
def test_a_fault_is_named_and_the_game_in_progress_is_untouched(start, text, cause):
    player = start("klondike-1")
    player.key("D")
    game = player.game
    paste(player, text)
    assert cause in player.dialog().accessibleDescription()
    assert (player.game, game.cursor) == (game, 1)


def test_a_game_from_a_position_resumes_and_counts_for_nothing(start, results):
    record = winning_record("freecell")
    position = record._replace(moves=record.moves[:-3]).final_position()
    player = start()
    paste(player, json.dumps({"game": "freecell", "position": position_to_json(position)}))
    player.by_mouse(record.moves[-3])
    player = start()
    for move in record.moves[-2:]:
        player.by_mouse(move)
    assert player.game.position.won
    player.ready_panel()
    player.key("Return")
    assert (player.game.cursor, results()) == (0, {})
