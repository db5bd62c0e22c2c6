"""What the library lists: an entry for each game, on shelves or as the results of a search."""

import unicodedata
from collections.abc import Set
from dataclasses import dataclass
from typing import NamedTuple

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.description import Rules
from qt_solitaire.store.settings import Settings


@dataclass(eq=False)
class Entry:
    """One tile of the library: a game with all of its variants."""

    rules: Rules
    """The rules of the chosen variant and scoring."""
    waiting: Set[str]
    """The ids of its variants that have a game in progress."""
    favourite: bool


class Shelf(NamedTuple):
    heading: str
    entries: list[Entry]


class Listing:
    def __init__(
        self, catalogue: Catalogue, settings: Settings, on_table: Rules, suspended: Set[str]
    ) -> None:
        self._catalogue = catalogue
        games = {rules.key: rules for family in catalogue.families().values() for rules in family}
        self.entries = [_entry(catalogue, rules, settings, on_table, suspended) for rules in games.values()]
        self.on_table = next(entry for entry in self.entries if entry.rules.key == on_table.key)
        waiting = (entry for entry in (self.on_table, *self.entries) if entry.waiting)
        favourites = (entry for entry in self.entries if entry.favourite)
        self._yours = list(dict.fromkeys((*waiting, *favourites, self.on_table)))

    @property
    def favourites(self) -> tuple[str, ...]:
        return tuple(entry.rules.key for entry in self.entries if entry.favourite)

    def toggle_favourite(self, entry: Entry) -> None:
        """A game that loses its star stays under "Your games" for now, so that a misclick is easy to undo."""
        entry.favourite = not entry.favourite
        if entry not in self._yours:
            self._yours.append(entry)

    def shelves(self, query: str = "") -> list[Shelf]:
        words = _folded(query).split()
        if words:
            ranks = {
                entry: rank
                for entry in self.entries
                if (rank := _rank(self._catalogue, entry.rules, words)) is not None
            }
            found = sorted(ranks, key=ranks.__getitem__)
            return [Shelf(tr_n("{n} game found", "{n} games found", len(found)), found)] if found else []
        families: dict[str, list[Entry]] = {}
        for entry in self.entries:
            families.setdefault(tr(entry.rules.family), []).append(entry)
        return [Shelf(tr("Your games"), self._yours), *map(Shelf._make, families.items())]


def _entry(
    catalogue: Catalogue, rules: Rules, settings: Settings, on_table: Rules, suspended: Set[str]
) -> Entry:
    """The entry for a game, set to a variant that can be resumed if there is one."""
    usual = on_table if rules.key == on_table.key else catalogue.chosen_variant(rules, settings)
    waiting = [other.game for other in (usual, *catalogue.variants(rules)) if other.game in suspended]
    game = waiting[0] if waiting else usual.game
    return Entry(catalogue.rules_for(game, settings.scoring), set(waiting), rules.key in settings.favourites)


def _rank(catalogue: Catalogue, rules: Rules, words: list[str]) -> int | None:
    """A search rank: lower is closer, None is no match. English texts match in every language."""
    names = [_folded(name) for name in (tr(rules.name), rules.name)]
    if any(name.startswith(" ".join(words)) for name in names):
        return 0
    fields = (
        [*names, *(other.title for other in catalogue.variants(rules))],
        [tr(rules.family), rules.family],
        [tr(rules.summary), rules.summary],
    )
    searched = ""
    for rank, texts in enumerate(fields, 1):
        searched += " " + _folded(" ".join(texts))
        if all(word in searched for word in words):
            return rank
    return None


def _folded(text: str) -> str:
    """Without case, accents and punctuation: "bakers" finds Baker's Game."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("-", " "))
    return "".join(letter for letter in letters if letter.isalnum() or letter.isspace())
