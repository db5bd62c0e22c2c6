"""Runs a kernel built by .ci/sanitizers on real, reduced and malformed positions."""

import importlib.util
import math
import random
import sys
from collections import Counter
from contextlib import suppress
from threading import Timer
from unittest import mock

import pytest

from qt_solitaire.coach.samples import hides_cards, unseen_cards
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.solver import Cancel, Verdict, fair_planner, klondike_family, lines, solve
from qt_solitaire.solver.tables import understands
from tests.lines import dealt, strayed, wander
from tests.rules.invented import invented
from tests.solver import exhaustive
from tests.solver.hard_deals import HARD_DEALS, hard
from tests.solver.positions import malformed
from tests.solver.reduced import reduced

SHIPPED = [rules for rules in GAMES.every_scoring() if exhaustive.knows(rules)][::2]
EVERY_RULES = SHIPPED + [rules for _, rules in invented(1, 25, most_decks=4)]


def use_kernel(path):
    spec = importlib.util.spec_from_file_location("qt_solitaire.solver._kernel", path)
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[spec.name])


def damaged(position, rng):
    """With one card moved anywhere at all, which may or may not leave a position that makes sense."""
    piles = [list(pile) for pile in position.contents]
    source, target = rng.choice([pile for pile in piles if pile]), rng.choice(piles)
    target.insert(rng.randint(0, len(target)), source.pop(rng.randrange(len(source))))
    return position._replace(contents=tuple(map(tuple, piles)))


def rate_fairly(rng):
    slight = fair_planner.Effort(150, 2, 2, 3, 20, 100)
    rated = 0
    with mock.patch.object(fair_planner, "effort_for", return_value=slight):
        for rules in EVERY_RULES:
            # A large position with no card left to show takes the planner's longest search, so few are tried.
            large = [reduced(rules, rng, rules.card_count)] if rng.random() < 0.1 else []
            for position in [dealt(rules, 1), reduced(rules, rng, rng.randint(1, 14)), *large]:
                rated += len(fair_planner.candidates(position, Cancel()))
                for move in legal_moves(position)[:2] if understands(rules) else ():
                    assert len(fair_planner.roll_out(position, move, range(2), Cancel())) == 2
    assert rated


def play_further_parts(rng):
    """Games that `reduced` cannot shrink."""
    slight = fair_planner.Effort(60, 2, 2, 3, 20, 100)
    for rules in (rules for rules in GAMES.values() if not exhaustive.knows(rules)):
        with mock.patch.object(fair_planner, "effort_for", return_value=slight):
            fair_planner.candidates(dealt(rules, 1), Cancel())
            for position in strayed(dealt(rules, 1), 60, rng)[::20]:
                solve(position, math.inf, node_limit=2000)
                for move in legal_moves(position)[:2]:
                    assert len(fair_planner.roll_out(position, move, range(2), Cancel())) == 2
                for _ in range(4):
                    with suppress(ValueError, RuntimeError):  # Refused, or won by rules of its own.
                        solve(damaged(position, rng), math.inf, node_limit=500, shorten=False)


def choose_in_klondike_family(rng):
    cancel, plans = Cancel(), 0
    for rules in filter(klondike_family.serves, GAMES.every_scoring()):
        positions = [wander(dealt(rules, number), 6 * number, rng) for number in range(1, 7)]
        for position in positions + [reduced(rules, rng, rng.randint(1, 44)) for _ in range(8)]:
            if hides_cards(position) and klondike_family.takes(position):
                plans += sum(
                    len(klondike_family.choices(position, cancel, single)) for single in (False, True)
                )
                assert len(klondike_family.roll_out(position, unseen_cards(position), range(2), cancel)) == 2
    assert plans


@mock.patch.object(lines, "_QUICK_NODES", 1000)
def main():
    use_kernel(sys.argv[1])
    rate_fairly(random.Random(2))
    play_further_parts(random.Random(4))
    choose_in_klondike_family(random.Random(3))
    rng, outcomes = random.Random(1), Counter()
    for rules in EVERY_RULES:
        positions = [dealt(rules, number) for number in range(1, 3)]
        positions.append(wander(positions[0], 60, rng))
        positions += [reduced(rules, rng, rng.randint(1, 44)) for _ in range(8)]
        # A position from a record may have the whole pack in a few columns.
        positions += [reduced(rules, rng, rules.card_count) for _ in range(2)]
        for position in positions:
            outcomes[solve(position, math.inf, node_limit=2000).verdict.value] += 1
            try:
                solve(damaged(position, rng), math.inf, node_limit=500)
            except ValueError:
                outcomes["refused"] += 1
    for position, cause in malformed():
        with pytest.raises(ValueError, match=cause):
            solve(position)
    # Large enough for the table to split, and ended by the memory cap.
    for game in HARD_DEALS:
        assert solve(hard(game), math.inf, memory_mb=4).verdict is Verdict.UNKNOWN
        cancel = Cancel()
        Timer(0.05, cancel.set).start()
        assert solve(hard(game), math.inf, cancel=cancel).verdict is Verdict.UNKNOWN
    assert len(outcomes) == len(Verdict) + 1
    print("clean under the sanitizers:", dict(outcomes))


if __name__ == "__main__":
    main()
