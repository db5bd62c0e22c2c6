"""The program itself, on an X display with a window manager."""

import json
import os
import subprocess
import time

import pytest

from qt_solitaire.app.diagnosis import debian_package, load_failure
from qt_solitaire.play.game import Game
from tests.app.root_messages import root_messages
from tests.desktop import PROGRAM, command, current, desktop, wait_for
from tests.real_mouse import finishes_by_itself, moves_stored, play_by_mouse
from tests.samples import winning_record
from tests.soak import scaled


@pytest.fixture(scope="module")
def screen():
    with desktop() as running:
        yield running


@pytest.fixture
def play(screen, tmp_path):
    started = []

    def launched(*arguments, **options):
        process, window = screen.play(tmp_path, *arguments, stderr=subprocess.PIPE, **options)
        started.append(process)
        wait_for(lambda: current(tmp_path), "the deal")
        return process, window

    yield launched
    for process in started:
        process.kill()
        assert process.communicate()[1] == b""
    assert not (tmp_path / "errors.log").exists()


def test_a_game_is_won_with_the_real_mouse(qapp, screen, play, tmp_path):
    record = winning_record("klondike-3")
    by_hand = next(at for at, position in enumerate(Game(*record).positions) if finishes_by_itself(position))
    first = scaled(by_hand - 25, 0)
    (tmp_path / "deal.json").write_text(json.dumps(record._replace(moves=record.moves[:first]).to_json()))
    (tmp_path / "settings.json").write_text('{"version": 1, "introduced": ["klondike"]}')
    _, window = play(tmp_path / "deal.json")
    play_by_mouse(screen, window, record, tmp_path, first)
    assert '"won": 1' in command("stats", "--json", "--data-dir", tmp_path).stdout


def test_a_second_launch_hands_over_and_a_stale_lock_blocks_nothing(screen, play, tmp_path):
    first, window = play()
    second = command("play", "--game", "quizzie", "--deal", 12, "--data-dir", tmp_path, env=screen.env)
    assert (second.returncode, second.stderr) == (0, "")
    wait_for(lambda: "Quizzie · Deal 12" in screen.xdotool("getwindowname", window), "the hand-over")
    first.kill()
    first.wait()
    assert (tmp_path / "window.lock").exists()
    _, window = play()
    assert "Quizzie · Deal 12" in screen.xdotool("getwindowname", window)


def test_a_second_launch_passes_on_its_activation_token(screen, tmp_path):
    listening = (
        "import sys; from qt_solitaire.app import foreground; from qt_solitaire.cli.main import main;"
        "foreground.bring_forward = lambda _, token: print(token, flush=True); sys.exit(main())"
    )
    first = screen.start([PROGRAM[0], "-c", listening, "--data-dir", tmp_path], stdout=subprocess.PIPE)
    screen.window_of(first)
    assert command("--data-dir", tmp_path, env=screen.env | {"XDG_ACTIVATION_TOKEN": "t-1"}).returncode == 0
    screen.xdotool("key", "ctrl+q")
    assert first.communicate(timeout=30)[0] == b"t-1\n"


def test_a_second_launch_ends_its_startup_notification(screen, play, tmp_path):
    play()
    with root_messages(screen) as heard:
        second = command("--data-dir", tmp_path, env=screen.env | {"DESKTOP_STARTUP_ID": "menu-7_TIME5"})
        said = b"".join(data for name, data in heard() if name.startswith("_NET_STARTUP_INFO"))
    assert (second.returncode, second.stderr) == (0, "")
    assert said.partition(b"\0")[0] == b"remove: ID=menu-7_TIME5"


def test_a_second_launch_asks_for_the_focus_with_the_present_time(screen, play, tmp_path):
    """A window manager refuses a request that is older than the user's last key in another window."""
    _, window = play()
    other, _ = screen.play(tmp_path / "other")
    with root_messages(screen) as heard:
        assert command("--version").returncode == 0  # Meanwhile the window's last events arrive.
        launched = int(time.monotonic() * 1000)  # Xvfb reads the same clock.
        assert command("--data-dir", tmp_path, env=screen.env).returncode == 0
        asked = wait_for(lambda: dict(heard()).get("_NET_ACTIVE_WINDOW"), "the request")
    assert (asked[1] - launched) % 2**32 < 2**31
    wait_for(lambda: screen.xdotool("getactivewindow") == window, "the window to come forward")
    other.kill()
    other.wait()


def test_a_button_restarts_it_in_the_chosen_language_with_the_game_as_it_was(screen, play, tmp_path):
    def until_title_has(word):
        wait_for(lambda: word in screen.xdotool("getactivewindow", "getwindowname"), word)

    process, _ = play("--game", "klondike-1", "--deal", 5)
    screen.xdotool("key", "d", "d", "u", "ctrl+comma")
    until_title_has("Settings")
    screen.xdotool("key", "End", "Tab", "Right", "Right", "Tab", "space")
    until_title_has("1 ziehen")
    screen.xdotool("key", "r", "ctrl+q")
    assert process.wait(30) == 0
    assert (current(tmp_path)["deal"], current(tmp_path)["moves"]) == (5, ["d", "d"])


def test_shortcuts_work_on_a_russian_layout(screen, play, tmp_path):
    subprocess.run(["setxkbmap", "ru"], env=screen.env, check=True)
    try:
        process, _ = play()
        screen.xdotool("key", 40, 40, 40, 30, "ctrl+52")  # The places of D, D, D, U and Ctrl+Z.
        screen.xdotool("key", "ctrl+24")
        assert process.wait(30) == 0
        assert current(tmp_path)["moves"] == ["d"]
    finally:
        subprocess.run(["setxkbmap", "us"], env=screen.env, check=True)


def test_full_screen_is_remembered(screen, play):
    process, window = play("--fullscreen")
    wait_for(lambda: screen.size_of(window) == (1400, 900), "full screen")
    screen.xdotool("key", "ctrl+q")
    assert process.wait(30) == 0
    _, window = play()
    wait_for(lambda: screen.size_of(window) == (1400, 900), "full screen again")
    screen.xdotool("key", "Escape")
    wait_for(lambda: screen.size_of(window) == (1280, 800), "a window")


def test_it_opens_no_network_connection(screen, play, tmp_path):
    process, _ = play()
    screen.xdotool("key", "h", "c", "d")
    moves_stored(tmp_path, ["d"])
    held = {os.path.realpath(entry).rpartition("/")[2] for entry in os.scandir(f"/proc/{process.pid}/fd")}
    assert any(name.startswith("socket:") for name in held)  # The display's, so the method sees sockets.
    for protocol in ("tcp", "tcp6", "udp", "udp6"):
        if os.path.exists(f"/proc/net/{protocol}"):
            with open(f"/proc/net/{protocol}") as table:
                assert not held & {f"socket:[{line.split()[9]}]" for line in table}


def test_an_exception_is_logged_and_the_game_stays_whole(screen, tmp_path):
    fault = (
        "import sys; from qt_solitaire.window.controllers.feedback import Feedback;"
        "Feedback._show_move = lambda _: 1 / 0;"
        "from qt_solitaire.cli.main import main; sys.exit(main())"
    )
    process = screen.start([PROGRAM[0], "-c", fault, "--data-dir", tmp_path], stderr=subprocess.PIPE)
    screen.window_of(process)
    screen.xdotool("key", "d")
    # On a busy display, Qt would take the same key twice for one that is held down.
    wait_for((tmp_path / "errors.log").exists, "the first fault")
    screen.xdotool("key", "d", "ctrl+q")
    assert process.communicate(timeout=30)[1] == b""
    assert (tmp_path / "errors.log").read_text().count("ZeroDivisionError") == 2
    assert current(tmp_path)["moves"] == ["d", "d"]


@pytest.mark.parametrize(
    ("display", "cause"), [("", "there is no display"), (":4999", ":4999 does not answer")]
)
def test_a_missing_display_is_explained(screen, tmp_path, display, cause):
    done = command("--data-dir", tmp_path, env=screen.env | {"DISPLAY": display and f"unix/{display}"})
    assert done.returncode == 1
    assert cause in done.stderr


def test_a_missing_library_is_named_with_its_package():
    error = ImportError("libxcb-cursor.so.0: cannot open shared object file: No such file or directory")
    assert "sudo apt install libxcb-cursor0" in load_failure(error)
    libraries = ("libEGL.so.1", "libxkbcommon-x11.so.0", "libdbus-1.so.3", "libglib-2.0.so.0")
    assert list(map(debian_package, libraries)) == [
        "libegl1",
        "libxkbcommon-x11-0",
        "libdbus-1-3",
        "libglib2.0-0",
    ]


@pytest.mark.parametrize("scale", scaled(["1.5"], ["1", "1.5", "2"]))
def test_a_card_reaches_the_screen_pixel_for_pixel(tmp_path, scale):
    arguments = [PROGRAM[0], "-m", "tests.app.crispness", tmp_path]
    done = subprocess.run(
        arguments, env=os.environ | {"QT_SCALE_FACTOR": scale}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert float(done.stdout) == float(scale)
