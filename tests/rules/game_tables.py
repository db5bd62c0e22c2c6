"""The tables of docs/games.md, from the game files: python -m tests.rules.game_tables"""

from itertools import groupby

from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import Kind
from tests.samples import DATA

PAGE = DATA.parents[1] / "docs" / "games.md"
FIRST_LINE, NEXT_HEADING = "## The games\n", "## Foundations of their own\n"

_HEAD = "| Id | Name | Columns | Build | Moves | A gap takes | The rest |\n|---|---|---|---|---|---|---|\n"
_SUITS = {"alternate": "red and black", "same": "suit", "same-colour": "one colour", "other": "other suit"}
_MOVES = {"suit-run": "run in suit", "room": "by room", "one-or-all": "one or all"}
_GAPS = {"last": "top rank"}
_DRAWS = {"row": "rows", "row-if-full": "rows if full", "reserves": "rows on the reserves"}


def _sizes(sizes):
    """As "10 × 4" or "1 to 7, 2 × 8"."""
    words, left = [], list(sizes)
    while left:
        same, rising = (
            next((at for at, size in enumerate(left) if size != left[0] + at * step), len(left))
            for step in (0, 1)
        )
        length = rising if rising > 3 else same
        alike = f"{same} × {left[0]}" if same > 1 else str(left[0])
        words.append(f"{left[0]} to {left[length - 1]}" if rising > 3 else alike)
        left = left[length:]
    return ", ".join(words)


def _columns(group):
    if group.covered_by:
        return ("pyramid" if group.covered_by[0] == (1, 2) else "three peaks") + ", covered cards down" * any(
            group.face_down
        )
    if group.hides_every_other:
        return f"{_sizes(group.dealt)}, every other down"
    if group.face_down == tuple(size - 1 for size in group.dealt):
        return f"{_sizes(group.dealt)}, last up"
    hidden = group.face_down if len(set(group.face_down)) > 1 else group.face_down[:1]
    return _sizes(group.dealt) + f" ({', '.join(map(str, hidden))})" * bool(hidden)


def _play(rules):
    group = rules.columns
    gap = _GAPS.get(group.empty_takes.value, group.empty_takes.value)
    gap = f"refill, then {gap}" if group.refills or rules.stock_fills else gap
    if not group.builds:
        return "parking" if group.parks else "none", "one", gap
    build = _SUITS.get(group.builds.suits, "any suit") + ", up or down" * (len(group.steps) > 1)
    return build + ", wraps" * group.wraps, _MOVES.get(group.lifts, group.lifts), gap


def _foundations(rules):
    group = rules.foundations
    chain = rules.chain_pile and rules.group_of[rules.chain_pile]
    return {
        "whole runs": group.takes_runs,
        f"pairs of {group.pair_sum}": group.takes_pairs,
        "chain": chain and chain.wraps,
        "chain, but king and ace do not meet": chain and not chain.wraps,
        "on the waste": rules.waste.builds,
        "from the ace of spades": chain and chain.starts_with,
        "outranked": group.takes_outranked,
        "[own foundations](#foundations-of-their-own)": group.is_set or group.takes_in_any_order,
        "aces start": group.rises_in_suit and group.starts_with,
        "up at the deal": group.takes_at_deal,
        "buried base" if group.base_is_buried else "base": group.rises_in_suit and group.starts_by_deal,
        "cards return": group.gives_back,
    }


def _the_rest(rules):
    cells, reserve, stock, redeal = rules.cells, rules.reserve, rules.stock, rules.redeal
    passes = {None: "any passes", 1: "1 pass"}.get(rules.passes, f"{rules.passes} passes")
    drawn = stock and _DRAWS.get(stock.deals, f"draw {'/'.join(map(str, stock.draws))}, {passes}")
    filled = f", {sum(cells.dealt)} filled" * any(cells.dealt)
    said = {
        f"{rules.decks} decks": rules.decks > 1,
        "kings sink": rules.columns.kings_sink,
        f"limit {rules.columns.capacity}": rules.columns.capacity,
        "pocket" if cells.is_pocket else f"{cells.count} cell{'s' * (cells.count > 1)}{filled}": cells.count,
        f"reserve{'s' * (reserve.count > 1)} {_sizes(reserve.dealt)}": reserve.count,
        "only its last card plays": reserve.shows_only_last,
        drawn: stock,
        "the stock's top card plays": rules.stock_plays,
        redeal and f"{redeal.most or 'any'} [redeals](#redeals-of-the-columns), {redeal.way}": redeal,
    }
    return "; ".join(words for words, holds in (said | _foundations(rules)).items() if holds)


def _row(rules):
    name = rules.title + f" ({', '.join(rules.other_names)})" * bool(rules.other_names)
    if rules.grid or not rules.has_choices:
        places = len(rules.piles_of[Kind.COLUMN])
        cells = f"{places} places", "", "", "", "[see below](#games-of-places)"
    else:
        cells = _columns(rules.columns), *_play(rules), _the_rest(rules)
    return f"| `{rules.game}` | {name} | {' | '.join(cells)} |\n"


def tables():
    families = list(dict.fromkeys(rules.family for rules in GAMES.values()))
    games = sorted(GAMES.values(), key=lambda rules: families.index(rules.family))
    by_family = groupby(games, lambda rules: rules.family)
    return "".join(f"\n### {family}\n\n{_HEAD}{''.join(map(_row, found))}" for family, found in by_family)


def updated_page():
    page = PAGE.read_text(encoding="utf-8")
    return f"{page.partition(FIRST_LINE)[0]}{FIRST_LINE}{tables()}\n{page[page.index(NEXT_HEADING) :]}"


if __name__ == "__main__":
    PAGE.write_text(updated_page(), encoding="utf-8")
