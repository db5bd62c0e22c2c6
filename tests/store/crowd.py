"""A long, plausible history of play, made quickly."""

import random
import time
from contextlib import closing

from qt_solitaire.play.game import Game
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import GAMES, rules_for
from qt_solitaire.rules.grades import GRADES
from qt_solitaire.rules.moves import DRAW
from qt_solitaire.store.database import connections, revisions
from qt_solitaire.store.database.games import SavedGame
from qt_solitaire.store.results import attempts, findings
from tests.samples import sample_lines, winning_record

DAY_MS = 86_400_000


def fill(folder, count, days=300, only=None):
    """`count` attempts with true records, over the `days` up to now. A quarter have been reviewed."""
    games = [Game(*parse_record(case, GAMES)) for case in sample_lines("played")]
    vegas = rules_for("klondike-3", "vegas")
    games.append(Game(vegas, numbered_deal(vegas, 7), [DRAW] * 4))
    _fill(folder, count, days, [game for game in games if only in (None, game.rules.game)])


def fill_with(folder, count, days, game_ids):
    """The same, spread evenly over these games. A quarter are daily deals."""
    wins = [winning_record(game_id) for game_id in game_ids]
    losses = [record._replace(moves=record.moves[:5]) for record in wins]
    _fill(folder, count, days, [Game(*record) for record in wins + losses], dailies=True)


def _fill(folder, count, days, games, dailies=False):
    chance, now = random.Random(count), time.time_ns() // 1_000_000
    samples = [SavedGame.of(game).result(now, now) for game in games]
    wins, losses = ([sample for sample in samples if sample.attempt.won == won] for won in (True, False))
    folder.mkdir(exist_ok=True)
    with closing(connections.open_to_write(GAMES, folder / "games.sqlite", 1)) as connection, connection:
        revision = revisions.begin(connection).revision
        for age in sorted((chance.random() ** 1.5 for _ in range(count)), reverse=True):
            won = chance.random() < 0.65 - 0.35 * age
            sample, ended = chance.choice(wins if won else losses), now - int(age * days * DAY_MS)
            grade = chance.choice([None, None, *GRADES])
            attempt = sample.attempt._replace(
                uid=chance.randbytes(16).hex(),
                ended_ms=ended,
                order_ms=ended,
                day=attempts.local_day(ended),
                assisted=chance.random() < 0.4,
                elapsed_ms=int(chance.lognormvariate(12.6, 0.35)),
                grade=grade,
                winnable=won or bool(grade) or chance.choice([None, True, False]),
            )
            if dailies and attempt.uid[1] < "4":
                attempt = attempt._replace(daily=attempt.day)
            attempts.add(connection, sample._replace(attempt=attempt, revision=revision))
            if attempt.uid < "4":
                mistakes = int(attempt.uid, 16) % round(2 + 5 * age)
                findings.write(
                    connection, attempt.uid, findings.Findings(attempt.moves, mistakes, ""), revision
                )
