import os
from argparse import Namespace

from qt_solitaire.app.request import Request
from qt_solitaire.cli.parser import game_named
from qt_solitaire.cli.streams import complain
from qt_solitaire.cli.table import open_table
from qt_solitaire.deals.daily import has_daily
from qt_solitaire.records.record import Record
from qt_solitaire.records.values import RecordError
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.game_file import EXTENSION
from qt_solitaire.rules.games import GAMES

_FILE_OR_DEAL = "a record names its own game and deal: give FILE, or --game and --deal or --daily"

_MOST_NAMED = 4


def run(args: Namespace) -> int:
    request = Request(None, None, args.deal, args.fullscreen, args.daily, library=args.library)
    if args.file and args.file.lower().endswith(f".{EXTENSION}") and not args.game:
        args.game, args.file = game_named(args.file), None
    if args.daily and args.game and not has_daily(args.game):
        args.usage_error(f"--daily: {args.game.title} has no daily deal")
    if args.file is not None:
        if args.deal or args.daily:
            args.usage_error(_FILE_OR_DEAL)
        try:
            record = _record(args)
        except RecordError as error:
            complain(error)
            return 1
        request = request._replace(record=record, file=None if record else os.path.abspath(args.file))
    elif args.lines:
        args.usage_error("--lines needs a FILE that holds a layout")
    elif args.game:
        request = (
            request._replace(rules=args.game) if args.game.own_keys else request._replace(game=args.game.game)
        )
    return open_table(request, args.data_dir)


def _record(args: Namespace) -> Record | None:
    """The record in FILE. None for an ambiguous layout, which the window reads itself to ask the player."""
    from qt_solitaire.records.files import read_game

    content, more = read_game(args.file, GAMES)
    if isinstance(content, Record):
        if args.game:
            args.usage_error(_FILE_OR_DEAL)
        if more:
            complain(f"{args.file} holds several records; opening the first")
        return content
    if isinstance(content, Rules):
        raise RecordError(f"{args.file} holds a game's rules; give it the ending .{EXTENSION}")
    from qt_solitaire.records.layouts.posting import Form
    from qt_solitaire.records.layouts.readings import only_reading
    from qt_solitaire.records.layouts.recognition import readings_in, readings_in_any_game

    content.form = Form(args.lines) if args.lines else content.form
    found = readings_in(args.game, content) if args.game else readings_in_any_game(content, None)
    if len(found) > 1 and os.path.isfile(args.file) and not (args.game or args.lines):
        return None
    games = list(dict.fromkeys(reading.record.rules.game for reading in found))
    if len(games) > 1:
        rest = f" and {len(games) - _MOST_NAMED} more" if len(games) > _MOST_NAMED else ""
        raise RecordError(
            f"ambiguous: the layout fits {', '.join(games[:_MOST_NAMED])}{rest}; say which with --game"
        )
    return only_reading(found)
