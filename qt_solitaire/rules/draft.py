"""A game file while a player changes it, which may be impossible for a moment."""

from copy import copy
from typing import Any

from qt_solitaire.rules.cards import KING
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.keys import KEYS, RulesError, nested, parse_keys
from qt_solitaire.rules.reader import BASED_ON

_USUAL_COLUMNS = [1, 2, 3, 4, 5, 6, 7]


class Draft:
    """Its values are by dotted name, and written as in a file."""

    def __init__(self, catalogue: Catalogue, rules: Rules) -> None:
        self._catalogue = catalogue
        own = parse_keys(rules.own_keys or {BASED_ON.name: rules.game})
        self._given = {name: KEYS[name].written(value) for name, value in own.items()}
        self._base = catalogue.values_in({name: own[name] for name in own.keys() & {BASED_ON.name}})
        self.rules = rules
        """As they last were without a fault."""
        self.fault: RulesError | None = None
        self.moot: dict[str, str] = {}
        """The keys that mean nothing in `rules`, some with the reason."""
        self._first_sets = self["foundations.sets"], self["left_out"]
        """The form has no question for cards that are left out, so they come and go with their sets."""
        self._read()

    def __getitem__(self, name: str) -> Any:
        return self._given.get(name, self._inherited(name))

    def change(self, name: str, value: object) -> None:
        self._given = self._given | {name: value, **self._consequences(name, value)}
        self._read()
        if self.fault and (needed := self._needs(name, value)):
            given, fault = self._given, self.fault
            self._given = given | needed
            self._read()
            if self.fault:
                self._given, self.fault = given, fault

    def refusal(self, name: str, value: object) -> str:
        """Why the other answers rule this one out, if they do. One that only upsets another is allowed."""
        if self.fault or value == self[name]:
            return ""
        trial = copy(self)
        trial.change(name, value)
        return trial.fault.cause if trial.fault and trial.fault.key == name else ""

    def _inherited(self, name: str) -> Any:
        return KEYS[name].written(self._base[KEYS[name]])

    def _consequences(self, name: str, value: Any) -> dict[str, object]:
        """The other changes that one calls for, so that no step by itself is impossible."""
        hides = self["columns.face_down"]
        match name:
            case "foundations.take":
                return {"waste.build": "either" if value == "nothing" else "none"}
            case "columns.rows":
                cards = [] if value else self["columns.cards"] or _USUAL_COLUMNS
                reset = {"columns.cards": cards, "score.rows": [], "score.peaks": []}
                return reset | {"columns.face_down": "all but top" if hides else 0}
            case "columns.cards" if hides and not isinstance(hides, str):
                each = [*hides, *[0] * len(value)] if isinstance(hides, list) else [hides] * len(value)
                kept = [min(down, max(0, size - 1)) for down, size in zip(each, value, strict=False)]
                return {"columns.face_down": kept}
            case "foundations.sets":
                sets, left_out = self._first_sets
                return {"left_out": left_out if value == sets else []}
        return {}

    def _needs(self, name: str, value: Any) -> dict[str, object]:
        """What a way to play cannot do without, for when the other answers do not allow it."""
        face_up = {"columns.rows": [], "columns.face_down": 0}
        match name, value:
            case "grid.play", "none":
                return {"columns.cards": _USUAL_COLUMNS, **face_up}
            case "grid.play", _:
                return {"decks": 1, "redeal.way": "shuffle", "redeal.count": 2, "grid.across": 5}
            case ("foundations.take", "ranks") | ("decks", _) if self["foundations.take"] == "ranks":
                return {"columns.cards": [4 * self["decks"]] * KING, **face_up}
            case "foundations.take", "any-order":
                return {"decks": 1, "suits": 4, "columns.cards": [4] * 4, **face_up}
            case "columns.build", "parking":
                plain = {"stock.draw": 1, "reserve.fills_gaps": False, "foundations.base": "ace"}
                return {"columns.cards": [0] * 4, **face_up, **plain}
            case "columns.build", _ if not any(self["columns.cards"]):
                return {"columns.cards": [1] * len(self["columns.cards"])}
            case "stock.draw", "reserves":
                return {"reserve.piles": 3, "reserve.cards": 1}
            case ("reserve.piles", 1) | ("reserve.cards", 0):
                return {"stock.draw": 1}
            case "cells.pocket", True:
                return {"columns.move": "run", "stock.draw": "row"}
            case "redeal.way", _:
                return {"redeal.count": 2, "columns.face_down": "all but top" if value == "zigzag" else 0}
        return {}

    def _read(self) -> None:
        catalogue = self._catalogue
        changes = {
            name: value
            for name, value in self._given.items()
            if (value != self._inherited(name) or name in ("based_on", "name"))
            and (name, value) != ("columns.cards", [])
        }
        try:
            values = catalogue.values_in(nested(changes), strict=False)
            catalogue.own_rules(values)
            self.rules = catalogue.read(nested({k: v for k, v in changes.items() if k not in values.moot}))
        except RulesError as fault:
            self.fault = fault
        else:
            self.fault, self.moot = None, values.moot
