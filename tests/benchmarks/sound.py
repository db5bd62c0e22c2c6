"""What sound costs the window, against a private PulseAudio server."""

import os
import statistics
import tempfile
import time
from pathlib import Path

from qt_solitaire.window.sound import Effect, Sound
from tests.sound.server import Server

PLAYS = 40
IDLE_SECONDS = 3


def resident_mb():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def milliseconds(call):
    start = time.perf_counter()
    call()
    return (time.perf_counter() - start) * 1000


def measure(server):
    sound, before = Sound(), resident_mb()
    print(f"load: {milliseconds(sound.load):.1f} ms")
    calls, cpu = [], time.process_time()
    for _ in range(PLAYS):
        calls.append(milliseconds(lambda: sound.play(Effect.PLACE)))
        time.sleep(0.15)
    time.sleep(1)
    print(f"play call: median {statistics.median(calls):.2f} ms, longest {max(calls):.2f} ms")
    print(f"CPU for each sound: {(time.process_time() - cpu) * 1000 / PLAYS:.1f} ms")
    print(f"memory added: {resident_mb() - before:.1f} MB")
    cpu = time.process_time()
    time.sleep(IDLE_SECONDS)
    print(f"CPU in {IDLE_SECONDS} s of silence: {(time.process_time() - cpu) * 1000:.1f} ms")
    print(f"streams left running: {server.running_streams()}")


def main():
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        os.environ.update(server.environment)
        try:
            server.start()
            server.plug()
            measure(server)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
