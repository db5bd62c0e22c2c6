"""Holds the engine, the refusals, the help, the table, the hints and the solver to each other.

The rules are invented, so no code was written for them. `make soak` tries many more.
"""

import math
import random
import re
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from qt_solitaire.play.hints import fair_hints
from qt_solitaire.play.safe_cards import safe_move
from qt_solitaire.records.piles import parse_position, position_to_json
from qt_solitaire.rules import rulebook
from qt_solitaire.rules.engine import advance, apply_all
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import Kind, pair
from qt_solitaire.rules.position import opening
from qt_solitaire.rules.safety import has_safe_cards
from qt_solitaire.solver import Verdict, solve
from qt_solitaire.table.accessibility.speech import pile_summary
from qt_solitaire.window.dialogs.help.examples import examples
from qt_solitaire.window.dialogs.help.sketch import sketch
from tests.dialogs.test_help import derived
from tests.dialogs.test_move_pictures import SHAPE
from tests.lines import dealt, strayed
from tests.rules.invented import invented, mixed, relatives
from tests.rules.samples import hurried
from tests.rules.test_mixes import check_moves_against_words
from tests.soak import scaled
from tests.solver import exhaustive
from tests.solver.reduced import reduced
from tests.solver.test_soundness import oracle
from tests.table.test_layout import laid_out

__all__ = ["oracle"]

INVENTED = invented(2026, scaled(36, 1200), most_decks=4) + relatives(2026, scaled(14, 400))
MIXED = mixed(7, scaled(10, 400))


def positions_of(rules, rng):
    """From the start of a game, and from near its end."""
    return strayed(dealt(rules, 1), 30, rng)[::10] + [reduced(rules, rng, size) for size in (8, 20)]


@pytest.mark.parametrize(("keys", "rules"), INVENTED, ids=[rules.game for _, rules in INVENTED])
def test_the_engine_its_words_and_the_hints_agree(keys, rules):
    rng = random.Random(1)
    for position in positions_of(rules, rng):
        check_moves_against_words(keys, position, rng)
    assert {*fair_hints(position), safe_move(position)} <= {*legal_moves(position), None}, keys


@pytest.mark.parametrize(("keys", "rules"), MIXED, ids=[rules.game for _, rules in MIXED])
def test_a_mix_gets_legal_hints_and_a_verdict_that_holds(keys, rules):
    for position in hurried(dealt(rules, 1), 60, random.Random(1))[::-40]:
        assert {*fair_hints(position), safe_move(position)} <= {*legal_moves(position), None}, keys
        verdict, line, _ = solve(position, math.inf, shorten=False, node_limit=2000)
        assert verdict is not Verdict.WINNABLE or apply_all(position, line).won, keys
        if verdict is Verdict.UNWINNABLE:
            later = hurried(position, 20, random.Random(2))[-1]
            assert solve(later, math.inf, shorten=False, node_limit=2000).verdict is not Verdict.WINNABLE, (
                keys
            )


@pytest.mark.parametrize(("keys", "rules"), INVENTED + MIXED, ids=[r.game for _, r in INVENTED + MIXED])
def test_it_has_its_help_its_table_and_its_records(qapp, keys, rules):
    assert not re.search(r"\{\w+\}|None", derived(rules)), keys
    for example in (example for kind in rulebook.sections(rules, str) for example in examples(rules, kind)):
        move = pair(*example.move[:2]) if example.move.is_pair else example.move
        assert example.allowed == (move in legal_moves(example.position)), (keys, example.caption)
        assert example.caption and not example.position.won, (keys, example)
        assert sketch(example, SHAPE).pieces
    position = strayed(dealt(rules, 2), 25, random.Random(2))[-1]
    written = position_to_json(position)
    assert position_to_json(opening(rules, parse_position(rules, written))) == written
    board = laid_out(position, (1280, 700))
    areas = {pile: board.pile_area(pile) for pile in position.piles}
    assert all(QRectF(0, 0, 1280, 700).contains(area) for area in areas.values()), keys
    for one, other in combinations(areas, 2):
        # Reserves of one card each may be fanned like a hand.
        overlaps = {Kind.COLUMN: rules.columns.covered_by, Kind.RESERVE: set(rules.reserve.dealt) == {1}}
        overlaps[Kind.FOUNDATION] = rules.foundations.takes_runs  # Finished suits lie in one fan.
        may_overlap = one.kind is other.kind and overlaps.get(one.kind)
        assert may_overlap or not areas[one].intersects(areas[other]), (keys, one, other)
    assert all(pile_summary(position, pile) for pile in position.piles)


def test_the_solver_and_the_hints_agree_with_the_plain_search(oracle):
    rng = random.Random(3)
    positions = [reduced(rules, rng, rng.randint(5, 11)) for _, rules in INVENTED for _ in range(4)]
    verdicts = [verdict for verdict, _ in exhaustive.search(oracle, positions, limit=2000)]
    for position, verdict in zip(positions, verdicts, strict=True):
        answer = solve(position, math.inf, shorten=False, node_limit=5000)
        assert {answer.verdict, verdict} != {Verdict.WINNABLE, Verdict.UNWINNABLE}, position
        assert answer.verdict is not Verdict.WINNABLE or apply_all(position, answer.line).won
        if verdict is Verdict.WINNABLE and not position.won and len(legal_moves(position)) == 1:
            assert list(fair_hints(position)) == legal_moves(position), position
    assert min(map(verdicts.count, (Verdict.WINNABLE, Verdict.UNWINNABLE))) > len(positions) / 10


def test_no_safe_card_turns_a_win_of_the_plain_search_into_a_loss(oracle):
    """A wrong rule shows only in tight positions, so this takes many, in games that build across suits."""
    rng = random.Random(4)
    games = [rules for _, rules in invented(4, scaled(150, 1500)) if has_safe_cards(rules)]
    games = [rules for rules in games if rules.columns.builds and not rules.columns.builds_in_suit]
    before = [reduced(rules, rng, rng.randint(8, 16)) for rules in games for _ in range(60)]
    before = [position for position in before if safe_move(position)]
    after = exhaustive.search(oracle, [advance(one, safe_move(one)) for one in before], limit=300)
    lost = [one for one, (verdict, _) in zip(before, after, strict=True) if verdict is Verdict.UNWINNABLE]
    assert len(lost) > 50
    assert Verdict.WINNABLE not in dict(exhaustive.search(oracle, lost, limit=1000))


@pytest.mark.parametrize("draw", [1, 2], ids=["the specialist", "the general search"])
@pytest.mark.parametrize("rule", ["every_card", "pairs_with_cover"])
def test_the_solver_and_the_hints_know_the_house_rules_of_pyramid(oracle, rule, draw):
    rules = GAMES.read({"based_on": "pyramid", "foundations": {rule: True}, "stock": {"draw": draw}})
    rng = random.Random(5)
    positions = [reduced(rules, rng, rng.randint(6, 16)) for _ in range(scaled(60, 1500))]
    verdicts = [verdict for verdict, _ in exhaustive.search(oracle, positions, limit=100_000)]
    for position, verdict in zip(positions, verdicts, strict=True):
        assert solve(position, math.inf, shorten=False).verdict is verdict, position
        assert verdict is not Verdict.WINNABLE or position.won or fair_hints(position), position
    assert set(verdicts) == {Verdict.WINNABLE, Verdict.UNWINNABLE}
