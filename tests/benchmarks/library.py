"""The library at 1080p under Xvfb: from Ctrl+G to its first frame, and on to its pictures."""

import os
import statistics
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QDialog

from qt_solitaire.app.request import Request
from tests.desktop import desktop
from tests.store.crowd import fill
from tests.window.player import Player, until

RESULTS, OPENINGS = 1000, 11


class Frames(QObject):
    seen = False

    def eventFilter(self, watched, event):
        self.seen |= event.type() == QEvent.Type.Paint
        return False


def opening(player):
    """For each stage, the milliseconds since the key on the clock, and those of the processor."""
    began, stages, frames = (time.perf_counter(), time.process_time()), {}, Frames()

    def reached(stage, condition):
        while not condition():
            QApplication.processEvents()
            time.sleep(0.0005)
        stages[stage] = 1000 * (time.perf_counter() - began[0]), 1000 * (time.process_time() - began[1])

    def in_view_drawn():
        view = gallery.viewport().rect()
        rows = (row for row in gallery.entries if view.intersects(gallery.visualItemRect(gallery.item(row))))
        return all(gallery.entries[row].game in gallery.pictures for row in rows)

    player.window.wiring.commands["choose"].trigger()
    library = next(dialog for dialog in player.window.findChildren(QDialog) if dialog.isVisible())
    gallery = library.gallery
    gallery.viewport().installEventFilter(frames)
    reached("first frame", lambda: frames.seen)
    reached("pictures in view", in_view_drawn)
    reached("pictures nearby", lambda: not gallery.undrawn())
    library.reject()
    player.activate()
    return stages


def main():
    with desktop(1920, 1080) as screen, tempfile.TemporaryDirectory() as folder:
        os.environ.update(screen.env)
        application = QApplication(["benchmark", "-style", "fusion"])
        fill(Path(folder), RESULTS)
        player = Player(Path(folder), Request(fullscreen=True))
        until(lambda: player.window.width() == 1920 and player.table.resting)
        first, *later = (opening(player) for _ in range(OPENINGS))
        for stage, (clock, processor) in first.items():
            medians = [statistics.median(stages[stage][which] for stages in later) for which in (0, 1)]
            print(f"{stage}: first opening {clock:.0f} ms ({processor:.0f} of processor time), ", end="")
            print(f"later ones {medians[0]:.0f} ms ({medians[1]:.0f})")
        player.quit()
        application.shutdown()


if __name__ == "__main__":
    main()
