"""Descriptions that the program does not ship, and that no code was written for."""

from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.parts import (
    DOWN_IN_ANY_SUIT,
    PLAIN_WASTE,
    Empty,
    Match,
    PileGroup,
    Step,
    Stock,
    Suits,
    cells,
)
from qt_solitaire.rules.plans import USUAL_TABLE
from tests.rules.altering import replace


def _relative(game, name, columns=None, **changes):
    rules = GAMES[game]
    changed = replace(rules.columns, **columns or {})
    return replace(rules, game=name, columns=changed, variant=None, table=USUAL_TABLE, **changes)


_UP_IN_COLOURS = replace(GAMES["freecell"].foundations, builds=Match(Step.UP, Suits.ALTERNATE_COLOURS))

NEW_GAMES = (
    _relative("klondike-3", "klondike-with-a-cell", cells=cells(1)),
    _relative("russian", "alaska", {"builds": Match(Step.EITHER, Suits.SAME)}),
    _relative("spiderette", "spiderette-with-cells", cells=cells(2)),
    _relative("freecell", "colours-up", cells=cells(2), foundations=_UP_IN_COLOURS),
    _relative("easthaven", "rows-and-a-reserve", {"builds": DOWN_IN_ANY_SUIT}, reserve=PileGroup((10,))),
    _relative("golf", "endless-golf", {"dealt": (6,) * 8}, stock=Stock(passes=None)),
    _relative("pyramid", "pyramid-in-threes", stock=Stock(draws=(3,), passes=None)),
    _relative("pyramid", "pyramid-with-a-cell", cells=cells(1)),
    _relative(
        "aces-up", "aces-with-a-waste", {"empty_takes": Empty.NOTHING}, stock=Stock(), waste=PLAIN_WASTE
    ),
    _relative("scorpion", "wasp", {"empty_takes": Empty.ANY}),
)
