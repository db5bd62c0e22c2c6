"""Logs uncaught exceptions to a file, and tells the player of the first one."""

import sys
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from types import TracebackType

from qt_solitaire import __version__
from qt_solitaire.i18n import tr
from qt_solitaire.store.folders import LOG_NAME

_LARGEST_LOG = 1_000_000


class CrashLog:
    def __init__(self, folder: Path, report: Callable[[str], None]) -> None:
        self.path = folder / LOG_NAME
        self.report = report
        self._reported = False

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        import traceback

        details = "".join(traceback.format_exception(kind, error, trace))
        try:
            self._append(f"{time.strftime('%Y-%m-%d %H:%M:%S')} Qt Solitaire {__version__}\n{details}")
            message = tr(
                "Something went wrong, but you can play on. The details are in {file}", file=self.path
            )
        except OSError:
            print(details, file=sys.stderr)
            message = tr(
                "Something went wrong, and the details could not be written to {file}", file=self.path
            )
        if not self._reported:
            self._reported = True
            self.report(message)

    def _append(self, entry: str) -> None:
        from logging import makeLogRecord
        from logging.handlers import RotatingFileHandler

        class Log(RotatingFileHandler):
            def handleError(self, record: object) -> None:
                # `logging` would swallow the error, and the player must hear that the log was not written.
                raise

        self.path.parent.mkdir(parents=True, exist_ok=True)
        log = Log(
            self.path, maxBytes=_LARGEST_LOG, backupCount=1, encoding="utf-8", errors="backslashreplace"
        )
        with closing(log):
            log.emit(makeLogRecord({"msg": entry}))
