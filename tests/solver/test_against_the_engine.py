"""Holds the kernel against the rules engine itself, which plays every part that the plain search does not."""

import math
import random
from itertools import accumulate

import pytest

from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.engine import advance, apply_all
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import REDEAL
from qt_solitaire.rules.position import Position, opening
from qt_solitaire.solver import Cancel, Verdict, fair_planner, solve
from tests.lines import dealt, strayed, wander
from tests.samples import position_of, winning_record
from tests.soak import scaled
from tests.solver import exhaustive
from tests.variety import covering

WON, LOST = Verdict.WINNABLE, Verdict.UNWINNABLE


def parts(game):
    rules = GAMES[game]
    special = {type(rules.grid), rules.redeal and rules.redeal.way, rules.foundations.pair_sum}
    return set() if exhaustive.knows(rules) else rules.features | special


each_further_part = pytest.mark.parametrize("game", scaled(covering(parts), [*filter(parts, GAMES)]))


def verdict_of(position):
    return solve(position, math.inf, shorten=False, node_limit=3000).verdict


def astray(game, rng):
    """Some careless moves away from a win, most often late in it."""
    rules, deal, moves = winning_record(game)
    made = int(len(moves) * (1 - rng.random() ** 2))
    *_, position = accumulate(moves[:made], advance, initial=opening(rules, deal))
    return wander(position, rng.randint(1, 25), rng)


def engine_verdict(start, limit):
    seen, waiting = set(), [start]
    while waiting and len(seen) < limit:
        position = waiting.pop()
        faces = tuple(tuple(FACE[card] for card in cards) for cards in position.contents)
        if position.won:
            return WON
        if (key := (faces, position.hidden, position.rules.counted_pass(position.pass_number))) not in seen:
            seen.add(key)
            waiting += [advance(position, move) for move in legal_moves(position)]
    return Verdict.UNKNOWN if waiting else LOST


@each_further_part
def test_the_kernel_knows_every_legal_move(game):
    """It refuses to roll out a move that it does not list."""
    rng = random.Random(1)
    for position in [dealt(GAMES[game], 1), *(astray(game, rng) for _ in range(scaled(4, 100)))]:
        for move in legal_moves(position):
            assert fair_planner.roll_out(position, move, range(0), Cancel()) == []


@each_further_part
def test_the_engine_wins_no_position_that_is_called_lost(game):
    rng = random.Random(2)
    starts = [wander(dealt(GAMES[game], number), 150, rng) for number in range(1, scaled(3, 40))]
    for position in [*starts, *(astray(game, rng) for _ in range(scaled(4, 150)))]:
        verdict = verdict_of(position)
        assert {verdict, engine_verdict(position, scaled(40, 400) if verdict is LOST else 5)} != {WON, LOST}
        if verdict is LOST:
            assert WON not in [verdict_of(advance(position, move)) for move in legal_moves(position)]


@pytest.mark.parametrize("game", [game for game in GAMES if GAMES[game].redeal])
def test_a_line_through_each_kind_of_redeal_replays(game):
    """`solve` replays its line, so the kernel must have redealt the cards as the engine does."""
    lines = (
        solve(dealt(GAMES[game], n), math.inf, shorten=False, node_limit=200_000).line for n in range(1, 30)
    )
    assert any(REDEAL in line for line in lines)


@pytest.mark.parametrize("game", [game for game in GAMES if GAMES[game].redeal])
def test_no_plan_goes_on_past_a_redeal_that_cannot_be_foreseen(game):
    for position in strayed(dealt(GAMES[game], 1), 6, random.Random(3))[::3]:
        plans = fair_planner.candidates(position, Cancel()) if position.may_redeal_blindly else []
        assert not any(REDEAL in plan[:-1] for plan in plans)
    assert dealt(GAMES[game], 1).may_redeal_blindly == (game in ("la-belle-lucie", "grandfather", "montana"))


@pytest.mark.parametrize("game", ["la-belle-lucie", "montana"])
def test_rollouts_meet_many_reshuffles_and_not_the_real_one(game):
    rules, deal, moves = winning_record(game)
    position = apply_all(opening(rules, deal), moves[: len(moves) - 20])._replace(pass_number=2)
    assert len(set(fair_planner.roll_out(position, REDEAL, range(40), Cancel()))) > 1


def test_the_stock_is_drawn_just_to_open_the_pocket():
    keys = {"name": "Pocket", "based_on": "klondike-1", "cells": {"pocket": True}}
    rules = GAMES.read(keys | {"columns": {"build": "none", "gap": "nothing"}})
    cards = position_of("klondike-1", ["9C KC"], stock="QC JC TC", foundations="8C KD KH KS")
    position = Position(rules, tuple(map(cards.cards, rules.piles)), cards.hidden)
    assert verdict_of(position) is WON
