"""A game record, and its form as a JSON object. docs/records.md is the specification."""

import json
from collections import Counter
from typing import NamedTuple

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.cards import Card, Cards, card_code, parse_face
from qt_solitaire.rules.deals import MAX_DEAL, Deal, lay_out, numbered_deal, parse_deal_number
from qt_solitaire.rules.engine import IllegalMoveError, apply
from qt_solitaire.rules.games import GAMES, STANDARD, VEGAS, Rules, rules_for
from qt_solitaire.rules.moves import MalformedMoveError, Move, parse_move
from qt_solitaire.rules.position import Position, opening

VERSION = 1
MAX_MOVES = 100_000
KEYS = ("version", "id", "game", "scoring", "deal", "tableau", "stock", "moves")

JsonObject = dict[str, object]


class RecordError(ValueError):
    """One line that names the key or move, and the cause."""


class Record(NamedTuple):
    rules: Rules
    deal: Deal
    moves: tuple[Move, ...] = ()

    def final_position(self) -> Position:
        """Raises RecordError at an illegal move."""
        position = opening(self.rules, self.deal)
        for number, move in enumerate(self.moves, 1):
            try:
                position = apply(position, move)
            except IllegalMoveError as error:
                raise _move_error(number, str(move), error) from None
        return position

    def to_json(self) -> JsonObject:
        return {
            "version": VERSION,
            "game": self.rules.game,
            "scoring": self.rules.scoring,
            **({} if self.deal.number is None else {"deal": self.deal.number}),
            "tableau": [codes(column) for column in self.deal.tableau],
            "stock": codes(self.deal.stock),
            "moves": [str(move) for move in self.moves],
        }


def codes(cards: Cards) -> list[str]:
    return [card_code(card) for card in cards]


def parse_record(data: object) -> Record:
    """Checks the form of a decoded JSON value. `Record.final_position` checks that its moves are legal."""
    fields = known_fields(data)
    _check_version(fields.get("version", VERSION))
    rules = _parse_rules(fields)
    moves = _parse_moves(fields.get("moves", []))
    return Record(rules, _parse_deal(rules, fields), moves)


def known_fields(data: object) -> JsonObject:
    """The record's own keys, whatever their letter case. A key whose value is null is left out."""
    if not isinstance(data, dict):
        raise RecordError(tr("a record is a JSON object, not {value}", value=quoted(data)))
    fields: JsonObject = {}
    for key, value in data.items():
        name = str(key).strip().lower()
        if name in KEYS and value is not None and fields.setdefault(name, value) != value:
            raise RecordError(tr("{key}: given twice, with different values", key=name))
    return fields


def quoted(value: object) -> str:
    """A value from a file, short and on one line, for an error message."""
    text = json.dumps(value, ensure_ascii=False)
    text = text if len(text) <= 40 else text[:39] + "…"
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def _whole_number(value: object) -> int | None:
    # From 2^53 on, a float may not be the number that was written.
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        value = int(value)
    return parse_deal_number(str(value)) if isinstance(value, int | str) else None


def _word(value: object) -> str | None:
    return value.strip().lower() if isinstance(value, str) else None


def _check_version(value: object) -> None:
    version = _whole_number(value)
    if version is None:
        raise RecordError(tr("version: {value} is not a version number", value=quoted(value)))
    if version > VERSION:
        raise RecordError(
            tr(
                "version: {found} is newer than this program reads ({known}); update Qt Solitaire",
                found=version,
                known=VERSION,
            )
        )


def _parse_rules(fields: JsonObject) -> Rules:
    games = ", ".join(GAMES)
    if "game" not in fields:
        raise RecordError(tr("game: missing; give one of {games}", games=games))
    game, scoring = _word(fields["game"]), _word(fields.get("scoring", STANDARD))
    if game is None or game not in GAMES:
        raise RecordError(
            tr("game: {value} is not one of {games}", value=quoted(fields["game"]), games=games)
        )
    if scoring not in (STANDARD, VEGAS):
        raise RecordError(tr("scoring: {value} is not standard or vegas", value=quoted(fields["scoring"])))
    rules = rules_for(game, scoring)
    if rules.scoring != scoring:
        raise RecordError(tr("scoring: {game} has no {scoring} scoring", game=game, scoring=scoring))
    return rules


def _parse_deal(rules: Rules, fields: JsonObject) -> Deal:
    if "deal" not in fields:
        missing = [key for key in ("tableau", "stock") if key not in fields]
        if missing:
            raise RecordError(
                tr("{key}: missing; a record needs deal, or tableau and stock", key=", ".join(missing))
            )
        return _spelled_out_deal(rules, fields)
    number = _whole_number(fields["deal"])
    if number is None:
        raise RecordError(
            tr(
                "deal: {value} is not a whole number from 1 to {largest}",
                value=quoted(fields["deal"]),
                largest=MAX_DEAL,
            )
        )
    deal = numbered_deal(rules, number)
    if "tableau" in fields or "stock" in fields:
        spelled = _spelled_out_deal(rules, Record(rules, deal).to_json() | fields)
        if spelled._replace(number=number) != deal:
            key = "tableau" if spelled.tableau != deal.tableau else "stock"
            raise RecordError(tr("{key}: does not agree with deal {number}", key=key, number=number))
    return deal


def _spelled_out_deal(rules: Rules, fields: JsonObject) -> Deal:
    tableau = _as_list("tableau", fields["tableau"])
    if len(tableau) != rules.columns:
        raise RecordError(
            tr("tableau: needs {wanted} columns, not {found}", wanted=rules.columns, found=len(tableau))
        )
    faces = []
    for number, column in enumerate(tableau, 1):
        faces += _parse_cards(tr("tableau, column {number}", number=number), column, number)
    faces += _parse_cards("stock", fields["stock"], rules.stock_size)
    full_pack = Counter(list(range(52)) * rules.decks)
    if Counter(faces) != full_pack:
        raise RecordError(
            tr(
                "tableau and stock: too many of {extra}; missing {missing}",
                extra=" ".join(codes(tuple(Counter(faces) - full_pack))[:5]),
                missing=" ".join(codes(tuple(full_pack - Counter(faces)))[:5]),
            )
        )
    return lay_out(rules, faces)


def _as_list(key: str, value: object) -> list[object]:
    if not isinstance(value, list):
        raise RecordError(tr("{key}: must be a list, not {value}", key=key, value=quoted(value)))
    return value


def _parse_cards(key: str, value: object, wanted: int) -> list[Card]:
    items = _as_list(key, value)
    if len(items) != wanted:
        raise RecordError(
            tr_n(
                "{key}: needs {n} card, not {found}",
                "{key}: needs {n} cards, not {found}",
                wanted,
                key=key,
                found=len(items),
            )
        )
    faces = []
    for item in items:
        face = parse_face(item) if isinstance(item, str) else None
        if face is None:
            raise RecordError(
                tr("{key}: {value} is not a card such as AS or TH", key=key, value=quoted(item))
            )
        faces.append(face)
    return faces


def _parse_moves(value: object) -> tuple[Move, ...]:
    items = _as_list("moves", value)
    if len(items) > MAX_MOVES:
        raise RecordError(tr("moves: more than the limit of {limit}", limit=f"{MAX_MOVES:,}"))
    moves = []
    for number, item in enumerate(items, 1):
        try:
            moves.append(parse_move(item if isinstance(item, str) and len(item) < 100 else ""))
        except MalformedMoveError as error:
            raise _move_error(number, item, error) from None
    return tuple(moves)


def _move_error(number: int, move: object, cause: Exception) -> RecordError:
    return RecordError(tr("move {number} ({move}): {cause}", number=number, move=quoted(move), cause=cause))
