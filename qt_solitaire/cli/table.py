"""Opens the table, for `play`, `open` and no command at all."""

import gc
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from qt_solitaire.cli.streams import complain

if TYPE_CHECKING:
    from qt_solitaire.app.request import Request

_NEED_NO_QT = (
    "qt_solitaire.store.store",
    "qt_solitaire.window.new_games",
    "qt_solitaire.table.geometry.fans",
)


def open_table(request: "Request | None" = None, data_dir: Path | None = None) -> int:
    gc.disable()  # Start-up makes many objects and no garbage. `launch` enables the collector again.
    # Once loaded, PySide slows every import by reading the module's source. So what needs no Qt comes first.
    from qt_solitaire.app.request import Request
    from qt_solitaire.rules.games import GAMES

    for name in _NEED_NO_QT:
        import_module(name)
    try:
        from qt_solitaire.app.launch import launch
    except ImportError as error:
        from qt_solitaire.app.diagnosis import load_failure

        complain(load_failure(error))
        return 1
    return launch(GAMES, request or Request(), data_dir)
