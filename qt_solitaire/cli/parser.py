"""The commands and their flags."""

import argparse
import math
import os
from datetime import date
from pathlib import Path

from qt_solitaire import __version__
from qt_solitaire.play.days import parse_day
from qt_solitaire.rules.deals import MAX_DEAL, parse_deal_number
from qt_solitaire.rules.description import STANDARD, VEGAS, Rules
from qt_solitaire.rules.game_file import EXTENSION
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.grades import GRADES

_GAMES_HELP = "`qt-solitaire games` lists every game's id, such as klondike-1, spider-2 and freecell."
_FILE_HELP = "one record or JSON Lines; - is standard input"


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="qt-solitaire",
        description=f"{len(GAMES)} games of solitaire. With no command, opens the table.",
        epilog=_GAMES_HELP,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version and exit")
    _add_data_dir(parser, default=None)
    parser.set_defaults(command="play", file=None, game=None, deal=None, daily=None)
    parser.set_defaults(fullscreen=False, library=False, lines=None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(command=name, usage_error=sub.error)
        _add_data_dir(sub, default=argparse.SUPPRESS)
        return sub

    game = {"type": game_named, "help": "a game's id, or a .toml file"}

    play = command("play", "open the table on a record, game or deal; otherwise resume")
    play.add_argument("file", nargs="?", metavar="FILE", help="a record, layout or game file")
    play.add_argument("--game", metavar="GAME", **game)  # type: ignore[arg-type]
    which = play.add_mutually_exclusive_group()
    which.add_argument("--deal", type=_deal_number, metavar="N", help="a deal number")
    _add_daily(which)
    play.add_argument("--fullscreen", action="store_true", help="start in full screen")
    play.add_argument("--library", action="store_true", help="show the library of games")

    opening = command("open", "open a file as the table's Open dialog does")
    opening.add_argument("file", nargs="?", metavar="FILE", help="a record, layout or game file")

    deal = command("deal", "print the record of a deal")
    deal.add_argument("game", metavar="GAME", **game)  # type: ignore[arg-type]
    which = deal.add_mutually_exclusive_group()
    which.add_argument("deal", nargs="?", type=_deal_number, metavar="N", help="random if left out")
    which.add_argument("--winnable", type=_lowered, choices=list(GRADES), help="a deal proven winnable")
    _add_daily(which)
    deal.add_argument("--count", type=_positive, metavar="K", help="how many, with --winnable")
    deal.add_argument("--scoring", type=_lowered, choices=(STANDARD, VEGAS), default=STANDARD)

    replay = command("replay", "print the position after each record's moves")
    advise = command("advise", "print the coach's moves, which depend only on the cards seen")
    autoplay = command("autoplay", "follow the first fair hint until the game is won or none is left")
    review = command("review", "print the chance of winning at each move, and what was lost by play and luck")
    for sub in (replay, advise, autoplay, review):
        sub.add_argument("file", metavar="FILE", help=_FILE_HELP)
    autoplay.add_argument("--coach", action="store_true", help="follow the coach's first move instead")

    solve = command("solve", "say whether each record can still be won, and how")
    solve.add_argument("file", metavar="FILE", help=_FILE_HELP)

    command("games", "list the games").add_argument("--json", action="store_true", help="a line for each")
    rules = command("rules", "print a game's whole file, to start your own from")
    survey = command("survey", "say how many of a game's deals can be won, and how many fair play wins")
    for sub in (rules, survey):
        sub.add_argument("game", metavar="GAME", **game)  # type: ignore[arg-type]
    survey.add_argument(
        "--deals", type=_positive, default=200, metavar="N", help="deals 1 to N (default: 200)"
    )
    for sub, each, seconds in ((solve, "record", 10), (survey, "deal", 2)):
        limit = f"for each {each} (default: {seconds})"
        sub.add_argument("--time-limit", type=_seconds, default=float(seconds), metavar="SECONDS", help=limit)
        sub.add_argument("--jobs", type=_positive, default=1, metavar="N", help=f"{each}s solved at once")

    layout = command("layout", "print the record of a layout in the text that solvers and forums use")
    layout.add_argument("game", metavar="GAME", **game)  # type: ignore[arg-type]
    layout.add_argument(
        "file", metavar="FILE", help="columns, rows, a deck or a solution; - is standard input"
    )
    for sub in (play, layout):
        sub.add_argument(
            "--lines",
            type=_lowered,
            choices=("columns", "rows", "dealt"),
            help="what a layout's lines are, where two readings fit",
        )

    for sub in (play, deal, layout, rules, survey):
        sub.epilog = _GAMES_HELP

    command("current", "print the record of the game that would be resumed")

    form = command("stats", "print the statistics").add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="a line for each game")
    form.add_argument("--csv", action="store_true", help="a row for each attempt")
    return parser


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *args: object, **kwargs: object) -> None:
        from qt_solitaire import solver

        print(f"qt-solitaire {__version__}" + ("" if solver.available() else " (the solver is missing)"))
        parser.exit()


def _add_data_dir(parser: argparse.ArgumentParser, default: object) -> None:
    parser.add_argument(
        "--data-dir", type=_folder, default=default, metavar="DIR", help="keep settings and games here"
    )


def _add_daily(group: argparse._MutuallyExclusiveGroup) -> None:
    group.add_argument(
        "--daily",
        nargs="?",
        const="",
        type=_day,
        metavar="YYYY-MM-DD",
        help="a daily deal; today's with no date",
    )


def _day(text: str) -> date:
    day = parse_day(text) if text else date.today()
    if day is None:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date in the form YYYY-MM-DD")
    return day


def _folder(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("needs the name of a folder")
    try:
        return Path(os.path.abspath(os.path.expanduser(text)))
    except FileNotFoundError:
        raise OSError(f"--data-dir {text} is relative to a folder that no longer exists") from None


def game_named(text: str) -> Rules:
    """A bad file is no mistake of usage, so it raises what argparse lets through."""
    if _lowered(text) in GAMES:
        return GAMES[_lowered(text)]
    if not _lowered(text).endswith(f".{EXTENSION}"):
        hint = GAMES.advice(_lowered(text))
        raise argparse.ArgumentTypeError(
            f"invalid choice: {text!r} is neither a game nor a .toml file; {hint}"
        )
    from qt_solitaire.records.files import read_rules
    from qt_solitaire.records.values import RecordError

    try:
        return read_rules(os.path.expanduser(text), GAMES)
    except RecordError as error:
        raise OSError(error) from None


def _lowered(text: str) -> str:
    return text.strip().lower()


def _deal_number(text: str) -> int:
    number = parse_deal_number(text)
    if number is None:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to {MAX_DEAL}")
    return number


def _positive(text: str) -> int:
    number = parse_deal_number(text)
    if number is None:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return number


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return seconds
