"""Finds and grades winnable deals for a game that has no bank."""

import time
from collections.abc import Iterator

from qt_solitaire import solver
from qt_solitaire.deals.bank import has_grades
from qt_solitaire.i18n import tr_n
from qt_solitaire.rules.deals import numbered_deal, random_deal_number
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.grades import GRADES
from qt_solitaire.rules.position import Position, opening
from qt_solitaire.solver import Cancel, Verdict
from qt_solitaire.solver.bridge import search
from qt_solitaire.solver.kernel import Limits, Reply

PATIENCE = 20.0
"""Seconds without a find, after which the search gives up."""
_FIRST_NODES, _MORE_NODES = 50_000, 1.25


class NoWinnableDealError(Exception):
    """The message is fit to show to a player."""


def has_winnable_deals(rules: Rules) -> bool:
    """A game without choices has none: a winnable deal would be a win already."""
    return rules.has_choices and (has_grades(rules) or solver.available())


def is_soon_won(position: Position, cancel: Cancel) -> bool:
    """Whether a short search finds a win."""
    return _search(position, _FIRST_NODES, cancel).verdict is Verdict.WINNABLE


def _search(position: Position, nodes: int, cancel: Cancel) -> Reply:
    """A win that it finds has been replayed."""
    from qt_solitaire.solver.lines import replayed

    reply = search(position, Limits(PATIENCE / 4, nodes, cancel=cancel))
    if reply.verdict is Verdict.WINNABLE:
        replayed(position, reply.line)
    return reply


def graded_deals(rules: Rules, cancel: Cancel) -> Iterator[dict[str, int]]:
    """A deal of each grade, again and again until a cancel. Raises NoWinnableDealError.

    Of three winnable deals, the one that took the solver least work is easy, and the one that took most hard.
    """
    deals = _winnable(rules, cancel)
    for three in zip(deals, deals, deals, strict=False):
        yield {grade: number for grade, (_, number) in zip(GRADES, sorted(three), strict=True)}


def _winnable(rules: Rules, cancel: Cancel) -> Iterator[tuple[int, int]]:
    """Pairs of the solver's work and a random deal number."""
    nodes, tries, deadline = float(_FIRST_NODES), 0, time.monotonic() + PATIENCE
    while not cancel.is_set():
        number, tries = random_deal_number(), tries + 1
        reply = _search(opening(rules, numbered_deal(rules, number)), round(nodes), cancel)
        if reply.verdict is Verdict.WINNABLE:
            yield reply.nodes, number
            nodes, tries, deadline = max(_FIRST_NODES, nodes / 2), 0, time.monotonic() + PATIENCE
        elif time.monotonic() > deadline:
            raise NoWinnableDealError(
                tr_n(
                    "No winnable deal was found in {n} try. This game may have almost none.",
                    "No winnable deal was found in {n} tries. This game may have almost none.",
                    tries,
                )
            )
        elif reply.verdict is Verdict.UNKNOWN:
            nodes *= _MORE_NODES
