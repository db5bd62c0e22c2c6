"""Each game as a description. Nothing outside this module asks which game it is."""

from dataclasses import dataclass, replace
from enum import Enum

from qt_solitaire.i18n import mark, tr

STANDARD, VEGAS = "standard", "vegas"


class Build(Enum):
    """Which suits a column builds down in."""

    ALTERNATE_COLOURS = "alternate colours"
    SAME_SUIT = "same suit"
    ANY_SUIT = "any suit"


@dataclass(frozen=True)
class Points:
    start: int = 0
    waste_to_column: int = 5
    to_foundation: int = 10
    turn_up: int = 5
    from_foundation: int = -15
    redeal: int = 0
    free_redeals: int = 0
    floor: int | None = 0


@dataclass(frozen=True, eq=False)
class Rules:
    """A game under one scoring. There is one instance of each, so they compare by identity."""

    game: str
    family: str
    """The untranslated name that players know; games that share one differ in draw mode."""
    difficulty: int
    """From 1 to 4, for the game chooser."""
    decks: int
    columns: int
    deals_face_down: bool
    build: Build
    groups_in_suit: bool
    """A group moves only as a sequence of one suit; otherwise whenever it is face up."""
    kings_only: bool
    """An empty column takes only a king; otherwise any card."""
    draws: tuple[int, ...]
    """Cards drawn in each pass; the last entry holds for all later passes."""
    passes: int | None
    points: Points = Points()
    scoring: str = STANDARD

    @property
    def foundations(self) -> int:
        return 4 * self.decks

    @property
    def stock_size(self) -> int:
        return 52 * self.decks - self.columns * (self.columns + 1) // 2

    @property
    def title(self) -> str:
        """For people: "Inquisitor", "Klondike, draw 3"."""
        if len(draw_modes(self.family)) == 1:
            return tr(self.family)
        return tr("{game}, draw {count}", game=tr(self.family), count=self.draws[0])

    def draw_size(self, pass_number: int) -> int:
        return self.draws[min(pass_number, len(self.draws)) - 1]

    def redeal_points(self, pass_number: int) -> int:
        """What the redeal that ends this pass scores."""
        return self.points.redeal if pass_number > self.points.free_redeals else 0


_KLONDIKE_1 = Rules(
    game="klondike-1",
    family=mark("Klondike"),
    difficulty=1,
    decks=1,
    columns=7,
    deals_face_down=True,
    build=Build.ALTERNATE_COLOURS,
    groups_in_suit=False,
    kings_only=True,
    draws=(1,),
    passes=None,
    points=Points(redeal=-100),
)
_KLONDIKE_3 = replace(
    _KLONDIKE_1, game="klondike-3", difficulty=3, draws=(3,), points=Points(redeal=-20, free_redeals=2)
)
_INQUISITOR = Rules(
    game="inquisitor",
    family=mark("Inquisitor"),
    difficulty=3,
    decks=2,
    columns=10,
    deals_face_down=False,
    build=Build.SAME_SUIT,
    groups_in_suit=True,
    kings_only=False,
    draws=(3,),
    passes=3,
)
_QUIZZIE = replace(_INQUISITOR, game="quizzie", family=mark("Quizzie"), difficulty=2, draws=(3, 2, 1))
_LADY_JANE = replace(
    _INQUISITOR, game="lady-jane", family=mark("Lady Jane"), difficulty=2, build=Build.ANY_SUIT, passes=2
)
_VEGAS_POINTS = Points(
    start=-52, waste_to_column=0, to_foundation=5, turn_up=0, from_foundation=-5, floor=None
)

GAMES = {rules.game: rules for rules in (_KLONDIKE_1, _KLONDIKE_3, _INQUISITOR, _QUIZZIE, _LADY_JANE)}
"""Every game under standard scoring, by id."""

ALL_RULES = (
    *GAMES.values(),
    replace(_KLONDIKE_1, scoring=VEGAS, points=_VEGAS_POINTS, passes=1, difficulty=4),
    replace(_KLONDIKE_3, scoring=VEGAS, points=_VEGAS_POINTS, passes=3, difficulty=4),
)
FIRST_GAME = _KLONDIKE_1.game


def rules_for(game: str, scoring: str = STANDARD) -> Rules:
    """The game under that scoring, or under standard scoring if it has no such thing."""
    return next((r for r in ALL_RULES if (r.game, r.scoring) == (game, scoring)), GAMES[game])


def draw_modes(family: str) -> list[Rules]:
    return [rules for rules in GAMES.values() if rules.family == family]


def in_draw_mode(family: str, draw_mode: int) -> Rules:
    """The family's game that draws so many cards, or its only one."""
    modes = draw_modes(family)
    return next((rules for rules in modes if rules.draws[0] == draw_mode), modes[0])
