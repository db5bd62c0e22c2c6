"""What a list of games needs to know of each. The shipped games' outlines are kept in an index."""

import json
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import Kind

INDEX = "index.json"
_SAME_FAMILY = 0.2
"""What it adds to the likeness of two games, which is otherwise from 0 to 1."""


class Outline(NamedTuple):
    """The fields that `Rules` has too mean the same. Its texts are untranslated."""

    game: str
    key: str
    name: str
    variant_title: str
    family: str
    summary: str
    other_names: tuple[str, ...]
    decks: int
    daily: bool
    scorings: tuple[str, ...]
    traits: frozenset[str]
    """`Rules.features`, and more words for how it is dealt and played."""
    fingerprints: tuple[str, ...] = ()
    """The ids that a player's copy of a shipped game would have."""

    @property
    def title(self) -> str:
        return tr(self.variant_title) if self.variant_title else tr(self.name)

    def likeness(self, other: "Outline") -> float:
        shared = len(self.traits & other.traits) / len(self.traits | other.traits)
        return shared + _SAME_FAMILY * (self.family == other.family)


_Game = TypeVar("_Game", Outline, Rules)


def outline_of(rules: Rules, fingerprints: tuple[str, ...] = ()) -> Outline:
    return Outline(
        game=rules.game,
        key=rules.key,
        name=rules.name,
        variant_title=rules.variant.title if rules.variant else "",
        family=rules.family,
        summary=rules.summary,
        other_names=rules.other_names,
        decks=rules.decks,
        daily=rules.daily,
        scorings=rules.scorings,
        traits=rules.features | _further_traits(rules),
        fingerprints=fingerprints,
    )


def _further_traits(rules: Rules) -> set[str]:
    columns, match, stock = rules.columns, rules.columns.builds, rules.stock
    hides = any(columns.face_down) or rules.reserve.count == 1 or (stock and rules.stock_size)
    flags = {
        "open": not (hides or (rules.redeal and rules.redeal.reshuffles)),
        "face-down": any(columns.face_down),
        "staircase": len(set(columns.dealt)) > 3,
        "foundations-dealt": any(rules.foundations.dealt),
        "runs": columns.gives_groups,
        "wraps": columns.wraps,
        "more-passes": rules.passes != 1,
        "no-choices": not rules.has_choices,
    }
    values = {
        "decks": rules.decks,
        "columns": columns.count,
        "depth": max(columns.dealt),
        "cells": rules.cells.count or None,
        "foundations": len(rules.piles_of[Kind.FOUNDATION]),
        "step": match and match.step.value,
        "suits": match and match.suits.value,
        "lifts": columns.lifts.value,
        "gap": columns.empty_takes.value,
        "draw": max(rules.draws) if rules.waste.count else None,
    }
    return {name for name, holds in flags.items() if holds} | {
        f"{name}={value}" for name, value in values.items() if value is not None
    }


def by_family(games: Iterable[_Game]) -> dict[str, list[_Game]]:
    """Under each family's translated name."""
    families: dict[str, list[_Game]] = {}
    for game in games:
        families.setdefault(tr(game.family), []).append(game)
    return families


def read_index(text: bytes) -> dict[str, Outline]:
    found = {}
    for game, fields in json.loads(text).items():
        fields |= {name: tuple(value) for name, value in fields.items() if isinstance(value, list)}
        found[game] = Outline(game, **fields | {"traits": frozenset(fields["traits"].split())})
    return found


def index_text(outlines: Iterable[Outline]) -> str:
    """One game to a line."""
    lines = []
    for outline in outlines:
        fields = outline._asdict() | {"traits": " ".join(sorted(outline.traits))}
        lines.append(f'  "{fields.pop("game")}": {json.dumps(fields, ensure_ascii=False)}')
    return "{\n" + ",\n".join(lines) + "\n}\n"
