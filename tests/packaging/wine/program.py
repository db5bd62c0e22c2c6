"""The installed Windows program, used as a player uses it."""

import json
import os
import signal
import subprocess
from contextlib import suppress

from tests.desktop import QUIET, current, wait_for
from tests.packaging.installed import wait_until_still
from tests.packaging.wine.machine import windows_path

CLASSES = r"HKCU\Software\Classes"


class Program:
    def __init__(self, windows):
        self.windows, self.screen = windows, windows.screen
        self.folder = windows.home / "AppData/Local/Programs/Qt Solitaire"
        self.data = windows.home / "AppData/Local/qt-solitaire"
        self.command = self.folder / "qt-solitaire.exe"
        self.menu_entry = (
            windows.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Qt Solitaire.lnk"
        )

    def install(self, installer):
        """Returns the installer's status."""
        return subprocess.run(
            ["wine", installer, "/S"], env=self.windows.env, timeout=600, **QUIET
        ).returncode

    def says(self, *arguments, stdin=""):
        return self.windows.run(self.command, *arguments, input=stdin)

    def double_click(self, path):
        # Windows shows a user's file types among the machine's. Wine 8 looks only at the machine's.
        self.windows.run("reg", "copy", CLASSES, r"HKLM\Software\Classes", "/s", "/f")
        self._shell(path)

    def start(self, *arguments):
        """With no console, as from Explorer. Without arguments, from the Start menu."""
        self._shell(*(self.folder / "Qt Solitaire.exe", *arguments) if arguments else (self.menu_entry,))
        return Table(self)

    def moves(self):
        return (current(self.data) or {}).get("moves")

    def setting(self, name):
        return json.loads((self.data / "settings.json").read_bytes()).get(name)

    def _shell(self, path, *arguments):
        words = ["wine", "start", windows_path(path), *map(str, arguments)]
        subprocess.run(words, env=self.windows.env, stdin=subprocess.DEVNULL, **QUIET)


class Table:
    """The main window. Leaving the block quits by the keyboard, unless the process has been killed."""

    def __init__(self, program):
        self.program, self.screen = program, program.screen
        self.id = wait_for(lambda: self._active_if(" · "), "the window", 120, pause=0.1)
        self.pid = int(self.screen.xdotool("getwindowpid", self.id))
        self.killed = False
        self.still()

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        if kind:
            self.photograph("failure")
            self.kill()
        elif not self.killed:
            assert self._runs(), "the program crashed"
            self.screen.xdotool("key", "ctrl+q")
            wait_for(lambda: not self._runs(), "the program to end")
        assert not list(self.program.windows.home.rglob("errors.log"))

    def title(self):
        return self.screen.xdotool("getwindowname", self.id)

    def key(self, *keys):
        self.screen.xdotool("key", *keys)

    def dialog(self):
        """Waits for one, and returns its window."""

        def other():
            active = self.screen.xdotool("getactivewindow")
            return active != self.id and active

        return wait_for(other, "a dialog", 60, pause=0.1)

    def close_dialog(self, key="Escape"):
        self.key(key)
        wait_for(lambda: self.screen.xdotool("getactivewindow") == self.id, "the dialog to close")

    def kill(self):
        self.killed = True
        with suppress(ProcessLookupError):
            os.kill(self.pid, signal.SIGKILL)
        wait_for(lambda: not self._runs(), "the program to end")

    def still(self, window=None):
        wait_until_still(self.screen, window or self.id)

    def photograph(self, name):
        """The whole screen, into the trial's `pictures`."""
        folder = self.program.windows.folder / "pictures"
        folder.mkdir(exist_ok=True)
        subprocess.run(
            ["import", "-window", "root", "-trim", folder / f"{name}.png"], env=self.screen.env, check=True
        )

    def _active_if(self, words):
        active = self.screen.xdotool("getactivewindow")
        return active and words in self.screen.xdotool("getwindowname", active) and active

    def _runs(self):
        return os.path.exists(f"/proc/{self.pid}/exe")
