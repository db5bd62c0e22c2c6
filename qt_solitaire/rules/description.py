"""A game's rules, and the answers that the rest of the program reads from them."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from qt_solitaire.i18n import Verbatim, tr
from qt_solitaire.rules.cards import Cards
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.moves import RESERVE, Kind, Pile
from qt_solitaire.rules.parts import cell
from qt_solitaire.rules.parts.collect import Collects
from qt_solitaire.rules.parts.deal import ONE_DECK, Pack, faces_in
from qt_solitaire.rules.parts.goal import Goal
from qt_solitaire.rules.parts.grids import Gaps, Grid, Jumps, Threes
from qt_solitaire.rules.parts.lift import Lifts
from qt_solitaire.rules.parts.redeal import Redeal
from qt_solitaire.rules.parts.score import STANDARD as STANDARD
from qt_solitaire.rules.parts.score import STANDARD_POINTS, Points
from qt_solitaire.rules.parts.score import VEGAS as VEGAS
from qt_solitaire.rules.parts.stock import Deals, Stock
from qt_solitaire.rules.plans import USUAL_TABLE, TableSetup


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
    """A game under one scoring. Its texts are untranslated."""

    game: str
    """Its id. That of a player's own game is a fingerprint of its rules."""
    name: str
    """What players call it. Games that share a name are variants of one option."""
    family: str
    summary: str
    """One line on what sets it apart."""
    pile_groups: tuple[PileGroup, ...]
    """All but the stock. Piles of one kind are numbered on from one group to the next."""
    stock: Stock | None = None
    redeal: Redeal | None = None
    """Of the columns. Such a game has an empty stock pile, which is where a player asks for it."""
    grid: Grid | None = None
    """Its places are the columns, and it says what they take."""
    pack: Pack = ONE_DECK
    left_out: Cards = ()
    """Faces of the pack that take no part."""
    goal: Goal = Goal.EVERY_CARD_UP
    points: Points = STANDARD_POINTS
    scoring: str = STANDARD
    scorings: tuple[str, ...] = (STANDARD,)
    has_microsoft_deals: bool = False
    """Its deal numbers give FreeCell's well-known deals, as far as those go."""
    table: TableSetup = USUAL_TABLE
    variant: Variant | None = None
    tips: tuple[str, ...] = ()
    other_names: tuple[str, ...] = ()
    daily: bool = False
    """Everyone is shown its daily deal."""
    own_keys: dict[str, Any] | None = field(default=None, compare=False)
    """For a player's own game, the tables of its file."""
    base: "Rules | None" = field(default=None, compare=False)
    """The shipped game that a player's own is based on."""

    def __hash__(self) -> int:
        """Every position holds its rules, so this must be quick."""
        return hash(self.game)

    @property
    def title(self) -> str:
        """For people: "Inquisitor", "Klondike, draw 3"."""
        if self.base and self.has_house_rules:
            return tr("{game} (house rules)", game=self.base.title)
        return tr(self.variant.title) if self.variant else tr(self.name)

    @property
    def full_title(self) -> str:
        """With its house rules named: "Klondike, draw 3 (3 times through the stock)"."""
        from qt_solitaire.rules.house_words import changes_in_words

        changes = changes_in_words(self.own_keys or {}) if self.has_house_rules else []
        return f"{self.base.title} ({', '.join(changes)})" if self.base and changes else self.title

    @property
    def has_house_rules(self) -> bool:
        """It is a shipped game with rules changed, and has no name of its own."""
        return self.base is not None and type(self.name) is not Verbatim

    @property
    def standard(self) -> "Rules":
        """The game whose choices of variant and grade it follows: itself, unless it has house rules."""
        return self.base if self.base and self.has_house_rules else self

    @property
    def texts(self) -> tuple[str, ...]:
        """All that its file says to a player, for the translators."""
        variant = (self.variant.option.label, self.variant.label, self.variant.title) if self.variant else ()
        return tuple(
            filter(None, (self.name, self.family, self.summary, *variant, *self.tips, *self.other_names))
        )

    @property
    def key(self) -> str:
        """What the settings call it. Variants share theirs: "spider"."""
        return self.game.removesuffix(f"-{self.variant.value}") if self.variant else self.game

    @cached_property
    def card_count(self) -> int:
        return len(self.faces)

    @property
    def decks(self) -> int:
        return len(self.pack) // len(ONE_DECK)

    @cached_property
    def faces(self) -> Cards:
        """The cards in play, in order."""
        return faces_in(self.pack, self.left_out)

    @cached_property
    def deals_vary(self) -> bool:
        """How many cards a pile starts with depends on the shuffle."""
        return self.foundations.takes_at_deal or bool(self.grid and self.left_out)

    # The stock.

    @cached_property
    def stock_size(self) -> int:
        return max(0, self.card_count - sum(sum(group.dealt) for group in self.pile_groups))

    @cached_property
    def row_targets(self) -> tuple[Pile, ...]:
        """The piles that each get a card from a draw, in order, as far as the stock lasts."""
        columns, across = self.piles_of[Kind.COLUMN], self.grid.across if self.grid else 0
        by_way = {
            Deals.ROW: columns,
            Deals.ROW_IF_FULL: columns,
            Deals.RESERVES: self.piles_of[Kind.RESERVE],
            Deals.LAST_ROW: columns[-across:],
        }
        return by_way.get(self.stock.deals, ()) if self.stock else ()

    @cached_property
    def deals_rows(self) -> bool:
        """A draw puts a card on each column, or on each of a grid's bottom row."""
        return any(pile.kind is Kind.COLUMN for pile in self.row_targets)

    @cached_property
    def deals_onto_reserves(self) -> bool:
        return bool(self.row_targets) and not self.deals_rows

    @cached_property
    def closes_up(self) -> bool:
        """A draw slides a grid's cards into its gaps, even with the stock gone."""
        return bool(self.stock and self.stock.deals is Deals.CLOSE_UP)

    @cached_property
    def draw_waits(self) -> bool:
        """A draw needs an empty waste."""
        return bool(self.stock and self.stock.waits)

    @cached_property
    def stock_fills(self) -> tuple[Pile, ...]:
        """The columns that, once emptied, get the waste's top card or else the stock's."""
        if self.stock and self.stock.fills_gaps:
            return self.piles_of[Kind.COLUMN]
        return self.row_targets if self.grid else ()

    @cached_property
    def rows_need_full_columns(self) -> bool:
        """No row is dealt while a column is empty, unless the cards are too few to fill them all."""
        return bool(self.stock and self.stock.deals is Deals.ROW_IF_FULL)

    @cached_property
    def stock_plays(self) -> bool:
        """The stock's top card is face up and free."""
        return bool(self.stock and self.stock.top_plays)

    @property
    def passes(self) -> int | None:
        """None is any number."""
        if self.redeal:
            return None if self.redeal.most is None else self.redeal.most + 1
        return self.stock.passes if self.stock else 1

    @property
    def draws(self) -> tuple[int, ...]:
        return self.stock.draws if self.stock else (1,)

    def draw_size(self, pass_number: int) -> int:
        return self.stock.draw_size(pass_number) if self.stock else 1

    def counted_pass(self, pass_number: int) -> int:
        """Where passes are unlimited, the later ones are all alike."""
        return pass_number if self.passes else min(pass_number, len(self.draws))

    def draws_singly(self, pass_number: int) -> bool:
        """From this pass on, taking a card from the waste regroups no draw."""
        return self.draw_size(pass_number) == 1 and all(size == 1 for size in self.draws[pass_number:])

    # The piles.

    @cached_property
    def group_piles(self) -> tuple[tuple[PileGroup, tuple[Pile, ...]], ...]:
        """Each group with its piles, the stock too, in the order in which a position holds them."""
        lifts = Lifts.TOP if self.stock_plays else Lifts.NOTHING
        stock = (
            [PileGroup((self.stock_size,), lifts=lifts, kind=Kind.STOCK)] if self.stock or self.redeal else []
        )
        found, numbered = [], dict.fromkeys(Kind, 0)
        if sum(group.count for group in self.pile_groups if group.kind is Kind.RESERVE) == 1:
            numbered[Kind.RESERVE] = RESERVE.slot
        for group in sorted((*stock, *self.pile_groups), key=lambda group: list(Kind).index(group.kind)):
            slots = range(numbered[group.kind], numbered[group.kind] + group.count)
            found.append((group, tuple(Pile(group.kind, slot) for slot in slots)))
            numbered[group.kind] = slots.stop
        return tuple(found)

    @cached_property
    def group_of(self) -> dict[Pile, PileGroup]:
        return {pile: group for group, piles in self.group_piles for pile in piles}

    @cached_property
    def groups(self) -> dict[Kind, PileGroup]:
        """The first group of each kind, or one with no piles. Only sets of foundations have more."""
        first = {group.kind: group for group, _ in reversed(self.group_piles)}
        return {kind: first.get(kind) or PileGroup(kind=kind) for kind in Kind}

    @cached_property
    def columns(self) -> PileGroup:
        return self.groups[Kind.COLUMN]

    @cached_property
    def foundations(self) -> PileGroup:
        return self.groups[Kind.FOUNDATION]

    @cached_property
    def cells(self) -> PileGroup:
        return self.groups[Kind.CELL]

    @cached_property
    def reserve(self) -> PileGroup:
        return self.groups[Kind.RESERVE]

    @cached_property
    def waste(self) -> PileGroup:
        return self.groups[Kind.WASTE]

    @cached_property
    def piles(self) -> tuple[Pile, ...]:
        return tuple(self.group_of)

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
    def targets(self) -> dict[Kind, tuple[Pile, ...]]:
        """For each kind of pile, the piles that its cards could ever move to, foundations first."""

        def reaches(source: Kind, target: Pile) -> bool:
            group = self.group_of[target]
            if target.kind is Kind.CELL:
                return source in cell.sources(group)
            if source is Kind.FOUNDATION and group.is_set != self.foundations.is_set:
                return False
            if source is target.kind is Kind.FOUNDATION:
                return group.is_set
            if group.parks:
                return source is not Kind.COLUMN
            if self.grid and target.kind is Kind.COLUMN:
                return not self.foundations.takes_pairs
            by_itself = group.collects in (Collects.WHOLE_RUNS, Collects.COVERED)
            return bool(group.builds or group.starters() or (group.collects and not by_itself))

        kinds = (Kind.FOUNDATION, Kind.WASTE, Kind.COLUMN, Kind.CELL)
        piles = [pile for kind in kinds for pile in self.piles_of[kind]]
        return {source: tuple(pile for pile in piles if reaches(source, pile)) for source in Kind}

    def alike(self, stock_left: bool) -> list[tuple[Pile, ...]]:
        """Sets of piles that can swap their cards without changing whether the game can be won."""
        by_place = self.columns.covered_by or self.grid or self.redeal or not self.has_choices
        differ = {
            Kind.COLUMN: by_place or (self.deals_rows and stock_left),
            Kind.RESERVE: self.deals_onto_reserves and stock_left,
            Kind.FOUNDATION: self.foundations.takes_in_any_order or self.foundations.takes_by_rank,
        }
        return [piles for group, piles in self.group_piles if len(piles) > 1 and not differ.get(group.kind)]

    # What sort of game it is.

    @cached_property
    def cards_to_win(self) -> int | None:
        """How many cards on the foundations win. None where empty columns or a sorted grid win."""
        return self.goal.cards_up(self.card_count)

    @cached_property
    def sorts_grid(self) -> bool:
        """It is won, and scored, by the cards that are in their places."""
        return self.goal is Goal.ALL_PLACED

    @cached_property
    def jumps(self) -> tuple[int, ...]:
        """Where the grid is one line that closes up, how many places to the left a card may move."""
        return self.grid.distances if isinstance(self.grid, Jumps) else ()

    @cached_property
    def sorts_through_gaps(self) -> bool:
        return isinstance(self.grid, Gaps)

    @cached_property
    def builds_by_threes(self) -> bool:
        return isinstance(self.grid, Threes)

    @cached_property
    def has_choices(self) -> bool:
        return not self.foundations.takes_by_rank

    @cached_property
    def builds_suits_up(self) -> bool:
        """The game is won by playing each suit to a foundation, card by card, from piles that lie apart."""
        return self.foundations.rises_in_suit and not (self.columns.covered_by or self.stock_plays)

    @cached_property
    def chain_pile(self) -> Pile | None:
        """The one pile onto which the columns are cleared, each card a neighbour of the last."""
        piles = (
            pile for pile, group in self.group_of.items() if group.builds and pile.kind is not Kind.COLUMN
        )
        return next(piles, None) if self.cards_to_win is None else None

    @cached_property
    def features(self) -> frozenset[str]:
        """A search lists the features that it knows, and declines a game that has any other."""
        from qt_solitaire.rules.features import features_of

        return features_of(self)

    @cached_property
    def _mechanics(self) -> tuple[object, ...]:
        """Everything that decides which moves are legal and what they do, however the columns were dealt."""
        columns = replace(self.columns, dealt=(), face_down=())
        others = (self.foundations, self.cells, self.reserve, self.waste)
        further = tuple(group for group in self.pile_groups if group is not self.groups[group.kind])
        return (columns, *others, self.stock, self.redeal, self.grid, self.faces, self.goal, *further)

    def plays_as(self, other: "Rules") -> bool:
        """The two differ at most in their words, score, shuffle and table."""
        return self.columns == other.columns and self._mechanics == other._mechanics
