"""Moves to picture in the help, set up from a game's rules."""

from collections.abc import Iterator

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.cards import ACE, KING, RANK, Card, card_name
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.moves import CELLS, COLUMNS, DRAW, FOUNDATIONS, REDEAL, STOCK, WASTE, Kind, Move, Pile
from qt_solitaire.window.dialogs.help.grid_examples import GridExamples
from qt_solitaire.window.dialogs.help.setter import BASE, Example, Setter

_FROM, _TO, _BESIDE = COLUMNS[:3]
_HOME = FOUNDATIONS[0]
_LONGEST_SHOWN = 5


def examples(rules: Rules, kind: Kind) -> list[Example]:
    """For the part of the help that is about piles of this kind."""
    setter = _PileExamples(rules)
    topics = {
        Kind.COLUMN: setter.columns,
        Kind.CELL: setter.cells,
        Kind.RESERVE: setter.reserve,
        Kind.FOUNDATION: setter.foundations,
        Kind.WASTE: setter.waste,
        Kind.STOCK: setter.stock,
    }
    if rules.grid:
        on_grid = GridExamples(rules)
        topics |= {Kind.COLUMN: on_grid.places, Kind.FOUNDATION: on_grid.foundation}
        topics |= {} if rules.deals_rows else {Kind.STOCK: on_grid.stock}
    found = topics[kind]() if rules.groups[kind].count else ()
    # A game with very few columns lacks the piles for some pictures.
    return [example for example in found if set(example.piles) <= set(rules.piles)]


class _PileExamples(Setter):
    def columns(self) -> Iterator[Example]:
        group = self._rules.columns
        if group.builds:
            yield from self._building(group, _FROM, _TO)
            yield from self._limit(group)
            yield from self._groups(group)
        if group.covered_by:
            yield from self._covering()
        elif group.parks:
            card, other = self._card(9), self._card(4, 1)
            yield self._move({WASTE: (card,), _TO: (other,)}, tr("A drawn card can wait on any column"))
            yield self._move({_FROM: (card,), _TO: (self._card(10, 1),)})
        elif (group.builds or not group.stays_empty) and not self._rules.stock_fills:
            rank = group.start_rank(BASE if self._rules.foundations.starts_by_deal else ACE)
            for card in map(self._card, (rank, rank - 1) if rank else (9,)):
                words = tr("The {card} can start an empty column", card=card_name(card))
                yield self._move({_FROM: (card,), _TO: ()}, words)

    def cells(self) -> Iterator[Example]:
        card = self._card(KING - 1, suit=1)
        if self._rules.cells.is_pocket:
            yield from self._pocket()
            return
        yield self._move({_FROM: (card,), CELLS[0]: ()}, tr("Any one card can wait in a free cell"))
        yield self._move({_FROM: (card,), CELLS[0]: (self._card(KING),)})
        if self._rules.columns.builds:
            yield next(self._building(self._rules.columns, CELLS[0], _TO))

    def reserve(self) -> Iterator[Example]:
        reserve = self._rules.piles_of[Kind.RESERVE][0]
        if self._rules.columns.builds:
            yield next(self._building(self._rules.columns, reserve, _TO))
            if self._rules.reserve.count > 1:
                yield next(self._building(self._rules.columns, _FROM, reserve))

    def foundations(self) -> Iterator[Example]:
        group, columns = self._rules.foundations, self._rules.columns
        if group.collects:
            yield from self._collecting(group)
        if group.is_set:
            yield from self._sets()
        if not group.builds or group.is_set:
            return
        if group.starts_by_deal:
            words = tr("Here the deal began with a five, so fives start the foundations")
            yield self._move({_FROM: (self._card(5),), FOUNDATIONS[1]: (), _HOME: (self._card(5, 1),)}, words)
        elif not all(group.dealt):
            card = self._card(group.start_rank() or 9)
            words = tr("The {card} starts a foundation", card=card_name(card))
            yield self._move({_FROM: (card,), _HOME: ()}, words)
        yield from self._building(group, self._free() if columns.covered_by else _FROM, _HOME)
        if columns.builds:
            seven = self._card(7)
            card = self._follower(columns, seven, columns.steps[0])
            words = tr("The {card} can come back to a column", card=card_name(card))
            yield self._move({_HOME: (card,), _TO: (seven,)}, words)

    def waste(self) -> Iterator[Example]:
        if self._rules.waste.builds:
            yield from self._building(self._rules.waste, self._free(), WASTE)

    def stock(self) -> Iterator[Example]:
        stock = self._rules.stock
        if self._rules.row_targets:
            yield from self._dealing()
        elif self._rules.redeal:
            yield from self._redealing()
        elif stock:
            for number, size in enumerate(stock.draws, 1):
                words = tr_n("A draw turns {n} card", "A draw turns {n} cards", size)
                if len(stock.draws) > 1:
                    words = tr_n("Round {number}: {n} card", "Round {number}: {n} cards", size, number=number)
                yield self._example({STOCK: self._mixed(size + 2), WASTE: ()}, DRAW, words, number)
            if stock.waits:
                yield self._example({STOCK: self._mixed(3)[1:], WASTE: self._mixed(1)}, DRAW, "")
            words = tr("The waste is turned over to be the stock again")
            yield self._example({WASTE: self._mixed(1), STOCK: ()}, REDEAL, words)

    def _building(self, group: PileGroup, source: Pile, target: Pile) -> Iterator[Example]:
        """A card that fits, one that nearly does, and whether king and ace are neighbours."""
        seven = self._card(7)
        tries = [(self._follower(group, seven, step), seven) for step in group.steps]
        near = (self._card(RANK[tries[0][0]], suit) for suit in range(len(self._suits)))
        wrong_rank = self._card(7 + 2 * group.steps[0])
        tries.append((next((card for card in near if not group.allows(card, seven)), wrong_rank), seven))
        if group.wraps or len(group.steps) > 1:
            end = self._card(ACE if group.steps[-1] < 0 else KING)
            tries.append((self._follower(group, end, group.steps[-1]), end))
        for card, parent in tries:
            yield self._move({source: (card,), target: (parent,)}, _goes_on(card, parent))

    def _limit(self, group: PileGroup) -> Iterator[Example]:
        if group.capacity and group.capacity <= _LONGEST_SHOWN:
            seven = self._card(7)
            full = (*self._mixed(group.capacity - 1), seven)
            yield self._move({_FROM: (self._follower(group, seven, group.steps[0]),), _TO: full})

    def _groups(self, group: PileGroup) -> Iterator[Example]:
        nine = self._card(9)
        run = self._run(group, nine)
        if group.needs_room:
            spare = CELLS[0] if self._rules.cells.count else _BESIDE
            words = tr("With one place to spare, two cards move together")
            for size in (2, 3):
                yield self._move({_FROM: run[:size], _TO: (nine,), spare: ()}, words)
        elif group.gives_loads:
            words = tr("The {card} takes the cards on it along", card=card_name(run[0]))
            yield self._move({_FROM: (run[0], self._card(2, 1), self._card(KING - 2)), _TO: (nine,)}, words)
        elif group.gives_one_or_all:
            eight = run[0] if self._rules.decks > 1 else self._card(8, 3)
            for size in (3, 2):
                yield self._example(
                    {_FROM: run, _TO: (nine if size == 3 else eight,)},
                    Move(_FROM, _TO, size),
                    tr("A whole column moves as one"),
                )
        else:
            in_suit = tuple(self._card(RANK[card]) for card in run) if group.joins_in_suit else run
            for cards in dict.fromkeys((in_suit, run)):
                yield self._move({_FROM: cards, _TO: (nine,)}, tr("A run moves as one"))

    def _covering(self) -> Iterator[Example]:
        """The same move with the card covered, and free."""
        covered_by, six, seven = self._rules.columns.covered_by, self._card(6, 1), self._card(7)
        slot = next(slot for slot, covers in enumerate(covered_by) if covers)
        covers = {COLUMNS[cover]: (self._card(2 + n, n),) for n, cover in enumerate(covered_by[slot])}
        pairs = self._rules.foundations.takes_pairs
        target = self._rules.chain_pile or _HOME
        if pairs:
            target = WASTE if self._rules.waste.count else self._free()
            seven = self._card(self._rules.foundations.partner_rank(six))
        for lying_on_it in (covers, {}):
            piles = {COLUMNS[slot]: (six,), target: (seven,), **lying_on_it}
            words = tr("Uncovered, the {card} can be played", card=card_name(six))
            yield self._example(piles, Move(COLUMNS[slot], target, is_pair=pairs), words)

    def _collecting(self, group: PileGroup) -> Iterator[Example]:
        card, free = self._card, self._free()
        if group.takes_runs:
            run = tuple(map(card, range(KING, ACE, -1)))
            yield self._move({_FROM: (card(ACE),), _TO: run}, tr("The ace completes the run, which leaves"))
            yield self._move({_FROM: (card(ACE),), _HOME: ()})
        elif group.takes_pairs:
            other, partner = self._free(1), group.partner_rank(card(9))
            sums = {KING: tr("Nine and four add to 13"), KING + 1: tr("Nine and five add to 14")}
            words = sums.get(group.pair_sum, tr("Two nines make a pair"))
            for rank in (partner, partner + 1):
                piles = {other: (card(9),), free: (card(rank, 1),)}
                yield self._example(piles, Move(other, free, is_pair=True), words)
            if group.pair_sum == KING:
                yield self._move({free: (card(KING),), _HOME: ()}, tr("A king goes alone"))
        elif group.takes_by_rank:
            for hour in (FOUNDATIONS[4], FOUNDATIONS[5]):
                yield self._move({free: (card(5),), hour: ()}, tr("A five goes to five o'clock"))
        elif group.takes_in_any_order:
            yield from self._any_order()
        else:
            for low, high in ((card(5), card(9)), (card(5), card(9, 1)), (card(KING), card(ACE))):
                words = tr(
                    "The {other} is higher than the {card}", other=card_name(high), card=card_name(low)
                )
                yield self._move({_FROM: (low,), _HOME: (), _BESIDE: (high,)}, words)

    def _any_order(self) -> Iterator[Example]:
        card, free, second = self._card, self._free(), FOUNDATIONS[1]
        first = (card(BASE), card(9))
        yield self._move(
            {free: (card(2),), _HOME: first}, tr("The first foundation takes its suit in any order")
        )
        words = tr("Here the deal began with a five, so fives start the foundations")
        yield self._move({free: (card(BASE, 1),), second: (), _HOME: first}, words)
        for rank in (9, 2):
            words = tr("The foundation before it holds a nine, so this nine can go up")
            yield self._move({free: (card(rank, 1),), second: (card(BASE, 1),), _HOME: first}, words)

    def _sets(self) -> Iterator[Example]:
        """For each way of building, its start and a card that fits. For the last, also one that does not."""
        sets = {group.builds: (group, piles[0]) for group, piles in self._rules.group_piles if group.is_set}
        free, misfit = self._free(), None
        for group, pile in sets.values():
            first = group.starts_with[0] if group.starts_with else self._card(group.starts_at)
            if not any(group.dealt):
                words = tr("The {card} starts a foundation", card=card_name(first))
                yield self._move({free: (first,), pile: ()}, words)
            second = self._follower(group, first, group.steps[0])
            yield self._move({free: (second,), pile: (first,)}, _goes_on(second, first))
            misfit = self._move({free: (self._follower(group, second, group.steps[0]),), pile: (first,)})
        if misfit:
            yield misfit
        ways = {group.steps: pile for group, pile in sets.values() if group.gives}
        if (1,) in ways and (-1,) in ways:
            five, six, seven, eight = map(self._card, range(5, 9))
            piles = {ways[1,]: (five, six), ways[-1,]: (eight, seven)}
            yield self._example(
                piles, Move(ways[1,], ways[-1,]), tr("Where two foundations meet, a card can cross")
            )

    def _pocket(self) -> Iterator[Example]:
        columns, pocket = self._rules.columns, CELLS[0]
        run = (
            self._run(columns, self._card(9)) if columns.gives_groups and columns.builds else (self._card(8),)
        )
        yield self._move({_FROM: run, pocket: ()}, tr("With the stock gone, the pocket takes them"))
        if self._rules.stock:
            yield self._move({_FROM: run, pocket: (), STOCK: self._mixed(2)})
        if columns.builds:
            yield self._move({pocket: run, _TO: (self._card(9),)}, _goes_on(run[0], self._card(9)))

    def _dealing(self) -> Iterator[Example]:
        rules = self._rules
        *ends, first, second = self._mixed(min(rules.stock_size, len(rules.row_targets) + 1) + 2)
        one, other = (*rules.row_targets, _TO)[:2]
        if rules.deals_onto_reserves or rules.grid:
            words = tr("Each of these piles gets a card, as far as the stock lasts")
            yield self._example({STOCK: tuple(ends), one: (first,), other: (second,)}, DRAW, words)
            return
        for last, words in (
            ((second,), tr("Each column gets a card, as far as the stock lasts")),
            ((), tr("An empty column gets its card too")),
        ):
            yield self._example({STOCK: tuple(ends), one: (first,), other: last}, DRAW, words)

    def _redealing(self) -> Iterator[Example]:
        """A redeal that leaves some cards face down needs the whole table to make sense."""
        cards = self._mixed(5)
        if not self._rules.columns.face_down and max(self._rules.columns.dealt) > 2:
            words = tr("Two columns, before and after a redeal")
            yield self._example({_FROM: cards[:2], _TO: cards[2:]}, REDEAL, words)


def _goes_on(card: Card, parent: Card) -> str:
    return tr("The {card} goes on the {other}", card=card_name(card), other=card_name(parent))
