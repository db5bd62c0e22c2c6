"""Games in which nothing is built in the columns: their cards are taken away."""

from collections.abc import Sequence

from qt_solitaire.i18n import mark
from qt_solitaire.rules.cards import KING, SPADES
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE, Pile
from qt_solitaire.rules.parts import (
    PLAIN_WASTE,
    Collects,
    Deals,
    Empty,
    Goal,
    Lifts,
    Match,
    PileGroup,
    Points,
    Step,
    Stock,
    Suits,
    collecting,
)
from qt_solitaire.rules.plans import Fan, Place, Plan, Table

Rows = Sequence[Sequence[float]]
"""For each row from the top, how many columns from the left each of its piles lies."""

FAMILY = mark("Clearing games")
_NEIGHBOURS = Match(Step.EITHER, Suits.ANY, wraps=True)
_PYRAMID_ROWS = [[(6 - row) / 2 + place for place in range(row + 1)] for row in range(7)]
_PEAK_ROWS: Rows = [[1.5, 4.5, 7.5], [1, 2, 4, 5, 7, 8], [n + 0.5 for n in range(9)], list(range(10))]


def _covers(rows: Rows) -> tuple[tuple[int, ...], ...]:
    """A card is covered by those of the next row that lie half a column to either side."""
    spots = [(x, y) for y, row in enumerate(rows) for x in row]
    return tuple(
        tuple(spots.index(cover) for cover in ((x - 0.5, y + 1), (x + 0.5, y + 1)) if cover in spots)
        for x, y in spots
    )


def _plan(rows: Rows, pitch: Place, others: dict[Pile, Place], stretch: float) -> Plan:
    """`pitch` is the way from one pile to the next, and the fan of each."""
    places = (pitch._replace(x=x * pitch.x, y=y * pitch.y) for y, row in enumerate(rows) for x in row)
    return Plan((*others.items(), *zip(COLUMNS, places, strict=False)), stretch)


def _pyramid_plan(margin: float) -> Plan:
    others = {
        STOCK: Place(-margin, 0),
        WASTE: Place(1.12 - margin, 0),
        FOUNDATIONS[0]: Place(6.24 + margin, 0),
    }
    return _plan(_PYRAMID_ROWS, Place(1.04, 0.48), others, stretch=1.0)


PYRAMID = Rules(
    game="pyramid",
    name=mark("Pyramid"),
    family=FAMILY,
    summary=mark("Take the pyramid down in pairs that add to 13."),
    columns=PileGroup((1,) * 28, covered_by=_covers(_PYRAMID_ROWS)),
    foundations=collecting(Collects.THIRTEENS),
    waste=PLAIN_WASTE,
    stock=Stock(passes=3, top_plays=True),
    goal=Goal.COLUMNS_CLEARED,
    points=Points(
        to_foundation=5,
        areas=tuple(tuple(range(row * (row + 1) // 2, (row + 1) * (row + 2) // 2)) for row in range(7)),
        area_bonuses=(25, 50, 75, 100, 150, 250, 500),
    ),
    table=Table((_pyramid_plan(margin=1.6), _pyramid_plan(margin=0.7), _pyramid_plan(margin=0.1)), dims=True),
    tips=(
        mark(
            "Pair two cards of the pyramid when you can, and keep the stock for those "
            "that have no partner there."
        ),
        mark("A card cannot pair with one that it covers. Count its other partners, and save one for it."),
        mark("Before you pair the stock with the waste, check that the pyramid needs neither card."),
    ),
)

_PEAKS_STOCK = {STOCK: Place(3.55, 2.75, Fan.DRAWS_LEFT, -2.6), WASTE: Place(4.77, 2.75)}
TRIPEAKS = Rules(
    game="tripeaks",
    name=mark("TriPeaks"),
    family=FAMILY,
    summary=mark("Clear three peaks one rank up or down, and keep the streak going."),
    columns=PileGroup((1,) * 28, (1,) * 18 + (0,) * 10, covered_by=_covers(_PEAK_ROWS)),
    waste=PileGroup((1,), builds=_NEIGHBOURS, lifts=Lifts.NOTHING),
    stock=Stock(),
    goal=Goal.COLUMNS_CLEARED,
    points=Points(to_waste=100, streak=200, areas=((0,), (1,), (2,)), area_bonuses=(500, 1000, 5000)),
    table=Table((_plan(_PEAK_ROWS, Place(1.06, 0.5), _PEAKS_STOCK, stretch=1.12),)),
    tips=(
        mark(
            "Each card of a streak scores more than the last, so one streak of ten is worth "
            "twice as much as two of five."
        ),
        mark(
            "Work along the whole bottom row before you climb one peak. The more cards are "
            "free, the longer the streaks."
        ),
        mark("King and ace are neighbours. Queen, king, ace, two is a chain that is easy to miss."),
    ),
)
GOLF = Rules(
    game="golf",
    name=mark("Golf"),
    family=FAMILY,
    summary=mark("Clear seven columns one rank up or down. Kings and aces do not meet."),
    columns=PileGroup((5,) * 7),
    waste=PileGroup((1,), builds=_NEIGHBOURS._replace(wraps=False), lifts=Lifts.NOTHING),
    stock=Stock(),
    goal=Goal.COLUMNS_CLEARED,
    points=Points(to_waste=10),
    table=Table(spreads_waste=True),
    tips=(
        mark(
            "A king leaves only on a queen, and an ace only on a two. Count them, and save your "
            "queens and twos for the purpose."
        ),
        mark(
            "You have sixteen draws for 35 cards, so each must clear about two. A long "
            "chain is worth waiting for."
        ),
        mark(
            "When two free cards have the same rank, take the one that uncovers the next link of the chain."
        ),
    ),
)

_FAN = Place(1.85, 1.1, Fan.RIGHT, 0.62)
_ROUND_THE_HOLE: Rows = [[0, 1, 2, 3, 4], [0, 1, 3, 4], [0, 1, 3, 4], [0.5, 1.5, 2.5, 3.5]]
_BESIDE_THE_HOLE: Rows = [[0.5, 1.5, 2.5, 3.5, 4.5, 5.5], [0, 1, 2, 4, 5, 6], [1, 2, 3, 4, 5]]
BLACK_HOLE = Rules(
    game="black-hole",
    name=mark("Black Hole"),
    family=FAMILY,
    summary=mark("Feed seventeen fans into one pile, a rank up or down, with no stock to help."),
    columns=PileGroup((3,) * 17),
    foundations=PileGroup((1,), builds=_NEIGHBOURS, lifts=Lifts.NOTHING, starts_with=(SPADES * KING,)),
    goal=Goal.COLUMNS_CLEARED,
    points=Points(to_foundation=10),
    table=Table(
        (
            _plan(_ROUND_THE_HOLE, _FAN, {FOUNDATIONS[0]: Place(4.01, 1.65)}, stretch=1.3),
            _plan(_BESIDE_THE_HOLE, _FAN, {FOUNDATIONS[0]: Place(5.86, 1.1)}, stretch=1.3),
        )
    ),
    tips=(
        mark(
            "Go round and round the ranks in one direction where you can. Each turn back uses up a "
            "rank that you will need as a bridge."
        ),
        mark("Look for ranks whose cards are nearly all at the back of their fans, and dig for them first."),
        mark(
            "Once all four cards of a rank are gone, you cannot cross it again. Two such "
            "gaps can cut the rest in two."
        ),
    ),
)
ACES_UP = Rules(
    game="aces-up",
    name=mark("Aces Up"),
    family=FAMILY,
    summary=mark("Discard the lower card of a suit until only the aces stand."),
    columns=PileGroup((1,) * 4, empty_takes=Empty.ANY),
    foundations=collecting(Collects.OUTRANKED),
    stock=Stock(Deals.ROW),
    goal=Goal.ONLY_ACES_LEFT,
    points=Points(to_foundation=10),
    tips=(
        mark(
            "An ace never leaves, so whatever lies beneath it is stuck. Give empty columns "
            "to aces that cover other cards."
        ),
        mark(
            "Before you fill a gap, look at what each move would uncover. Choose the one "
            "that sets off more discards."
        ),
        mark(
            "To win, each ace must end at the bottom of a column of its own. Start moving them there early."
        ),
    ),
)

GAMES = (PYRAMID, TRIPEAKS, GOLF, BLACK_HOLE, ACES_UP)
