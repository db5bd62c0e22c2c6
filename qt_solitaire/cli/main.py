"""The entry point. Each command is the `run` of a module here, imported only when asked for."""

import importlib
import sys
from collections.abc import Sequence

from qt_solitaire.cli.streams import complain, drop_unwritable, is_broken_pipe, prepare_streams


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        try:
            return _run(sys.argv[1:] if argv is None else argv)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except (OSError, MemoryError) as error:
        if not is_broken_pipe(error):
            complain("out of memory" if isinstance(error, MemoryError) else error)
        return 1
    finally:
        drop_unwritable(sys.stdout)
        drop_unwritable(sys.stderr)


def _run(words: Sequence[str]) -> int:
    if list(words) in ([], ["open"]):  # The usual starts, from a shell or a menu, need not load the parser.
        from qt_solitaire.cli.table import open_table

        return open_table()
    from qt_solitaire.cli.parser import build_parser

    args = build_parser().parse_args(words)
    if sys.stdout is None and args.command not in ("play", "open"):
        raise OSError("standard output is closed")
    status: int = importlib.import_module(f"qt_solitaire.cli.{args.command}").run(args)
    return status
