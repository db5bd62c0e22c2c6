"""Applies a move, with all that follows from it."""

from collections.abc import Iterable
from operator import not_

from qt_solitaire.rules.cards import ACE, KING, RANK, Cards
from qt_solitaire.rules.events import (
    AreaCleared,
    ClosedUp,
    Covered,
    DealtRow,
    Drew,
    Event,
    Moved,
    Paired,
    Redealt,
    Refilled,
    RunLeft,
    TurnedUp,
)
from qt_solitaire.rules.moves import (
    COLUMNS,
    DRAW,
    FOUNDATIONS,
    REDEAL,
    RESERVE,
    STOCK,
    WASTE,
    Kind,
    Move,
    Pile,
)
from qt_solitaire.rules.parts.build import DOWN_IN_SUIT
from qt_solitaire.rules.parts.grids import Gaps
from qt_solitaire.rules.position import Position, scored_by_places
from qt_solitaire.rules.refusals import refusal
from qt_solitaire.rules.scoring import score_after

_COLUMN = Kind.COLUMN  # Looking a member up is slow, and this one is hot.


class IllegalMoveError(ValueError):
    """The position does not allow the move. The message is fit to show to a player."""


def apply(position: Position, move: Move) -> Position:
    reason = refusal(position, move)
    if reason:
        raise IllegalMoveError(reason)
    return play(position, move)[0]


def apply_all(position: Position, moves: Iterable[Move]) -> Position:
    for move in moves:
        position = apply(position, move)
    return position


def advance(position: Position, move: Move) -> Position:
    """`apply` without the check, for a move known to be legal."""
    return play(position, move)[0]


def play(position: Position, move: Move) -> tuple[Position, list[Event]]:
    """The position after a legal move, and its events in order: first the move itself."""
    rules, pass_number, streak = position.rules, position.pass_number, 0
    turn = _Turn(position)
    if move == DRAW and rules.waste.dealt:
        turn.draw()
    elif move == DRAW and rules.closes_up:
        turn.close_up()
        turn.deal_row(tuple(pile for pile in rules.piles_of[_COLUMN] if not turn.cards(pile)))
    elif move == DRAW:
        turn.deal_row(rules.row_targets)
    elif move == REDEAL:
        turn.redeal()
        pass_number += 1
    elif move.is_pair:
        turn.pair(move.source, move.target)
    else:
        turn.move(move.source, move.target, move.size)
        streak = position.streak + 1 if move.target == WASTE else 0
    if rules.foundations.takes_runs:
        turn.collect_runs()
    if rules.points.areas:
        turn.count_areas()
    score = score_after(position, turn.events)
    after = Position(rules, tuple(turn.contents), turn.hidden, pass_number, score, streak)
    if rules.foundations.starts_by_deal and not any(after.foundations):
        after = after._replace(unshown_base=position.base_rank)
    return scored_by_places(after) if rules.sorts_grid else after, turn.events


class _Turn:
    """A position while a move is being made."""

    __slots__ = ("before", "contents", "events", "hidden", "index", "rules")

    def __init__(self, position: Position) -> None:
        self.before, self.rules, self.index = position, position.rules, position.rules.index
        self.contents, self.hidden = list(position.contents), position.hidden
        self.events: list[Event] = []

    def cards(self, pile: Pile) -> Cards:
        return self.contents[self.index[pile]]

    def take(self, pile: Pile, size: int) -> Cards:
        index = self.index[pile]
        cards = self.contents[index]
        self.contents[index] = cards[:-size]
        return cards[-size:]

    def put(self, pile: Pile, cards: Cards) -> None:
        self.contents[self.index[pile]] += cards

    def draw(self) -> None:
        cards = self.take(STOCK, self.rules.draw_size(self.before.pass_number))[::-1]
        self.put(WASTE, cards)
        self.events.append(Drew(cards))
        self.uncover_stock()

    def uncover_stock(self) -> None:
        if self.rules.stock_plays:
            self._uncover(STOCK)

    def deal_row(self, targets: tuple[Pile, ...]) -> None:
        cards = self.take(STOCK, len(targets))[::-1]
        for target, card in zip(targets, cards, strict=False):
            self.put(target, (card,))
        if cards:
            self.events.append(DealtRow(cards, targets[: len(cards)]))

    def close_up(self) -> None:
        span = self.rules.spans[_COLUMN]
        self.contents[span] = sorted(self.contents[span], key=not_)
        self.events.append(ClosedUp())

    def redeal(self) -> None:
        rules, before = self.rules, self.before
        self.events.append(Redealt(before.pass_number))
        if isinstance(rules.grid, Gaps):
            self.contents[rules.spans[_COLUMN]] = rules.grid.redealt(before.columns, before.pass_number)
        elif rules.redeal:
            columns, self.hidden = rules.redeal.applied(before.columns, before.pass_number)
            self.contents[rules.spans[_COLUMN]] = columns
        else:
            self.put(STOCK, self.take(WASTE, len(before.waste))[::-1])
            self.uncover_stock()

    def move(self, source: Pile, target: Pile, size: int) -> None:
        cards = self.take(source, size)
        self.put(target, cards)
        self.events.append(Moved(cards, source, target))
        if self.rules.jumps:
            self._remove_covered(target)
        elif self.rules.has_choices:
            self._uncover(source)
        elif self.cards(COLUMNS[target.slot]):
            self._turn_up(COLUMNS[target.slot])

    def _remove_covered(self, place: Pile) -> None:
        covered, card = self.take(place, 2)
        self.put(place, (card,))
        self.put(FOUNDATIONS[0], (covered,))
        self.events.append(Covered(covered, place, FOUNDATIONS[0]))
        self.close_up()

    def pair(self, one: Pile, other: Pile) -> None:
        cards = self.take(one, 1) + self.take(other, 1)
        self.put(FOUNDATIONS[0], cards)
        self.events.append(Paired(cards, (one, other), FOUNDATIONS[0]))
        self._uncover(one)
        self._uncover(other)

    def collect_runs(self) -> None:
        for column, cards in zip(COLUMNS, self.contents[self.rules.spans[_COLUMN]], strict=False):
            while len(cards) >= KING and ends_in_whole_run(self.cards(column)[self.hidden[column.slot] :]):
                run = self.take(column, KING)
                target = next(pile for pile in FOUNDATIONS if not self.cards(pile))
                self.put(target, run[::-1])
                self.events.append(RunLeft(run, column, target))
                self._uncover(column)

    def count_areas(self) -> None:
        def cleared(columns: tuple[Cards, ...] | list[Cards]) -> int:
            return [any(map(columns.__getitem__, area)) for area in self.rules.points.areas].count(False)

        if now := cleared(self.contents[self.rules.spans[_COLUMN]]):
            self.events += map(AreaCleared, range(cleared(self.before.columns), now))

    def _uncover(self, pile: Pile) -> None:
        """What follows from cards having left the pile."""
        cards, columns = self.cards(pile), self.rules.columns
        if pile.kind is not _COLUMN:
            stays_down = pile == RESERVE and self.rules.reserve.shows_only_last and len(cards) > 1
            if cards and pile in (STOCK, RESERVE) and not stays_down:
                self.events.append(TurnedUp(cards[-1], pile))
        elif cards:
            if self.hidden[pile.slot] == len(cards):
                self._turn_up(pile)
        elif columns.refills and self.cards(RESERVE):
            self._refill(pile, RESERVE)
        elif pile in self.rules.stock_fills and self.rules.waste.count and self.cards(WASTE):
            self._refill(pile, WASTE)
        elif pile in self.rules.stock_fills and self.cards(STOCK):
            self._refill(pile, STOCK)
        elif any(self.hidden):
            for beneath, covers in zip(COLUMNS, columns.covered_by, strict=False):
                if self.hidden[beneath.slot] and not any(self.cards(COLUMNS[slot]) for slot in covers):
                    self._turn_up(beneath)

    def _refill(self, column: Pile, source: Pile) -> None:
        refill = self.take(source, 1)
        self.put(column, refill)
        self.events.append(Refilled(refill[0], column, source))
        if source != STOCK or self.rules.stock_plays:
            self._uncover(source)

    def _turn_up(self, column: Pile) -> None:
        slot, hidden = column.slot, self.hidden
        left = max(0, hidden[slot] - 1 - self.rules.columns.hides_every_other)
        self.hidden = (*hidden[:slot], left, *hidden[slot + 1 :])
        self.events.append(TurnedUp(self.cards(column)[-1], column))


def ends_in_whole_run(face_up: Cards) -> bool:
    if len(face_up) < KING or RANK[face_up[-1]] != ACE or RANK[face_up[-KING]] != KING:
        return False
    return all(map(DOWN_IN_SUIT.allows, face_up[1 - KING :], face_up[-KING:]))
