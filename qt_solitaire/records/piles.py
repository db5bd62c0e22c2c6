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
from qt_solitaire.rules.deals import Deal, dealt_piles, dealt_size, fixed_cards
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
    "reserves": Kind.RESERVE,
}
_LISTS_OF_PILES = ("tableau", "foundations", "cells", "reserves")


def _named(rules: Rules, key: str) -> tuple[Pile, ...]:
    piles = rules.piles_of[KINDS[key]]
    return () if key == ("reserve" if len(piles) > 1 else "reserves") else piles


def deal_keys(rules: Rules) -> list[str]:
    """Those that a spelled-out deal of this game has."""
    always = ("tableau", "stock", *["foundations"] * rules.foundations.takes_at_deal)
    return [
        key for key in KINDS if key in always or any(dealt_size(rules, pile) for pile in _named(rules, key))
    ]


def deal_to_json(rules: Rules, deal: Deal) -> JsonObject:
    return _to_json(rules, dealt_piles(rules, deal), deal_keys(rules))


def position_to_json(position: Position) -> JsonObject:
    rules = position.rules
    piles = dict(zip(rules.piles, position.contents, strict=True)) | {STOCK: position.stock[::-1]}
    keys = [key for key in KINDS if key not in ("cells", "reserve", "reserves") or _named(rules, key)]
    written = _to_json(rules, piles, keys)
    places = [list(position.face_down_places(pile)) for pile in rules.piles_of[Kind.COLUMN]]
    hidden = places if rules.columns.hides_every_other else list(position.hidden)
    columns = {"tableau": written["tableau"], "hidden": hidden}
    return {"pass": position.pass_number} | columns | written


def parse_deal(rules: Rules, fields: JsonObject) -> Deal:
    """`fields` are a record's. What the game always deals the same, or not at all, may be left out."""
    piles: Piles = {}
    for key in deal_keys(rules):
        named = _named(rules, key)
        fixed = {pile: [face] for pile, face in fixed_cards(rules).items() if pile in named}
        if key in fields:
            read = _parse_piles(rules, key, fields[key])
        elif len(fixed) == sum(dealt_size(rules, pile) for pile in named) and not (
            rules.deals_vary and key == "foundations"
        ):
            read = fixed
        else:
            needed = ", ".join(key for key in deal_keys(rules) if key != "stock" or rules.stock)
            raise RecordError(tr("{key}: missing; a record needs deal, or else {keys}", key=key, keys=needed))
        for pile in named:
            found, usual = len(read.get(pile, ())), dealt_size(rules, pile)
            may_differ = {"tableau": found < usual, "foundations": found > usual}.get(key)
            _check_size(_pile_key(key, pile), found, found if rules.deals_vary and may_differ else usual)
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
        hidden = [_hidden(rules, item) for item in as_list("hidden", fields.get("hidden", []))]
        return midgame_of(rules, piles, hidden, _count("pass", fields.get("pass", 1)))
    except RecordError as error:
        raise RecordError(f"position: {error}") from None


def _to_json(rules: Rules, piles: Mapping[Pile, Cards], keys: Iterable[str]) -> JsonObject:
    written: JsonObject = {}
    for key in keys:
        lists = [codes(piles[pile]) for pile in _named(rules, key)]
        written[key] = lists if key in _LISTS_OF_PILES or not lists else lists[0]
    return written


def _parse_piles(rules: Rules, key: str, value: object) -> Piles:
    """Empty piles at the end of a list may be left out, but for columns."""
    named, lists = _named(rules, key), as_list(key, value)
    if lists and key not in _LISTS_OF_PILES:
        lists = [lists]
    if key == "tableau" and lists and len(lists) != len(named):
        raise RecordError(
            tr("tableau: needs {wanted} columns, not {found}", wanted=len(named), found=len(lists))
        )
    if len(lists) > len(named):
        if not named and rules.piles_of[KINDS[key]]:
            right = "reserves" if key == "reserve" else "reserve"
            raise RecordError(tr("{key}: in this game the key is {right}", key=key, right=right))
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


def _hidden(rules: Rules, value: object) -> int:
    if not rules.columns.hides_every_other:
        return _count("hidden", value)
    places = sorted(_count("hidden", place) for place in as_list("hidden", value))
    if places != list(range(0, 2 * len(places), 2)):
        raise RecordError(
            tr("hidden: the face-down places of a column are 0, 2, 4 and so on, with none missing")
        )
    return places[-1] + 1 if places else 0


def _count(key: str, value: object) -> int:
    number = whole_number(value)
    if number is None:
        raise RecordError(tr("{key}: {value} is not a whole number", key=key, value=quoted(value)))
    return number
