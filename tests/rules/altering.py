"""Changes rules without going through the reader, so without its checks."""

import dataclasses

from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import Kind

_KINDS = {
    "waste": Kind.WASTE,
    "reserve": Kind.RESERVE,
    "cells": Kind.CELL,
    "foundations": Kind.FOUNDATION,
    "columns": Kind.COLUMN,
}


def replace(value, **changes):
    """`dataclasses.replace`, which for rules also takes `columns`, `cells` and the other groups."""
    if isinstance(value, Rules) and changes.keys() & _KINDS:
        groups = [
            dataclasses.replace(changes.pop(name, getattr(value, name)), kind=kind)
            for name, kind in _KINDS.items()
        ]
        changes["pile_groups"] = tuple(group for group in groups if group.count)
    return dataclasses.replace(value, **changes)
