"""The coach for the games that have no specialist."""

import json
import math
import random
from collections import Counter
from itertools import accumulate, pairwise

import pytest

from qt_solitaire.coach import general
from qt_solitaire.coach.general import advise
from qt_solitaire.coach.knowledge import key_of
from qt_solitaire.coach.samples import hides_cards, unseen_cards
from qt_solitaire.deals.difficulty import rules_id
from qt_solitaire.play.seen import seen_cards
from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.engine import apply, apply_all
from qt_solitaire.rules.games import GAMES, rules_for
from qt_solitaire.solver import Cancel, Verdict, fair_planner, klondike_family, solve, tuning
from tests.lines import dealt, strayed
from tests.rules.altering import replace
from tests.rules.invented import invented
from tests.soak import scaled

EVERY_GAME = [game for game, rules in GAMES.items() if not klondike_family.serves(rules)]
HIDDEN = [game for game in EVERY_GAME if hides_cards(dealt(rules_for(game), 1))]
OF_EACH_PART = ["spiderette", "canfield", "yukon", "thumb-and-pouch", "pyramid", "tripeaks", "aces-up"]
"""Between them, they hide cards in every way that a game can."""
SLIGHT = fair_planner.Effort(
    plan_nodes=400, trials=2, trial_nodes=50, samples=2, sample_nodes=300, solver_nodes=20_000
)


@pytest.fixture(autouse=True)
def _nothing_remembered():
    general.forget()
    yield
    general.forget()


@pytest.fixture
def slight_effort(monkeypatch):
    monkeypatch.setattr(fair_planner, "effort_for", lambda rules: SLIGHT)


def played(positions, most=1500):
    positions = list(positions)
    for _ in range(most):
        if not (ratings := advise(positions)):
            break
        positions.append(apply(positions[-1], ratings[0].move))
    return positions


def begun(game, rng):
    """A few careless moves into a game that is not yet stuck."""
    games = (strayed(dealt(rules_for(game), number), 5, rng) for number in range(1, 20))
    return next(positions for positions in games if advise(positions))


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
def test_advice_depends_only_on_what_was_seen(game):
    rng = random.Random(game)
    positions = begun(game, rng)
    ratings, other = advise(positions), disguised(positions, rng)
    general.forget()
    assert ratings and other[-1] != positions[-1]
    assert advise(other) == ratings


@pytest.mark.parametrize("game", HIDDEN)
@pytest.mark.usefixtures("slight_effort")
def test_the_kernel_looks_at_no_unseen_card(game):
    rng = random.Random(game)
    position = begun(game, rng)[-1]
    assert fair_planner.rate_plans(position) == fair_planner.rate_plans(disguised([position], rng)[0]) != []


@pytest.mark.parametrize(
    "rules",
    [*map(rules_for, scaled([*OF_EACH_PART, "alaska", "fortress"], EVERY_GAME))]
    + [rules for _, rules in invented(8, scaled(6, 300), most_decks=scaled(1, 4))],
    ids=rules_id,
)
@pytest.mark.usefixtures("slight_effort")
def test_following_the_advice_ends_without_a_loop(rules):
    positions = strayed(dealt(rules, 3), 4, random.Random(rules.game))
    start = len(positions) - 1
    while ratings := advise(positions):
        position = positions[-1]
        assert len({rating.move for rating in ratings}) == len(ratings) <= 5
        assert all(1 >= one.share >= other.share >= 0 for one, other in pairwise(ratings))
        for rating in ratings:
            *_, before_last, _ = accumulate(rating.plan, apply, initial=position)
            assert len(unseen_cards(before_last)) == len(unseen_cards(position))
        positions.append(apply(position, ratings[0].move))
        assert len(positions) < 1500
    keys = [
        (key_of(position), len(unseen_cards(position)), position.pass_number > 1)
        for position in positions[start:]
    ]
    # Where the solver cannot decide, a new plan may begin by taking back the end of the last one.
    assert max(Counter(keys).values()) <= (1 if rules.game in GAMES else 2)


@pytest.mark.parametrize("game", ["spiderette", "canfield", "freecell"])
@pytest.mark.usefixtures("slight_effort")
def test_what_is_remembered_changes_nothing(game):
    positions = played(strayed(dealt(rules_for(game), 4), 6, random.Random(game)), most=scaled(20, 40))
    ends = range(1, len(positions), 4)
    warm = [advise(positions[:end]) for end in ends]
    for end, ratings in zip(ends, warm, strict=True):
        general.forget()
        assert advise(positions[:end]) == ratings
    assert any(len(ratings) > 1 for ratings in warm)


@pytest.mark.parametrize("game", scaled(["freecell", "black-hole"], sorted(set(EVERY_GAME) - set(HIDDEN))))
def test_with_nothing_hidden_it_plays_the_solvers_line(game):
    deals = (dealt(rules_for(game), number) for number in range(1, 20))
    position = next(deal for deal in deals if solve(deal, math.inf, node_limit=20_000, shorten=False).line)
    line = solve(position, math.inf, node_limit=fair_planner.effort_for(position.rules).solver_nodes).line
    positions = played([position])
    assert positions[-1].won and len(positions) == len(line) + 1


@pytest.mark.usefixtures("slight_effort")
def test_it_wins_after_the_player_strays():
    positions = strayed(dealt(rules_for("freecell"), 5), 3, random.Random(5))
    assert played(positions)[-1].won


def test_with_nothing_hidden_a_share_is_the_verdict():
    positions, shares = played([dealt(rules_for("bakers-game"), 1)], most=12), set()
    for end, position in enumerate(positions, 1):
        for rating in advise(positions[:end]):
            verdict = solve(apply_all(position, rating.plan), math.inf, shorten=False).verdict
            assert (rating.wins, rating.samples) == (verdict is Verdict.WINNABLE, 1)
            shares.add(rating.share)
    assert shares == {0, 1}


def test_it_gives_up_a_game_that_is_proved_lost():
    assert advise([dealt(rules_for("freecell"), 11982)]) == ()


def test_it_plays_on_where_the_solver_cannot_decide(monkeypatch):
    monkeypatch.setattr(
        fair_planner, "effort_for", lambda rules: SLIGHT._replace(solver_nodes=1, sample_nodes=1)
    )
    positions = played([dealt(rules_for("eight-off"), 1)])
    assert 10 < len(positions) < 1500 and any(positions[-1].foundations)


def test_a_share_of_nothing_is_no_reason_to_give_up(monkeypatch):
    monkeypatch.setattr(fair_planner, "effort_for", lambda rules: SLIGHT._replace(sample_nodes=1))
    assert {rating.share for rating in advise([dealt(rules_for("spider-4"), 1)])} == {0}


@pytest.mark.usefixtures("slight_effort")
def test_a_game_of_four_decks_with_no_numbers_of_its_own_is_coached():
    keys = {"name": "Big", "based_on": "yukon", "decks": 4, "cells": {"count": 2}, "stock": {"draw": 2}}
    assert any(played([dealt(GAMES.read(keys), 1)], most=60)[-1].foundations)


@pytest.mark.parametrize("game", ["spider-4", "freecell"])
def test_a_cancelled_answer_is_not_remembered(game):
    positions, cancel = [dealt(rules_for(game), 1)], Cancel()
    cancel.set()
    assert advise(positions, cancel) == ()
    assert advise(positions)


@pytest.mark.usefixtures("slight_effort")
def test_it_wins_most_deals_of_spider_with_one_suit():
    assert sum(
        played([dealt(rules_for("spider-1"), number)])[-1].won for number in range(1, scaled(4, 9))
    ) >= scaled(2, 6)


def test_a_tuned_game_finds_its_own_numbers_under_any_id():
    for game, entry in json.loads(tuning.tuning_file().read_bytes()).items():
        rules = replace(rules_for(game), game="renamed")
        assert entry["traits"] == tuning.traits(rules), "run python -m resources.generators.tuning"
        assert all(tuning.own(rules, part) == tuning.borrowed(rules, part) == entry[part] for part in entry)


def test_the_kernel_refuses_an_effort_without_samples(monkeypatch):
    monkeypatch.setattr(fair_planner, "effort_for", lambda rules: SLIGHT._replace(samples=0))
    with pytest.raises(ValueError, match="samples"):
        fair_planner.rate_plans(dealt(rules_for("golf"), 1))
