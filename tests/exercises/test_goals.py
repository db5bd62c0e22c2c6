import pytest

from qt_solitaire.exercises.goals import Goal, State
from qt_solitaire.exercises.limits import Limit
from qt_solitaire.exercises.measures import Measure, cards_to_win
from qt_solitaire.play.game import Game
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.engine import play
from qt_solitaire.rules.events import AreaCleared, Moved, RunLeft, TurnedUp
from qt_solitaire.rules.games import rules_for
from qt_solitaire.rules.moves import DRAW, REDEAL, WASTE, Kind, parse_move


def game_of(name, moves="", deal=1):
    rules = rules_for(name)
    return Game(rules, numbered_deal(rules, deal), map(parse_move, moves.split()))


def hinted(name, deal):
    game = game_of(name, deal=deal)
    while hints := fair_hints(game.position):
        game.play(hints[0])
    return game


def first_win(name):
    return next(game for deal in range(1, 200) if (game := hinted(name, deal)).position.won)


def events_of(game):
    return [
        event
        for before, move in zip(game.positions, game.moves, strict=False)
        for event in play(before, move)[1]
    ]


@pytest.mark.parametrize(
    ("name", "goal", "sentence"),
    [
        ("klondike-1", "kings 4 moves 40", "Put 4 kings on the foundations. Use at most 40 moves."),
        ("pyramid", "kings 4 passes 1", "Remove 4 kings. Go through the stock only once."),
        ("klondike-3", "turned-up 21", "Turn up all the face-down cards in the columns."),
        ("klondike-3", "turned-up 20", "Turn up 20 face-down cards in the columns."),
        ("freecell", "win 52 cells 2", "Win the game. Never have more than 2 cards in the cells."),
        ("spider-2", "empty-columns 2 rows 1", "Have 2 columns empty at once. Deal at most 1 row."),
        ("tripeaks", "peaks 2 draws 15", "Clear 2 peaks. Draw at most 15 cards."),
    ],
)
def test_a_goal_is_a_plain_sentence(name, goal, sentence):
    assert Goal.parse(goal).sentence(rules_for(name)) == sentence
    assert str(Goal.parse(goal)) == goal


def test_the_last_allowed_move_may_reach_the_goal():
    game = first_win("klondike-1")
    exact = Goal(Measure.WIN, 52, Limit.MOVES, game.cursor)
    assert exact.progress(game) == (State.REACHED, 52, 52, "Cards: 52 of 52", "0 moves left", "")
    short = exact._replace(allowed=game.cursor - 1)
    assert short.progress(game) == (
        State.FAILED,
        51,
        52,
        "Cards: 51 of 52",
        "0 moves left",
        "The moves are used up.",
    )
    game.undo()
    assert exact.progress(game) == (State.OPEN, 51, 52, "Cards: 51 of 52", "1 move left", "")
    assert short.progress(game).state is State.FAILED


@pytest.mark.parametrize(
    ("name", "goal", "allowed", "too_many"),
    [
        ("tripeaks", "win 28 draws 2", "d d", "d"),
        ("golf", "win 35 draws 2", "d d", "d"),
        ("spider-1", "suits 1 rows 1", "d", "d"),
        ("klondike-3", "aces 4 passes 1", "d " * 8, "r"),
        ("freecell", "win 52 cells 1", "t1>c4", "t2>c1"),
    ],
)
def test_a_limit_may_be_used_up_but_not_broken_and_undo_mends_it(name, goal, allowed, too_many):
    goal, game = Goal.parse(goal), game_of(name, allowed)
    assert goal.progress(game).state is State.OPEN
    game.play(parse_move(too_many))
    assert goal.progress(game).state is State.FAILED
    assert goal.progress(game).failure == goal.limit.failure
    game.undo()
    assert goal.progress(game).state is State.OPEN


def test_a_broken_limit_stays_broken_when_the_cells_are_free_again():
    game = first_win("freecell")
    most = max(sum(map(len, position.cells)) for position in game.positions)
    assert Goal(Measure.WIN, 52, Limit.CELLS, most).progress(game).state is State.REACHED
    assert Goal(Measure.WIN, 52, Limit.CELLS, most - 1).progress(game).state is State.FAILED


def test_a_reached_goal_stays_reached_and_a_game_that_ends_short_of_it_fails():
    game = hinted("golf", 1)
    longest = max(position.streak for position in game.positions)
    assert game.position.streak < longest
    assert Goal(Measure.STREAK, longest).progress(game)[:2] == (State.REACHED, longest)
    assert Goal(Measure.STREAK, longest + 1).progress(game).failure == "The game is over, short of the goal."


@pytest.mark.parametrize("name", ["klondike-1", "spider-1", "freecell", "pyramid", "tripeaks", "yukon"])
def test_a_win_is_reached_by_the_last_move_and_no_sooner(name):
    game = first_win(name)
    values = [Measure.WIN.of(position) for position in game.positions]
    assert values[0] == 0
    assert values.index(cards_to_win(game.rules)) == game.cursor


def test_the_measures_agree_with_the_events_of_the_engine():
    def count(game, kind):
        return sum(isinstance(event, kind) for event in events_of(game))

    spider, peaks, pyramid = hinted("spider-2", 2), hinted("tripeaks", 2), first_win("pyramid")
    assert Measure.TURNED_UP.of(spider.position) == count(spider, TurnedUp) > 0
    assert Limit.ROWS.used(spider.position, 0) == spider.moves.count(DRAW) > 0
    assert Measure.SUITS.of((won := first_win("spider-1")).position) == count(won, RunLeft) == 8
    assert Measure.PEAKS.of(peaks.position) == count(peaks, AreaCleared) > 0
    assert Limit.DRAWS.used(peaks.position, 0) == peaks.moves.count(DRAW) > 0
    played = [event for event in events_of(peaks) if isinstance(event, Moved) and event.target == WASTE]
    assert Measure.CLEARED.of(peaks.position) == sum(event.source.kind is Kind.COLUMN for event in played)
    assert Measure.ROWS.of(pyramid.position) == count(pyramid, AreaCleared) == 7
    assert Limit.PASSES.used(pyramid.position, 0) == pyramid.moves.count(REDEAL) + 1


@pytest.mark.parametrize(
    ("goal", "allowed"),
    [("aces 4", True), ("win 52 cells 2", True), ("aces 4 moves 40", False), ("score 100", False)],
)
def test_auto_play_is_off_where_it_could_change_the_result(goal, allowed):
    assert Goal.parse(goal).allows_auto_play is allowed
