import random
from datetime import date

import pytest

from qt_solitaire.play.clock import Clock
from qt_solitaire.play.game import Game
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import GAMES, rules_for
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import DRAW, REDEAL
from qt_solitaire.store.folders import folders
from tests.desktop import current
from tests.samples import winning_record
from tests.soak import scaled
from tests.store.playing import current_game, deal, play, state, stored_attempts, suspended, win


def test_a_new_store_is_empty_and_quiet(store):
    assert (current_game(store), store.resume("inquisitor"), suspended(store)) == (None, None, set())
    assert store.take_notices() == []


def test_folders_are_the_systems_unless_one_is_given(tmp_path):
    assert set(folders(tmp_path)) == {tmp_path}
    assert all("qt-solitaire" in folder.parts for folder in folders(None))


@pytest.mark.parametrize("rules", GAMES.every_scoring(), ids=lambda rules: f"{rules.game}-{rules.scoring}")
def test_after_any_step_another_launch_finds_the_game_as_it_is(launch, rules):
    store, other, chance = launch(), launch(), random.Random(3)
    game = deal(store, rules.game, 2**63 - 1, scoring=rules.scoring, grade="hard", daily="2026-02-03")
    for step in range(scaled(25, 120)):
        roll, legal = chance.random(), legal_moves(game.position)
        if roll < 0.6 and legal:
            game.play(chance.choice(legal))
        elif roll < 0.8:
            game.undo()
        elif roll < 0.95:
            game.redo()
        else:
            game.jump_back(chance.randrange(game.cursor + 1))
        game.clock, game.winnable = Clock(step * 1234), chance.choice([game.winnable, True, False])
        store.save(game)
        assert state(other.resume(rules.game, "2026-02-03")) == state(game)


def test_each_game_keeps_its_own_attempt(launch):
    store = launch()
    games = [deal(store, "klondike-1", draws=1), deal(store, "klondike-3", draws=2), deal(store, "quizzie")]
    store.save(games[1])
    store.close()
    store = launch()
    assert current_game(store) == "klondike-3"
    assert suspended(store) == {"klondike-1", "klondike-3"}
    assert [state(store.resume(game.rules.game)) for game in games] == [state(game) for game in games]


def test_resuming_then_restarting_gives_the_same_cards(launch):
    record = winning_record("inquisitor")
    game = Game(record.rules, record.deal._replace(number=None))
    play(launch(), game, record.moves[:30])
    resumed = launch().resume("inquisitor")
    resumed.jump_back(0)
    assert resumed.position == game.positions[0]


def test_undo_after_resuming_restores_a_score_that_the_floor_had_swallowed(launch):
    store = launch()
    record = winning_record("klondike-1")
    game = Game(record.rules, record.deal)
    moves = iter(record.moves)
    while not game.position.score:
        game.play(next(moves))
    score = game.position.score
    play(store, game, [DRAW] * len(game.position.stock) + [REDEAL])
    resumed = launch().resume("klondike-1")
    assert resumed.position.score == 0
    resumed.undo()
    assert resumed.position.score == score


def test_saving_a_move_writes_the_same_few_rows_however_long_the_game(store):
    def rows_written_by_a_move():
        before = store.database.read(lambda db: db.total_changes)
        play(store, game, [DRAW])
        return store.database.read(lambda db: db.total_changes) - before

    game = deal(store)
    at_first = rows_written_by_a_move()
    for _ in range(2000):
        game.play(DRAW if game.position.stock else REDEAL)
    store.save(game)
    assert rows_written_by_a_move() == at_first == 3


def test_graded_deals_are_counted_as_dealt_even_if_untouched(launch):
    store = launch()
    for number in (5, 6, 5):
        store.save(deal(store, number=number, grade="easy"))
    deal(store, number=7)
    deal(store, number=8, scoring="vegas", grade="easy")
    store = launch()
    store.save(store.resume("klondike-1"))
    assert store.dealt(rules_for("klondike-1")) == {5: 2, 6: 1}
    assert store.dealt(rules_for("klondike-1", "vegas")) == {8: 1}


def daily(store, day):
    rules = rules_for("klondike-1")
    game = Game(rules, numbered_deal(rules, day))
    game.daily = f"2026-03-{day:02}"
    store.save(game)
    play(store, game, [DRAW] * day)
    return game


def test_each_days_daily_is_kept_beside_the_ordinary_game_and_leaving_it_is_no_loss(launch, tmp_path):
    store = launch()
    ordinary, first = deal(store, draws=3), daily(store, 1)
    first.mark_assisted()
    store.save(first)
    second = daily(store, 2)
    store.close()
    store = launch()
    assert store.current_place() == ("klondike-1", "2026-03-02")
    assert current(tmp_path) == second.record().to_json()
    assert state(store.resume("klondike-1")) == state(ordinary)
    deal(store, number=9)
    assert [state(store.resume("klondike-1", game.daily)) for game in (first, second)] == [
        state(first),
        state(second),
    ]
    assert store.under_way() == {("klondike-1", "2026-03-01"), ("klondike-1", "2026-03-02")}
    assert [attempt.uid for attempt in stored_attempts(tmp_path)] == [ordinary.uid]


def test_a_days_deal_counts_once_and_not_before_its_day(store, tmp_path, set_today):
    set_today(date(2026, 3, 4))
    counted = [win(store, daily=day)[1] is not None for day in ("2026-03-04", "2026-03-04", "2026-03-05")]
    assert (counted, len(stored_attempts(tmp_path))) == ([True, False, False], 1)
    assert (store.daily_wins(), store.resume("klondike-1")) == ({date(2026, 3, 4): {"klondike-1"}}, None)


def test_a_daily_in_progress_outlasts_a_start_with_an_earlier_date(launch, set_today):
    game = daily(launch(), 5)
    set_today(date(2026, 3, 4))
    store = launch()
    store.save(resumed := store.resume("klondike-1", game.daily))
    assert resumed.in_progress
