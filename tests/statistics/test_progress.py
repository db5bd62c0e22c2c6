import pytest

from qt_solitaire import solver
from qt_solitaire.coach.findings import Cause, Findings, TurningPoint
from qt_solitaire.coach.ideas import Idea
from qt_solitaire.coach.mistake_reasons import Why
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import DRAW
from qt_solitaire.window.coach.kept_findings import keep, kept
from qt_solitaire.window.dialogs.statistics.progress import reviewed
from qt_solitaire.window.practice.requests import PractiseIdea
from tests.dialogs.driving import click, record, words
from tests.store.playing import deal, nearly_win, play, win
from tests.window.made_up import HeldCoach
from tests.window.player import until


def lose(store, count=1, game_id="klondike-1"):
    games = [deal(store, game_id, draws=4) for _ in range(count)]
    deal(store, game_id)
    return games


def review(store, game, *costs, left=0.0, chance=0.5):
    points = (TurningPoint(at, Cause.MISTAKE, (DRAW,), cost=cost) for at, cost in enumerate(costs))
    keep(store, game.uid, game, Findings((chance,) * len(game.moves) + (left,), tuple(points)))


@pytest.fixture
def progress(statistics):
    def opened(game_id="klondike-1"):
        dialog = statistics(game_id)
        click(dialog, "Progress")
        return dialog

    return opened


def costs(dialog):
    return [row[2:] for row in dialog.progress.chart.rows]


def test_each_result_has_its_bar_with_mistakes_and_giving_up_apart(store, progress):
    slips, early, _ = lose(store, 3)
    review(store, slips, 0.7, 0.6)
    review(store, early, left=0.4)
    review(store, win(store)[0], left=1.0)
    review(store, win(store, "golf")[0], 0.9)
    review(store, deal(store, draws=4), 0.9)  # It has no result yet.
    dialog = progress()
    assert costs(dialog) == [["130%", "0%"], ["0%", "40%"], ["Not reviewed", "–"], ["0%", "0%"]]
    dialog.progress.chart.grab()
    assert [row for _, row in dialog.progress.chart.spots] == [0, 1, 2, 3]
    assert "Too early for a trend\nIt needs 16 more games." in words(dialog)
    dialog.game.setCurrentIndex(0)
    assert "Most played: Klondike, draw 1" in words(dialog)
    assert len(costs(dialog)) == 4


def test_what_is_no_fair_measure_is_left_out(store, progress):
    old, of_other_moves, unjudged = lose(store, 3)
    for game in (old, of_other_moves):
        review(store, game, 0.5)
    digest, _, text = store.findings(old.uid).details.partition(" ")
    first_version = '{"version":1,"prospects":[50,50,50,50,0],"turning_points":[]}'
    store.save_findings(old.uid, store.findings(old.uid)._replace(details=f"{digest} {first_version}"))
    assert kept(store, old.uid, old).is_outdated
    store.save_findings(of_other_moves.uid, store.findings(old.uid)._replace(details=f"0123 {text}"))
    review(store, unjudged, chance=None)
    helped, last = nearly_win(store)
    helped.head_start = 3
    play(store, helped, [last])
    review(store, helped)
    dialog = progress()
    assert costs(dialog) == [["Not reviewed", "–"]] * 2
    assert dialog.progress.batch == [of_other_moves.uid, old.uid]


@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        (0.6, 0.2, "You give away less than before\nOn average 20% in your last 10 games, and 60% in the 10"),
        (0.2, 0.6, "You give away more than before"),
        (0.3, 0.3, "No clear change\nIn your last 20 games you gave away 30% on average."),
    ],
)
def test_a_trend_waits_until_no_recent_game_is_left_out(store, progress, before, after, said):
    games = lose(store, 20)
    for place, game in enumerate(games):
        if place != 15:
            review(store, game, before if place < 10 else after)
    dialog = progress()
    assert "No trend yet\nIt needs 1 more review." in words(dialog)
    review(store, games[15], after)
    dialog.refresh()
    assert said in words(dialog)
    dialog.progress.chart.grab()


def test_the_costliest_kinds_come_first_and_lead_to_their_practice(store, progress, monkeypatch):
    ideas = iter([Idea.STOCK, Idea.STOCK, Idea.DIG, Idea.AHEAD])
    monkeypatch.setattr(reviewed, "why_worse", lambda *_: Why(next(ideas), None))
    review(store, *lose(store), 0.1, 0.1, 0.3, 0.5)
    dialog = progress()
    asked = record(dialog.progress.practice_requested)
    shown = [(each.idea, each.detail.text()) for each in dialog.progress.kinds if each.isVisible()]
    assert shown == [
        (Idea.DIG, "1 time · 30% of the cost"),
        (Idea.STOCK, "2 times · 20% of the cost"),
        (Idea.AHEAD, "1 time · 50% of the cost"),
    ]
    click(dialog, "Practise: Using the stock badly")
    assert asked == [PractiseIdea(Idea.STOCK, "klondike-1")]


def test_rough_chances_are_never_shown_as_figures(store, progress):
    review(store, *lose(store, 1, "westcliff"), 0.3, 0.2, left=0.4)
    dialog = progress("westcliff")
    assert costs(dialog) == [["2"]]
    assert "No trend for this game" in words(dialog)
    assert "%" not in words(dialog)


def test_a_game_of_luck_has_nothing_to_review(store, progress):
    win(store, "clock")
    dialog = progress("clock")
    assert "This game is pure luck" in words(dialog)
    assert not dialog.progress.review.isVisible()


def test_the_button_has_the_coach_review_the_games(store, progress):
    game = deal(store, "golf")
    for _ in range(3):
        play(store, game, legal_moves(game.position)[:1])
    deal(store, "golf")
    dialog = progress("golf")
    click(dialog, "Review 1 game")
    until(lambda: not dialog.tasks.busy)
    assert len(kept(store, game.uid, game).chances) == 4
    assert "Reviewed 1 game." in words(dialog)
    assert not dialog.progress.review.isVisible()
    assert not store.result_of(game).assisted


def test_a_stopped_review_is_not_stored(store, progress):
    games, coach = lose(store, 2), HeldCoach()
    dialog = progress()
    with coach.in_place():
        click(dialog, "Review 2 games")
        until(lambda: coach.asked)
        click(dialog, "Stop")
        coach.let_go()
        until(lambda: not dialog.tasks.busy)
    assert "Stopped." in words(dialog)
    assert [store.findings(game.uid) for game in games] == [None, None]


def test_without_the_coach_it_says_so(store, progress, monkeypatch):
    monkeypatch.setattr(solver.kernel, "_module", lambda: None)
    lose(store)
    dialog = progress()
    assert "not installed" in words(dialog)
    assert not dialog.progress.review.isVisible()
