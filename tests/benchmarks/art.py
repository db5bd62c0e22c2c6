"""CPU time to draw cards, backs and the felt."""

import os
import statistics
import time
from functools import partial
from tempfile import TemporaryDirectory

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication

from qt_solitaire.table.art.backdrop import load_backdrop
from qt_solitaire.table.art.backs import BACKS, load_back
from qt_solitaire.table.art.decks import load_deck
from qt_solitaire.table.art.felt import paint_felt

CARD = QSize(200, 280)
REPEATS = 9


def milliseconds(draw):
    times = []
    for _ in range(REPEATS):
        start = time.process_time()
        draw()
        times.append(time.process_time() - start)
    return statistics.median(times) * 1000


def report(label, drawings):
    times = [milliseconds(draw) for draw in drawings]
    print(f"{label}: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QGuiApplication([])
    for name in ("classic", "large-print"):
        deck = load_deck(name)
        for kind, ranks in (("ace to ten", range(10)), ("courts", range(10, 13))):
            faces = [suit * 13 + rank for suit in range(4) for rank in ranks]
            report(f"{name}, {kind}, 200 px wide", [partial(deck.face, face, CARD) for face in faces])
    report("backs, 200 px wide", [partial(load_back(name, deck).image, CARD) for name in BACKS])
    report("felt, 1920x1080", [partial(paint_felt, "green", QSize(1920, 1080))])
    with TemporaryDirectory() as folder:
        paint_felt("green", QSize(6000, 4000)).save(photo := f"{folder}/photo.jpg", quality=95)
        report("reading a 24-megapixel JPEG as the table", [partial(load_backdrop, photo)])
        report("that picture, 1920x1080", [partial(load_backdrop(photo).image, QSize(1920, 1080))])
    application.shutdown()


if __name__ == "__main__":
    main()
