"""Never a false `unwinnable`. A `winnable` needs no second opinion: `solve` replays its line."""

import random
from collections import Counter

import pytest

from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.position import opening
from qt_solitaire.solver import Verdict, solve
from tests.samples import SOLVED_RULES, sample_lines
from tests.solver import exhaustive
from tests.solver.positions import dealt, late, reduced, rules_id, wander

every_game = pytest.mark.parametrize("rules", SOLVED_RULES, ids=rules_id)


def verdict_of(position, nodes=3000):
    return solve(position, shorten=False, node_limit=nodes).verdict


@pytest.fixture(scope="session")
def oracle(tmp_path_factory):
    return exhaustive.build(tmp_path_factory.mktemp("exhaustive"))


def second_opinions(oracle, positions):
    """What the plain search says of those positions that the solver calls lost."""
    lost = [position for position in positions if verdict_of(position) is Verdict.UNWINNABLE]
    return Counter(verdict for verdict, _ in exhaustive.search(oracle, lost, limit=3000))


@every_game
def test_a_plain_search_wins_no_reduced_deck_that_is_called_lost(oracle, rules):
    rng = random.Random(1)
    opinions = second_opinions(oracle, [reduced(rules, rng, rng.randint(10, 28)) for _ in range(1000)])
    assert opinions[Verdict.WINNABLE] == 0
    assert opinions[Verdict.UNWINNABLE] > 40


@every_game
def test_a_plain_search_wins_no_late_position_that_is_called_lost(oracle, rules):
    rng = random.Random(2)
    opinions = second_opinions(oracle, [late(rules, rng) for _ in range(60)])
    assert opinions[Verdict.WINNABLE] == 0
    assert opinions[Verdict.UNWINNABLE] > 0


@every_game
def test_the_plain_search_meets_the_same_positions_as_the_rules_engine(oracle, rules):
    rng = random.Random(3)
    positions = [reduced(rules, rng, 18) for _ in range(80)]
    results = exhaustive.search(oracle, positions, limit=100)
    assert {verdict for verdict, _ in results} == set(Verdict)
    for position, (verdict, count) in zip(positions, results, strict=True):
        if verdict is Verdict.UNWINNABLE:
            assert count_reachable(position) == count
        if verdict is not Verdict.UNKNOWN:
            assert verdict_of(position) is verdict


def count_reachable(start):
    def faces(cards):
        return tuple(FACE[card] for card in cards)

    seen, waiting = set(), [start]
    while waiting:
        position = waiting.pop()
        columns = tuple(sorted(zip(map(faces, position.columns), position.hidden, strict=True)))
        key = (columns, faces(position.stock), faces(position.waste), position.redeals_left)
        if key not in seen:
            seen.add(key)
            waiting += [advance(position, move) for move in legal_moves(position)]
    return len(seen)


@every_game
def test_no_move_leads_from_a_loss_to_a_win(rules):
    """Reaches positions too large for the plain search, at the edge between winning and losing."""
    rng = random.Random(4)
    losses = 0
    for _ in range(60):
        position = reduced(rules, rng, rng.randint(20, 44))
        verdicts = []
        for _ in range(8):
            verdicts.append(verdict_of(position, nodes=1000))
            position = wander(position, rng, 2)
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
    wins = [parse_record(case) for case in sample_lines("played") if case["expect"]["won"]]
    assert len(wins) == 6
    for record in wins:
        assert_never_lost(opening(record.rules, record.deal), record.moves)


@every_game
def test_no_position_of_its_own_line_is_called_lost(rules):
    deals = (dealt(rules, number) for number in range(1, 100))
    answers = ((position, solve(position, node_limit=5000)) for position in deals)
    wins = ((position, answer.line) for position, answer in answers if answer.line)
    for _ in range(2):
        assert_never_lost(*next(wins))


@pytest.mark.parametrize("name", ["klondike-1", "klondike-3", "inquisitor"])
def test_verdicts_agree_with_the_known_ones(name):
    cases = sample_lines(name)
    verdicts = {case["id"]: verdict_of(parse_record(case).final_position(), nodes=30_000) for case in cases}
    for case in cases:
        assert {verdicts[case["id"]], case["known"]} != {"winnable", "unwinnable"}, case["id"]
    assert Counter(verdicts.values())[Verdict.UNKNOWN] < len(cases) * 0.06


def test_a_safe_card_is_not_forced_up_from_the_waste_at_draw_three():
    case = next(case for case in sample_lines("klondike-3") if case["id"] == "k-186")
    assert solve(parse_record(case).final_position()).verdict is Verdict.WINNABLE
