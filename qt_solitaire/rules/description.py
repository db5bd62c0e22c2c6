"""A game's rules, and the answers that the rest of the program reads from them."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from qt_solitaire.i18n import Verbatim, tr
from qt_solitaire.rules.cards import DECK_SIZE, KING, Cards
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.moves import Kind, Pile
from qt_solitaire.rules.parts import cell
from qt_solitaire.rules.parts.build import UP_IN_SUIT
from qt_solitaire.rules.parts.deal import ONE_DECK, Pack
from qt_solitaire.rules.parts.goal import Goal
from qt_solitaire.rules.parts.lift import Lifts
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
    pack: Pack = ONE_DECK
    goal: Goal = Goal.EVERY_CARD_UP
    points: Points = STANDARD_POINTS
    scoring: str = STANDARD
    scorings: tuple[str, ...] = (STANDARD,)
    has_microsoft_deals: bool = False
    """Its deal numbers give FreeCell's well-known deals, as far as those go."""
    table: TableSetup = USUAL_TABLE
    variant: Variant | None = None
    tips: tuple[str, ...] = ()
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
        """With its house rules named: "Klondike, draw 3 (3 passes)"."""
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
        return tuple(filter(None, (self.name, self.family, self.summary, *variant, *self.tips)))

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

    # The stock.

    @cached_property
    def stock_size(self) -> int:
        return self.card_count - sum(sum(group.dealt) for group in self.pile_groups)

    @cached_property
    def deals_rows(self) -> bool:
        """A draw puts a card on each column from the left, as far as the stock lasts."""
        return bool(self.stock and self.stock.deals is not Deals.TO_WASTE)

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
        stock = [PileGroup((self.stock_size,), lifts=lifts, kind=Kind.STOCK)] if self.stock else []
        found, numbered = [], dict.fromkeys(Kind, 0)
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
        """The first group of each kind, or one with no piles. `features` tells if a kind has more."""
        return {kind: self.group_of.get(Pile(kind)) or PileGroup(kind=kind) for kind in Kind}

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
                return source in cell.SOURCES
            takes_cards = group.builds or group.starters() or (group.collects and not group.takes_runs)
            return bool(takes_cards) and not source is target.kind is Kind.FOUNDATION

        kinds = (Kind.FOUNDATION, Kind.WASTE, Kind.COLUMN, Kind.CELL)
        piles = [pile for kind in kinds for pile in self.piles_of[kind]]
        return {source: tuple(pile for pile in piles if reaches(source, pile)) for source in Kind}

    def alike(self, stock_left: bool) -> list[tuple[Pile, ...]]:
        """Sets of piles that can swap their cards without changing whether the game can be won."""
        columns_differ = self.columns.covered_by or (self.deals_rows and stock_left)
        return [
            piles
            for group, piles in self.group_piles
            if len(piles) > 1 and not (group.kind is Kind.COLUMN and columns_differ)
        ]

    # What sort of game it is.

    @cached_property
    def cards_to_win(self) -> int | None:
        """How many cards on the foundations win. None where empty columns win."""
        return self.goal.cards_up(self.pack)

    @cached_property
    def builds_suits_up(self) -> bool:
        """The game is won by playing each suit to a foundation, card by card, from piles that lie apart."""
        foundations = self.foundations
        return (
            self.cards_to_win == self.card_count
            and foundations.builds == UP_IN_SUIT._replace(wraps=foundations.starts_by_deal)
            and (foundations.count, foundations.capacity, foundations.start_rank())
            == (len(self.pack), KING, 1)
            and foundations.count == len(self.piles_of[Kind.FOUNDATION])
            and not (self.waste.builds or self.columns.covered_by or self.stock_plays)
        )

    @cached_property
    def chain_pile(self) -> Pile | None:
        """The one pile onto which the columns are cleared, each card a neighbour of the last."""
        piles = (
            pile for pile, group in self.group_of.items() if group.builds and pile.kind is not Kind.COLUMN
        )
        return next(piles, None) if self.cards_to_win is None else None

    @cached_property
    def features(self) -> frozenset[str]:
        """What the game has beyond columns and the masks of `PileGroup`.

        A search lists the features that it knows, and declines a game that has any other.
        """
        columns, foundations = self.columns, self.foundations
        present = {
            "cells": self.cells.count,
            "reserve": self.reserve.count,
            "refills": columns.refills,
            "overlap": columns.covered_by,
            "limit": columns.capacity,
            "loads": columns.gives_loads,
            "room": columns.needs_room,
            "waste": self.waste.gives,
            "rows": self.deals_rows,
            "rows-need-full-columns": self.rows_need_full_columns,
            "stock-plays": self.stock_plays,
            "suits-up": foundations.starters(),
            "base-by-deal": foundations.starts_by_deal,
            "cards-return": foundations.gives,
            "whole-runs": foundations.takes_runs,
            "pairs": foundations.pair_sum,
            "pairs-with-cover": foundations.pairs_with_cover,
            "outranked": foundations.takes_outranked,
            "chain": self.chain_pile,
            "several-groups-of-a-kind": len({group.kind for group in self.pile_groups})
            < len(self.pile_groups),
        }
        return frozenset(name for name, value in present.items() if value)

    @cached_property
    def mechanics(self) -> tuple[object, ...]:
        """Everything that decides which moves are legal and what they do, however the columns were dealt."""
        columns = replace(self.columns, dealt=(), face_down=())
        others = (self.foundations, self.cells, self.reserve, self.waste)
        further = tuple(group for group in self.pile_groups if group is not self.groups[group.kind])
        return (columns, *others, self.stock, self.pack, self.goal, *further)

    def plays_as(self, other: "Rules") -> bool:
        """The two differ at most in their words, score, shuffle and table."""
        return self.columns == other.columns and self.mechanics == other.mechanics
