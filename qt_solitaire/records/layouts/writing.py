"""Writes a game in standard notation, so that it reads back as the same game."""

from qt_solitaire.records.layouts.notation import in_lines, written_step
from qt_solitaire.records.layouts.posting import parse_posting
from qt_solitaire.records.layouts.readings import readings
from qt_solitaire.records.record import Record
from qt_solitaire.rules.cards import card_code, codes
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.position import Position, opening
from qt_solitaire.rules.shuffles import LAST_MICROSOFT_DEAL


def in_standard_notation(record: Record) -> str:
    """Of a game that `has_notation`."""
    rules, deal, moves = record
    position = opening(rules, deal)
    head = [f"{rules.name.removesuffix(' Game')} Game #{deal.number}" if deal.number else rules.name]
    if not (deal.number and rules.has_microsoft_deals and deal.number <= LAST_MICROSOFT_DEAL):
        head += _layout(position)
    steps = []
    for move in moves:
        steps.append(written_step(position, move))
        position = advance(position, move)
    text = "\n".join([*head, *in_lines(steps), ""])
    read_back = readings(rules, parse_posting(text, {rules.game: rules}))
    if [len(one.record.moves) for one in read_back] == [len(moves)]:
        return text
    return "\n".join([*head, "Autoplay: no", *in_lines(steps), ""])


def _layout(position: Position) -> list[str]:
    tops = ["-".join(card_code(cards[-1])[::-1]) if cards else "-" for cards in position.foundations]
    lines = ["Foundations: " + " ".join(tops)] if any(position.foundations) else []
    if any(position.cells):
        lines.append("Freecells: " + " ".join(card_code(cell[0]) if cell else "-" for cell in position.cells))
    return lines + [" ".join([":", *codes(column)]) for column in position.columns]
