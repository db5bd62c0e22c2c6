import gc
from argparse import Namespace
from pathlib import Path

from qt_solitaire.app.diagnosis import load_failure
from qt_solitaire.app.qt_loading import load_qt
from qt_solitaire.app.request import Request
from qt_solitaire.cli.streams import complain
from qt_solitaire.records.values import RecordError


def run(args: Namespace) -> int:
    record = None
    if args.file is not None:
        if args.game or args.deal or args.daily:
            args.usage_error(
                "a record names its own game and deal: give FILE, or --game and --deal or --daily"
            )
        from qt_solitaire.records.files import read_first_record

        try:
            record, more = read_first_record(args.file)
        except RecordError as error:
            complain(error)
            return 1
        if more:
            complain(f"{args.file} holds several records; opening the first")
    request = Request(record, args.game, args.deal, args.fullscreen, args.daily, library=args.library)
    return start(request, args.data_dir)


def start(request: Request, data_dir: Path | None) -> int:
    gc.disable()  # Starting makes many objects and no garbage. `launch` turns it on again.
    try:
        load_qt()
        from qt_solitaire.app.launch import launch
    except ImportError as error:
        complain(load_failure(error))
        return 1
    return launch(request, data_dir)
