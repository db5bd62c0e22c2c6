from datetime import date, timedelta

from qt_solitaire.store import export
from qt_solitaire.store.figures import Reviewed
from qt_solitaire.store.findings import Findings
from qt_solitaire.window.dialogs.statistics.mistakes_chart import MistakesChart
from tests.dialogs.driving import visible
from tests.store.playing import deal, ignore, win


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
    export.reset(store.folders, ignore)
    win(store, "golf")
    dialog.refresh()
    assert chart.rows == []


def test_many_reviews_become_averages_unless_they_are_of_a_few_days(show):
    chart, first = show(MistakesChart()), date(2026, 1, 1)
    chart.show_reviews([Reviewed(first + timedelta(day), 90, day % 2) for day in range(365)])
    assert (chart.headings[0], len(chart.rows), chart.rows[1][1:]) == ("Month", 12, ["28", "0.5"])
    chart.show_reviews([Reviewed(first, 90, number) for number in range(100)])
    assert [row[-1] for row in chart.rows] == list(map(str, range(70, 100)))
