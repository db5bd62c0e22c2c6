"""The window at 1080p under Xvfb: frames, idle repaints, hint delay, long games and many deals."""

import os
import statistics
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPointF, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qt_solitaire.app.request import Request
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import COLUMNS
from qt_solitaire.table.items.celebrations import SHOWS
from qt_solitaire.window import new_games
from tests.desktop import desktop
from tests.lines import hinted_line
from tests.samples import winning_record
from tests.window.monkey import resident_mb
from tests.window.player import Player, until


def report(name, seconds):
    ms = sorted(1000 * value for value in seconds)
    middle, high = statistics.median(ms), ms[len(ms) * 99 // 100]
    print(f"{name}: median {middle:.1f} ms, 99% {high:.1f}, worst {ms[-1]:.1f}")


def frame(change):
    """The change and its repaint, in processor time, so that other programs do not count."""
    began = time.thread_time()
    change()
    QApplication.processEvents()
    QApplication.processEvents()
    return time.thread_time() - began


def animation_frames(player):
    animator, clock, frames = player.table.animator, [time.perf_counter()], []
    animator.now = lambda: clock[0]
    animator.findChild(QTimer).blockSignals(True)
    QApplication.processEvents()
    while not animator.resting:
        clock[0] += 1 / 60
        frames.append(frame(animator.advance))
    animator.findChild(QTimer).blockSignals(False)
    animator.now = time.perf_counter
    return frames


def deal(player, game, number):
    player.window.wiring.switcher.take(new_games.numbered(GAMES[game], number))


def drag_frames(player, start):
    player.press(start)
    reach = -3 if start.x() > player.view.width() / 2 else 3
    points = [start + QPointF(reach * (n % 300), n % 90) for n in range(9, 1000)]
    frames = [frame(lambda point=point: player.slide(point)) for point in points]
    assert player.view.selection.held
    player.view.pointer.cancel()
    player.release(start)
    return frames


def longest_run(player):
    """The most cards that a win of Spider moves at once, dragged across the others."""
    record = winning_record("spider-4")
    move = max(record.moves, key=lambda move: move.size)
    before = record._replace(moves=record.moves[: record.moves.index(move)])
    player.window.wiring.switcher.take(new_games.from_record(before))
    player.rest()
    frames = drag_frames(player, player.grip(player.table.board.lead(move)))
    report(f"spider-4, drag frame with {move.size} cards", frames)


def motion(player):
    for game in ("klondike-1", "inquisitor", "spider-4"):
        deal(player, game, 1)
        report(f"{game}, deal frame", animation_frames(player))
        report(f"{game}, drag frame", drag_frames(player, player.top(COLUMNS[6])))
        record = winning_record(game)
        player.window.wiring.switcher.take(new_games.from_record(record._replace(moves=record.moves[:-1])))
        player.by_mouse(record.moves[-1])
        until(lambda: player.table.celebrating)
    for show in SHOWS:
        player.table.end_celebration()
        player.table.celebrate(show)
        report(f"celebration frame, {show}", animation_frames(player))


def idle_repaints(player):
    painted = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                painted.append(watched)
            return False

    deal(player, "klondike-1", 2)
    player.key("D")
    QTest.qWait(3000)
    watcher = Watcher()
    QApplication.instance().installEventFilter(watcher)
    QTest.qWait(3000)
    QApplication.instance().removeEventFilter(watcher)
    print(
        f"in 3 s idle: {painted.count(player.window.wiring.bar.time.value)} repaints of the clock, ", end=""
    )
    print(f"{painted.count(player.view.viewport())} of the table")


def hint_delay(player):
    delays = []
    for game in GAMES:
        for number in range(1, 11):
            deal(player, game, number)
            QApplication.processEvents()
            began = time.perf_counter()
            player.key("H")
            while not player.notices():
                QTest.qWait(1)
            delays.append(time.perf_counter() - began)
    report("from H to the hint", delays)


def long_game(player):
    deal(player, "klondike-1", 3)
    moves = [frame(player.window.wiring.commands["draw"].trigger) for _ in range(10_000)]
    report("moves 1 to 500, applied, stored and painted", moves[:500])
    report("moves 9,501 to 10,000", moves[-500:])
    print(f"resuming that game: {1000 * frame(lambda: player.store.resume('klondike-1')):.0f} ms")


def hinted_games(player):
    """In Inquisitor every card is face up, so the test for auto-complete runs after each move."""
    moves = []
    for number in range(1, 13):
        deal(player, "inquisitor", number)
        QApplication.processEvents()
        line = [move for _, move in hinted_line(player.game.position) if move]
        moves += [frame(lambda move=move: player.session.play(move)) for move in line]
    report("inquisitor, a move applied, stored and painted", moves)


def many_deals(player):
    sizes = []
    for number in range(1, 1201):
        deal(player, list(GAMES)[number % len(GAMES)], number)
        player.key("D")
        QTest.qWait(1)
        if number % 200 == 0:
            sizes.append(f"{resident_mb():.0f}")
    print("resident MB after each 200 deals:", ", ".join(sizes))


def main():
    with desktop(1920, 1080) as screen, tempfile.TemporaryDirectory() as folder:
        os.environ.update(screen.env)
        application = QApplication(["benchmark", "-style", "fusion"])
        player = Player(Path(folder), Request(fullscreen=True), animation="normal")
        until(lambda: player.window.width() == 1920 and player.table.resting)
        motion(player)
        longest_run(player)
        idle_repaints(player)
        player.session.change_settings(animation="off")
        hint_delay(player)
        long_game(player)
        hinted_games(player)
        many_deals(player)
        player.quit()
        application.shutdown()


if __name__ == "__main__":
    main()
