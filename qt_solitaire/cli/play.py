from argparse import Namespace

from qt_solitaire.app.request import Request
from qt_solitaire.cli.streams import complain
from qt_solitaire.cli.table import open_table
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
    return open_table(request, args.data_dir)
