"""A game record, and its form as a JSON object. docs/records.md is the specification."""

from collections.abc import Collection
from typing import NamedTuple

from qt_solitaire.i18n import tr
from qt_solitaire.records.piles import deal_keys, deal_to_json, parse_deal, parse_position, position_to_json
from qt_solitaire.records.values import JsonObject, RecordError, as_list, fields_of, quoted, whole_number
from qt_solitaire.rules.catalogue import CUSTOM, Catalogue
from qt_solitaire.rules.deals import MAX_DEAL, Deal, numbered_deal
from qt_solitaire.rules.description import STANDARD, VEGAS, Rules
from qt_solitaire.rules.engine import IllegalMoveError, apply
from qt_solitaire.rules.keys import RulesError
from qt_solitaire.rules.moves import MalformedMoveError, Move, parse_move
from qt_solitaire.rules.position import Position, opening

VERSION = 1
EXTENSION = "solitaire"
MAX_MOVES = 100_000
KEYS = ("version", "id", "game", "rules", "scoring", "deal", "moves")
"""Those of every record. Which others count depends on the game and on how it starts."""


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
        rules, deal = self.rules, self.deal
        start: JsonObject = {} if deal.number is None else {"deal": deal.number}
        start |= (
            {"position": position_to_json(opening(rules, deal))}
            if deal.midgame
            else deal_to_json(rules, deal)
        )
        moves = [str(move) for move in self.moves]
        game: JsonObject = (
            {"game": CUSTOM, "rules": rules.own_keys} if rules.own_keys else {"game": rules.game}
        )
        return {"version": VERSION, **game, "scoring": rules.scoring, **start, "moves": moves}


def parse_record(data: object, games: Catalogue) -> Record:
    """Checks the form of a decoded JSON value. `Record.final_position` checks that its moves are legal."""
    fields = known_fields(data)
    _check_version(fields.get("version", VERSION))
    rules = _parse_rules(fields, games)
    moves = _parse_moves(fields.get("moves", []))
    return Record(rules, _parse_deal(rules, data), moves)


def known_fields(data: object, keys: Collection[str] = KEYS) -> JsonObject:
    """The record's own keys, whatever their letter case. A key whose value is null is left out."""
    if not isinstance(data, dict):
        raise RecordError(tr("a record is a JSON object, not {value}", value=quoted(data)))
    return fields_of(data, keys)


def _word(value: object) -> str | None:
    return value.strip().lower() if isinstance(value, str) else None


def _check_version(value: object) -> None:
    version = whole_number(value)
    if not version:
        raise RecordError(tr("version: {value} is not a version number", value=quoted(value)))
    if version > VERSION:
        raise RecordError(
            tr(
                "version: {found} is newer than this program reads ({known}); update Qt Solitaire",
                found=version,
                known=VERSION,
            )
        )


def _parse_rules(fields: JsonObject, games: Catalogue) -> Rules:
    if "game" not in fields:
        raise RecordError(tr("game: missing; {advice}", advice=games.advice()))
    game, scoring = _word(fields["game"]), _word(fields.get("scoring", STANDARD))
    if game is None or (game not in games and game != CUSTOM):
        value, advice = quoted(fields["game"]), games.advice(game or "")
        raise RecordError(tr("game: {value} is not a game; {advice}", value=value, advice=advice))
    if scoring not in (STANDARD, VEGAS):
        raise RecordError(tr("scoring: {value} is not standard or vegas", value=quoted(fields["scoring"])))
    rules = (
        own_rules(fields.get("rules"), games, scoring) if game == CUSTOM else games.rules_for(game, scoring)
    )
    if rules.scoring != scoring:
        raise RecordError(tr("scoring: {game} has no {scoring} scoring", game=game, scoring=scoring))
    return rules


def own_rules(tables: object, games: Catalogue, scoring: str = STANDARD) -> Rules:
    """Raises RecordError."""
    if not isinstance(tables, dict):
        raise RecordError(tr("rules: must be the keys of a game file, as a JSON object"))
    try:
        return games.read(tables, scoring)
    except RulesError as error:
        raise RecordError(f"rules: {error}") from None


def _parse_deal(rules: Rules, data: object) -> Deal:
    fields = known_fields(data, ("deal", *deal_keys(rules)))
    if "deal" not in fields:
        if "tableau" not in fields and (start := known_fields(data, ("position",))):
            return parse_position(rules, start["position"])
        return parse_deal(rules, fields)
    number = whole_number(fields["deal"])
    if not number:
        raise RecordError(
            tr(
                "deal: {value} is not a whole number from 1 to {largest}",
                value=quoted(fields["deal"]),
                largest=MAX_DEAL,
            )
        )
    deal = numbered_deal(rules, number)
    numbered = deal_to_json(rules, deal)
    if numbered.keys() & fields.keys():
        spelled = deal_to_json(rules, parse_deal(rules, numbered | fields))
        for key in numbered:
            if spelled[key] != numbered[key]:
                raise RecordError(tr("{key}: does not agree with deal {number}", key=key, number=number))
    return deal


def _parse_moves(value: object) -> tuple[Move, ...]:
    items = as_list("moves", value)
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
