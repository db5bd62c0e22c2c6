import random
import subprocess
import sys
import threading

import pytest

from qt_solitaire import solver
from qt_solitaire.coach import knowledge
from qt_solitaire.coach.background_searches import BackgroundSearches
from qt_solitaire.coach.bisection import Boundary
from qt_solitaire.deals.bank import deals_of
from qt_solitaire.play.game import Game
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.engine import apply, apply_all
from qt_solitaire.rules.games import GAMES, rules_for
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import DRAW, parse_move
from qt_solitaire.solver import Answer, Verdict, lines
from tests.lines import dealt, layout
from tests.samples import position_of, sample_lines, winning_record
from tests.soak import scaled

KLONDIKE = GAMES["klondike-1"]
PATIENCE = 60


def join_workers():
    for thread in threading.enumerate():
        if thread.name == "searches":
            thread.join(PATIENCE)
            assert not thread.is_alive()


def easy(rules, index=0):
    return dealt(rules, deals_of(rules, "easy")[index])


def answer(searches, position):
    searches.ask(position, PATIENCE)
    join_workers()
    return searches.verdict(position)


def bisected(searches, start, moves):
    positions = [start]
    for move in moves:
        positions.append(apply(positions[-1], move))
    searches.bisect(positions)
    join_workers()
    return searches.boundary


@pytest.fixture
def heard():
    return []


@pytest.fixture
def searches(heard):
    searches = BackgroundSearches(lambda: heard.append((threading.current_thread().name, searches.progress)))
    yield searches
    searches.close()
    join_workers()


@pytest.fixture
def held_solver(monkeypatch):
    """A solver that has begun, and answers "lost" only when it is let go, whatever it was told."""
    begun, let_go = threading.Event(), threading.Event()

    def solve(position, seconds, cancel):
        begun.set()
        assert let_go.wait(PATIENCE)
        return Answer(Verdict.UNWINNABLE, (), 0.0)

    monkeypatch.setattr(solver, "solve", solve)
    return begun, let_go


@pytest.mark.parametrize("game", ["klondike-3", "inquisitor", "spider-1", "freecell", "tripeaks"])
def test_following_the_line_wins_even_after_straying(searches, game):
    position, chance = easy(GAMES[game]), random.Random(5)
    assert answer(searches, position) is Verdict.WINNABLE
    for _ in range(4):
        for _ in range(5):
            position = apply(position, searches.line(position)[0])
        strayed = apply(position, chance.choice(legal_moves(position)))
        if answer(searches, strayed) is Verdict.WINNABLE:
            position = strayed
    line, seen = searches.line(position), set()
    for index, move in enumerate(line):
        assert searches.line(position) == line[index:]
        assert layout(position) not in seen
        seen.add(layout(position))
        position = apply(position, move)
    assert position.won
    assert searches.line(position) == ()


def merit(position, line):
    return apply_all(position, line).score, -len(line)


@pytest.mark.parametrize("game", ["klondike-1", "tripeaks", *scaled([], ["spider-2"])])
def test_a_line_gets_better_in_the_background_but_no_shown_move_changes(searches, monkeypatch, game):
    monkeypatch.setattr(lines, "_QUICK_WIDTHS", ())
    monkeypatch.setattr(lines, "_PATIENT_WIDTHS", (10, 30))
    start = position = dealt(GAMES[game], deals_of(GAMES[game], "medium")[0])
    answer(searches, start)
    first_line, shown = searches.line(start), []
    for _ in range(6):
        shown.append(searches.line(position)[0])
        searches.improve_line(position)
        assert not searches.busy
        join_workers()
        position = apply(position, shown[-1])
    assert merit(start, searches.line(start)) > merit(start, first_line)
    monkeypatch.setattr(lines, "_PATIENT_WIDTHS", (100,))
    searches.improve_line(start)
    join_workers()
    assert list(searches.line(start)[:6]) == shown
    assert apply_all(start, searches.line(start)).won


def test_a_better_line_that_would_change_a_shown_move_is_refused():
    known, start = knowledge.Knowledge(), easy(KLONDIKE)
    key, (one, other) = knowledge.key_of(start), legal_moves(start)[:2]
    known.add_line([key], [one])
    known.prefer_line([key], [other])
    known.mark_shown(start)
    known.prefer_line([key], [one])
    assert known.line(start) == (other,)


def test_improving_a_line_never_displaces_a_question(searches, monkeypatch):
    answer(searches, easy(KLONDIKE))
    let_go = threading.Event()
    monkeypatch.setattr(
        solver, "solve", lambda *_, **__: let_go.wait() and Answer(Verdict.UNWINNABLE, (), 0.0)
    )
    searches.ask(easy(KLONDIKE, 1))
    searches.improve_line(easy(KLONDIKE))
    let_go.set()
    join_workers()
    assert searches.verdict(easy(KLONDIKE, 1)) is Verdict.UNWINNABLE


def test_nothing_runs_until_asked_or_once_decided(searches, heard):
    position = easy(KLONDIKE)
    assert (searches.verdict(position), searches.line(position), searches.busy) == (None, None, False)
    assert "searches" not in [thread.name for thread in threading.enumerate()]
    answer(searches, position)
    answer(searches, position)
    assert heard == [("searches", 1.0)]


def test_a_verdict_belongs_to_the_position_and_its_rules(searches):
    vegas = rules_for("klondike-3", "vegas")
    position, limited = easy(KLONDIKE), easy(vegas)
    answer(searches, position)
    answer(searches, limited)
    assert searches.verdict(position._replace(score=70, pass_number=4)) is Verdict.WINNABLE
    assert searches.verdict(position._replace(rules=GAMES["klondike-3"])) is None
    assert searches.verdict(limited._replace(pass_number=3)) is None


@pytest.mark.parametrize(
    "drop", [BackgroundSearches.cancel, BackgroundSearches.forget, BackgroundSearches.close]
)
def test_a_late_answer_is_dropped_and_nobody_waits_for_it(searches, heard, held_solver, drop):
    begun, let_go = held_solver
    searches.ask(easy(KLONDIKE))
    assert begun.wait(PATIENCE)
    assert searches.busy
    drop(searches)
    assert not searches.busy
    let_go.set()
    join_workers()
    assert searches.verdict(easy(KLONDIKE)) is None
    assert heard == []


def test_a_new_question_replaces_the_old_but_the_same_one_does_not(searches, heard, held_solver):
    begun, let_go = held_solver
    searches.ask(easy(KLONDIKE, 0))
    assert begun.wait(PATIENCE)
    searches.ask(easy(KLONDIKE, 1))
    job = searches._job
    searches.ask(easy(KLONDIKE, 1))
    assert searches._job is job
    let_go.set()
    join_workers()
    assert [searches.verdict(easy(KLONDIKE, index)) for index in (0, 1)] == [None, Verdict.UNWINNABLE]


def test_many_changes_leave_one_thread_and_bounded_memory(searches, monkeypatch):
    monkeypatch.setattr(knowledge, "MOST_POSITIONS", 600)
    games = [KLONDIKE, GAMES["klondike-3"]]
    for index in range(scaled(100, 300)):
        position = easy(games[index % 2], index)
        searches.ask(position)
        if index % 20 == 19:
            join_workers()
            assert apply_all(position, searches.line(position)).won
        # An idle worker may still be on its way out as the next one starts.
        assert [thread.name for thread in threading.enumerate()].count("searches") <= 2
        assert len(searches._knowledge) <= 600


def test_without_a_kernel_the_answer_is_not_sure(searches, monkeypatch):
    monkeypatch.setattr(solver, "available", lambda: False)
    assert answer(searches, easy(KLONDIKE)) is Verdict.UNKNOWN
    assert bisected(searches, easy(KLONDIKE), [DRAW] * 9) == Boundary(None, None, Verdict.UNKNOWN)


def test_a_failed_search_is_logged_and_can_be_asked_again(searches, monkeypatch, caplog):
    def fail(*arguments, **options):
        raise MemoryError

    with monkeypatch.context() as patch:
        patch.setattr(solver, "solve", fail)
        assert answer(searches, easy(KLONDIKE)) is Verdict.UNKNOWN
    assert "MemoryError" in caplog.text
    assert answer(searches, easy(KLONDIKE)) is Verdict.WINNABLE


def test_bisection_finds_the_losing_move_and_shows_progress(searches, heard):
    # In the only pass, the two of hearts is drawn over the ace. Both black threes lie under the next heart.
    spades, clubs = (" ".join(rank + suit for rank in "KQJT9876543") for suit in "SC")
    hearts = " ".join(rank + "H" for rank in "KQJT98765")
    start = position_of(
        "klondike-1",
        [f"{spades}|3H", f"{clubs}|4H", hearts[:-3] + "|5H"],
        stock="AS 2S AH 2H",
        foundations="2C KD",
        scoring="vegas",
    )
    moves = [parse_move(move) for move in ("d", "w>f3", "d", "w>f3", "d", "d", "f2>t4")]
    assert bisected(searches, start, moves) == Boundary(5, 6, Verdict.WINNABLE)
    progress = [value for _, value in heard]
    assert progress == sorted(progress)
    assert progress[0] < progress[-1] == 1


def spoiled_games(rules):
    """Each follows a win for a while, and then makes a move that is quickly proved to lose."""
    for number in deals_of(rules, "easy")[:40]:
        game = Game(rules, numbered_deal(rules, number))
        for good in solver.solve(game.position, shorten=False).line:
            for move in legal_moves(game.position):
                after = apply(game.position, move)
                if solver.solve(after, node_limit=2000, shorten=False).verdict is Verdict.UNWINNABLE:
                    yield Game(rules, game.deal, (*game.moves, move))
            game.play(good)


@pytest.mark.parametrize(
    "game_id",
    [
        "klondike-3",
        "bakers-game",
        "golf",
        *scaled([], ["klondike-1", "inquisitor", "simple-simon", "canfield", "yukon", "pyramid", "aces-up"]),
    ],
)
def test_bisection_finds_the_move_that_lost(searches, game_id):
    game = next(spoiled_games(GAMES[game_id]))
    losing, chance = len(game.moves) - 1, random.Random(6)
    while len(game.moves) < losing + 5 and (moves := legal_moves(game.position)):
        game.play(chance.choice(moves))
    review = bisected(searches, game.positions[0], game.moves)
    assert review == Boundary(losing, losing + 1, Verdict.WINNABLE)
    before = game.positions[losing]
    assert apply_all(before, searches.line(before)).won


def test_bisection_of_a_win_and_of_a_hopeless_deal(searches):
    record = winning_record("inquisitor")
    game = Game(*record)
    assert bisected(searches, game.positions[0], game.moves) == Boundary(
        len(game.moves), None, Verdict.WINNABLE
    )
    hopeless = next(line for line in sample_lines("klondike-3") if line["known"] == "unwinnable")
    start = parse_record(hopeless, GAMES).final_position()
    assert bisected(searches, start, [DRAW] * 5) == Boundary(None, 0, Verdict.UNWINNABLE)
    searches.forget()
    assert searches.boundary is None


def test_the_program_ends_cleanly_in_the_middle_of_a_search():
    program = """
import time
from qt_solitaire.coach.background_searches import BackgroundSearches
from tests.solver.hard_deals import hard
for _ in range(8):
    searches = BackgroundSearches(lambda: None)
    searches.ask(hard(), 600)
time.sleep(0.005)
searches.close()
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=PATIENCE)
    assert (ended.returncode, ended.stderr) == (0, b"")
