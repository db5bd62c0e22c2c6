"""A game's piles under the keys of a record: as a spelled-out deal, or as a position."""

from collections.abc import Iterable, Mapping

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.records.starts import Piles, deal_of, midgame_of
from qt_solitaire.records.values import (
    JsonObject,
    RecordError,
    as_face,
    as_list,
    fields_of,
    quoted,
    whole_number,
)
from qt_solitaire.rules.cards import Cards, codes
from qt_solitaire.rules.deals import Deal, dealt_piles
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import STOCK, Kind, Pile
from qt_solitaire.rules.position import Position

KINDS = {
    "tableau": Kind.COLUMN,
    "stock": Kind.STOCK,
    "waste": Kind.WASTE,
    "foundations": Kind.FOUNDATION,
    "cells": Kind.CELL,
    "reserve": Kind.RESERVE,
}
_LISTS_OF_PILES = ("tableau", "foundations", "cells")


def deal_keys(rules: Rules) -> list[str]:
    """Those that a spelled-out deal of this game has."""
    return [
        key for key, kind in KINDS.items() if key in ("tableau", "stock") or any(rules.groups[kind].dealt)
    ]


def deal_to_json(rules: Rules, deal: Deal) -> JsonObject:
    return _to_json(rules, dealt_piles(rules, deal), deal_keys(rules))


def position_to_json(position: Position) -> JsonObject:
    rules = position.rules
    piles = dict(zip(rules.piles, position.contents, strict=True)) | {STOCK: position.stock[::-1]}
    keys = [key for key, kind in KINDS.items() if key not in ("cells", "reserve") or rules.piles_of[kind]]
    written = _to_json(rules, piles, keys)
    columns = {"tableau": written["tableau"], "hidden": list(position.hidden)}
    return {"pass": position.pass_number} | columns | written


def parse_deal(rules: Rules, fields: JsonObject) -> Deal:
    """`fields` are a record's. What the game always deals the same, or not at all, may be left out."""
    piles: Piles = {}
    for key in deal_keys(rules):
        group, named = rules.groups[KINDS[key]], rules.piles_of[KINDS[key]]
        if key in fields:
            read = _parse_piles(rules, key, fields[key])
        elif group.starts_with or not named:
            read = {pile: [face] for pile, face in zip(named, group.starts_with, strict=True)}
        else:
            needed = ", ".join(key for key in deal_keys(rules) if rules.piles_of[KINDS[key]])
            raise RecordError(tr("{key}: missing; a record needs deal, or else {keys}", key=key, keys=needed))
        for pile in named:
            _check_size(_pile_key(key, pile), len(read.get(pile, ())), group.dealt[pile.slot])
        piles |= read
    return deal_of(rules, piles)


def parse_position(rules: Rules, value: object) -> Deal:
    try:
        if not isinstance(value, dict):
            raise RecordError(tr("must be a JSON object, not {value}", value=quoted(value)))
        fields = fields_of(value, (*KINDS, "hidden", "pass"))
        piles: Piles = {}
        for key in KINDS:
            piles |= _parse_piles(rules, key, fields.get(key, []))
        hidden = [_count("hidden", item) for item in as_list("hidden", fields.get("hidden", []))]
        return midgame_of(rules, piles, hidden, _count("pass", fields.get("pass", 1)))
    except RecordError as error:
        raise RecordError(f"position: {error}") from None


def _to_json(rules: Rules, piles: Mapping[Pile, Cards], keys: Iterable[str]) -> JsonObject:
    written: JsonObject = {}
    for key in keys:
        lists = [codes(piles[pile]) for pile in rules.piles_of[KINDS[key]]]
        written[key] = lists if key in _LISTS_OF_PILES or not lists else lists[0]
    return written


def _parse_piles(rules: Rules, key: str, value: object) -> Piles:
    """Empty piles at the end of a list may be left out, but for columns."""
    named, lists = rules.piles_of[KINDS[key]], as_list(key, value)
    if lists and key not in _LISTS_OF_PILES:
        lists = [lists]
    if key == "tableau" and lists and len(lists) != len(named):
        raise RecordError(
            tr("tableau: needs {wanted} columns, not {found}", wanted=len(named), found=len(lists))
        )
    if len(lists) > len(named):
        if not named:
            raise RecordError(tr("{key}: {game} has none", key=key, game=rules.title))
        raise RecordError(tr("{key}: {game} has only {count}", key=key, game=rules.title, count=len(named)))
    return {
        pile: [as_face(_pile_key(key, pile), item) for item in as_list(_pile_key(key, pile), items)]
        for pile, items in zip(named, lists, strict=False)
    }


def _pile_key(key: str, pile: Pile) -> str:
    return f"{key}, {pile.name}" if key in _LISTS_OF_PILES else key


def _check_size(key: str, found: int, wanted: int) -> None:
    if found != wanted:
        raise RecordError(
            tr_n(
                "{key}: needs {n} card, not {found}",
                "{key}: needs {n} cards, not {found}",
                wanted,
                key=key,
                found=found,
            )
        )


def _count(key: str, value: object) -> int:
    number = whole_number(value)
    if number is None:
        raise RecordError(tr("{key}: {value} is not a whole number", key=key, value=quoted(value)))
    return number
