"""Where the real window comes back, under a window manager."""

import json
import re
import subprocess

import pytest

from tests.desktop import desktop, wait_for
from tests.soak import scaled


def frame_of(screen, window):
    """Left, top, right and bottom, with the title bar and borders."""

    def numbers(*command, pattern):
        printed = subprocess.run([*command, "-id", window], env=screen.env, capture_output=True, text=True)
        return [int(number) for number in re.findall(pattern, printed.stdout)]

    x, y, width, height = numbers("xwininfo", pattern=r"(?:Absolute upper-left .|Width|Height): +(-?\d+)")
    left, right, top, bottom = numbers("xprop", "_NET_FRAME_EXTENTS", pattern=r"\d+")
    return x - left, y - top, x + width + right, y + height + bottom


def is_whole(screen, window, width, height):
    left, top, right, bottom = frame_of(screen, window)
    return left >= 0 and top >= 0 and right <= width and bottom <= height


def leave(screen, process):
    screen.xdotool("key", "ctrl+q")
    assert process.wait(30) == 0


def resize(screen, window, *size):
    screen.xdotool("windowsize", window, *size, "windowmove", window, 30, 40)
    wait_for(
        lambda: screen.size_of(window) == size and 0 < frame_of(screen, window)[0] <= 30, "the new place"
    )


def test_the_window_comes_back_where_it_was_and_does_not_creep(tmp_path):
    with desktop() as screen:
        process, window = screen.play(tmp_path)
        resize(screen, window, 900, 700)
        place = frame_of(screen, window)
        for _ in range(2):
            leave(screen, process)
            process, window = screen.play(tmp_path)
            assert frame_of(screen, window) == place


@pytest.mark.parametrize("large", [(1680, 1050), *scaled([], [(1920, 1080)])])
def test_the_whole_frame_comes_back_on_a_smaller_screen(tmp_path, large):
    with desktop(*large) as screen:
        process, window = screen.play(tmp_path)
        resize(screen, window, 1600, 950)
        leave(screen, process)
    with desktop(1366, 768) as screen:
        for _ in range(2):
            process, window = screen.play(tmp_path)
            wait_for(lambda window=window: is_whole(screen, window, 1366, 768), "the frame to fit")
            leave(screen, process)


@pytest.mark.parametrize(
    "settings",
    [
        {"geometry": "nonsense"},
        {"window": [3000, 100, 900, 700]},
        {"window": [-5000, -5000, 4000, 3000]},
        *scaled([], [{}, {"window": [0, 0, 1366, 768]}, {"window": [100, 60, 1600, 950]}]),
    ],
    ids=str,
)
def test_the_whole_frame_is_on_the_screen_whatever_was_stored(tmp_path, settings):
    (tmp_path / "settings.json").write_text(json.dumps(settings))
    with desktop(1366, 768) as screen:
        _, window = screen.play(tmp_path)
        wait_for(lambda: is_whole(screen, window, 1366, 768), "the frame to fit")


def test_the_whole_frame_is_on_the_smallest_screen(tmp_path):
    with desktop(640, 480) as screen:
        _, window = screen.play(tmp_path)
        wait_for(lambda: is_whole(screen, window, 640, 480), "the frame to fit")


def test_the_place_that_release_1_0_stored_is_used(tmp_path):
    (tmp_path / "settings.json").write_text('{"window": [200, 100, 900, 600]}')
    with desktop() as screen:
        _, window = screen.play(tmp_path)
        left, top, _, _ = frame_of(screen, window)
        assert screen.size_of(window) == (900, 600)
        assert 190 < left <= 200 and 60 < top < 100
