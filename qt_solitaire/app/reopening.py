"""Starts the program afresh, so that no text of the last language is left anywhere."""

import os
import subprocess
import sys
from pathlib import Path


def reopen(data_dir: Path | None) -> None:
    """Call it once everything is saved and the data folder is released. Raises OSError."""
    # What came before the program's own arguments: a script or `-m`, with the interpreter's options.
    program = sys.orig_argv[1 : len(sys.orig_argv) - len(sys.argv) + 1]
    if getattr(sys, "frozen", False):
        program = []
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # Or it would take itself for a worker process.
    command = [sys.executable, *program, "play", *([f"--data-dir={data_dir}"] if data_dir else [])]
    if sys.platform == "win32":
        subprocess.Popen(command)  # There `execv` splits arguments at their spaces.
    else:
        os.execv(sys.executable, command)
