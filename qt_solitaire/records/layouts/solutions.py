"""Plays moves in standard notation, and finds what they leave unsaid.

They may leave out the safe moves home, by the rule of whichever program they were played in, and how many
cards go to an empty column.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from qt_solitaire.i18n import tr
from qt_solitaire.records.layouts.notation import HOME, Step, letter_of
from qt_solitaire.records.values import RecordError, quoted
from qt_solitaire.rules.cards import IS_RED, KING, RANK, SUIT, Card, Cards
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import movable_size, takes
from qt_solitaire.rules.moves import Kind, Move, Pile
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.refusals import refusal

_SPARE_POSITIONS = 3000
"""How many one search may visit, beyond those of the moves themselves."""

SafeRule = Callable[[int, int, int], bool]
"""From a card's rank, the lower foundation of the other colour, and the other foundation of its own."""


def _microsoft(rank: int, opposite: int, same: int) -> bool:
    return rank <= max(2, opposite + 1)


def _netcell(rank: int, opposite: int, same: int) -> bool:
    return _microsoft(rank, opposite, same) or rank <= min(opposite + 2, same + 3)


_SAFE_RULES: tuple[SafeRule, ...] = (
    _microsoft,
    lambda rank, opposite, same: rank <= opposite + 1,
    _netcell,
    lambda rank, opposite, same: rank <= min(opposite + 2, same + 3),
    lambda rank, opposite, same: rank <= min(opposite, same) + 2,
    lambda rank, opposite, same: rank <= min(opposite, same) + 1,
)


def _any_card(rank: int, opposite: int, same: int) -> bool:
    return True


class Solution(NamedTuple):
    moves: tuple[Move, ...]
    autoplay: bool
    won: bool
    led: Cards
    """The lead card of each written move."""


class _Node(NamedTuple):
    position: Position
    moves: tuple[Move, ...] = ()
    led: Cards = ()


def solutions(
    start: Position, steps: list[Step], cells: Sequence[Pile], autoplay: bool | None
) -> list[Solution]:
    """A winning line if there is one; else the lines with and without autoplay, if they differ.

    `cells` are in the order of their letters. Raises RecordError at the furthest move that can be reached.
    """
    player = _Player(start, steps, cells)
    # Where columns are built in suit, no card has to stay down for another.
    rules = (*_SAFE_RULES, _any_card) if start.rules.columns.builds_in_suit else _SAFE_RULES
    literal = None if autoplay else player.search(None, finish=autoplay is None)
    if literal and (literal.won or autoplay is False):
        return [literal]
    automatic = None
    if autoplay is not False:
        for rule in rules:
            # Microsoft's FreeCell sends nothing up before the first move.
            for at_the_deal in (False, True):
                found = player.search(rule, at_the_deal=at_the_deal)
                if found and found.won:
                    return [found]
                automatic = automatic or found
        found = player.search(_any_card if _any_card in rules else _netcell, optional=True)
        if found and found.won:
            return [found]
    if literal and automatic and literal.led != automatic.led:
        return [literal, automatic]
    if found := literal or automatic:
        return [found]
    raise RecordError(player.fault)


class _Player:
    def __init__(self, start: Position, steps: list[Step], cells: Sequence[Pile]) -> None:
        self._start, self._steps = start, steps
        piles_of = start.rules.piles_of
        self._piles = {letter_of(pile): pile for pile in piles_of[Kind.COLUMN]}
        self._piles |= zip(map(letter_of, piles_of[Kind.CELL]), cells, strict=True)
        # A text that gives some sizes means one card where it gives none.
        self._most_first = not any(step.size for step in steps)
        self._furthest, self.fault = -1, ""

    def search(
        self, rule: SafeRule | None, finish: bool = True, at_the_deal: bool = False, optional: bool = False
    ) -> Solution | None:
        """A way to play all the steps, and one that wins if there is any."""
        first = _Node(self._start)
        stack, found = [_sent_home(first, rule) if rule and at_the_deal else first], None
        seen: set[tuple[int, tuple[Cards, ...]]] = set()
        while stack and len(seen) < len(self._steps) + _SPARE_POSITIONS:
            node = stack.pop()
            key = (len(node.led), node.position.contents)
            if key in seen:
                continue
            seen.add(key)
            if len(node.led) == len(self._steps):
                end = _sent_home(node, _any_card) if finish else node
                if end.position.won:
                    return Solution(end.moves, bool(rule), True, node.led)
                found = found or Solution(node.moves, bool(rule), False, node.led)
                continue
            if rule and optional:
                stack += (_after(node, move) for move in _safe_moves(node.position, rule))
            for move in reversed(self._moves(node.position, len(node.led))):
                after = _after(node, move)._replace(led=(*node.led, node.position.moved_cards(move)[0]))
                stack.append(_sent_home(after, rule) if rule and not optional else after)
        return found

    def _moves(self, position: Position, index: int) -> list[Move]:
        """The legal ones that the step can mean, the likeliest first."""
        step = self._steps[index]
        meant = self._meant(position, step)
        legal = [move for move in meant if not refusal(position, move)]
        if not legal and index > self._furthest:
            cause = meant and refusal(position, meant[0])
            self._furthest = index
            self.fault = tr(
                "move {number} ({move}): {cause}",
                number=index + 1,
                move=quoted(step.text),
                cause=cause or tr("{game} has no such column or cell", game=position.rules.title),
            )
        return legal

    def _meant(self, position: Position, step: Step) -> list[Move]:
        source, target = self._piles.get(step.source), self._piles.get(step.target)
        if source and not target and step.target in (HOME, "f"):
            cards = position.cards(source)
            return [Move(source, _foundation_for(position, cards[-1] if cards else 0))]
        if not source or not target:
            return []
        if step.size:
            return [Move(source, target, step.size)]
        cards, most = position.cards(source), movable_size(position, source)
        sizes = [size for size in range(1, most + 1) if takes(position, target, cards[-size])]
        if target.kind is not Kind.COLUMN or not sizes:
            return [Move(source, target)]
        return [Move(source, target, size) for size in sorted(sizes, reverse=self._most_first)]


def _foundation_for(position: Position, card: Card) -> Pile:
    """That of its suit, or else the first empty one."""
    piles = position.rules.piles_of[Kind.FOUNDATION]
    of_suit = (pile for pile in piles if any(SUIT[ace] == SUIT[card] for ace in position.cards(pile)[:1]))
    return next(of_suit, None) or min(piles, key=lambda pile: len(position.cards(pile)))


def _safe_moves(position: Position, rule: SafeRule) -> Iterator[Move]:
    heights = {SUIT[cards[0]]: len(cards) for cards in position.foundations if cards}
    piles_of = position.rules.piles_of
    for source in (*piles_of[Kind.CELL], *piles_of[Kind.COLUMN]):
        for card in position.cards(source)[-1:]:
            if RANK[card] == heights.get(SUIT[card], 0) + 1:
                others = [suit for suit in position.rules.pack if suit != SUIT[card]]
                others.sort(key=lambda suit: IS_RED[suit * KING] == IS_RED[card])
                one, other, same = (heights.get(suit, 0) for suit in others)
                if rule(RANK[card], min(one, other), same):
                    yield Move(source, _foundation_for(position, card))


def _after(node: _Node, move: Move) -> _Node:
    return _Node(advance(node.position, move), (*node.moves, move), node.led)


def _sent_home(node: _Node, rule: SafeRule) -> _Node:
    while move := next(_safe_moves(node.position, rule), None):
        node = _after(node, move)
    return node
