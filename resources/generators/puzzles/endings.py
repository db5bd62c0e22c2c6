"""Keeps the short endings that need no guess, and that cannot be won without their idea."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import combinations_with_replacement, permutations
from random import Random

from qt_solitaire.coach.mistake_reasons.choice import Step
from qt_solitaire.coach.samples import unseen_cards, with_guesses
from qt_solitaire.exercises.puzzles import finish
from qt_solitaire.play.seen import seen_faces
from qt_solitaire.rules.cards import FACE, SUIT, Card, Cards
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import advance, apply_all
from qt_solitaire.rules.moves import Kind, Move
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.refusals import refusal
from qt_solitaire.solver import Verdict, solve
from resources.generators.challenges.player import play
from resources.generators.puzzles.found import Found
from resources.generators.puzzles.patterns import longest_chain, steps_from

Layout = Callable[[Rules, Random], Position | None]
Sieve = Callable[[Position], Found | None]

_MOST_POSITIONS, _MOST_NODES = 60, 20_000
_MOST_BUILDS, _MOST_JOINS, _MOST_MOVES = 12, 22, 30
"""Before every card can go up: the moves that are not to a foundation, those in Spider, and all moves."""


def endings(rules: Rules, layout: Layout, sieve: Sieve, seed: int) -> Iterator[Found]:
    chance = Random(seed)
    while True:
        if (position := layout(rules, chance)) and (found := sieve(position)) and found.is_plain:
            yield found


def split_run(position: Position) -> Found | None:
    def splits(step: Step) -> bool:
        beneath = step.before.cards(step.move.source)[
            step.before.face_down(step.move.source) : -step.move.size
        ]
        if step.move.source.kind is not Kind.COLUMN or not (beneath and step.lands_in_a_column):
            return False
        return bool(position.rules.columns.joins[FACE[beneath[-1]]] >> FACE[step.cards[0]] & 1)

    def names(steps: list[Step]) -> Cards:
        return steps[0].cards[0], steps[0].after.cards(steps[0].move.source)[-1]

    return _needing(position, splits, names, banned=_takes_back)


def take_back(position: Position) -> Found | None:
    def names(steps: list[Step]) -> Cards:
        back = [step.cards[0] for step in steps if _takes_back(step)]
        uses = ((card, step.cards[0]) for step in steps for card in back if step.parent == card)
        return next((cards for cards in uses if cards[1] not in back), ())

    return _needing(position, _takes_back, names)


def off_suit(position: Position) -> Found | None:
    def names(steps: list[Step]) -> Cards:
        return steps[0].cards[0], steps[0].before.cards(steps[0].move.target)[-1]

    return _needing(
        position, lambda step: step.parent is not None and SUIT[step.parent] != SUIT[step.cards[0]], names
    )


def way_out(position: Position) -> Found | None:
    steps = steps_from(position)
    if any(step.move.target.kind is Kind.FOUNDATION for step in steps):
        return None
    cards = {step.cards[0] for step in steps}
    if len(cards) < 3 or len({FACE[card] for card in cards}) < len(cards) or _is_lost(position):
        return None
    open_cards = set[Card]()
    for step in steps:
        if step.cards[0] not in open_cards and not _is_lost(step.after):
            open_cards.add(step.cards[0])
        if len(open_cards) > 1:
            return None
    return _found(line, line[0].cards[:1]) if (line := _short_win(position)) else None


def last_pairs(position: Position) -> Found | None:
    steps = steps_from(position)
    winning = [step for step in steps if not _is_lost(step.after)]
    if len(winning) != 1 or not winning[0].move.is_pair or sum(step.move.is_pair for step in steps) < 2:
        return None
    line = solve(position, math.inf, node_limit=_MOST_NODES).line
    return Found(len(line) / _luck(position), position, line, winning[0].cards)


def last_chain(position: Position) -> Found | None:
    """Hidden cards remain, so it must be won however ties between the longest chains are broken."""
    steps, best = steps_from(position), _starting_longest_chains(position)
    if len(best) != 1 or len(steps) < 2 or not _always_wins(position):
        return None
    if not all(_is_lost(step.after) for step in steps if step != best[0]):
        return None
    line, now = list[Move](), position
    while following := _starting_longest_chains(now):
        line.append(following[0].move)
        now = following[0].after
    return Found(len(line) / _luck(position), position, tuple(line), best[0].cards)


def explored(
    start: Position, most: int = _MOST_POSITIONS, banned: Callable[[Step], bool] = lambda step: False
) -> set[Hashable] | None:
    """Every position within reach, if they are few and none of them wins or turns up a card."""
    met, waiting = {_outline(start)}, [start]
    while waiting:
        for step in steps_from(waiting.pop()):
            if not banned(step) and (outline := _outline(step.after)) not in met:
                if len(met) == most or step.after.won or step.turned_columns:
                    return None
                met.add(outline)
                waiting.append(step.after)
    return met


def _takes_back(step: Step) -> bool:
    return step.move.source.kind is Kind.FOUNDATION


def _outline(position: Position) -> Hashable:
    return tuple(sorted((pile.kind, seen_faces(position, pile)) for pile in position.piles))


def _needing(
    position: Position,
    is_key: Callable[[Step], bool],
    names: Callable[[list[Step]], Cards],
    banned: Callable[[Step], bool] = lambda step: False,
) -> Found | None:
    """It is stuck with neither key nor banned moves, and is won with an early key move and no banned one."""
    if finish(position) is not None or not explored(position, banned=lambda s: is_key(s) or banned(s)):
        return None
    line = _short_win(position)
    at = next((at for at, step in enumerate(line[:6]) if is_key(step)), None)
    if at is None or any(map(banned, line)) or not _needs_no_guess(line):
        return None
    return _found(line, cards) if (cards := names(line[at:])) else None


def _short_win(position: Position) -> list[Step]:
    """The solver's line, until every card can go up. Empty if there is none, or if it is long."""
    if not solve(position, math.inf, shorten=False, node_limit=_MOST_NODES // 10).line:
        return []
    moves = solve(position, math.inf, node_limit=_MOST_NODES).line
    steps = _until_finish(position, moves)
    while shorter := next(_without_detours(steps), None):
        steps = shorter
    most = _MOST_JOINS if position.rules.foundations.takes_runs else _MOST_BUILDS
    return steps if _builds(steps) <= most and len(steps) <= _MOST_MOVES else []


def _until_finish(position: Position, moves: Iterable[Move]) -> list[Step]:
    """Empty if a move is refused, or if the moves do not get that far."""
    steps = list[Step]()
    for move in moves:
        if refusal(position, move):
            break
        steps.append(Step(position, move, position := advance(position, move)))
        if finish(position) is not None:
            return steps
    return []


def _without_detours(steps: list[Step]) -> Iterator[list[Step]]:
    """The solver plays for points, so one or two of its moves may be of no use."""
    builds = [at for at, step in enumerate(steps) if step.move.target.kind is not Kind.FOUNDATION]
    for dropped in combinations_with_replacement(builds if len(steps) < 2 * _MOST_MOVES else (), 2):
        moves = (step.move for at, step in enumerate(steps) if at not in dropped)
        if shorter := _until_finish(steps[0].before, moves):
            yield shorter


def _builds(line: list[Step]) -> int:
    return sum(step.move.target.kind is not Kind.FOUNDATION for step in line)


def _found(line: list[Step], names: Cards) -> Found:
    solution = (*(step.move for step in line), *(finish(line[-1].after) or ()))
    return Found(_builds(line) + len(line) / 10, line[0].before, solution, names)


def _needs_no_guess(line: list[Step]) -> bool:
    """From the first card that the line turns up, the quick hints win wherever the hidden cards lie."""
    start = line[0].before
    shown = next((at for at, step in enumerate(line, 1) if step.turned_columns), None)
    if shown is None:
        return not any(start.hidden)
    for order in permutations(unseen_cards(start)):
        layout = apply_all(with_unseen(start, list(order)), (step.move for step in line[:shown]))
        if not any(position.won for _, position in play(layout, 0, Random(0))):
            return False
    return True


def with_unseen(position: Position, cards: list[Card]) -> Position:
    return with_guesses(position, lambda pile, at: FACE[cards.pop()])


def _is_lost(position: Position) -> bool:
    return solve(position, math.inf, shorten=False, node_limit=_MOST_NODES).verdict is Verdict.UNWINNABLE


def _starting_longest_chains(position: Position) -> list[Step]:
    lengths = {step: len(longest_chain(step)) for step in steps_from(position)}
    return [step for step, length in lengths.items() if length == max(lengths.values())]


def _always_wins(position: Position) -> bool:
    steps = _starting_longest_chains(position)
    return all(_always_wins(step.after) for step in steps) if steps else position.won


@lru_cache(maxsize=10_000)
def _luck(position: Position) -> float:
    """The chance of winning by taking any card or pair at random, and drawing only when there is none."""
    steps = steps_from(position)
    steps = [step for step in steps if step.cards] or steps
    return sum(_luck(step.after) for step in steps) / len(steps) if steps else position.won
