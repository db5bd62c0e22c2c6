"""The real processes beside KPat and AisleRiot under Xvfb: start, memory, drag and idle.

Usage: python -m tests.benchmarks.peers [--alone] [PROGRAM]; PROGRAM is a packaged qt-solitaire to measure
instead. `--alone` needs neither peer, and gives only the memory and the start against a bare PySide6 window.
"""

import mmap
import os
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from threading import Barrier

from tests.desktop import PROGRAM, QUIET, desktop, wait_for

STARTS, PAIRED_STARTS, DRAGS, DRAG_SECONDS, IDLE_SECONDS = 5, 15, 7, 5, 10
OURS = "Qt Solitaire"
BARE_WINDOW = """
from PySide6.QtWidgets import QApplication, QLabel
application, label = QApplication([]), QLabel("bare", styleSheet="background: white")
label.addAction("Quit", "Ctrl+Q").triggered.connect(label.close)
label.show()
application.exec()
"""
FILL_THE_SCREEN = """<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
<application type="normal"><decor>no</decor><maximized>yes</maximized></application>
</applications></openbox_config>"""


class Screen:
    """Xvfb's frame buffer, read in place."""

    def __init__(self, path):
        with open(path, "rb") as file:
            self._memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack(">25I", self._memory[:100])
        self.width, self.height, self._stride = header[4], header[5], header[12]
        self._first = header[0] + 12 * header[19]

    def is_white(self, x, y):
        at = self._first + y * self._stride + 4 * x
        return min(self._memory[at : at + 3]) > 225

    def whites(self):
        """Of a grid over the table, clear of menus and status bars."""
        rows = range(self.height // 7, self.height * 6 // 7, 25)
        return {(x, y) for y in rows for x in range(10, self.width, 25) if self.is_white(x, y)}

    def shows_our_bar(self):
        """By the icons at its right end."""
        return any(self.is_white(x, 41) for x in range(self.width - 160, self.width))

    def stock(self):
        """All three have it above the first column."""
        return min(self.whites())[0] + 30, self.height // 6

    def lowest_card(self):
        x, y = max(self.whites(), key=lambda point: point[::-1])
        return x, y - 10


def cpu_seconds(process):
    return time.clock_gettime(~process.pid << 3 | 2)


def resident_mb(process):
    return int(Path(f"/proc/{process.pid}/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


class Contender:
    def __init__(self, name, arguments, first_arguments=()):
        self.name, self.arguments, self.first_arguments = name, list(arguments), list(first_arguments)
        self._numbers = count(1)

    def start(self, stage, first=False):
        """A first start deals a new game; any other resumes, where the program can."""
        deal = [word.format(n=next(self._numbers)) for word in self.first_arguments] if first else []
        return stage.start([*self.arguments, *deal], **QUIET)

    def start_playing(self, stage, screen):
        """With one card drawn, so that the game counts as begun and its clock runs."""
        process = self.start(stage, first=True)
        stage.window_of(process)
        time.sleep(5)
        stage.xdotool("mousemove", *screen.stock(), "click", 1)
        time.sleep(1.5)
        assert len(screen.whites()) > 20, f"{self.name} shows no cards"
        return process


def quit_politely(stage, process):
    stage.xdotool("key", "ctrl+q")
    try:
        process.wait(3)
    except subprocess.TimeoutExpired:
        process.terminate()
        process.wait()
    time.sleep(0.3)


def time_start(contender, stage, screen, first=False):
    """Seconds until the white of the cards is nine tenths as it will stay, and until our bar shows too."""
    began, frames = time.perf_counter(), []
    process = contender.start(stage, first)
    while not frames or frames[-1][0] < 3:
        frames.append((time.perf_counter() - began, screen.whites(), screen.shows_our_bar()))
        time.sleep(0.004)
    final = frames[-1][1]
    assert len(final) > 20, f"{contender.name} shows no cards"
    quit_politely(stage, process)
    shown = [(when, bar) for when, whites, bar in frames if len(whites ^ final) <= len(final) / 10]
    return shown[0][0], next((when for when, bar in shown if bar), None)


def median_start(contender, stage, screen, first=False):
    return statistics.median(time_start(contender, stage, screen, first)[0] for _ in range(STARTS))


def compare_with_a_bare_window(ours):
    """In turns, since a machine's speed wanders."""
    bare = Contender("a bare window", [sys.executable, "-c", BARE_WINDOW])
    with staged(1280, 800) as (stage, screen):
        process = ours.start_playing(stage, screen)
        print(f"resident memory in play:        {resident_mb(process):.1f} MB")
        quit_politely(stage, process)
        turns = [
            (time_start(bare, stage, screen)[0], *time_start(ours, stage, screen))
            for _ in range(PAIRED_STARTS)
        ]
    floor, table, controls = map(statistics.median, zip(*turns, strict=True))
    print(f"start of a bare PySide6 window: {floor:.3f} s")
    print(f"start to the resumed table:     {table:.3f} s, {table / floor:.2f}x")
    print(f"start to its bar and menus:     {controls:.3f} s, {controls / floor:.2f}x")


def drag_cpu(stage, screen, process):
    x, y = screen.lowest_card()
    stage.xdotool("mousemove", x, y, "mousedown", 1)
    before, at_rest = cpu_seconds(process), screen.whites()
    steps = [(x - 3 * min(n, 300 - n) - 20, y + n % 60) for n in range(60 * DRAG_SECONDS)]
    stage.xdotool(*(word for point in steps for word in ("mousemove", *point, "sleep", 1 / 60)))
    spent = cpu_seconds(process) - before
    assert screen.whites() != at_rest, "no card was dragged"
    stage.xdotool("mousemove", x, y, "mouseup", 1)
    time.sleep(1)
    return spent


def idle_per_cent(process):
    time.sleep(4)
    before = cpu_seconds(process)
    time.sleep(IDLE_SECONDS)
    return (cpu_seconds(process) - before) / IDLE_SECONDS * 100


@contextmanager
def staged(width, height):
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "rc.xml").write_text(FILL_THE_SCREEN)
        (home / ".config").mkdir()
        (home / ".config" / "kpatrc").write_text("[General Settings]\nRememberStateOnExit=true\n")
        with desktop(width, height, ["-fbdir", folder], ["--config-file", home / "rc.xml"]) as stage:
            stage.env = {name: value for name, value in stage.env.items() if not name.startswith("XDG_")}
            bus = f"unix:path={folder}/bus"  # KPat does not start without one.
            stage.env |= {"HOME": folder, "XDG_RUNTIME_DIR": folder, "DBUS_SESSION_BUS_ADDRESS": bus}
            stage.start(["dbus-daemon", "--session", "--address", bus], **QUIET)
            wait_for((home / "bus").exists, "the session bus")
            yield stage, Screen(home / "Xvfb_screen0")


def measure(contender):
    figures = {}
    with staged(1280, 800) as (stage, screen):
        process = contender.start_playing(stage, screen)
        figures["CPU idle in front, %"] = idle_per_cent(process)
        figures["resident memory, MB"] = resident_mb(process)
        window = stage.window_of(process)
        stage.xdotool("windowminimize", window)
        figures["CPU in the background, %"] = idle_per_cent(process)
        stage.xdotool("windowactivate", "--sync", window)
        quit_politely(stage, process)
        figures["start, resumed, s"] = median_start(contender, stage, screen)
        figures["start, new deal, s"] = median_start(contender, stage, screen, first=True)
    return figures


def drags_side_by_side(contenders):
    """All at once, each on its own display, since a machine's speed wanders. Each round is a new deal."""
    together = Barrier(len(contenders), timeout=60)

    def second_drag(contender):
        with staged(1920, 1080) as (stage, screen):
            process = contender.start_playing(stage, screen)
            drag_cpu(stage, screen, process)  # KPat may still be solving its deal.
            together.wait()
            return drag_cpu(stage, screen, process)

    with ThreadPoolExecutor(len(contenders)) as pool:
        rounds = [list(pool.map(second_drag, contenders)) for _ in range(DRAGS)]
    return [statistics.median(drags) for drags in zip(*rounds, strict=True)]


def main():
    program = [word for word in sys.argv[1:] if word != "--alone"] or PROGRAM
    solitaire = Contender(OURS, program, ["play", "--deal", "{n}"])
    if "--alone" in sys.argv:
        compare_with_a_bare_window(solitaire)
        return
    path = os.environ["PATH"] + ":/usr/games"
    kpat, sol = shutil.which("kpat", path=path), shutil.which("sol", path=path)
    if not kpat or not sol:
        sys.exit("The benchmark needs Debian's kpat and aisleriot packages.")
    contenders = (
        solitaire,
        Contender("KPat", [kpat], ["--gametype", "klondike"]),
        Contender("AisleRiot", [sol]),
    )
    ours, *peers = results = [measure(contender) for contender in contenders]
    for figures, spent in zip(results, drags_side_by_side(contenders), strict=True):
        figures["CPU for a 5 s drag, s"] = spent
    print(f"{'':26}", *(f"{name:>13}" for name in (*(c.name for c in contenders), "/ KPat", "/ AisleRiot")))
    for figure in sorted(ours, reverse=True):
        ratios = [f"{ours[figure] / peer[figure]:12.2f}x" for peer in peers if "%" not in figure]
        print(f"{figure:26}", *(f"{result[figure]:13.3f}" for result in results), *ratios)
    compare_with_a_bare_window(solitaire)


if __name__ == "__main__":
    main()
