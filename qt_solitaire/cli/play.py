import gc
import sys
from argparse import Namespace

from qt_solitaire.app.diagnosis import load_failure
from qt_solitaire.app.request import Request
from qt_solitaire.records.record import RecordError


def run(args: Namespace) -> int:
    record = None
    if args.file is not None:
        if args.game or args.deal:
            args.usage_error("a record names its own game and deal: give FILE, or --game and --deal")
        from qt_solitaire.records.files import read_first_record

        try:
            record, more = read_first_record(args.file)
        except RecordError as error:
            print(f"qt-solitaire: {error}", file=sys.stderr)
            return 1
        if more:
            print(f"qt-solitaire: {args.file} holds several records; opening the first", file=sys.stderr)
    gc.disable()  # Starting makes many objects and no garbage. `launch` turns it on again.
    try:
        from qt_solitaire.app.launch import launch
    except ImportError as error:
        print(f"qt-solitaire: {load_failure(error)}", file=sys.stderr)
        return 1
    return launch(Request(record, args.game, args.deal, args.fullscreen), args.data_dir)
