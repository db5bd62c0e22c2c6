"""Names house rules in a few words, to tell one set of them from another."""

from typing import Any

from qt_solitaire.i18n import tr, tr_n


def changes_in_words(tables: dict[str, Any]) -> list[str]:
    """Nothing if any of the changes is not a house rule, since the rest would mislead."""
    inner = {name: table for name, table in tables.items() if isinstance(table, dict) and name != "vegas"}
    changes = {f"{name}.{key}": value for name, table in inner.items() for key, value in table.items()}
    changes |= {name: tables[name] for name in tables.keys() & {"decks"}}
    if "cells.count" in changes:
        changes.pop("cells.filled", None)
    said = [_in_words(key, value) for key, value in changes.items()]
    if (passes := tables.get("vegas", {}).get("passes")) is not None:
        said += [_in_words("stock.passes", passes), tr("Vegas")]
    return (
        [*dict.fromkeys(said)]
        if all(said) and tables.keys() - inner <= {"based_on", "vegas", "decks"}
        else []
    )


def _in_words(key: str, value: object) -> str:
    match key, value:
        case "stock.passes", int(passes):
            return tr_n("{n} time through the stock", "{n} times through the stock", passes)
        case "cells.count", int(cells):
            return tr_n("{n} free cell", "{n} free cells", cells)
        case "redeal.count", int(redeals):
            return tr_n("{n} redeal", "{n} redeals", redeals)
        case "decks", int(decks):
            return tr_n("{n} deck", "{n} decks", decks)
        case "grid.rows", int(rows):
            return tr_n("{n} row", "{n} rows", rows)
        case "grid.across", int(places):
            return tr_n("{n} column", "{n} columns", places)
        case "grid.jumps", list(distances):
            return tr("jumps of {distances}", distances="/".join(map(str, distances)))
        case "columns.cards", list(sizes):
            return tr_n("{n} column", "{n} columns", len(sizes))
    return {
        ("stock.passes", "unlimited"): tr("through the stock without limit"),
        ("columns.gap", "any"): tr("any card in a gap"),
        ("score.redeal", "0"): tr("free redeals"),
        ("stock.draw", "row"): tr("deal at any time"),
        ("columns.face_down", "0"): tr("all face up"),
        ("waste.wraps", "True"): tr("king on ace"),
        ("waste.wraps", "False"): tr("no king on ace"),
        ("foundations.cards_return", "True"): tr("cards come back"),
        ("foundations.every_card", "True"): tr("clear every card"),
        ("foundations.pairs_with_cover", "True"): tr("pairs with the cover"),
        ("score.timed", "True"): tr("timed"),
    }.get((key, str(value)), "")
