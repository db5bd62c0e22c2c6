"""The coach's moves and chances, and the commands that print them."""

import json
import math
import random
from collections import Counter
from itertools import accumulate, pairwise

import pytest

from qt_solitaire.cli.autoplay import first_hint
from qt_solitaire.cli.main import main
from qt_solitaire.coach import chances
from qt_solitaire.coach.knowledge import key_of
from qt_solitaire.coach.ranked_moves import Coach
from qt_solitaire.coach.ratings import Grade
from qt_solitaire.coach.samples import hides_cards, unseen_cards
from qt_solitaire.deals.measures import rules_id
from qt_solitaire.play.seen import seen_cards
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.games import GAMES, rules_for
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import DRAW
from qt_solitaire.rules.position import opening
from qt_solitaire.solver import Cancel, Verdict, fair_planner, solve, tuning
from qt_solitaire.solver.answers import CancelledError
from tests.coach.played_games import SLIGHT, played_on, replayed, with_slight_effort
from tests.lines import dealt, strayed
from tests.rules.altering import replace
from tests.rules.invented import invented
from tests.samples import winning_record
from tests.soak import scaled

HIDDEN = [game for game, rules in GAMES.items() if hides_cards(dealt(rules, 1))]
OF_EACH_PART = ["spiderette", "canfield", "yukon", "thumb-and-pouch", "pyramid", "tripeaks", "aces-up"]
OF_EACH_PART += ["klondike-3", "inquisitor", "athena", "eagle-wing", "bristol", "grandfather", "monte-carlo"]
"""Between them, they hide cards in every way that a game can."""
HOUSE_RULES = [
    GAMES.read({"name": "House", "based_on": game, "stock": {"draw": 2, "passes": passes}})
    for game, passes in (("klondike-1", 2), ("inquisitor", 1))
]


def advise(positions):
    return Coach().advise(positions)


def played(positions):
    return played_on(positions, [], Coach().best_move)[0]


def begun(game, rng):
    """A few careless moves into a game that is not yet stuck."""
    games = (strayed(dealt(rules_for(game), number), 5, rng) for number in range(1, 20))
    return next(positions for positions in games if Coach().best_move(positions))


def disguised(positions, rng):
    """The same game to its player: the unseen cards change places, and so do the copies of each face."""
    last = positions[-1]
    cards, seen = sorted(card for pile in last.contents for card in pile), seen_cards(last)
    unseen = [card for card in cards if card not in seen]
    moved = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    twin = {}
    for face in range(52):
        copies = [card for card in cards if FACE[card] == face]
        twin |= zip(copies, reversed(copies), strict=True)
    return [
        position._replace(
            contents=tuple(tuple(twin[moved.get(card, card)] for card in pile) for pile in position.contents)
        )
        for position in positions
    ]


@pytest.mark.parametrize("game", scaled(OF_EACH_PART, HIDDEN))
@pytest.mark.usefixtures("slight_effort")
def test_advice_depends_only_on_what_was_seen(game):
    rng = random.Random(game)
    positions = begun(game, rng)
    ratings, other = advise(positions), disguised(positions, rng)
    assert ratings and (other[-1] != positions[-1] or not unseen_cards(other[-1]))
    assert advise(other) == ratings


@pytest.mark.parametrize("game", scaled([*OF_EACH_PART, "carpet", "mod3", "clock", "osmosis"], HIDDEN))
@pytest.mark.usefixtures("slight_effort")
def test_the_kernel_looks_at_no_unseen_card(game):
    rng = random.Random(game)
    position = begun(game, rng)[-1]
    other, move = disguised([position], rng)[0], legal_moves(position)[0]
    assert fair_planner.candidates(position, Cancel()) == fair_planner.candidates(other, Cancel()) != []
    one, two = (fair_planner.roll_out(each, move, range(3), Cancel()) for each in (position, other))
    assert one == two and len(one) == 3


@pytest.mark.parametrize(
    "rules",
    [*map(rules_for, scaled([*OF_EACH_PART, "alaska", "fortress"], GAMES)), *HOUSE_RULES]
    + [rules for _, rules in invented(8, scaled(6, 300), most_decks=scaled(1, 4))],
    ids=rules_id,
)
@pytest.mark.usefixtures("slight_effort")
def test_following_the_advice_ends_without_a_loop(rules):
    coach, positions = Coach(), strayed(dealt(rules, 3), 4, random.Random(rules.game))
    start = len(positions) - 1
    while ratings := coach.advise(positions, alternatives=len(positions) % scaled(25, 3) == 5):
        position = positions[-1]
        assert len({rating.move for rating in ratings}) == len(ratings)
        known = [rating.chance for rating in ratings if rating.chance is not None]
        assert all(1 >= one >= other >= 0 for one, other in pairwise(known))
        for rating in ratings if hides_cards(position) else ():
            *_, before_last, _ = accumulate(rating.plan, apply, initial=position)
            assert len(unseen_cards(before_last)) == len(unseen_cards(position))
        assert ratings[0].move == coach.best_move(positions)
        positions.append(apply(position, ratings[0].move))
        assert len(positions) < 1500
    keys = [
        (key_of(position), len(unseen_cards(position)), position.pass_number > 1)
        for position in positions[start:]
    ]
    # A new plan may begin by taking back the end of the last one, but not twice.
    assert max(Counter(keys).values()) <= 2


@pytest.mark.parametrize("game", ["spiderette", "klondike-3", "freecell"])
@pytest.mark.usefixtures("slight_effort")
def test_what_is_remembered_changes_nothing(game):
    positions = played(strayed(dealt(rules_for(game), 4), 6, random.Random(game)))[: scaled(20, 40)]
    coach, ends = Coach(), [*range(1, len(positions), 5), 3]
    warm = [coach.advise(positions[:end]) for end in ends]
    assert [advise(positions[:end]) for end in ends] == warm
    assert any(len(ratings) > 1 for ratings in warm)


@pytest.mark.parametrize("game", scaled(["freecell", "black-hole"], sorted(set(GAMES) - set(HIDDEN))))
def test_with_nothing_hidden_it_plays_the_solvers_line(game):
    record = winning_record(game)
    deals = (
        *(dealt(record.rules, number) for number in range(1, 20)),
        *replayed(opening(record.rules, record.deal), record.moves)[::10],
    )
    position = next(deal for deal in deals if solve(deal, math.inf, node_limit=20_000, shorten=False).line)
    line = solve(position, math.inf, node_limit=fair_planner.effort_for(position.rules).solver_nodes).line
    positions = played([position])
    assert positions[-1].won and len(positions) == len(line) + 1


@pytest.mark.usefixtures("slight_effort")
def test_it_wins_after_the_player_strays():
    positions = strayed(dealt(rules_for("freecell"), 5), 3, random.Random(5))
    assert played(positions)[-1].won


def test_with_nothing_hidden_every_move_is_listed_with_its_verdict():
    position = dealt(rules_for("freecell"), 617)
    ratings = advise([position])
    assert Counter(rating.grade for rating in ratings) == {Grade.BEST: 1, Grade.GOOD: 9, Grade.LOSES: 1}
    assert all(list(accumulate(rating.plan, apply, initial=position))[-1].won for rating in ratings[:-1])
    assert solve(apply(position, ratings[-1].move), math.inf).verdict is Verdict.UNWINNABLE


def test_a_move_from_one_parent_to_the_other_is_no_alternative():
    positions, _ = played_on(
        [dealt(GAMES["klondike-3"], 6)], [], lambda past: len(past) < 28 and first_hint(past)
    )
    assert {"t1>t2", "t5>t3x4"} <= set(map(str, legal_moves(positions[-1])))
    assert [str(rating.move) for rating in advise(positions)] == ["d", "t5>t3x4"]


def test_it_gives_up_a_game_that_is_proved_lost():
    assert advise([dealt(rules_for("freecell"), 11982)]) == ()


def test_where_the_solver_cannot_decide_it_plays_on_and_claims_no_chance():
    with with_slight_effort(SLIGHT._replace(solver_nodes=1)):
        positions = played([dealt(rules_for("eight-off"), 1)])
        assert {(r.chance, r.grade) for r in advise(positions[:1])} == {(None, Grade.NOT_JUDGED)}
    assert 10 < len(positions) < 600 and any(positions[-1].foundations)


@pytest.mark.usefixtures("slight_effort")
def test_a_game_of_four_decks_with_no_numbers_of_its_own_is_coached():
    keys = {"name": "Big", "based_on": "yukon", "decks": 4, "cells": {"count": 2}, "stock": {"draw": 2}}
    coach, position = Coach(), dealt(GAMES.read(keys), 1)
    positions, _ = played_on([position], [], lambda so_far: len(so_far) < 60 and coach.best_move(so_far))
    assert any(positions[-1].foundations) and chances.are_rough(position)


@pytest.mark.parametrize("game", ["spider-2", "klondike-3", "freecell"])
def test_a_cancelled_answer_is_not_remembered(game):
    coach, positions = Coach(), [dealt(rules_for(game), 5)]
    coach.rollouts.cancel.set()
    with pytest.raises(CancelledError):
        coach.best(positions)
    coach.rollouts.cancel = Cancel()
    assert coach.best(positions) == Coach().best(positions)
    assert coach.best(positions).chance


def test_the_coach_wins_a_deal_that_the_quick_hints_lose():
    for game in scaled(["klondike-1"], ["klondike-1", "klondike-3", "inquisitor"]):
        deals = ([dealt(GAMES[game], number)] for number in range(2, 40))
        assert any(played(deal)[-1].won for deal in deals if not played_on(deal, [], first_hint)[0][-1].won)


@pytest.mark.usefixtures("slight_effort")
def test_it_wins_most_deals_of_spider_with_one_suit():
    assert sum(
        played([dealt(rules_for("spider-1"), number)])[-1].won for number in range(1, scaled(4, 9))
    ) >= scaled(2, 6)


def test_a_tuned_game_finds_its_own_numbers_and_under_another_id_those_of_the_first_like_it():
    entries = json.loads(tuning.tuning_file().read_bytes())
    for name, entry in entries.items():
        rules = rules_for(*name.split())
        assert entry["traits"] == tuning.traits(rules), "run python -m resources.generators.tuning"
        assert all(tuning.own(rules, part) == entry[part] for part in entry)
        first = next(other for other in entries.values() if other["traits"] == entry["traits"])
        renamed = replace(rules, game="renamed")
        assert all(
            tuning.own(renamed, part) == tuning.borrowed(renamed, part) == first[part] for part in first
        )
        assert tuning.measured(renamed, "curve") is None


@pytest.mark.parametrize("game", scaled([*OF_EACH_PART, "carpet", "mod3", "clock", "osmosis"], HIDDEN))
def test_better_rollouts_give_a_better_chance_early_and_late(game):
    for position in strayed(dealt(GAMES[game], 1), 20, random.Random(1))[::20]:
        rising = [chances.chance(position, [mean]) for mean in (0, 0.1, 0.5, 0.9, 1)]
        assert rising == sorted(set(rising)) and rising[0] > 0 and rising[-1] < 1


@pytest.fixture
def answers(tmp_path, capsys):
    def answers(name, records, *flags):
        file = tmp_path / "records.jsonl"
        file.write_text("\n".join(map(json.dumps, records)))
        assert main([name, str(file), *flags]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return answers


def test_advise_gives_the_move_that_autoplay_makes_and_nothing_once_the_game_is_won(answers):
    [won] = answers("autoplay", [{"game": "klondike-1", "deal": 4}], "--coach")
    assert parse_record(won, GAMES).final_position().won
    lines = [won | {"moves": won["moves"][:count]} for count in range(0, len(won["moves"]), 60)]
    *advised, last = (answer["advice"] for answer in answers("advise", [*lines, won]))
    assert [advice[0]["move"] for advice in advised] == won["moves"][::60]
    assert all(set(entry) == {"move", "share", "grade"} for advice in advised for entry in advice)
    assert last == []


def test_review_prints_the_very_chances_that_advise_does(answers):
    start = {"game": "spider-2", "deal": 1}
    [reviewed] = answers("review", [start | {"moves": ["d"]}])
    before, after = (answer["advice"] for answer in answers("advise", [start, start | {"moves": ["d"]}]))
    assert reviewed["chances"] == [before[0]["share"], after[0]["share"]]
    [point] = reviewed["points"]
    assert (point["at"], point["better"][0], point["otherwise"]) == (0, before[0]["move"], before[0]["share"])
    assert {"move": "d", "share": point["played"], "grade": "risky"} in before
    assert not reviewed["rough"]


def test_the_advice_is_the_same_on_every_machine(answers):
    records = [
        {"game": "klondike-3", "deal": 5},
        {"game": "inquisitor", "deal": 11, "moves": [str(DRAW)] * 3},
    ]
    best = [answer["advice"][0] for answer in answers("advise", records)]
    assert [(entry["move"], entry["share"]) for entry in best] == [("t4>t1", 0.4723), ("d", 0.995)]
