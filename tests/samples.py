"""Deals and positions that many tests share."""

import json
from collections import Counter
from functools import cache
from pathlib import Path

from qt_solitaire.assets import asset
from qt_solitaire.deals.bank import deals_of
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.cards import parse_face
from qt_solitaire.rules.games import GAMES, rules_for
from qt_solitaire.rules.grades import GRADES
from qt_solitaire.rules.moves import CELLS, COLUMNS, FOUNDATIONS, RESERVE, STOCK, WASTE
from qt_solitaire.rules.position import Position

DATA = Path(__file__).parent / "data"
RELEASED_GAMES = ("klondike-1", "klondike-3", "inquisitor", "quizzie", "lady-jane")
"""Those of release 1.0.0."""


def sample_lines(name, folder=DATA):
    return [json.loads(line) for line in (folder / f"{name}.jsonl").read_text().splitlines()]


@cache
def _wins():
    won = [case for case in sample_lines("played") if case["expect"]["won"]]
    return won + sample_lines("wins", asset("guides"))


@cache
def winning_record(game):
    """A complete win of that game."""
    return next(parse_record(case, GAMES) for case in _wins() if case["game"] == game)


@cache
def played_records(game):
    """The sample games of it, or its win if it has no others."""
    cases = [case for case in sample_lines("played") + sample_lines("games-played") if case["game"] == game]
    return [parse_record(case, GAMES) for case in cases] or [winning_record(game)]


def grade_of(rules, number):
    return next((grade for grade in GRADES if number in deals_of(rules, grade)), None)


def position_of(
    game,
    columns,
    *,
    stock="",
    waste="",
    foundations="",
    cells="",
    reserve="",
    pass_number=1,
    scoring="standard",
):
    """Piles are written bottom to top, the stock next card first; `|` ends a column's face-down cards.

    `foundations` names each one's top card, counted from the ace. Cards that are not named are left out.
    """
    rules = rules_for(game, scoring)
    met = Counter()

    def claim(face):
        met[face] += 1
        return face + 52 * (met[face] - 1)

    def cards(text):
        return tuple(claim(parse_face(code)) for code in text.replace("|", " ").split())

    tops = [parse_face(code) for code in foundations.split()]
    piles = {
        pile: tuple(claim(face) for face in range(top - top % 13, top + 1))
        for pile, top in zip(FOUNDATIONS, tops, strict=False)
    }
    columns = [*columns, *[""] * (rules.columns.count - len(columns))]
    piles |= zip(COLUMNS, map(cards, columns), strict=False)
    piles |= {STOCK: cards(stock)[::-1], WASTE: cards(waste), RESERVE: cards(reserve)}
    piles |= zip(CELLS, map(cards, cells.split()), strict=False)
    hidden = tuple(len(column.rpartition("|")[0].split()) for column in columns)
    return Position(rules, tuple(piles.get(pile, ()) for pile in rules.piles), hidden, pass_number)
