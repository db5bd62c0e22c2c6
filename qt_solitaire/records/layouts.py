"""A layout in the text that solvers and forums use. docs/records.md is the specification."""

import json
import re
from collections import Counter
from typing import NamedTuple

from qt_solitaire.i18n import tr
from qt_solitaire.records.record import Record
from qt_solitaire.records.starts import Piles, deal_of, midgame_of
from qt_solitaire.records.values import RecordError, as_face, quoted, whole_number
from qt_solitaire.rules.cards import KING, Card, parse_face
from qt_solitaire.rules.deals import dealt_size
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import WASTE, Kind
from qt_solitaire.rules.parts import Empty

MAX_BYTES = 64_000

_HEADINGS = {
    **dict.fromkeys(("foundations", "foundation", "founds"), Kind.FOUNDATION),
    **dict.fromkeys(("freecells", "freecell", "cells", "fc"), Kind.CELL),
    **dict.fromkeys(("talon", "stock"), Kind.STOCK),
    "waste": Kind.WASTE,
    "reserve": Kind.RESERVE,
}
_WORD = re.compile(r"[<>]|[^\s,;<>]+")
_NO_CARD = re.compile(r"[-–—_*.]+")
_TOP_OF_FOUNDATION = re.compile(r"([^-–]+)[-–]([^-–]+)")


class Line(NamedTuple):
    number: int
    words: list[str]

    @property
    def name(self) -> str:
        return tr("line {number}", number=self.number)


class Layout(NamedTuple):
    """The text sorted into its parts, before any game has been thought of."""

    columns: list[Line]
    headed: dict[Kind, Line]
    pass_number: int


class _Column(NamedTuple):
    faces: list[Card]
    face_down: int


def decoded(content: bytes) -> str:
    """Raises RecordError."""
    if len(content) > MAX_BYTES:
        raise RecordError(tr("a layout has at most {limit} bytes", limit=f"{MAX_BYTES:,}"))
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise RecordError(tr("line {number}: not text in UTF-8 or UTF-16", number=line)) from None


def names_a_card(text: str) -> bool:
    return any(parse_face(word) is not None for word in _WORD.findall(text))


def parse_layout(text: str) -> Layout:
    """Raises RecordError."""
    columns: list[Line] = []
    headed: dict[Kind, Line] = {}
    pass_number = 1
    for number, written in enumerate(text.splitlines(), 1):
        if not written.strip() or written.lstrip().startswith(("#", "```")):
            continue
        heading, colon, rest = written.partition(":")
        name = "".join(heading.lower().split()) if colon else ""
        line = Line(number, _WORD.findall(rest if colon else written))
        if not name:
            columns.append(line)
        elif name == "pass":
            pass_number = whole_number(rest) or 0
            if not pass_number:
                raise RecordError(
                    tr("{key}: {value} is not a whole number", key=line.name, value=quoted(rest))
                )
        elif name not in _HEADINGS:
            raise RecordError(
                tr(
                    "{line}: {value} is not one of the headings {headings}",
                    line=line.name,
                    value=quoted(heading.strip()),
                    headings="Foundations, Freecells, Talon, Waste, Reserve, Pass",
                )
            )
        elif headed.setdefault(_HEADINGS[name], line) is not line:
            raise RecordError(
                tr("{line}: {value} is given twice", line=line.name, value=quoted(heading.strip()))
            )
    if not columns:
        raise RecordError(tr("there is no line of cards"))
    return Layout(columns, headed, pass_number)


def layout_record(rules: Rules, layout: Layout) -> Record:
    """A deal if the cards lie as this game deals them, and otherwise a position. Raises RecordError."""
    columns = _columns(rules, layout)
    piles: Piles = {
        pile: column.faces for pile, column in zip(rules.piles_of[Kind.COLUMN], columns, strict=False)
    }
    for kind, line in layout.headed.items():
        if kind is not Kind.FOUNDATION:
            piles |= _headed_piles(rules, kind, line)
    piles |= _foundations(rules, layout.headed.get(Kind.FOUNDATION), piles)
    hidden = [column.face_down for column in columns]
    hidden += [0] * (rules.columns.count - len(hidden))
    as_dealt = all(len(piles.get(pile, ())) == dealt_size(rules, pile) for pile in rules.piles)
    if as_dealt and layout.pass_number == 1 and (not any(hidden) or tuple(hidden) == rules.columns.face_down):
        return Record(rules, deal_of(rules, piles))
    return Record(rules, midgame_of(rules, piles, hidden if any(hidden) else [], layout.pass_number))


def fitting_records(layout: Layout, likeliest: Rules) -> list[Record]:
    """In the likeliest game alone if it fits that, and otherwise in every game that it fits.

    Raises RecordError with what is wrong in the game that it most resembles.
    """
    records, errors = [], {}
    for rules in (likeliest, *GAMES.values()):
        try:
            records.append(layout_record(rules, layout))
        except RecordError as error:
            errors[rules] = error
        if records and rules is likeliest:
            break
    if records:
        return sorted(records, key=lambda record: record.deal.midgame is not None)
    nearest = min(errors, key=lambda rules: _unlikeness(rules, layout))
    raise RecordError(tr("As {game}: {cause}", game=nearest.title, cause=errors[nearest]))


def _unlikeness(rules: Rules, layout: Layout) -> tuple[int, int, int]:
    lines = (*layout.columns, *layout.headed.values())
    cards = sum(parse_face(word) is not None for line in lines for word in line.words)
    lacking = sum(not rules.piles_of[kind] for kind in layout.headed if kind is not Kind.FOUNDATION)
    return abs(rules.columns.count - len(layout.columns)), lacking, abs(rules.card_count - cards) // 26


def _columns(rules: Rules, layout: Layout) -> list[_Column]:
    if rules.columns.covered_by:
        # People write such a table row by row, with a dash for a card that has gone.
        lines = [Line(line.number, [word]) for line in layout.columns for word in line.words or ["-"]]
        lines = [line for line in lines if line.words[0] not in "<>"]
    else:
        lines = layout.columns
    # Blank lines are passed over, so empty columns may be missing. That is harmless only where all are alike.
    exact = rules.columns.covered_by or (rules.stock and not rules.waste.count)
    if len(lines) > rules.columns.count or (exact and len(lines) < rules.columns.count):
        raise RecordError(
            tr(
                "needs {wanted} columns, not {found}; write : for an empty one",
                wanted=rules.columns.count,
                found=len(lines),
            )
        )
    return [_column(line) for line in lines]


def _column(line: Line) -> _Column:
    faces: list[Card] = []
    face_down, inside = 0, False
    for word in line.words:
        if word in "<>":
            if inside == (word == "<"):
                raise RecordError(tr("{line}: each < needs its >", line=line.name))
            inside = not inside
        elif not _NO_CARD.fullmatch(word):
            if inside and face_down < len(faces):
                raise RecordError(
                    tr("{line}: the face-down {card} lies on a face-up card", line=line.name, card=word)
                )
            faces.append(as_face(line.name, word))
            face_down += inside
    if inside:
        raise RecordError(tr("{line}: each < needs its >", line=line.name))
    return _Column(faces, face_down)


def _faces(line: Line) -> list[Card]:
    return [
        as_face(line.name, word) for word in line.words if word not in "<>" and not _NO_CARD.fullmatch(word)
    ]


def _headed_piles(rules: Rules, kind: Kind, line: Line) -> Piles:
    named = rules.piles_of[kind]
    lists = (
        [_faces(Line(line.number, [word])) for word in line.words] if kind is Kind.CELL else [_faces(line)]
    )
    if any(lists[len(named) :]):
        raise RecordError(tr("{line}: {game} has no room for these cards", line=line.name, game=rules.title))
    return dict(zip(named, lists, strict=False))


def _foundations(rules: Rules, line: Line | None, others: Piles) -> Piles:
    """Each is given by its top card. A lone one, or a waste that is built on, is given by all its cards."""
    group, named = rules.foundations, rules.piles_of[Kind.FOUNDATION]
    if not line:
        return {pile: [face] for pile, face in zip(named, group.starts_with, strict=False)}
    if len(named) == 1:
        return {named[0]: _faces(line)}
    if not named:
        return {WASTE: _faces(line) + others.get(WASTE, [])}
    tops = [_top_of_foundation(line, word) for word in line.words]
    if any(top is not None for top in tops[len(named) :]):
        raise RecordError(tr("{line}: {game} has no room for these cards", line=line.name, game=rules.title))
    if group.empty_takes is not Empty.FIRST_RANK:
        built = [[] if top is None else list(range(top - top % KING, top + 1)) for top in tops]
        return dict(zip(named, built, strict=False))
    elsewhere = Counter(face for faces in others.values() for face in faces)
    built = [_down_to_a_card_in_play(top, elsewhere) for top in tops if top is not None]
    first = next((faces[0] % KING for faces in built if len(faces) < KING), None)
    if first is not None:
        # A whole suit shows no first rank of its own, but the others do.
        built = [
            sorted(faces, key=lambda face: (face - first) % KING) if len(faces) == KING else faces
            for faces in built
        ]
    return dict(zip(named, built, strict=False))


def _top_of_foundation(line: Line, word: str) -> Card | None:
    """From `H-5`, or plain `5H`; `H-0` is none."""
    parts = _TOP_OF_FOUNDATION.fullmatch(word)
    if _NO_CARD.fullmatch(word) or (parts and parts[2] == "0"):
        return None
    face = parse_face(parts[2] + parts[1]) if parts else None
    return as_face(line.name, word) if face is None else face


def _down_to_a_card_in_play(top: Card, elsewhere: Counter[Card]) -> list[Card]:
    faces = [top]
    while len(faces) < KING and (lower := top - top % KING + (faces[-1] - 1) % KING) not in elsewhere:
        faces.append(lower)
    return faces[::-1]
