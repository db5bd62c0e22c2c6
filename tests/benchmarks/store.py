"""Saving a move, and what 100,000 stored attempts cost at start-up and in Statistics and Today.

--opening times only those two windows. --exchange adds an export and an import.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import DRAW, REDEAL
from qt_solitaire.store.exchange import export, importing
from qt_solitaire.store.folders import folders
from qt_solitaire.store.store import Store
from tests.store.crowd import fill_with
from tests.store.playing import deal, ignore, nearly_win

ATTEMPTS, DAYS = 100_000, 3650
RUNS = 9

# Each is timed in a fresh process, so that imports count.
_START = """
from time import perf_counter, thread_time
began = perf_counter(), thread_time()
import os, sys
from qt_solitaire.app import launch
from qt_solitaire.cli.main import main
def painted(window):
    global began
    if sys.argv[2] != "start":
        began = perf_counter(), thread_time()
        window.wiring.commands[sys.argv[2]].trigger()
        launch.QApplication.processEvents()
        window.findChild(sys.modules["PySide6.QtWidgets"].QDialog).repaint()
    print((perf_counter() - began[0]) * 1000, (thread_time() - began[1]) * 1000, flush=True)
    os._exit(0)
def open_window(store, request, original=launch.open_window):
    window = original(store, request)
    # A window's opening must not be charged with the rest of the start.
    ready = window.view.first_painted if sys.argv[2] == "start" else window.started
    ready.connect(lambda: painted(window))
    return window
launch.open_window = open_window
main(["--data-dir", sys.argv[1]])
"""


def milliseconds(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - began) * 1000


def save_a_move(store, game):
    game.play(DRAW if game.position.stock else REDEAL)
    return milliseconds(store.save, game)


def report(name, times):
    print(
        f"{name}: median {statistics.median(times):.2f} ms, longest {max(times):.1f} ms ({len(times)} runs)"
    )


def in_the_program(folder, what):
    line = [sys.executable, "-c", _START, str(folder), what]
    offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    output = subprocess.run(line, env=offscreen, capture_output=True, check=True, timeout=120).stdout
    return [float(figure) for figure in output.split()]


def report_both(name, pairs):
    report(name, [wall for wall, _ in pairs])
    report(f"{name} (CPU)", [cpu for _, cpu in pairs])


def saving(folder):
    store = Store(GAMES, folder)
    for length in (0, 10_000, 98_000):
        game = deal(store)
        for _ in range(length):
            game.play(DRAW if game.position.stock else REDEAL)
        store.save(game)
        report(f"save a move after {length:,} moves", [save_a_move(store, game) for _ in range(1000)])
    wins = []
    for _ in range(RUNS):
        game, last = nearly_win(store)
        game.play(last)
        wins.append(milliseconds(store.save, game))
    report("save a winning move, with its bests and achievements", wins)
    game, during = deal(store), []
    store.folders.backups[0].unlink(missing_ok=True)
    print(f"start a backup: {milliseconds(store.back_up):.2f} ms")
    while not store.folders.backups[0].exists():
        during.append(save_a_move(store, game))
        time.sleep(0.01)
    report("save a move during the backup", during)
    store.close()


def crowd(folder, game_ids):
    """With a game of Klondike at draw 1 on the table."""
    if game_ids:
        fill_with(folder, ATTEMPTS, DAYS, game_ids)
    store = Store(GAMES, folder)
    deal(store, draws=10)
    store.close()
    return folder


def opening(scratch, crowded):
    """Statistics opens on the game in play, or on all games together if that has no results."""
    others = [game for game in GAMES if game != "klondike-1"]
    for name, folder, command in (
        ("Statistics, every game", crowded, "statistics"),
        ("Statistics on All games", crowd(scratch / "others", others), "statistics"),
        ("Statistics, all at one game", crowd(scratch / "one", ["klondike-1"]), "statistics"),
        ("Today, every game", crowded, "daily"),
        ("Achievements, every game", crowded, "achievements"),
    ):
        report_both(f"open {name}", [in_the_program(folder, command) for _ in range(RUNS)])


def exchange(folder, other):
    path = other / "export.json"
    seconds = milliseconds(export.export_json, folders(folder), path, ignore) / 1000
    print(f"export: {seconds:.0f} s, {path.stat().st_size / 1e6:.0f} MB")
    print(f"import: {milliseconds(importing.import_json, GAMES, folders(other), path, ignore) / 1000:.0f} s")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        empty, crowded = crowd(Path(scratch, "empty"), ()), crowd(Path(scratch, "crowded"), GAMES)
        megabytes = folders(crowded).database.stat().st_size / 1e6
        print(f"{ATTEMPTS:,} attempts at {len(GAMES)} games: {megabytes:.0f} MB")
        opening(Path(scratch), crowded)
        if "--opening" in sys.argv:
            return
        starts = [[in_the_program(folder, "start") for folder in (empty, crowded)] for _ in range(RUNS)]
        for name, times in zip(("no attempts", "all attempts"), zip(*starts, strict=True), strict=True):
            report_both(f"start to first paint, {name}", times)
        saving(crowded)
        if "--exchange" in sys.argv:
            exchange(crowded, empty)


if __name__ == "__main__":
    main()
