"""Opens the table, for `play`, `open` and no command at all."""

import gc
from pathlib import Path
from typing import TYPE_CHECKING

from qt_solitaire.app.qt_loading import load_qt
from qt_solitaire.cli.streams import complain

if TYPE_CHECKING:
    from qt_solitaire.app.request import Request


def open_table(request: "Request | None" = None, data_dir: Path | None = None) -> int:
    gc.disable()  # Starting makes many objects and no garbage. `launch` turns it on again.
    try:
        load_qt()
        from qt_solitaire.app.launch import launch
        from qt_solitaire.app.request import Request
    except ImportError as error:
        from qt_solitaire.app.diagnosis import load_failure

        complain(load_failure(error))
        return 1
    return launch(request or Request(), data_dir)
