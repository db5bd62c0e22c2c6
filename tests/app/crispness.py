"""Run in a process of its own, since Qt reads the scale factor once. Prints the scale that it checked."""

import sys
from pathlib import Path

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from qt_solitaire.app.request import Request
from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.moves import COLUMNS
from tests.window.player import Player

if __name__ == "__main__":
    application = QApplication([])
    player = Player(Path(sys.argv[1]), Request(deal=1))
    player.rest()
    ratio, board = player.view.devicePixelRatioF(), player.table.board
    area = board.card_area(board.top(COLUMNS[3]))
    size = QSize(round(area.width() * ratio), round(area.height() * ratio))
    inside = QRect(0, 0, size.width(), size.height()).adjusted(8, 8, -8, -8)
    drawn = player.table.skin.deck.face(FACE[board.position.columns[3][-1]], size).copy(inside)
    corner = (player.view.mapTo(player.window, area.topLeft()) * ratio).toPoint()
    screen = player.window.grab().toImage()
    screen.setDevicePixelRatio(1)
    near = [screen.copy(inside.translated(corner).translated(x, y)) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    plain = QImage.Format.Format_RGB32
    assert any(shown.convertToFormat(plain) == drawn.convertToFormat(plain) for shown in near)
    print(ratio)
    player.quit()
