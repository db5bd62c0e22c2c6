import sys
from argparse import Namespace

from qt_solitaire.cli.batch import print_answers
from qt_solitaire.cli.current import unreadable
from qt_solitaire.play.clock import clock_time
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store import own_games
from qt_solitaire.store.connection import Connection
from qt_solitaire.store.database.database import read_without_repair
from qt_solitaire.store.errors import STORAGE_ERRORS
from qt_solitaire.store.exchange.export import every_attempt, write_csv
from qt_solitaire.store.folders import folders
from qt_solitaire.store.results.figures import Figures, figures

_HEADINGS = "Game|Played|Won|Clean|Rate|Streak|Longest|Best time|Average|Moves|Score|Vegas|Time played"


def run(args: Namespace) -> int:
    places = folders(args.data_dir)
    catalogue = own_games.stored(GAMES, places)
    try:
        attempts = read_without_repair(catalogue, places, every_attempt) if args.csv else []
        games = {} if args.csv else read_without_repair(catalogue, places, _every_game)
    except STORAGE_ERRORS as error:
        if args.json:
            return print_answers([{"id": None, "error": unreadable(places.database, error)}])
        print(f"qt-solitaire: {unreadable(places.database, error)}", file=sys.stderr)
        return 1
    if args.csv:
        write_csv(sys.stdout, attempts, catalogue)
    elif args.json:
        names = {game: {"name": catalogue.title(game)} for game in catalogue.own}
        print_answers(
            {"game": game, **names.get(game, {}), **games[game]._asdict()} for game in catalogue.every_id
        )
    else:
        _print_table(catalogue, games)
    return 0


def _every_game(connection: Connection) -> dict[str | None, Figures]:
    return {game: figures(connection, game) for game in (*connection.catalogue.every_id, None)}


def _print_table(catalogue: Catalogue, games: dict[str | None, Figures]) -> None:
    rows = [_HEADINGS.split("|")]
    played = sorted(
        (game for game in catalogue.every_id if games[game].played), key=lambda game: -games[game].played
    )
    rows += [[catalogue.title(game), *_cells(games[game])] for game in played]
    # Times, moves and scores of different games cannot be compared.
    total = games[None]._replace(best_time_ms=None, average_time_ms=None, fewest_moves=None, best_score=None)
    rows.append(["All games", *_cells(total._replace(best_vegas_score=None))])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        print(name.ljust(widths[0]), *map(str.rjust, cells, widths[1:]), sep="  ")


def _cells(of: Figures) -> list[str]:
    values = (
        *(of.played, of.won, of.won_clean, f"{of.won / of.played:.0%}" if of.played else None),
        *(of.current_streak, of.best_streak, _time(of.best_time_ms), _time(of.average_time_ms)),
        *(of.fewest_moves, of.best_score, of.best_vegas_score, _time(of.time_played_ms)),
    )
    return ["-" if value is None else str(value) for value in values]


def _time(ms: int | None) -> str | None:
    return None if ms is None else clock_time(ms)
