import random

import pytest

from qt_solitaire.play.game import Game
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.engine import IllegalMoveError, apply
from qt_solitaire.rules.games import ALL_RULES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import COLUMNS, DRAW, FOUNDATIONS, REDEAL, WASTE, Move, parse_move
from qt_solitaire.rules.refusals import refusal

PILES = (WASTE, *COLUMNS, *FOUNDATIONS)
EVERY_MOVE = [DRAW, REDEAL, *(Move(a, b, size) for a in PILES for b in PILES for size in range(1, 15))]


@pytest.fixture(params=ALL_RULES, ids=lambda rules: f"{rules.game}-{rules.scoring}")
def games(request):
    played = []
    for seed in range(1, 7):
        chance, game = random.Random(seed), Game(request.param, numbered_deal(request.param, seed))
        while game.cursor < 200 and (moves := legal_moves(game.position)):
            game.play(chance.choice(moves))
        played.append(game)
    return played


def test_cards_are_conserved(games):
    for game in games:
        for position in game.positions:
            cards = [card for pile in position.piles for card in position.cards(pile)]
            assert sorted(cards) == list(range(52 * game.rules.decks))


def test_legal_lists_exactly_what_is_accepted(games):
    for game in games:
        for position in game.positions[::40]:
            accepted = [move for move in EVERY_MOVE if refusal(position, move) is None]
            assert sorted(accepted) == sorted(legal_moves(position))
            refused = next(move for move in EVERY_MOVE if move not in accepted)
            with pytest.raises(IllegalMoveError):
                apply(position, refused)


def test_undo_and_redo_are_exact(games):
    for game in games:
        while game.can_undo:
            game.undo()
            assert game.position == game.record().final_position()
        while game.can_redo:
            before, move = game.position, game.moves[game.cursor]
            game.redo()
            assert game.position == apply(before, move)


def test_no_cycle_farms_points(games):
    """Coming back to the same cards never gains points, but for what the floor forgave once."""
    for game in games:
        for position in game.positions[::5]:
            for there in legal_moves(position):
                back, scores, now = Move(there.target, there.source, there.size), [], position
                while len(scores) < 3 and not refusal(now, there) and not refusal(apply(now, there), back):
                    now = apply(apply(now, there), back)
                    scores.append(now.score)
                assert scores == sorted(scores, reverse=True)


def test_notation_round_trips():
    assert [parse_move(str(move)) for move in EVERY_MOVE] == EVERY_MOVE
