"""The ideas of each game, in teaching order, and where their puzzles come from."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from qt_solitaire.rules.description import Rules
from resources.generators.puzzles import endings, layouts, patterns
from resources.generators.puzzles.choices import choices
from resources.generators.puzzles.found import Found


class Lesson(NamedTuple):
    idea: str
    source: Callable[[Rules, int], Iterator[Found]]
    """Takes a seed, which for a choice is its first deal."""
    size: int
    pool: int
    """How many are found. Those that are kept spread evenly from the easiest to the hardest."""

    def puzzles(self, rules: Rules, seed: int) -> list[Found]:
        pool = sorted(islice(self.source(rules, seed), self.pool), key=lambda found: found.difficulty)
        return [pool[place * (self.pool - 1) // (self.size - 1)] for place in range(self.size)]


def _choice(idea: str, pattern: patterns.Pattern, pool: int = 5) -> Lesson:
    return Lesson(idea, lambda rules, seed: choices(rules, pattern, seed), 5, pool)


def _ending(idea: str, layout: endings.Layout, sieve: endings.Sieve, size: int = 5, pool: int = 9) -> Lesson:
    return Lesson(idea, lambda rules, seed: endings.endings(rules, layout, sieve, seed), size, pool)


LESSONS = {
    "klondike-1": (
        _choice("turn-up", patterns.turn_up),
        _choice("most-hidden", patterns.most_hidden),
        _choice("hold-back", patterns.hold_back),
        _ending("split-run", layouts.klondike, endings.split_run),
        _ending("take-back", layouts.klondike, endings.take_back),
    ),
    "inquisitor": (
        _choice("look-ahead", patterns.look_ahead),
        _choice("parent", patterns.parent),
        _ending("split-run", layouts.open_columns, endings.split_run, pool=5),
        _ending("take-back", layouts.open_columns, endings.take_back),
    ),
    "spider-2": (
        _choice("turn-up", patterns.turn_up),
        _choice("in-suit", patterns.in_suit),
        _choice("empty-column", patterns.empty_column),
        _choice("high-first", patterns.high_first),
        _ending("off-suit", layouts.spider, endings.off_suit),
    ),
    "freecell": (
        _choice("last-cell", patterns.last_cell, 25),
        _choice("look-ahead", patterns.look_ahead, 25),
        _choice("parent", patterns.parent, 25),
        _choice("hold-back", patterns.hold_back),
        _ending("way-out", layouts.open_columns, endings.way_out),
    ),
    "pyramid": (
        _choice("in-pyramid", patterns.in_pyramid),
        _choice("uncover-more", patterns.uncover_more),
        _choice("save-partner", patterns.save_partner),
        _ending("last-pairs", layouts.pyramid, endings.last_pairs, 10, 60),
    ),
    "tripeaks": (
        _choice("long-chain", patterns.long_chain),
        _choice("corner", patterns.corner),
        _choice("uncover-more", patterns.uncover_more),
        _ending("last-chain", layouts.peaks, endings.last_chain, 10, 60),
    ),
}
