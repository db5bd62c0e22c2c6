"""The names of all that a game can have beyond columns and the masks of `PileGroup`."""

from qt_solitaire.rules.description import Rules


def features_of(rules: Rules) -> frozenset[str]:
    columns, foundations = rules.columns, rules.foundations
    present = {
        "cells": rules.cells.count,
        "pocket": rules.cells.is_pocket,
        "reserve": rules.reserve.count == 1,
        "reserves": rules.reserve.count > 1,
        "only-last-plays": rules.reserve.shows_only_last,
        "refills": columns.refills,
        "overlap": columns.covered_by,
        "limit": columns.capacity,
        "loads": columns.gives_loads,
        "room": columns.needs_room,
        "one-or-all": columns.gives_one_or_all,
        "every-other-hidden": columns.hides_every_other,
        "parking": columns.parks,
        "grid": rules.grid,
        "redeal": rules.redeal,
        "waste": rules.waste.gives,
        "draw-waits": rules.draw_waits,
        "stock-fills": rules.stock_fills,
        "rows-on-reserves": rules.deals_onto_reserves,
        "rows": rules.deals_rows,
        "rows-need-full-columns": rules.rows_need_full_columns,
        "stock-plays": rules.stock_plays,
        "suits-up": foundations.rises_in_suit,
        "foundation-sets": foundations.is_set,
        "foundations-swap": foundations.is_set and foundations.gives,
        "any-order": foundations.takes_in_any_order,
        "ranks": foundations.takes_by_rank,
        "base-by-deal": foundations.starts_by_deal,
        "cards-return": foundations.gives_back,
        "whole-runs": foundations.takes_runs,
        "pairs": foundations.takes_pairs,
        "pairs-with-cover": foundations.pairs_with_cover,
        "outranked": foundations.takes_outranked,
        "chain": rules.chain_pile,
    }
    return frozenset(name for name, value in present.items() if value)
