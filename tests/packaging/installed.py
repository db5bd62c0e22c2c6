"""An installed copy of the game, used from outside as a player uses it."""

import json
import os
import re
import shutil
import subprocess
from collections import deque
from pathlib import Path

from qt_solitaire import __version__
from qt_solitaire.app.launch import DESKTOP_ID
from tests.desktop import wait_for
from tests.systems import WINDOWS

ROOT = Path(__file__).parents[2]
FIRST_DEAL = ("play", "--game", "klondike-1", "--deal", "1")
# In that deal, in the first window of 1280x800.
STOCK, RED_FOUR, BLACK_FIVE = (148, 160), (312, 360), (476, 380)
MOVES = ["d", "t2>t3"]


def built(pattern):
    (path,) = (ROOT / "dist").glob(pattern)
    return path


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=1800, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_work_tree(folder):
    """Without anything that git ignores."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)


class Installed:
    def __init__(self, command, home, root=Path("/")):
        """The game sees `root` as /."""
        self.command, self.home = list(map(str, command)), home
        home.mkdir(parents=True, exist_ok=True)
        # A Windows program needs much of its environment, and under Wine the display too.
        kept = [name for name in os.environ if not name.startswith("QT_")] if WINDOWS else ["PATH"]
        self.env = {name: os.environ[name] for name in kept} | {
            "HOME": str(home if root == Path("/") else "/" / home.relative_to(root)),
            "LC_ALL": "C.UTF-8",
            "XDG_RUNTIME_DIR": "/nonexistent",
            "PULSE_SERVER": "unix:/nonexistent",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        }

    def says(self, *arguments, stdin=None):
        return run(*self.command, *arguments, input=stdin, env=self.env, cwd=self.home)

    def start(self, *arguments, stderr=subprocess.PIPE, **env):
        command = [*self.command, *map(str, arguments)]
        return subprocess.Popen(command, env=self.env | env, cwd=self.home, stderr=stderr, text=True)

    def current(self, *options):
        command = [*self.command, "current", *map(str, options)]
        return json.loads(subprocess.run(command, env=self.env, cwd=self.home, capture_output=True).stdout)

    def setting(self, name):
        path = self.home / ".config/qt-solitaire/settings.json"
        return json.loads(path.read_text()).get(name) if path.exists() else None


class Window:
    """On X11. Leaving the block quits by the keyboard, and expects a clean exit."""

    def __init__(self, game, screen, *arguments, **env):
        self.game, self.screen = game, screen
        self.process = game.start(*arguments, DISPLAY=screen.env["DISPLAY"], **env)
        screen.processes.append(self.process)
        self.id = screen.window_of(self.process)
        wait_until_still(screen, self.id)

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        if kind is None:
            self.screen.xdotool("key", "ctrl+q")
            assert (self.process.wait(60), self.process.stderr.read()) == (0, "")
            assert not list(self.game.home.rglob("errors.log"))

    def property(self, name):
        return run("xprop", "-id", self.id, name, env=self.screen.env).partition(" = ")[2].strip()

    def mouse(self, *steps):
        """Each step is a point to go to, or a word for the left button."""
        for step in steps:
            words = (step, 1) if isinstance(step, str) else ("mousemove", "--window", self.id, *step)
            self.screen.xdotool(*words)

    def wait_for_moves(self, moves):
        wait_for(lambda: self.game.current().get("moves") == moves, f"the moves {moves}", 60)

    def toggle_mute(self, expected):
        self.screen.xdotool("key", "m")
        wait_for(lambda: self.game.setting("muted") is expected, f"muted to be {expected}", 60)


def wait_until_still(screen, window):
    """Until the cards are dealt: below the clock, the picture has colours and no longer changes."""
    pictures = deque([b""], maxlen=15)

    def still():
        # Empty while the window is not yet mapped.
        xwd = ["xwd", "-silent", "-id", window]
        shot = subprocess.run(xwd, env=screen.env, capture_output=True).stdout
        pictures.append(shot[len(shot) // 5 :])
        return pictures.count(pictures[0]) == pictures.maxlen and len(set(pictures[0])) > 200

    wait_for(still, "the cards", 60)


def check_commands(game):
    """The version, the deal bank and the solver."""
    assert game.says("--version") == f"qt-solitaire {__version__}\n"
    record = json.loads(game.says("deal", "klondike-1", "--winnable", "medium"))
    answer = json.loads(game.says("solve", "-", "--time-limit", "60", stdin=json.dumps(record)))
    assert answer["verdict"] == "winnable"
    solved = json.dumps(record | {"moves": answer["solution"]})
    assert json.loads(game.says("replay", "-", stdin=solved))["won"]


def check_resources(folder):
    def files(top):
        return {path.relative_to(top).as_posix() for path in top.rglob("*") if path.is_file()}

    assert files(folder) == {n for n in files(ROOT / "resources") if not re.match(r"generators/|.*\.ts$", n)}


def play_and_mute(game, screen):
    with Window(game, screen, *FIRST_DEAL) as window:
        assert window.property("WM_CLASS") == '"qt-solitaire", "qt-solitaire"'
        assert window.property("_GTK_APPLICATION_ID") == f'"{DESKTOP_ID}"'
        window.mouse(STOCK, "click")
        window.wait_for_moves(MOVES[:1])
        window.mouse(RED_FOUR, "mousedown", (400, 370), BLACK_FIVE, "mouseup")
        window.wait_for_moves(MOVES)
        window.toggle_mute(True)


def check_resumed(game, screen):
    """In German, to see the translation too. Leaves the game and the setting as it found them."""
    with Window(game, screen, LANGUAGE="de") as window:
        title = window.property("_NET_WM_NAME")
        assert "Klondike" in title
        assert "draw" not in title
        screen.xdotool("key", "u")
        window.wait_for_moves(MOVES[:1])
        screen.xdotool("key", "r")
        window.wait_for_moves(MOVES)
        window.toggle_mute(False)
        window.toggle_mute(True)
