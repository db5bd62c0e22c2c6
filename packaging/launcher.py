"""The bundle's entry point."""

import os
import sys

from qt_solitaire.cli.main import main

if sys.platform == "linux":
    # The system's Qt plugins do not fit the bundled Qt.
    os.environ.pop("QT_PLUGIN_PATH", None)
    # The loader has read this already. A file manager that the game starts must not see the bundle's.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original

sys.exit(main())
