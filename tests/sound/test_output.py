"""What comes out of a real sound server. Qt's output, which Windows and macOS use, runs against it too."""

import signal
import tempfile
import wave
from array import array
from pathlib import Path

import pytest

from qt_solitaire.window.sound import Effect
from tests.soak import scaled
from tests.sound.server import Player, Server, wait_until
from tests.systems import posix

pytestmark = posix("PulseAudio")
both_outputs = pytest.mark.parametrize("platform", ["linux", "win32"])


@pytest.fixture
def platform():
    return "linux"


@pytest.fixture
def server():
    with tempfile.TemporaryDirectory() as folder:  # Short enough for a socket's path.
        server = Server(Path(folder))
        yield server
        server.kill()


@pytest.fixture
def speaker(server):
    server.start()
    server.plug()


@pytest.fixture
def player(server, platform):
    player = Player(server, platform)
    yield player
    assert player.finish() == (0, "")


def heard(server, player, effect):
    with server.recording() as samples:
        player.do(f"play {effect}", "wait")
    return samples


def level(samples):
    return sum(sample * sample for sample in samples) ** 0.5


def file_level(path):
    with wave.open(str(path)) as file:
        return level(array("h", file.readframes(file.getnframes())))


def is_whole(samples, effect, gain=1.0):
    """They hold the energy of one of the effect's files: nothing was cut off or doubled."""
    return any(level(samples) == pytest.approx(gain * file_level(f), rel=0.03) for f in effect.variants())


@both_outputs
def test_effects_are_heard_whole_and_leave_no_stream_running(server, speaker, player):
    player.do("load")
    for effect in scaled([Effect.PLACE, Effect.SHUFFLE], Effect):
        samples = heard(server, player, effect)
        assert max(samples) > 2000, effect
        assert is_whole(samples, effect), effect
    wait_until(lambda: server.running_streams() == 0)
    assert player.do("mapped libavcodec") == "False"


@both_outputs
def test_volume_scales_and_mute_is_silent(server, speaker, player):
    player.do("volume 50", "load")
    assert is_whole(heard(server, player, "refusal"), Effect.REFUSAL, 0.25)
    player.do("volume 20")
    assert is_whole(heard(server, player, "refusal"), Effect.REFUSAL, 0.04)
    for silence in ("volume 100 muted", "volume 0"):
        player.do(silence)
        assert level(heard(server, player, "refusal")) == 0


def test_nothing_plays_before_loading(server, speaker, player):
    assert level(heard(server, player, "place")) == 0
    assert player.do("mapped libpulse") == "False"


@both_outputs
def test_sound_returns_with_a_device(server, player):
    server.start()
    player.do("load", "play place", "wait")
    server.plug()
    wait_until(lambda: is_whole(heard(server, player, "place"), Effect.PLACE))
    player.do("play win")
    server.unplug()
    player.do("play place")
    server.plug("headphones")
    wait_until(lambda: is_whole(heard(server, player, "place"), Effect.PLACE))


def test_sound_returns_with_a_server(server, player):
    player.do("load")
    for _ in range(2):
        player.do("play place", "wait")
        server.start()
        server.plug()
        assert is_whole(heard(server, player, "place"), Effect.PLACE)
        player.do("play win")
        wait_until(server.running_streams)
        server.kill()


def test_a_hung_server_holds_up_neither_play_nor_quitting(server, speaker, player):
    player.do("load")
    server.signal(signal.SIGSTOP)
    assert int(player.do(*["play draw"] * 4, "threads")) > 1
