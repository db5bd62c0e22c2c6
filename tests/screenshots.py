"""Regenerates the README's pictures from the real window: make screenshots"""

import os
import tempfile
from datetime import date, timedelta
from pathlib import Path

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qt_solitaire.app.request import Request
from qt_solitaire.play.clock import Clock
from qt_solitaire.play.game import Game
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import GAMES
from qt_solitaire.solver import solve
from qt_solitaire.store.store import Store
from qt_solitaire.window.practice.requests import SolvePuzzles
from tests.desktop import desktop, wait_for
from tests.store.playing import win
from tests.window.player import Player, until
from tests.window.test_comparison import compared

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
SCENES = {
    "klondike": ("klondike-3", 6, 27, {}),
    "inquisitor": ("inquisitor", 7, 22, {"table": "blue", "back": "crimson"}),
    "pyramid": ("pyramid", 3, 4, {"table": "plum"}),
    "freecell": ("freecell", 1, 12, {"table": "sand"}),
    "tripeaks": ("tripeaks", 2, 3, {"table": "blue", "back": "crimson"}),
}
_MS_PER_MOVE = 4300
_GAP = 8


def save(picture, name):
    assert picture.save(str(PICTURES / f"{name}.webp"), quality=92)


def photograph(name, game_id, deal, moves, settings, folder):
    game = Game(GAMES[game_id], numbered_deal(GAMES[game_id], deal))
    for _ in range(moves):
        game.play(fair_hints(game.position)[0])
    player = Player(folder / name, Request(game.record()), muted=False, volume=0, **settings)
    player.game.clock = Clock(moves * _MS_PER_MOVE)
    player.session.ticked.emit()
    if name == "inquisitor":
        player.key("H")
        until(lambda: not player.window.wiring.solver.waiting)
    if name == "klondike":
        compared(player)
    player.rest()
    QTest.qWait(100)
    picture = player.window.grab().toImage()
    player.quit()
    return picture


def overview(large, small):
    """One window, with the others in a column beside it."""
    height = (large.height() + _GAP) // len(small) - _GAP
    small = [each.scaledToHeight(height, Qt.TransformationMode.SmoothTransformation) for each in small]
    picture = QImage(large.width() + _GAP + small[0].width(), large.height(), QImage.Format.Format_ARGB32)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.drawImage(0, 0, large)
        for place, each in enumerate(small):
            painter.drawImage(large.width() + _GAP, place * (height + _GAP), each)
    return picture


def photograph_library(folder):
    player = Player(folder / "library", Request(game="freecell", deal=1))
    player.window.wiring.commands["choose"].trigger()
    library = player.dialog()
    until(lambda: not library.gallery.undrawn())
    save(library.grab(), "library")
    player.quit()


def photograph_editor(folder):
    player = Player(folder / "editor", Request(game="klondike-3", deal=1))
    player.window.wiring.commands["make"].trigger()
    editor = player.dialog()
    editor.name.setText("Kitchen Klondike")
    editor.form.change("columns.gap", "any")
    editor.form.change("stock.passes", 3)
    wait_for(lambda: QTest.qWait(100) or editor.odds.odds.played > 60, "the odds", seconds=90)
    save(editor.grab(), "editor")
    player.quit()


def photograph_puzzle(folder):
    player = Player(
        folder / "puzzle", Request(game="freecell", deal=1), table="burgundy", muted=False, volume=0
    )
    player.window.wiring.sides.open(SolvePuzzles("spider-2", "in-suit"))
    player.rest()
    QTest.qWait(300)
    save(player.window.grab(), "puzzle")
    player.quit()


def photograph_today_and_a_win(folder):
    store = Store(GAMES, folder / "today")
    for days_ago in (1, 2, 3, 4, 6, 7, 9, 10, 12, 13, 15):
        win(store, seconds=300 + days_ago, daily=str(date.today() - timedelta(days_ago)))
    store.close()
    player = Player(folder / "today", Request(game="freecell", daily=date.today()), muted=False, volume=0)
    player.game.clock = Clock(251_000)
    for move in solve(player.game.position).line:
        player.session.play(move)
    player.session.change_settings(animation="normal")
    player.rest()
    player.table.celebrate("wheels")
    QTest.qWait(3000)
    save(player.window.grab(), "win")
    player.table.end_celebration()
    player.window.wiring.commands["daily"].trigger()
    today = player.dialog()
    today.tabs.options["challenges"].click()
    QTest.qWait(2000)
    save(today.grab(), "today")
    player.quit()


def main():
    PICTURES.mkdir(exist_ok=True)
    with desktop(1920, 1080) as screen, tempfile.TemporaryDirectory() as folder:
        os.environ.update(screen.env)
        application = QApplication(["screenshots", "-style", "fusion"])
        QLocale.setDefault(QLocale("en_GB"))
        tables = {name: photograph(name, *scene, Path(folder)) for name, scene in SCENES.items()}
        beside = [tables.pop(name) for name in ("pyramid", "freecell", "tripeaks")]
        save(overview(tables.pop("klondike"), beside), "overview")
        for name, picture in tables.items():
            save(picture, name)
        photograph_library(Path(folder))
        photograph_editor(Path(folder))
        photograph_puzzle(Path(folder))
        photograph_today_and_a_win(Path(folder))
        application.shutdown()


if __name__ == "__main__":
    main()
