import random
from dataclasses import replace
from functools import cache

import pytest

from qt_solitaire.deals.measures import rules_id
from qt_solitaire.play.game import Game
from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.engine import IllegalMoveError, advance, apply, play
from qt_solitaire.rules.events import (
    ClosedUp,
    Covered,
    DealtRow,
    Drew,
    Moved,
    Paired,
    Redealt,
    Refilled,
    RunLeft,
    TurnedUp,
)
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import COLUMNS, DRAW, EVERY_PILE, REDEAL, Move, pair, parse_move
from qt_solitaire.rules.refusals import refusal
from tests.rules.samples import EACH_PART
from tests.samples import position_of
from tests.soak import scaled

EVERY_RULES = [
    GAMES.rules_for(game, scoring)
    for game in dict.fromkeys([*EACH_PART, "klondike-3"])
    for scoring in GAMES[game].scorings
]
SMALL_TABLES = [rules for rules in EVERY_RULES if len(rules.piles) < 32]
every_rules = pytest.mark.parametrize("rules", EVERY_RULES, ids=rules_id)


@cache
def games_of(rules):
    played = []
    for seed in range(1, scaled(2, 4)):
        chance, game = random.Random(seed), Game(rules, numbered_deal(rules, seed))
        while game.cursor < scaled(80, 150) and (moves := legal_moves(game.position)):
            game.play(chance.choice(moves))
        played.append(game)
    return played


def every_move(position):
    """Between the game's piles and one that it lacks, of every size up to one card too many."""
    piles = [*position.piles, next(pile for pile in EVERY_PILE if pile not in position.piles)]
    moves = {Move(a, b, size + 1) for a in piles for b in piles for size in range(len(position.cards(a)) + 1)}
    return moves | {DRAW, REDEAL} | {pair(a, b) for a in piles for b in piles}


@every_rules
def test_cards_are_conserved_and_each_keeps_its_identity(rules):
    for game in games_of(rules):
        for position in game.positions:
            cards = [card for pile in position.contents for card in pile]
            assert sorted(cards) == sorted(set(game.deal.cards))
        assert sorted(FACE[card] for card in game.deal.cards) == sorted(rules.faces)


@pytest.mark.parametrize("rules", scaled(SMALL_TABLES, EVERY_RULES), ids=rules_id)
def test_legal_lists_exactly_what_is_accepted(rules):
    for game in games_of(rules):
        for position in scaled([game.positions[game.cursor // 2]], game.positions[:: game.cursor // 2 + 1]):
            moves = every_move(position)
            accepted = {move for move in moves if refusal(position, move) is None}
            assert sorted(accepted) == sorted(legal_moves(position))
            with pytest.raises(IllegalMoveError):
                apply(position, min(moves - accepted))


@every_rules
def test_events_name_every_card_that_moves_or_turns_up(rules):
    def places(position):
        return {card: pile for pile in position.piles for card in position.cards(pile)}

    def face_down(position):
        return {position.cards(pile)[at] for pile in position.piles for at in position.face_down_places(pile)}

    for game in games_of(rules):
        for before, move in zip(game.positions, game.moves, strict=False):
            after, events = play(before, move)
            moved, shown, rearranged = set(), set(), set()
            for event in events:
                if isinstance(event, Moved | Paired | Drew | DealtRow | RunLeft):
                    moved.update(event.cards)
                elif isinstance(event, Refilled | Covered):
                    moved.add(event.card)
                elif isinstance(event, ClosedUp) or (isinstance(event, Redealt) and rules.redeal):
                    rearranged.update(*before.columns)
                elif isinstance(event, Redealt):
                    moved.update(before.waste)
                elif isinstance(event, TurnedUp):
                    shown.add(event.card)
            moved |= rearranged
            assert {card for card, _ in places(before).items() ^ places(after).items()} | rearranged == moved
            assert face_down(before) - face_down(after) - moved == shown - moved


@every_rules
def test_undo_and_redo_are_exact(rules):
    first = games_of(rules)[0]
    game = Game(rules, first.deal, first.moves[: scaled(20, 60)])
    while game.can_undo:
        game.undo()
        assert game.position == game.record().final_position()
    while game.can_redo:
        before, move = game.position, game.moves[game.cursor]
        game.redo()
        assert game.position == apply(before, move)


def has_gainful_cycle(start):
    """Among the positions nearest to this one, by Bellman and Ford. The score is kept far from its floor."""

    def plain(position):
        return position._replace(
            score=10_000, pass_number=position.pass_number if position.rules.passes else 9
        )

    most = scaled(30, 120)
    positions, edges = [plain(start)], []
    numbers = {positions[0]: 0}
    for number, position in enumerate(positions):
        for move in legal_moves(position):
            after = advance(position, move)
            if plain(after) not in numbers and len(positions) < most:
                numbers[plain(after)] = len(positions)
                positions.append(plain(after))
            if plain(after) in numbers:
                edges.append((number, numbers[plain(after)], after.score - position.score))
    best = [0] * len(positions)
    for _ in positions:
        before = best[:]
        for source, target, gain in edges:
            best[target] = max(best[target], best[source] + gain)
        if best == before:
            return False
    return True


@every_rules
def test_no_cycle_farms_points(rules):
    assert not any(has_gainful_cycle(game.positions[game.cursor * 2 // 3]) for game in games_of(rules))


def test_a_cycle_through_the_foundations_loses_points_and_one_that_gained_would_be_seen():
    position = position_of("klondike-1", ["4S"], foundations="3H 2C")
    assert not has_gainful_cycle(position)
    generous = replace(GAMES["klondike-1"], points=position.rules.points._replace(from_foundation=-5))
    assert has_gainful_cycle(position._replace(rules=generous))


def test_notation_round_trips():
    moves = [Move(a, b, size) for a in EVERY_PILE for b in EVERY_PILE[2::7] for size in (1, 2, 13)]
    moves += [DRAW, REDEAL, *(pair(a, b) for a in EVERY_PILE for b in COLUMNS[::7])]
    assert [parse_move(str(move)) for move in moves] == moves


@pytest.mark.parametrize(("typed", "written"), [("t25+t3", "t3+t25"), ("W + S", "s+w"), ("t9+w", "w+t9")])
def test_a_pair_is_read_in_either_order_and_written_in_one(typed, written):
    assert str(parse_move(typed)) == written
