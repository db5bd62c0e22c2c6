"""Plays a record with the X display's own pointer."""

from PySide6.QtCore import QPointF

from qt_solitaire.play.auto_complete import finishing_moves, redeal_costs
from qt_solitaire.play.game import Game
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import STOCK
from qt_solitaire.store.settings import Settings
from qt_solitaire.table.geometry.arrangement import Arrangement
from qt_solitaire.table.geometry.layout import Frame, geometry
from qt_solitaire.window.appearance import Appearance
from tests.desktop import current, wait_for

BAR_HEIGHT, FOOT_HEIGHT = 63, 38
"""Only roughly: the pointer aims well inside each card."""


def moves_stored(folder, moves):
    wait_for(lambda: current(folder)["moves"] == [str(move) for move in moves], f"{len(moves)} moves")


def finishes_by_itself(position):
    moves = finishing_moves(position)
    return bool(moves) and not redeal_costs(position, moves)


def play_by_mouse(screen, window, record, folder, first=0, scale=1):
    """Makes the record's moves from the `first` on, and waits until each is stored in `folder`.

    Once the program starts to finish the game, it waits for the win instead.
    """
    width, height = (length / scale for length in screen.size_of(window))
    frame = Frame(width, height - BAR_HEIGHT - FOOT_HEIGHT)
    table = geometry(record.rules, frame, Appearance().of(Settings()).shape)

    def aim(board, spot):
        point = (board.card_area(spot).topLeft() + QPointF(table.card_width / 2, BAR_HEIGHT + 14)) * scale
        return ["mousemove", "--window", window, round(point.x()), round(point.y())]

    positions = Game(*record).positions
    for index, move in enumerate(record.moves[first:], first):
        board = Arrangement(positions[index], table)
        if STOCK in move[:2]:
            screen.xdotool(*aim(board, board.top(STOCK)), "click", "--delay", 0, 1)
        else:
            target = aim(board, board.top(move.target))
            screen.xdotool(*aim(board, board.lead(move)), "mousedown", 1, *target, "mouseup", 1)
        if finishes_by_itself(positions[index + 1]):
            wait_for(lambda: parse_record(current(folder), GAMES).final_position().won, "the finish")
            return
        moves_stored(folder, record.moves[: index + 1])
