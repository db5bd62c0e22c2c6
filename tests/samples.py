"""Deals and positions that many tests share."""

import json
from pathlib import Path

from qt_solitaire.coach.bank import deals_of
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.cards import parse_face
from qt_solitaire.rules.games import rules_for
from qt_solitaire.rules.grades import GRADES
from qt_solitaire.rules.position import Position

DATA = Path(__file__).parent / "data"


def sample_lines(name):
    return [json.loads(line) for line in (DATA / f"{name}.jsonl").read_text().splitlines()]


def winning_record(game):
    """A complete win of that game from the played samples."""
    return next(
        parse_record(case)
        for case in sample_lines("played")
        if case["game"] == game and case["expect"]["won"]
    )


def grade_of(rules, number):
    return next((grade for grade in GRADES if number in deals_of(rules, grade)), None)


def position_of(game, columns, *, stock="", waste="", foundations="", pass_number=1, scoring="standard"):
    """Piles are written bottom to top, the stock next card first; `|` ends a column's face-down cards.

    `foundations` names each one's top card. Cards that are not named are left out.
    """
    rules = rules_for(game, scoring)
    used = set()

    def claim(face):
        card = face + 52 if face in used else face
        used.add(card)
        return card

    def cards(text):
        return tuple(claim(parse_face(code)) for code in text.replace("|", " ").split())

    tops = [parse_face(code) for code in foundations.split()]
    piles = [tuple(claim(face) for face in range(top - top % 13, top + 1)) for top in tops]
    columns = [*columns, *[""] * (rules.columns - len(columns))]
    return Position(
        rules=rules,
        columns=tuple(cards(column) for column in columns),
        hidden=tuple(len(column.rpartition("|")[0].split()) for column in columns),
        stock=cards(stock)[::-1],
        waste=cards(waste),
        foundations=(*piles, *[()] * (rules.foundations - len(piles))),
        pass_number=pass_number,
        score=0,
    )
