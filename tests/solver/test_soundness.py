"""Never a false `unwinnable`. A `winnable` needs no second opinion: `solve` replays its line."""

import math
import random
from collections import Counter
from dataclasses import replace

import pytest

from qt_solitaire.coach.ranked_moves import Coach
from qt_solitaire.deals.measures import rules_id
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.position import opening
from qt_solitaire.solver import Verdict, klondike_family, solve
from qt_solitaire.solver.tables import understands
from tests.lines import dealt, strayed
from tests.rules.invented import invented
from tests.samples import sample_lines
from tests.soak import scaled
from tests.solver import exhaustive
from tests.solver.positions import KNOWN_TO_THE_PLAIN_SEARCH, astray, each_part, late, winning_ways
from tests.solver.reduced import reduced

PLAIN_LIMIT = scaled(1000, 2000)
WON, LOST = Verdict.WINNABLE, Verdict.UNWINNABLE


def verdict_of(position, nodes=5000):
    return solve(position, math.inf, shorten=False, node_limit=nodes).verdict


@pytest.fixture(scope="session")
def oracle(request, tmp_path_factory):
    cache = getattr(request.config, "cache", None)
    return exhaustive.build(cache.mkdir("exhaustive") if cache else tmp_path_factory.mktemp("exhaustive"))


def losses_confirmed(oracle, positions):
    """How many. Fails if the plain search wins a position that the solver calls lost."""
    lost = [position for position in positions if verdict_of(position, scaled(10_000, 40_000)) is LOST]
    opinions = [verdict for verdict, _ in exhaustive.search(oracle, lost, limit=PLAIN_LIMIT)]
    assert [position for position, verdict in zip(lost, opinions, strict=True) if verdict is WON] == []
    return opinions.count(LOST)


def small_positions(games, each, rng, sizes=(10, 28)):
    return [reduced(rules, rng, rng.randint(*sizes)) for rules in games for _ in range(each)]


@pytest.mark.parametrize("rules", KNOWN_TO_THE_PLAIN_SEARCH[:: scaled(3, 1)], ids=rules_id)
def test_a_plain_search_wins_no_small_position_that_is_called_lost(oracle, rules):
    rng = random.Random(1)
    batches = (small_positions([rules], scaled(15, 1000), rng) for _ in range(30))
    assert any(losses_confirmed(oracle, batch) for batch in batches)


@each_part
def test_a_plain_search_wins_no_late_position_that_is_called_lost(oracle, rules):
    rng = random.Random(2)
    positions = [make(rules, rng) for make in (late, astray) * scaled(5, 100)]
    too_few = 0 if rules.game == "double-klondike" else 2  # It is hardly ever lost.
    assert losses_confirmed(oracle, positions + small_positions([rules], 100, rng)) > too_few


def test_a_plain_search_wins_no_position_of_invented_rules_that_is_called_lost(oracle):
    games = [rules for _, rules in invented(5, scaled(120, 1000), most_decks=4)]
    assert all(map(understands, games))
    assert losses_confirmed(oracle, small_positions(games, 10, random.Random(5), (6, 24))) > 2 * len(games)


def house_rules(rng):
    """Klondike or Inquisitor, with other columns and another stock."""
    game, columns = rng.choice(["klondike-1", "inquisitor"]), rng.randint(2, 9)
    draw = rng.choice([1, 2, 3, 4, 5, 7, [3, 2, 1], [1, 3]])
    stock = {"draw": draw, "passes": rng.choice([1, 2, 3, 4, 6, "unlimited"])}
    cards = [rng.randint(1, 5) for _ in range(columns)]
    keys = {"name": "House", "based_on": game, "columns": {"cards": cards}, "stock": stock}
    return GAMES.read(keys)


def test_the_klondike_familys_specialists_are_sound_under_house_rules(oracle):
    rng = random.Random(6)
    games = [*filter(klondike_family.serves, (house_rules(rng) for _ in range(scaled(30, 300))))]
    positions = [*filter(klondike_family.takes, small_positions(games, 20, rng, (12, 36)))]
    assert len(positions) > 300
    assert losses_confirmed(oracle, positions) > len(positions) / 10


@pytest.mark.parametrize(
    "change",
    [
        {"decks": 2},
        {"suits": 2},
        {"cells": {"count": 1}},
        {"reserve": {"cards": 3}},
        {"foundations": {"cards_return": False}},
        *({"stock": change} for change in ({"draw": [3, 1]}, {"top_plays": True})),
        *({"columns": {"move": move}} for move in ("one", "suit-run", "load")),
        *({"columns": change} for change in ({"gap": "any"}, {"build": "either"}, {"suits": "other"})),
        *({"columns": change} for change in ({"wraps": True}, {"limit": 9}, {"cards": [2] * 11})),
    ],
    ids=str,
)
def test_the_specialists_decline_rules_that_their_arguments_do_not_cover(change):
    keys = {"name": "House", "based_on": "klondike-1"}
    assert klondike_family.serves(GAMES.read(keys))
    assert not klondike_family.serves(GAMES.read(keys | change))


def test_the_plain_search_meets_the_same_positions_as_the_rules_engine(oracle):
    """And where it decides, so does the solver."""
    games = [
        *KNOWN_TO_THE_PLAIN_SEARCH[:: scaled(2, 1)],
        *(rules for _, rules in invented(3, scaled(60, 300), most_decks=4)),
    ]
    positions = small_positions(games, scaled(6, 20), random.Random(3), (6, 22))
    results = exhaustive.search(oracle, positions, limit=100)
    assert {verdict for verdict, _ in results} >= {WON, LOST}
    for position, (verdict, count) in zip(positions, results, strict=True):
        if verdict is LOST:
            assert count_reachable(position) == count, position
        if verdict is not Verdict.UNKNOWN:
            assert verdict_of(position, nodes=2_000_000) is verdict, position


def plain_key(position):
    """As the plain search tells positions apart."""
    rules = position.rules

    def faces(cards):
        return tuple(FACE[card] for card in cards)

    columns = list(zip(map(faces, position.columns), position.hidden, strict=True))
    if not rules.columns.covered_by and not (rules.deals_rows and position.stock):
        columns.sort()
    tops = [] if rules.foundations.collects else sorted(faces(cards[-1:]) for cards in position.foundations)
    waste = position.waste[-1:] if not rules.waste.gives and rules.passes == 1 else position.waste
    others = map(faces, (position.reserve, position.stock, waste))
    return (
        *columns,
        *tops,
        *sorted(map(faces, position.cells)),
        *others,
        rules.counted_pass(position.pass_number),
    )


def count_reachable(start):
    seen, waiting = set(), [start]
    while waiting:
        position = waiting.pop()
        if (key := plain_key(position)) not in seen:
            seen.add(key)
            waiting += [advance(position, move) for move in legal_moves(position)]
    return len(seen)


@each_part
def test_no_move_leads_from_a_loss_to_a_win(rules):
    """Reaches positions too large for the plain search, at the edge between winning and losing."""
    rng = random.Random(4)
    losses = 0
    for position in small_positions([rules], scaled(15, 200), rng, (20, 44)):
        verdicts = [verdict_of(later, nodes=1000) for later in strayed(position, 14, rng)[::2]]
        if LOST in verdicts:
            losses += 1
            assert WON not in verdicts[verdicts.index(LOST) :]
    assert losses


def assert_never_lost(position, line):
    for move in line:
        assert verdict_of(position, nodes=500) is not LOST
        position = advance(position, move)
    assert position.won


def test_no_position_of_a_played_win_is_called_lost():
    wins = [parse_record(case, GAMES) for case in sample_lines("played") if case["expect"]["won"]]
    assert len(wins) == 6
    for record in scaled(wins[::3], wins):
        assert_never_lost(opening(record.rules, record.deal), record.moves)


@each_part
def test_no_position_of_its_own_line_is_called_lost(rules):
    for way in winning_ways(rules)[: scaled(1, 8)]:
        assert Verdict.UNWINNABLE not in {verdict_of(position, nodes=500) for position in way}


@pytest.mark.parametrize("name", ["klondike-1", "klondike-3", "inquisitor"])
def test_verdicts_agree_with_the_known_ones(name):
    cases = sample_lines(name)[: scaled(100, None)]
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
    nodes = {"simple-simon": 300_000}
    verdicts = [verdict_of(p, nodes.get(p.rules.game, scaled(10_000, 300_000))) for p in positions]
    denied = [
        position
        for position, verdict, case in zip(positions, verdicts, cases, strict=True)
        if (verdict, case["known"]) == ("unwinnable", "winnable")
    ]
    assert [position.rules.game for position in denied] == ["simple-simon"] * 3
    assert [verdict for verdict, _ in exhaustive.search(oracle, denied, limit=1000)] == [LOST] * 3
    assert verdicts.count(Verdict.UNKNOWN) < scaled(0.4, 0.15) * len(cases)


@pytest.mark.parametrize(
    ("number", "verdict"), [(11982, "unwinnable"), (1941, "winnable"), (98714, "winnable")]
)
def test_the_well_known_freecell_deals(number, verdict):
    """The two wins are lost by sending up every card that can go."""
    assert solve(dealt(GAMES["freecell"], number), math.inf).verdict == verdict


def test_a_run_that_holds_its_parents_twin_may_be_split():
    long_run = "3S 2C AS KS QS JS TS 9S 8S 7C 6S 5C 4C 3C 2S"
    columns = [cards.split() for cards in ("7S 6C 5S 4S", long_run, *5 * [""])]
    ranks = "89TJQKA234567"
    foundations = [[rank + suit for rank in ranks[:size]] for suit, size in (("H", 13), ("D", 13), ("C", 7))]
    record = {"game": "agnes-sorel", "position": {"tableau": columns, "foundations": [*foundations, []]}}
    assert verdict_of(parse_record(record, GAMES).final_position(), nodes=100_000) is WON


def test_the_relaxed_game_does_not_keep_a_tiny_one_from_being_searched():
    columns = {"cards": [5], "build": "up", "suits": "any", "wraps": True, "move": "one"}
    rules = GAMES.read({"name": "Tiny", "based_on": "klondike-3", "columns": columns})
    positions = small_positions([rules], 20, random.Random(3), (6, 12))
    assert Verdict.UNKNOWN not in {verdict_of(position, nodes=100_000) for position in positions}


def test_four_decks_are_played_to_the_end():
    keys = {
        "name": "Four",
        "based_on": "klondike-1",
        "decks": 4,
        "columns": {"cards": [3] * 20, "gap": "any"},
    }
    assert len(solve(dealt(GAMES.read(keys), 1), math.inf).line) > 4 * 52


def test_rules_that_the_search_cannot_play_are_unknown():
    rules = GAMES["klondike-1"]
    position = dealt(replace(rules, stock=rules.stock._replace(passes=300)), 1)
    assert (verdict_of(position), Coach().advise([position])) == (Verdict.UNKNOWN, ())


def test_a_safe_card_is_not_forced_up_from_the_waste_at_draw_three():
    case = next(case for case in sample_lines("klondike-3") if case["id"] == "k-186")
    assert solve(parse_record(case, GAMES).final_position()).verdict is Verdict.WINNABLE
