"""How long the event loop stalls while the coach works, in the games given as arguments.

A stall is the time between two ticks of a 1 ms timer, without what other programs took of it.
"""

import gc
import itertools
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from qt_solitaire.play.game import Game
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import GAMES
from tests.lines import dealt, hinted_line
from tests.window.player import Player

DEALS = 3
SAMPLED = ("klondike-3", "inquisitor", "freecell", "spider-2", "pyramid", "double-klondike")


def clocks():
    """The time in which this thread was not kept off the processor, and the processor time of all threads."""
    kept_off = int(Path("/proc/thread-self/schedstat").read_text().split()[1]) / 1e9
    return time.perf_counter() - kept_off, time.process_time()


def longest_stall(action, going_on):
    """In milliseconds, from the action until the end of its work."""
    loop, ticks = QEventLoop(), []

    def tick():
        ticks.append(clocks())
        if len(ticks) == 1:
            action()
        elif len(ticks) > 40 and not going_on():
            loop.quit()

    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    timer.stop()
    return 1000 * max(min(b[0] - a[0], b[1] - a[1]) for a, b in itertools.pairwise(ticks))


def requests(player, rules, number):
    """Each with its name. Half-way through a game for the advice, and at its end for the rest."""
    window, commands = player.window, player.window.wiring.commands
    moves = [move for _, move in hinted_line(dealt(rules, number)) if move][:-1]
    window.wiring.switcher.take(Game(rules, numbered_deal(rules, number), moves))
    player.session.jump_back(len(moves) // 2)
    yield "hint", commands["hint"].trigger
    player.session.redo()
    yield "compare", commands["compare"].trigger
    while player.game.can_redo:
        player.session.redo()
    yield "review", commands["review"].trigger
    yield (
        "analysis",
        window.wiring.replay.review.start,
    )  # Again, without the frame in which the panel opens.
    for _ in range(3):
        yield "step", lambda: window.wiring.replay.step(forwards=False)
    player.session.hold()
    yield "rewind", commands["rewind"].trigger


def main():
    application = QApplication(["searches", "-style", "fusion"])
    with tempfile.TemporaryDirectory() as folder:
        player = Player(Path(folder), animation="normal")
        player.window.wiring._back_up_timer.stop()  # Not the coach's work.
        gc.freeze()  # As the program does once it has started.

        def busy():
            return player.window.wiring.solver.waiting or not player.table.resting

        for rules in map(GAMES.get, sys.argv[1:] or SAMPLED):
            stalls = defaultdict(float)
            for number in range(1, DEALS + 1):
                for name, request in requests(player, rules, number):
                    longest_stall(lambda: None, busy)
                    stalls[name] = max(stalls[name], longest_stall(request, busy))
            print(rules.game, *(f"{name} {ms:.0f} ms" for name, ms in stalls.items()), sep=", ", flush=True)
        player.quit()
    application.shutdown()


if __name__ == "__main__":
    main()
