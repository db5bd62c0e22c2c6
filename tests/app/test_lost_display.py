"""The display server ends under the real program."""

import base64
import json
import os
import signal
import socket
import struct
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.store import Store
from tests.desktop import QUIET, Desktop, desktop, wait_for
from tests.systems import posix

pytestmark = posix("X11 and Wayland")

# Leaves an hour on the clock and a new size of window unsaved, and prints how far it has come.
PLAYING = """
import sys
from qt_solitaire.app import launch
from qt_solitaire.cli.main import main
from qt_solitaire.play.clock import Clock
from qt_solitaire.rules.moves import DRAW

def play(window):
    window.session.play(DRAW)
    window.session.set_active = lambda active: None
    window.session.game.clock = Clock(3_600_000)
    window.wiring._remember_timer.timeout.disconnect()
    window.resize(700, 500)
    print("playing", flush=True)

def open_window(store, request, opened=launch.open_window):
    window, close = opened(store, request), store.close
    store.close = lambda: (close(), print("closed", flush=True))
    window.started.connect(lambda: play(window))
    return window

launch.open_window = open_window
sys.exit(main())
"""


@pytest.fixture
def wayland():
    with tempfile.TemporaryDirectory() as folder:  # The path of a socket must be short.
        screen = Desktop("")
        screen.env |= {"QT_QPA_PLATFORM": "wayland", "XDG_RUNTIME_DIR": folder, "WAYLAND_DISPLAY": "desktop"}
        yield screen
        for process in screen.processes:
            process.kill()
            process.wait()


def start_weston(screen, name="desktop"):
    options = ["--backend=headless-backend.so", "--use-pixman", "--no-config", f"--socket={name}"]
    weston = screen.start(["weston", *options], **QUIET)

    def listens():
        with socket.socket(socket.AF_UNIX) as probe:
            return probe.connect_ex(os.path.join(screen.env["XDG_RUNTIME_DIR"], name)) == 0

    wait_for(listens, "Weston")
    return weston


def start_playing(screen, folder, env=None):
    arguments = [sys.executable, "-c", PLAYING, "play", "--game", "klondike-1", "--data-dir", folder]
    game = screen.start(arguments, env, stdout=subprocess.PIPE, text=True)
    assert game.stdout.readline() == "playing\n"
    return game


def check_saved(game, folder):
    printed = game.communicate(timeout=30)[0]
    with closing(Store(GAMES, folder)) as store:
        assert store.resume("klondike-1").clock.elapsed_ms >= 3_600_000
        # Qt would not restore it on a screen of another size.
        left, top, right, bottom = struct.unpack_from(">4i", base64.b64decode(store.settings.geometry), 24)
    assert (right - left + 1, bottom - top + 1) == (700, 500)
    assert printed == "closed\n"
    assert not (folder / "errors.log").exists()


@pytest.mark.parametrize("env", [{}, {"QT_WAYLAND_RECONNECT": "1", "QT_LOGGING_RULES": "*=false"}], ids=str)
def test_all_is_saved_when_the_compositor_ends(wayland, tmp_path, env):
    weston = start_weston(wayland)
    game = start_playing(wayland, tmp_path, env)
    game.send_signal(signal.SIGSTOP)  # Until the compositor's socket is closed too.
    weston.kill()
    weston.wait()
    game.send_signal(signal.SIGCONT)
    check_saved(game, tmp_path)


def test_the_game_goes_on_when_the_compositor_restarts(wayland, tmp_path):
    first, _ = start_weston(wayland), start_weston(wayland, "next")
    game = start_playing(wayland, tmp_path, {"QT_WAYLAND_RECONNECT": "1"})
    sockets, settings = Path(wayland.env["XDG_RUNTIME_DIR"]), tmp_path / "settings.json"
    (sockets / "next").replace(sockets / "desktop")
    first.kill()
    wait_for(lambda: settings.exists() and json.loads(settings.read_bytes()).get("geometry"), "the save")
    game.terminate()
    assert game.wait(30) == 0
    check_saved(game, tmp_path)


def test_all_is_saved_when_the_x_server_ends(tmp_path):
    with desktop() as screen:
        game = start_playing(screen, tmp_path)
        screen.processes[0].terminate()
        check_saved(game, tmp_path)
