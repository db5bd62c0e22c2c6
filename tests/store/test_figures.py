from collections import Counter
from itertools import groupby
from statistics import mean

import pytest

from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.database import connections
from qt_solitaire.store.results import figures
from qt_solitaire.store.results.history import history
from tests.store.crowd import fill
from tests.store.playing import stored_attempts, tamper


@pytest.mark.parametrize("game", [None, "klondike-1", "klondike-3"])
def test_the_queries_agree_with_counting_one_by_one(tmp_path, game):
    def ask(query, *more):
        return connections.read(GAMES, tmp_path / "games.sqlite", lambda db: query(db, game, *more))

    fill(tmp_path, 400)
    tamper(tmp_path / "games.sqlite", "UPDATE attempts SET head_start = 9 WHERE elapsed_ms < 200000")
    rows = [a for a in stored_attempts(tmp_path) if game in (None, a.game)]
    wins = [a for a in rows if a.won]
    times = [a.elapsed_ms for a in wins if not a.head_start]
    runs = [len(list(run)) * won for won, run in groupby(a.won for a in rows)]
    stars = [len(list(run)) * clean for clean, run in groupby(a.won and not a.assisted for a in rows)]
    vegas = [a.score for a in rows if a.scoring == "vegas"]
    verdicts = Counter(a.winnable for a in rows)
    assert ask(figures.figures) == (
        *(len(rows), len(wins), sum(not a.assisted for a in wins), sum(a.assisted for a in wins)),
        *(runs[-1], max(runs), min(times), pytest.approx(mean(times), abs=0.5), min(a.moves for a in wins)),
        *(max(a.score for a in rows if a.scoring == "standard"), max(vegas), sum(vegas)),
        *(sum(a.elapsed_ms for a in rows), verdicts[True], verdicts[False], verdicts[None]),
        *(stars[-1], max(stars)),
    )
    assert {str(day): t.played for day, t in ask(figures.by_day).items()} == Counter(a.day for a in rows)
    assert {grade: t.won for grade, t in ask(figures.by_grade).items()} == Counter(a.grade for a in wins)
    assert ask(figures.winning_times) == Counter(ms - ms % 15_000 for ms in times)
    assert ask(history, "time", True, 5, 10) == sorted(rows, key=lambda a: -a.elapsed_ms)[5:15]
