"""How long a Qt event loop stalls while the advisor searches and reviews."""

import time
from itertools import pairwise

from PySide6.QtCore import QCoreApplication, QEventLoop, Qt, QTimer

from qt_solitaire.coach.advisor import Advisor
from qt_solitaire.rules.games import GAMES
from tests.lines import dealt, hinted_line

DEALS = 10
SAMPLED = ("klondike-1", "inquisitor", "freecell", "spider-2", "pyramid", "double-klondike")


def gaps_while(going_on):
    """Milliseconds between the ticks of a 1 ms timer."""
    loop, ticks = QEventLoop(), [time.perf_counter()]

    def tick():
        ticks.append(time.perf_counter())
        if not going_on():
            loop.quit()

    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    return [(after - before) * 1000 for before, after in pairwise(ticks)]


def main():
    application = QCoreApplication([])
    advisor = Advisor(lambda: None)
    until = time.monotonic() + 3
    print(f"idle: longest stall {max(gaps_while(lambda: time.monotonic() < until)):.1f} ms")
    for rules in map(GAMES.get, SAMPLED):
        gaps, reviews = [], []
        for number in range(1, DEALS + 1):
            positions, moves = zip(*hinted_line(dealt(rules, number)), strict=True)
            advisor.forget()
            advisor.ask(positions[0])
            gaps += gaps_while(lambda: advisor.busy)
            advisor.review(positions, moves[:-1])
            reviews.append(gaps_while(lambda: advisor.busy))
            gaps += reviews[-1]
        slowest = max(map(sum, reviews)) / 1000
        print(f"{rules.game}: longest stall {max(gaps):.1f} ms, longest review {slowest:.2f} s", flush=True)
    application.shutdown()


if __name__ == "__main__":
    main()
