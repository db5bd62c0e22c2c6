from itertools import groupby
from statistics import mean

import pytest

from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.database import connections
from qt_solitaire.store.exchange import export
from qt_solitaire.store.results.findings import Findings
from qt_solitaire.window.dialogs.statistics.mistakes_chart import MistakesChart
from tests.dialogs.driving import visible
from tests.store.crowd import fill
from tests.store.playing import deal, ignore, stored_attempts, win


def test_each_reviewed_result_has_its_bar(store, statistics):
    games = [win(store)[0], win(store)[0], win(store)[0], win(store, "golf")[0], deal(store, draws=2)]
    dialog = statistics()
    (chart,) = visible(dialog, MistakesChart)
    assert "Review a game" in chart.accessibleDescription()
    for game, mistakes in zip(games, (3, None, 0, 5, 9), strict=True):
        if mistakes is not None:
            store.save_findings(game.uid, Findings(game.cursor, mistakes, ""))
    dialog.refresh()
    assert [row[-1] for row in chart.rows] == ["3", "0"]  # The game in progress has no result yet.
    chart.grab()
    assert [row for _, row in chart.spots] == [0, 1]
    dialog.game.setCurrentIndex(0)
    assert [row[-1] for row in chart.rows] == ["3", "0", "5"]
    export.reset(GAMES, store.folders, ignore)
    win(store, "golf")
    dialog.refresh()
    assert chart.rows == []


@pytest.mark.parametrize(("days", "averaged"), [(365, True), (3, False)])
def test_many_reviews_become_averages_unless_they_are_of_a_few_days(tmp_path, statistics, days, averaged):
    fill(tmp_path, 400, days, only="klondike-1")
    stored = dict(connections.read(GAMES, tmp_path / "games.sqlite", _mistakes_by_uid))
    reviewed = [(each.day, stored[each.uid]) for each in stored_attempts(tmp_path) if each.uid in stored]
    (chart,) = visible(statistics(), MistakesChart)
    if averaged:
        months = [[n for _, n in month] for _, month in groupby(reviewed, lambda review: review[0][:7])]
        assert [row[1] for row in chart.rows] == [str(len(month)) for month in months]
        assert [float(row[2]) for row in chart.rows] == pytest.approx([*map(mean, months)], abs=0.051)
    else:
        assert [row[-1] for row in chart.rows] == [str(mistakes) for _, mistakes in reviewed[-30:]]


def _mistakes_by_uid(connection):
    return connection.execute("SELECT uid, mistakes FROM findings").fetchall()
