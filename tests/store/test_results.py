import time
from contextlib import nullcontext
from datetime import date
from functools import partial

import pytest

from qt_solitaire.play.clock import Clock
from qt_solitaire.play.game import Game
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import DRAW, REDEAL
from qt_solitaire.store.exchange import export, importing
from qt_solitaire.store.results import attempts, figures
from qt_solitaire.store.results.findings import Findings
from qt_solitaire.store.results.history import history
from tests.samples import winning_record
from tests.store.bad_disks import locked
from tests.store.playing import (
    back_up,
    current_game,
    deal,
    ignore,
    nearly_win,
    play,
    state,
    stored_attempts,
    tamper,
    win,
)


def outcomes(folder):
    return [(attempt.game, attempt.won) for attempt in stored_attempts(folder)]


def test_the_winning_move_stores_the_result_and_its_record(store, tmp_path):
    game, last = nearly_win(store, seconds=90, grade="medium")
    assert stored_attempts(tmp_path) == []
    assert play(store, game, [last]).standing.beaten == []
    (attempt,) = stored_attempts(tmp_path)
    assert (attempt.won, attempt.assisted, attempt.winnable, attempt.grade) == (True, False, True, "medium")
    assert (attempt.elapsed_ms, attempt.moves, attempt.score) == (90_000, game.cursor, game.position.score)
    assert store.database.read(lambda db: attempts.record_of(db, game.uid)) == game.record()


def test_winning_again_after_undo_or_a_relaunch_counts_nothing_more(launch, tmp_path):
    store = launch()
    game, _ = win(store)
    for _ in range(2):
        assert store.save(game) is None
        game.undo()
        store.save(game)
        assert play(store, game, game.moves[-1:]) is None
        store = launch()
        game = store.resume("klondike-1")
    game.undo()
    store.save(game)
    deal(store)
    assert outcomes(tmp_path) == [("klondike-1", True)]
    assert not stored_attempts(tmp_path)[0].assisted


def test_leaving_restarting_quitting_and_switching_count_no_loss(launch, tmp_path):
    store = launch()
    deal(store, number=1)
    game = deal(store, number=2, draws=3)
    game.jump_back(0)
    store.save(game)
    deal(store, "klondike-3", draws=1)
    store.close()
    assert outcomes(tmp_path) == []
    deal(launch(), "klondike-3", 9)
    assert outcomes(tmp_path) == [("klondike-3", False)]


def test_a_given_up_attempt_keeps_the_moves_in_force_and_what_was_known(store, tmp_path):
    game = deal(store, draws=3, winnable=False, grade="hard")
    game.undo()
    store.save(game)
    deal(store, scoring="vegas")
    (attempt,) = stored_attempts(tmp_path)
    assert (attempt.scoring, attempt.moves, attempt.winnable, attempt.grade) == ("standard", 2, False, "hard")
    assert store.database.read(lambda db: attempts.record_of(db, game.uid)).moves == (DRAW, DRAW)


def test_taking_back_a_new_deal_takes_back_the_loss(launch, tmp_path):
    store = launch()
    game = deal(store, scoring="vegas", draws=3)
    deal(store, number=2)
    assert store.vegas_balance(None) == -52
    store.save(game)
    assert (outcomes(tmp_path), store.vegas_balance(None)) == ([], 0)
    assert launch().resume("klondike-1").moves == [DRAW] * 3


def test_a_record_that_is_already_won_counts_for_nothing(store, tmp_path):
    assert store.save(Game(*winning_record("inquisitor"))) is None
    deal(store, "inquisitor")
    assert outcomes(tmp_path) == []


def test_a_win_names_the_bests_that_it_beats(store):
    record = winning_record("klondike-1")
    slow = Game(record.rules, record.deal)
    slow.clock = Clock(200_000)
    assert play(store, slow, [DRAW] * 24 + [REDEAL, *record.moves]).standing.beaten == []
    assert win(store, seconds=300)[1].standing.beaten == ["moves", "streak"]
    deal(store, draws=1)
    assert win(store, seconds=199)[1].standing.beaten == ["time_ms"]
    assert win(store, seconds=199)[1].standing.beaten == []
    assert win(store, "inquisitor", seconds=1)[1].standing.beaten == []


def test_finishing_an_opened_record_sets_no_best_time(launch):
    store = launch()
    win(store, seconds=100)
    deal(store, draws=1)
    tamper(store.folders.database, "DELETE FROM records")  # So that the win was of no known deal.
    record = winning_record("klondike-1")
    store.save(Game(record.rules, record.deal, record.moves[:-1]))
    store = launch()
    assert play(store, store.resume("klondike-1"), record.moves[-1:]).standing.beaten == []
    deal(store, draws=1)
    assert win(store, seconds=99)[1].standing.beaten == ["time_ms"]


def test_the_vegas_balance_counts_each_game_once(store):
    first = deal(store, scoring="vegas", draws=1)
    assert (store.vegas_balance(first), store.vegas_balance(None)) == (-52, 0)
    second = deal(store, scoring="vegas", number=2)
    assert store.vegas_balance(second) == -104
    assert store.vegas_balance(win(store)[0]) == -52


def test_daily_wins_go_by_the_deals_date(store):
    win(store, daily="2026-01-05")
    deal(store, daily="2026-01-06", draws=1)
    deal(store)
    assert store.daily_wins() == {date(2026, 1, 5): {"klondike-1"}}


def test_a_late_verdict_reaches_its_attempt_but_never_contradicts_a_win(launch, tmp_path):
    store = launch()
    games = [deal(store, draws=1), win(store)[0], deal(store, draws=1)]
    for game in games:
        store.set_winnable(game.uid, False)
    assert [attempt.winnable for attempt in stored_attempts(tmp_path)] == [False, True]
    store.save(games[-1])
    assert launch().resume("klondike-1").winnable is False


def test_only_active_time_is_stored_and_resumed(launch):
    store, now = launch(), [0.0]
    game = deal(store, draws=1)
    game.clock = Clock(now=lambda: now[0])
    for running, seconds in ((True, 3), (False, 600), (True, 2), (True, 8 * 3600), (True, 1)):
        game.clock.set_running(running)
        now[0] += seconds
        store.save(game)
    clock = launch().resume("klondike-1").clock
    assert (clock.elapsed_ms, clock.running) == (6000, False)


@pytest.mark.parametrize("relaunch", [False, True])
def test_setting_the_system_clock_back_keeps_results_in_order(launch, tmp_path, monkeypatch, relaunch):
    store = launch()
    deal(store, draws=1)
    deal(store)
    earlier = time.time_ns() - 3600 * 10**9
    monkeypatch.setattr(time, "time_ns", lambda: earlier)
    if relaunch:
        store.close()
        store = launch()
    win(store)
    deal(store, "quizzie")
    assert current_game(store) == "quizzie"
    assert stored_attempts(tmp_path)[1].ended_ms == earlier // 10**6
    for _ in range(2):
        assert outcomes(tmp_path) == [("klondike-1", False), ("klondike-1", True)]
        for game in ("klondike-1", None):
            assert store.database.read(partial(figures.figures, game=game)).current_streak == 1
        importing.import_json(GAMES, store.folders, export.reset(GAMES, store.folders, ignore), ignore)


@pytest.mark.parametrize("trouble", [nullcontext, locked])
def test_a_record_with_moves_counts_for_nothing_once_its_deal_has_been_won(store, tmp_path, trouble):
    rules, cards, moves = winning_record("klondike-3")
    with trouble(tmp_path):
        for times, number in enumerate((cards.number, cards.number, None)):
            game = Game(rules, cards._replace(number=number), moves[:-2])
            store.save(game)
            assert (play(store, game, moves[-2:]) is None) == (times > 0)
        left = Game(rules, cards, moves[:-2])
        store.save(left)
        play(store, left, moves[-2:-1])
        assert win(store, "klondike-3")[1] is not None
    store.flush()
    assert outcomes(tmp_path) == [("klondike-3", True)] * 2


def test_findings_are_kept_for_each_attempt_and_replaced_by_later_ones(launch):
    store = launch()
    won, playing = win(store)[0], deal(store, draws=1)
    for game, mistakes in ((won, 3), (playing, 1), (won, 2)):
        store.save_findings(game.uid, Findings(40, mistakes, "[]"))
    store = launch()
    assert [store.findings(uid) for uid in (won.uid, playing.uid, "x")] == [
        (40, 2, "[]"),
        (40, 1, "[]"),
        None,
    ]


def test_moves_that_the_program_showed_set_no_best(launch):
    store, record = launch(), winning_record("klondike-1")
    slow = Game(record.rules, record.deal)
    slow.clock = Clock(200_000)
    play(store, slow, [DRAW] * 24 + [REDEAL, *record.moves])
    before = store.database.read(partial(figures.figures, game="klondike-1"))
    tamper(store.folders.database, "DELETE FROM records")  # So that the win was of no known deal.
    shown = Game(record.rules, record.deal)
    shown.play_shown(record.moves[:-1])
    store.save(shown)
    store = launch()
    assert play(store, store.resume("klondike-1"), record.moves[-1:]).standing.beaten == []
    after = store.database.read(partial(figures.figures, game="klondike-1"))
    bests = ("best_time_ms", "average_time_ms", "fewest_moves", "best_score")
    assert [getattr(after, name) for name in bests] == [getattr(before, name) for name in bests]
    assert (after.won, [each.uid for each in store.top_ten(record.rules)]) == (2, [slow.uid])


def test_a_given_up_game_comes_back_whole_from_history(launch, tmp_path):
    store = launch()
    plain, restarted = deal(store, draws=3, grade="easy"), deal(store, number=2, draws=5)
    restarted.jump_back(0)
    store.save(restarted)
    deal(store, number=3)
    store = launch()
    for game, other in ((plain, restarted), (restarted, plain)):
        assert state(store.unfinished(game.uid)) == state(game)
        store.save(store.unfinished(game.uid))
        assert [attempt.uid for attempt in stored_attempts(tmp_path)] == [other.uid]


def test_a_deleted_result_stays_deleted_whatever_backup_is_merged(launch, tmp_path):
    store = launch()
    wrong, kept = win(store, seconds=1)[0], win(store)[0]
    back_up(store)
    store.delete(wrong.uid)
    store.database.close()
    tamper(tmp_path / "games.sqlite", "DROP TABLE dealt")
    assert [each.uid for each in launch().top_ten(kept.rules)] == [kept.uid]


def test_showing_the_way_on_a_deal_that_was_won_before_leaves_no_loss(store, tmp_path):
    record = win(store)[0].record()
    again = Game(record.rules, record.deal)
    play(store, again, record.moves[:1])
    again.play_shown(record.moves[1:9])
    store.save(again)
    deal(store)
    assert outcomes(tmp_path) == [("klondike-1", True)]


def test_moves_tried_after_a_win_are_listed_in_history(store):
    game, _ = win(store)
    game.jump_back(0)
    play(store, game, [DRAW] * 24 + [REDEAL])
    deal(store)
    kept = store.take_displaced()
    assert kept.moves == game.moves and kept.uid in [
        row.uid for row in store.database.read(lambda db: history(db, None))
    ]
