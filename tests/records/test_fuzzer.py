import json
import subprocess
import sys
from pathlib import Path

from tests.soak import scaled
from tests.systems import posix


@posix("resource limits")
def test_damaged_input_is_refused_or_gives_a_sound_game():
    """In a process of its own, which has the caps on memory and time."""
    fuzzer = [sys.executable, "-m", "tests.records.fuzzer", str(scaled(66, 2000))]
    done = subprocess.run(fuzzer, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    summary = json.loads(done.stdout)
    for reader in ("record", "position", "layout", "posting", "game file", "own record"):
        assert summary[reader]["refused"] and summary[reader]["games read"]
