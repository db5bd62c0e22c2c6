"""A game as a description. The engine, the table and the help read it, and never ask which game it is."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import DECK_SIZE, KING, Cards
from qt_solitaire.rules.consistency import contradictions
from qt_solitaire.rules.moves import EVERY_PILE, Kind, Pile
from qt_solitaire.rules.parts import (
    NO_PILES,
    ONE_DECK,
    STANDARD_POINTS,
    Goal,
    Lifts,
    Pack,
    PileGroup,
    Points,
    Shuffle,
    Stock,
)
from qt_solitaire.rules.plans import USUAL_TABLE, Table

STANDARD, VEGAS = "standard", "vegas"


class Option(NamedTuple):
    """A choice between the ids of what is one game to a player."""

    setting: str
    """The key in the settings that holds the chosen variant's value."""
    label: str


class Variant(NamedTuple):
    option: Option
    value: int
    label: str
    """Beside the option's label: "Draw 3"."""
    title: str
    """On its own: "Klondike, draw 3"."""


@dataclass(frozen=True)
class Rules:
    """A game under one scoring. Its texts are untranslated. Raises ValueError if it makes no sense."""

    game: str
    """The id in records."""
    name: str
    """What players call it. Games that share a name are variants of one option."""
    family: str
    summary: str
    """One line on what sets it apart."""
    columns: PileGroup
    foundations: PileGroup = NO_PILES
    cells: PileGroup = NO_PILES
    reserve: PileGroup = NO_PILES
    """Only its top card is face up."""
    waste: PileGroup = NO_PILES
    stock: Stock | None = None
    pack: Pack = ONE_DECK
    goal: Goal = Goal.EVERY_CARD_UP
    points: Points = STANDARD_POINTS
    scoring: str = STANDARD
    shuffle: Shuffle = Shuffle.OURS
    table: Table = USUAL_TABLE
    variant: Variant | None = None
    tips: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for contradiction in contradictions(self):
            raise ValueError(f"{self.game}: {contradiction}")

    def __hash__(self) -> int:
        """Every position holds its rules, so this must be quick."""
        return hash(self.game)

    @property
    def title(self) -> str:
        """For people: "Inquisitor", "Klondike, draw 3"."""
        return tr(self.variant.title) if self.variant else tr(self.name)

    @property
    def key(self) -> str:
        """What the settings call it. Variants share theirs: "spider"."""
        return self.game.removesuffix(f"-{self.variant.value}") if self.variant else self.game

    @property
    def card_count(self) -> int:
        return len(self.pack) * KING

    @property
    def decks(self) -> int:
        return self.card_count // DECK_SIZE

    @property
    def faces(self) -> Cards:
        """The pack in order."""
        return tuple(suit * KING + rank for suit in self.pack for rank in range(KING))

    @property
    def stock_size(self) -> int:
        others = (self.columns, self.foundations, self.cells, self.reserve, self.waste)
        return self.card_count - sum(sum(group.dealt) for group in others)

    @property
    def passes(self) -> int | None:
        """None is any number."""
        return self.stock.passes if self.stock else 1

    @property
    def draws(self) -> tuple[int, ...]:
        return self.stock.draws if self.stock else (1,)

    def draw_size(self, pass_number: int) -> int:
        return self.stock.draw_size(pass_number) if self.stock else 1

    def counted_pass(self, pass_number: int) -> int:
        """Where passes are unlimited, the later ones are all alike."""
        return pass_number if self.passes else min(pass_number, len(self.draws))

    @cached_property
    def groups(self) -> dict[Kind, PileGroup]:
        """Every kind, with the stock as a group too."""
        stock = NO_PILES
        if self.stock:
            stock = PileGroup((self.stock_size,), lifts=Lifts.TOP if self.stock.top_plays else Lifts.NOTHING)
        groups = (stock, self.waste, self.reserve, self.cells, self.foundations, self.columns)
        return dict(zip(Kind, groups, strict=True))

    @cached_property
    def piles(self) -> tuple[Pile, ...]:
        return tuple(pile for pile in EVERY_PILE if pile.slot < self.groups[pile.kind].count)

    @cached_property
    def piles_of(self) -> dict[Kind, tuple[Pile, ...]]:
        return {kind: tuple(pile for pile in self.piles if pile.kind is kind) for kind in Kind}

    @cached_property
    def index(self) -> dict[Pile, int]:
        """Where a position holds each pile."""
        return {pile: index for index, pile in enumerate(self.piles)}

    @cached_property
    def spans(self) -> dict[Kind, slice]:
        """Where a position holds each kind."""
        return {
            kind: slice(self.index[piles[0]], self.index[piles[-1]] + 1) if piles else slice(0)
            for kind, piles in self.piles_of.items()
        }

    @cached_property
    def mechanics(self) -> tuple[object, ...]:
        """Everything that decides which moves are legal and what they do, however the columns were dealt."""
        columns = replace(self.columns, dealt=(), face_down=())
        return (
            columns,
            self.foundations,
            self.cells,
            self.reserve,
            self.waste,
            self.stock,
            self.pack,
            self.goal,
        )

    def plays_as(self, other: "Rules") -> bool:
        """The two differ at most in their words, score, shuffle and table."""
        return self.columns == other.columns and self.mechanics == other.mechanics
