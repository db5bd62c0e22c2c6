"""The tuned numbers in resources/tuning.json. They steer the searches and the coach, and decide no verdict.

An entry is named after the game that it was tuned on, but is found by its traits. So a game needs no entry
of its own: it borrows from the one whose rules are most like its own.
"""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from qt_solitaire.assets import asset
from qt_solitaire.rules.description import STANDARD, Rules
from qt_solitaire.solver.tables import tables_of

_A_SEVEN = 6


def tuning_file() -> Path:
    return asset("tuning.json")


@cache
def _entries() -> dict[str, dict[str, Any]]:
    return dict(json.loads(tuning_file().read_bytes()))


def entry_name(rules: Rules) -> str:
    return rules.game if rules.scoring == STANDARD else f"{rules.game} {rules.scoring}"


@lru_cache(maxsize=256)
def traits(rules: Rules) -> dict[str, int]:
    """What the rules are like, as numbers. The most telling come first."""
    columns, foundations, (cells, reserves, *_), talon, pack, _, goal, _ = tables_of(rules)
    return {
        "grid": rules.grid.rows * rules.grid.across if rules.grid else 0,
        "parks": columns.parks,
        "own_foundations": rules.foundations.is_set,
        "redeal": talon.redeal,
        "stock_fills": talon.stock_fills,
        "goal": goal,
        "collects": foundations.collects,
        "overlaps": len(columns.covers),
        "moves_loads": columns.lifts_with[_A_SEVEN].bit_count() > 8,
        "has_waste": talon.waste_plays,
        "has_cells": cells > 0,
        "refills": columns.refills,
        "children": columns.takes[_A_SEVEN].bit_count(),
        "has_stock": rules.stock_size > 0,
        "gap_takes": columns.takes[-1].bit_count(),
        "sets": len(pack),
        "suits": len(set(pack)),
        "hides": any(rules.columns.face_down),
        "columns": columns.number,
        "draw": talon.draws[0],
        "passes": talon.passes,
        "cells": cells,
        "reserves": reserves,
    }


def borrowed(rules: Rules, part: str) -> Any:
    """That part of the game's own entry, or else of the one whose traits agree furthest with the game's."""
    if found := measured(rules, part):
        return found
    wanted = traits(rules)
    having = (entry for entry in _entries().values() if part in entry)
    return max(having, key=lambda entry: [entry["traits"][name] == wanted[name] for name in wanted])[part]


def own(rules: Rules, part: str) -> Any:
    """That part of the entry with exactly the game's traits, or None."""
    alike = (entry for entry in _entries().values() if entry["traits"] == traits(rules))
    return measured(rules, part) or next((entry.get(part) for entry in alike), None)


def measured(rules: Rules, part: str) -> Any:
    """That part of the entry that was made for this very game, or None."""
    return _entries().get(entry_name(rules), {}).get(part)
