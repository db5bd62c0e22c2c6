"""Never a false `unwinnable`. A `winnable` needs no second opinion: `solve` replays its line."""

import math
import os
import random
from collections import Counter

import pytest

from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.parts import DOWN_IN_ANY_SUIT, ONE_DECK, Lifts, PileGroup, built_foundations
from qt_solitaire.rules.position import Position, opening
from qt_solitaire.solver import Verdict, solve
from tests.lines import dealt, every_rules, wander
from tests.rules.altering import replace
from tests.samples import position_of, sample_lines
from tests.solver import exhaustive
from tests.solver.positions import astray, late, winning_ways
from tests.solver.reduced import reduced

SCALE = int(os.environ.get("SOUNDNESS_SCALE", "1"))
"""Raise it after a change to the pruning."""
PLAIN_LIMIT = 2000


def verdict_of(position, nodes=5000):
    return solve(position, math.inf, shorten=False, node_limit=nodes).verdict


@pytest.fixture(scope="session")
def oracle(tmp_path_factory):
    return exhaustive.build(tmp_path_factory.mktemp("exhaustive"))


def second_opinions(oracle, positions, nodes=40_000):
    """What the plain search says of those positions that the solver calls lost."""
    lost = [position for position in positions if verdict_of(position, nodes) is Verdict.UNWINNABLE]
    return Counter(verdict for verdict, _ in exhaustive.search(oracle, lost, limit=PLAIN_LIMIT))


@every_rules
def test_a_plain_search_wins_no_reduced_deck_that_is_called_lost(oracle, rules):
    rng = random.Random(1)
    opinions = second_opinions(oracle, [reduced(rules, rng, rng.randint(10, 28)) for _ in range(300 * SCALE)])
    assert opinions[Verdict.WINNABLE] == 0
    assert opinions[Verdict.UNWINNABLE] > 5


@every_rules
def test_a_plain_search_wins_no_late_position_that_is_called_lost(oracle, rules):
    rng = random.Random(2)
    opinions = second_opinions(oracle, [make(rules, rng) for make in (late, astray) * 40 * SCALE])
    assert opinions[Verdict.WINNABLE] == 0
    # No late position of Double Klondike is both lost and small.
    assert opinions[Verdict.UNWINNABLE] > 0 or rules.game == "double-klondike"


@every_rules
def test_the_plain_search_meets_the_same_positions_as_the_rules_engine(oracle, rules):
    rng = random.Random(3)
    positions = [reduced(rules, rng, rng.randint(8, 24)) for _ in range(150)]
    results = exhaustive.search(oracle, positions, limit=100)
    assert {verdict for verdict, _ in results} >= {Verdict.WINNABLE, Verdict.UNWINNABLE}
    for position, (verdict, count) in zip(positions, results, strict=True):
        if verdict is Verdict.UNWINNABLE:
            assert count_reachable(position) == count
        if verdict is not Verdict.UNKNOWN:
            assert verdict_of(position, nodes=200_000) is verdict


def plain_key(position):
    """As the plain search tells positions apart."""
    rules = position.rules

    def faces(cards, group=None):
        if group and group.lifts is Lifts.NOTHING:
            cards = () if group.collects else cards[-1:]
        return tuple(FACE[card] for card in cards)

    columns = list(zip(map(faces, position.columns), position.hidden, strict=True))
    if not rules.columns.covered_by and (rules.waste.count or not position.stock):
        columns.sort()
    foundations = sorted(faces(cards, rules.foundations) for cards in position.foundations)
    others = faces(position.reserve), faces(position.stock), faces(position.waste, rules.waste)
    return *columns, *foundations, *sorted(map(faces, position.cells)), *others, position.redeals_left


def count_reachable(start):
    seen, waiting = set(), [start]
    while waiting:
        position = waiting.pop()
        if (key := plain_key(position)) not in seen:
            seen.add(key)
            waiting += [advance(position, move) for move in legal_moves(position)]
    return len(seen)


@every_rules
def test_no_move_leads_from_a_loss_to_a_win(rules):
    """Reaches positions too large for the plain search, at the edge between winning and losing."""
    rng = random.Random(4)
    losses = 0
    for _ in range(60):
        position = reduced(rules, rng, rng.randint(20, 44))
        verdicts = []
        for _ in range(8):
            verdicts.append(verdict_of(position, nodes=1000))
            position = wander(position, 2, rng)
        if Verdict.UNWINNABLE in verdicts:
            losses += 1
            assert Verdict.WINNABLE not in verdicts[verdicts.index(Verdict.UNWINNABLE) :]
    assert losses > 5


def assert_never_lost(position, line):
    for move in line:
        assert verdict_of(position, nodes=500) is not Verdict.UNWINNABLE
        position = advance(position, move)
    assert position.won


def test_no_position_of_a_played_win_is_called_lost():
    wins = [parse_record(case, GAMES) for case in sample_lines("played") if case["expect"]["won"]]
    assert len(wins) == 6
    for record in wins:
        assert_never_lost(opening(record.rules, record.deal), record.moves)


@every_rules
def test_no_position_of_its_own_line_is_called_lost(rules):
    for way in winning_ways(rules)[:2]:
        assert Verdict.UNWINNABLE not in {verdict_of(position, nodes=500) for position in way}


@pytest.mark.parametrize("name", ["klondike-1", "klondike-3", "inquisitor"])
def test_verdicts_agree_with_the_known_ones(name):
    cases = sample_lines(name)
    verdicts = {
        case["id"]: verdict_of(parse_record(case, GAMES).final_position(), nodes=30_000) for case in cases
    }
    for case in cases:
        assert {verdicts[case["id"]], case["known"]} != {"winnable", "unwinnable"}, case["id"]
    assert Counter(verdicts.values())[Verdict.UNKNOWN] < len(cases) * 0.06


def test_a_loss_that_another_solver_denies_is_confirmed_by_the_plain_search(oracle):
    """Solvitaire calls three deals of Simple Simon winnable that have at most 650 positions, none a win."""
    cases = [case for case in sample_lines("games-known") if case["known"] != "unknown"]
    positions = [parse_record(case, GAMES).final_position() for case in cases]
    verdicts = [verdict_of(position, nodes=300_000) for position in positions]
    denied = [
        position
        for position, verdict, case in zip(positions, verdicts, cases, strict=True)
        if (verdict, case["known"]) == ("unwinnable", "winnable")
    ]
    assert [position.rules.game for position in denied] == ["simple-simon"] * 3
    assert second_opinions(oracle, denied) == {Verdict.UNWINNABLE: 3}
    assert verdicts.count(Verdict.UNKNOWN) < 0.15 * len(cases)


@pytest.mark.parametrize(
    ("number", "verdict"), [(11982, "unwinnable"), (1941, "winnable"), (98714, "winnable")]
)
def test_the_well_known_freecell_deals(number, verdict):
    """The two wins are lost by sending up every card that can go."""
    assert solve(dealt(GAMES["freecell"], number), math.inf).verdict == verdict


def test_a_card_is_not_forced_up_from_a_waste_that_is_built_on():
    position = position_of("forty-thieves", ["KS QS TS JS", "KH"], waste="QH", foundations="KC KD JH 9S")
    waste = PileGroup((0,), builds=DOWN_IN_ANY_SUIT)
    rules = replace(
        position.rules,
        pack=ONE_DECK,
        columns=PileGroup((4, 4)),
        foundations=built_foundations(4),
        waste=waste,
    )
    assert verdict_of(Position(rules, tuple(map(position.cards, rules.piles)), (0, 0))) is Verdict.WINNABLE


def test_a_safe_card_is_not_forced_up_from_the_waste_at_draw_three():
    case = next(case for case in sample_lines("klondike-3") if case["id"] == "k-186")
    assert solve(parse_record(case, GAMES).final_position()).verdict is Verdict.WINNABLE
