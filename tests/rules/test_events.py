from qt_solitaire.rules.cards import codes
from qt_solitaire.rules.engine import play
from qt_solitaire.rules.moves import DRAW, parse_move
from qt_solitaire.table.accessibility.speech import move_report
from tests.samples import position_of

KING_TO_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"


def played(position, move):
    after, events = play(position, parse_move(str(move)))
    return after, [type(event).__name__ for event in events], move_report(events, after)


def test_a_finished_run_leaves_and_uncovers_a_card():
    after, events, report = played(position_of("spider-4", [f"4H|{KING_TO_TWO}", "AS"]), "t2>t1")
    assert events == ["Moved", "RunLeft", "TurnedUp"]
    assert codes(after.foundations[0])[:2] == ["AS", "2S"]
    assert (after.score, after.hidden[0]) == (99, 0)
    assert report.endswith("Completed a suit: spades. Turned up four of hearts")


def test_a_row_can_finish_several_runs_which_leave_from_the_left():
    hearts = KING_TO_TWO.replace("S", "H")
    after, events, _ = played(position_of("scorpion", [hearts, KING_TO_TWO], stock="AH AS"), DRAW)
    assert events == ["DealtRow", "RunLeft", "RunLeft"]
    assert [codes(pile)[:1] for pile in after.foundations] == [["AH"], ["AS"], [], []]


def test_a_run_with_a_face_down_king_stays():
    _, events, _ = played(position_of("spider-4", [KING_TO_TWO.replace(" ", "|", 1), "AS"]), "t2>t1")
    assert events == ["Moved"]


def test_the_reserve_fills_an_empty_column():
    after, events, report = played(position_of("canfield", ["KH", "AS"], reserve="2C 9D"), "t1>t2")
    assert events == ["Moved", "Refilled", "TurnedUp"]
    assert (codes(after.columns[0]), after.score) == (["9D"], 0)
    assert "The reserve filled column 1 with nine of diamonds" in report


def test_a_streak_grows_until_a_draw():
    position, gains = (
        position_of("tripeaks", ["2C", "3C", "4C", *[""] * 22, "5H", "6H", "9H"], waste="4S", stock="8S"),
        [],
    )
    for move in ("t26>w", "t27>w", "d", "t28>w"):
        after, _, _ = played(position, move)
        gains.append((after.score - position.score, after.streak))
        position = after
    assert gains == [(100, 1), (300, 2), (0, 0), (100, 1)]


def test_a_pair_clears_a_row_and_shows_the_next_card_of_the_stock():
    after, events, report = played(position_of("pyramid", ["KC", "6S"], stock="7H 2D"), "s+t2")
    assert events == ["Paired", "TurnedUp", "AreaCleared"]
    assert after.score == 5 + 250
    assert report.startswith("Paired seven of hearts with six of spades. Turned up two of diamonds")
