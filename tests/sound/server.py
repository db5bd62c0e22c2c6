"""A private PulseAudio server with a null sink, and a player in a process of its own."""

import os
import subprocess
import sys
import time
from array import array
from contextlib import contextmanager
from pathlib import Path

RATE = 48_000
ROOT = Path(__file__).parents[2]


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Server:
    def __init__(self, folder):
        self._socket = folder / "socket"
        self._process = None
        # Nothing here may find the desktop's own sound server or buses.
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "PULSE_SERVER": f"unix:{self._socket}",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
            "QT_QPA_PLATFORM": "offscreen",
        }

    def start(self):
        options = "-n --daemonize=no --realtime=no --high-priority=no --exit-idle-time=-1 --use-pid-file=no"
        module = f"module-native-protocol-unix socket={self._socket} auth-anonymous=1"
        command = ["pulseaudio", *options.split(), "--disable-shm", "-L", module]
        self._process = subprocess.Popen(command, env=self.environment, stderr=subprocess.DEVNULL)
        wait_until(lambda: self._control("info"))

    def plug(self, name="speaker"):
        self._sink = name
        sink = f"module-null-sink sink_name={name} rate={RATE} channels=1 format=s16le norewinds=1"
        self._module = self._control(f"load-module {sink}").strip()

    def unplug(self):
        self._control(f"unload-module {self._module}")

    def signal(self, number):
        self._process.send_signal(number)

    def kill(self):
        if self._process:
            self._process.kill()
            self._process.wait()

    def running_streams(self):
        return self._control("list sink-inputs").count("Corked: no")

    def _control(self, words):
        return subprocess.run(
            ["pactl", *words.split()], env=self.environment, capture_output=True, text=True, timeout=30
        ).stdout

    @contextmanager
    def recording(self):
        """Yields the samples, which are filled in at the end."""
        samples, path = array("h"), self._socket.with_name("recording")
        options = f"-d {self._sink}.monitor --raw --format=s16le --channels=1 --rate={RATE} --latency-msec=20"
        with path.open("wb") as file:
            recorder = subprocess.Popen(["parec", *options.split()], env=self.environment, stdout=file)
        try:
            wait_until(lambda: path.stat().st_size)
            yield samples
            a_moment_more = path.stat().st_size + RATE // 4
            wait_until(lambda: path.stat().st_size > a_moment_more)
        finally:
            recorder.kill()
            recorder.wait()
        data = path.read_bytes()
        samples.frombytes(data[: len(data) // 2 * 2])


class Player:
    def __init__(self, server, platform):
        self._process = subprocess.Popen(
            [sys.executable, "-m", "tests.sound.player", platform],
            env=server.environment,
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def do(self, *orders):
        for order in orders:
            print(order, file=self._process.stdin, flush=True)
            answer = self._process.stdout.readline()
            assert answer, self._process.stderr.read()
        return answer.strip()

    def finish(self):
        """The exit status, and what was written to standard error."""
        try:
            errors = self._process.communicate(timeout=30)[1]
        finally:
            self._process.kill()
        return self._process.returncode, errors
