"""A private X display with a window manager, and real processes on it, driven by xdotool."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from io import StringIO

from qt_solitaire.cli.main import main
from tests.systems import need_posix

PROGRAM = (sys.executable, "-m", "qt_solitaire")
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def wait_for(condition, what, seconds=30, pause=0.01):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(pause)
    return result


def command(*arguments, stdin=None, env=None):
    return subprocess.run(
        [*PROGRAM, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=env,
        timeout=120,
    )


def printed(*arguments):
    """What a command prints, or None if it fails. It runs in this process, which is much quicker."""
    with redirect_stdout(StringIO()) as output, redirect_stderr(StringIO()):
        status = main(list(map(str, arguments)))
    return None if status else output.getvalue()


def current(data_dir):
    """The record that would be resumed, or None."""
    return json.loads(printed("current", "--data-dir", data_dir) or "null")


class Desktop:
    def __init__(self, display):
        self.env = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"}
        self.env |= {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "LC_ALL": "C.UTF-8"}
        self.processes = []

    def start(self, arguments, env=None, **options):
        process = subprocess.Popen(list(map(str, arguments)), env=self.env | (env or {}), **options)
        self.processes.append(process)
        return process

    def xdotool(self, *arguments):
        done = subprocess.run(
            ["xdotool", *map(str, arguments)], env=self.env, capture_output=True, text=True, timeout=60
        )
        return done.stdout.strip()

    def window_of(self, process):
        """Waits until the process has the active window."""

        def active():
            assert process.poll() is None, f"{process.args} ended with status {process.returncode}"
            window = self.xdotool("getactivewindow")
            return window and self.xdotool("getwindowpid", window) == str(process.pid) and window

        return wait_for(active, "the window")

    def play(self, data_dir, *arguments, env=None, **options):
        """Starts the game. Returns its process and its window."""
        process = self.start([*PROGRAM, "play", "--data-dir", data_dir, *arguments], env, **options)
        return process, self.window_of(process)

    def size_of(self, window):
        fields = dict(
            line.split("=") for line in self.xdotool("getwindowgeometry", "--shell", window).split()
        )
        return int(fields["WIDTH"]), int(fields["HEIGHT"])


@contextmanager
def desktop(width=1400, height=900, xvfb_options=(), openbox_options=()):
    need_posix("X11")
    reader, writer = os.pipe()
    screen = ["-screen", "0", f"{width}x{height}x24", "-nolisten", "tcp", "-noreset", *xvfb_options]
    server = subprocess.Popen(["Xvfb", "-displayfd", str(writer), *screen], pass_fds=[writer], **QUIET)
    os.close(writer)
    with os.fdopen(reader) as announced:
        screen = Desktop(f":{announced.readline().strip()}")
    screen.processes.append(server)
    try:
        screen.start(["openbox", "--sm-disable", *openbox_options], **QUIET)
        # Until it obeys: it shows no window that came while it was starting before its next event.
        asked = ("set_num_desktops", 7, "get_num_desktops")
        wait_for(lambda: screen.xdotool(*asked) == "7", "the window manager")
        yield screen
    finally:
        for process in reversed(screen.processes):
            process.terminate() if process is server else process.kill()
            process.wait()
