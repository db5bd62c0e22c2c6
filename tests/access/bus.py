"""A private accessibility bus, and the game as a screen reader on it finds it."""

import json
import os
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.desktop import wait_for

READER = ("dbus-run-session", "--", "/usr/bin/python3", "-I", Path(__file__).with_name("reader.py"))


class Reader:
    def __init__(self, requests, replies):
        self._requests, self._replies = requests, replies

    def ask(self, *request):
        print(json.dumps(request), file=self._requests, flush=True)
        reply = json.loads(self._replies.readline() or '{"error": "the reader has ended"}')
        assert "error" not in reply, (request, reply)
        return reply["result"]

    def heard(self, kind):
        return [text for event, text in self.ask("heard") if event == kind]

    def hear(self, kind, text):
        """Waits for an event whose text contains this one, and returns it whole."""
        try:
            return wait_for(lambda: [said for said in self.heard(kind) if text in said], text, 15)[-1]
        except AssertionError:
            raise AssertionError(f"no {kind} {text!r} in {self.ask('heard')}") from None


@contextmanager
def screen_reader(screen):
    """Whatever is started on the screen from now on joins the reader's bus."""
    ours, theirs = os.pipe()
    # A socket's path must be short, which pytest's own folders are not.
    with tempfile.TemporaryDirectory() as runtime, os.fdopen(ours) as replies:
        screen.env = {name: value for name, value in screen.env.items() if name != "AT_SPI_BUS_ADDRESS"}
        screen.env |= {"XDG_RUNTIME_DIR": runtime, "GSETTINGS_BACKEND": "memory"}
        process = subprocess.Popen(
            [*READER, str(theirs)],
            env=screen.env,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            text=True,
            pass_fds=[theirs],
            start_new_session=True,
        )
        os.close(theirs)
        try:
            reader = Reader(process.stdin, replies)
            screen.env["DBUS_SESSION_BUS_ADDRESS"] = reader.ask("bus")
            yield reader
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
            process.communicate()


def walk(node):
    yield node
    for child in node["children"]:
        yield from walk(child)


class Game:
    """One running game, worked by real keys and read over the bus."""

    def __init__(self, screen, reader, process):
        self.screen, self.reader, self.process = screen, reader, process
        self.main = wait_for(self.windows, "the game on the bus")[0]
        self._table = next(node for node in self.nodes(self.main) if node["name"] == "Card table")

    def windows(self):
        return [
            window for window in self.reader.ask("windows", self.process.pid) if "showing" in window["states"]
        ]

    def nodes(self, root):
        return list(walk(self.reader.ask("tree", root["id"])))

    def table(self):
        return self.reader.ask("tree", self._table["id"])

    def find(self, name):
        (node,) = [node for node in walk(self.table()) if node["name"].startswith(name)]
        return node

    def press(self, *keys):
        self.reader.ask("forget")
        self.screen.xdotool("key", *keys)
