import pytest

from qt_solitaire.play.auto_complete import finishing_moves
from qt_solitaire.rules.engine import apply, apply_all
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves, stock_move
from qt_solitaire.rules.moves import DRAW, REDEAL, Kind
from tests.lines import dealt, hinted_line
from tests.samples import position_of, winning_record

OTHERS_UP = "KC KD KS"
ALL_BUT_HEARTS_UP = "KC KD KS KC KD KS"


def finishes(position):
    moves = finishing_moves(position)
    if moves is None:
        return False
    assert all(move in (DRAW, REDEAL) or move.target.kind is Kind.FOUNDATION for move in moves)
    assert apply_all(position, moves).won
    return True


def greedy_dry_run_wins(position):
    while not position.won:
        ups = [move for move in legal_moves(position) if move.target.kind is Kind.FOUNDATION]
        move = ups[0] if ups else stock_move(position)
        if not move or (move == REDEAL and position.rules.redeal_points(position.pass_number)):
            return False
        position = apply(position, move)
    return True


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_it_is_offered_whenever_a_plain_dry_run_wins(rules):
    offered = 0
    for number in range(1, 9):
        for position, _ in [*hinted_line(dealt(rules, number))][-90:-1:4]:
            if finishes(position):
                offered += 1
            else:
                assert any(position.hidden) or not greedy_dry_run_wins(position)
        if offered > 15:
            break
    assert offered


def test_it_is_not_offered_with_a_card_face_down_or_once_won():
    assert finishes(position_of("klondike-1", ["KH QH"], foundations=f"JH {OTHERS_UP}"))
    assert not finishes(position_of("klondike-1", ["KH|QH"], foundations=f"JH {OTHERS_UP}"))
    assert not finishes(winning_record("klondike-1").final_position())


@pytest.mark.parametrize(
    ("game", "scoring", "pass_number", "offered"),
    [
        ("klondike-1", "standard", 1, False),
        ("klondike-1", "vegas", 1, False),
        ("klondike-3", "standard", 2, True),
        ("klondike-3", "standard", 3, False),
        ("klondike-3", "vegas", 2, True),
        ("klondike-3", "vegas", 3, False),
    ],
)
def test_only_a_free_redeal_may_fetch_a_card_from_the_waste(game, scoring, pass_number, offered):
    position = position_of(
        game, [], waste="KH TH 9H QH", stock="JH", foundations=f"8H {OTHERS_UP}", scoring=scoring
    )
    assert finishes(position._replace(pass_number=pass_number)) == offered


def test_the_twin_that_covers_a_needed_card_goes_first():
    position = position_of(
        "inquisitor", ["KH QH", "KH JH QH"], foundations=f"JH TH {ALL_BUT_HEARTS_UP}", pass_number=3
    )
    assert not greedy_dry_run_wins(position)
    assert finishes(position)


def test_it_is_not_offered_when_both_twins_cover_the_needed_card():
    assert not finishes(
        position_of("inquisitor", ["JH QH QH", "KH KH"], foundations=f"JH TH {ALL_BUT_HEARTS_UP}")
    )
