"""The bundle's entry point."""

import ctypes
import os
import sys

from qt_solitaire.cli.main import main

if sys.platform == "linux":
    # The system's Qt plugins do not fit the bundled Qt.
    os.environ.pop("QT_PLUGIN_PATH", None)
    # The loader has read this variable already. Programs that we start must not see the bundle's libraries.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    # PyInstaller's subclass hides which system library is missing, and the player needs that name.
    plain = next(base for base in ctypes.CDLL.__mro__ if base.__module__ == "ctypes")
    ctypes.CDLL = plain  # type: ignore[misc, assignment]

sys.exit(main())
