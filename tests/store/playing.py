"""Games for the store's tests, played the way the table plays them."""

import sqlite3
from contextlib import closing

from qt_solitaire.play.clock import Clock
from qt_solitaire.play.game import Game
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import GAMES, rules_for
from qt_solitaire.rules.moves import DRAW
from qt_solitaire.store.database import connections
from qt_solitaire.store.exchange import export
from tests.samples import winning_record


def deal(store, game_id="klondike-1", number=1, *, scoring="standard", draws=0, **flags):
    rules = rules_for(game_id, scoring)
    game = Game(rules, numbered_deal(rules, number))
    vars(game).update(flags)
    store.save(game)
    play(store, game, [DRAW] * draws)
    return game


def play(store, game, moves):
    outcome = None
    for move in moves:
        game.play(move)
        outcome = store.save(game)
    return outcome


def nearly_win(store, game_id="klondike-1", *, seconds=100, **flags):
    """The game, and the move that wins it."""
    record = winning_record(game_id)
    game = Game(record.rules, record.deal)
    vars(game).update(flags)
    store.save(game)
    for move in record.moves[:-1]:
        game.play(move)
    game.clock = Clock(seconds * 1000)
    store.save(game)
    return game, record.moves[-1]


def win(store, game_id="klondike-1", **details):
    game, last = nearly_win(store, game_id, **details)
    return game, play(store, game, [last])


def state(game):
    """All that a resumed game must have as it was."""
    return {**vars(game), "clock": game.clock.elapsed_ms, "revision": None}


def back_up(store):
    store.back_up()
    store.database.file.wait()


def export_json(store, path):
    return export.export_json(store.folders, store.database.reader(), path, ignore, store.settings)


def export_csv(store, path):
    return export.export_csv(store.folders, store.database.reader(), path, ignore)


def counts(imported):
    return imported.added, imported.known, imported.left_out


def current_game(store):
    place = store.current_place()
    return place and place.game


def suspended(store):
    """The game ids whose ordinary game is unfinished."""
    return {place.game for place in store.under_way() if not place.daily}


def stored_attempts(folder):
    return connections.read(GAMES, folder / "games.sqlite", export.every_attempt)


def tamper(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def summary(game):
    """As JSON."""
    moves = " ".join(map(str, game.moves))
    return [game.rules.game, game.uid, moves, game.cursor, game.jumped_from, game.started, game.assisted]


def ignore(done, total):
    """As the progress of an export, import or reset."""
