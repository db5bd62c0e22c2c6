"""Ways to play through a deal, for the tests of hints and the coach."""

import pytest

from qt_solitaire.play.hints import fair_hints
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.games import ALL_RULES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.position import opening

every_rules = pytest.mark.parametrize("rules", ALL_RULES, ids=lambda rules: f"{rules.game}-{rules.scoring}")


def dealt(rules, number):
    return opening(rules, numbered_deal(rules, number))


def layout(position):
    """The position without its score, or a count of passes that limits nothing."""
    passes = position.pass_number if position.rules.passes else min(position.pass_number, 2)
    return position._replace(score=0, pass_number=passes)


def hinted_line(position):
    """Each position with its first hint, the last with None. Fails if a position repeats."""
    seen = set()
    while hints := fair_hints(position):
        assert layout(position) not in seen
        seen.add(layout(position))
        yield position, hints[0]
        position = apply(position, hints[0])
    yield position, None


def wander(position, count, chance):
    for _ in range(count):
        if moves := legal_moves(position):
            position = apply(position, chance.choice(moves))
    return position
