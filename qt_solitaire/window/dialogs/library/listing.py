"""What the library lists: an entry for each game, on shelves or as the results of a search."""

from collections.abc import Mapping, Set
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.outlines import Outline
from qt_solitaire.store.results.figures import Tally
from qt_solitaire.store.settings import Settings
from qt_solitaire.window.dialogs.library.entry import Entry
from qt_solitaire.window.dialogs.library.facets import facets
from qt_solitaire.window.dialogs.library.folding import folded

if TYPE_CHECKING:
    from qt_solitaire.window.dialogs.library.matching import Finder

BY_NAME = "name"
_MOST_PLAYED = 6
"""So many games join the player's own for having been played."""


class Shelf(NamedTuple):
    heading: str
    entries: list[Entry]
    is_yours: bool = False


class Query(NamedTuple):
    words: str = ""
    levels: Mapping[str, int] = {}
    """The level wanted of some facets."""
    order: str = ""
    """A facet, `BY_NAME`, or nothing for the closest first."""


class Listing:
    def __init__(
        self,
        catalogue: Catalogue,
        settings: Settings,
        on_table: Rules,
        suspended: Set[str],
        tallies: Mapping[str, Tally],
    ) -> None:
        def entry(outlines: list[Outline]) -> Entry:
            return Entry(catalogue, outlines, settings, on_table.game, suspended)

        listed = [catalogue.outline(game) for game, own in catalogue.own.items() if own.listed]
        by_key: dict[str, list[Outline]] = {}
        for outline in (*sorted(listed, key=lambda own: folded(own.name)), *catalogue.outlines()):
            by_key.setdefault(outline.key, []).append(outline)
        self.entries = list(map(entry, by_key.values()))
        self._by_game = {
            game: each for each in self.entries for game in (*each.variants.values(), *each.outlines)
        }
        self._by_game |= {each.key: each for each in self.entries if each.is_own}
        for game in sorted(catalogue.own.keys() & {on_table.game, *suspended} - self._by_game.keys()):
            self.entries.append(self._by_game.setdefault(game, entry([catalogue.outline(game)])))
        self.on_table = self.entry_of(on_table)
        self._outlines = [outline for each in self.entries for outline in each.outlines.values()]
        self.facets = facets(self._outlines)
        self.popular = [each for each in self.entries if any(one.daily for one in each.outlines.values())]
        self.yours = self._yours(tallies)

    def _yours(self, tallies: Mapping[str, Tally]) -> list[Entry]:
        others = [
            entry for entry in dict.fromkeys((self.on_table, *self.entries)) if entry not in self.popular
        ]
        by_plays = (
            self._by_game.get(game) for game in sorted(tallies, key=lambda game: -tallies[game].played)
        )
        played = [entry for entry in dict.fromkeys(by_plays) if entry and entry in others]
        # Games in progress pile up as the player looks round, so those that were marked or made go first.
        claimed = (
            *(entry for entry in others if entry is self.on_table or entry.favourite or entry.is_own),
            *(entry for entry in (*played, *others) if entry.waiting),
        )
        return list(dict.fromkeys((*claimed, *played[:_MOST_PLAYED])))

    def entry_of(self, rules: Rules) -> Entry:
        return self._by_game[rules.game]

    @property
    def favourites(self) -> tuple[str, ...]:
        return tuple(entry.key for entry in self.entries if entry.favourite)

    def relatives(self, entry: Entry, count: int) -> list[Entry]:
        """The shipped games whose rules are most like its own."""
        like = entry.outline.likeness
        others = (other for other in self.entries if other is not entry and not other.is_own)
        return sorted(others, key=lambda other: like(other.outline), reverse=True)[:count]

    def shelves(self, query: Query, room: int | None = None) -> list[Shelf]:
        """No game is on two. `room` is how many of the player's games may stand before the popular ones."""
        for entry in self.entries:
            entry.found, entry.found_as = None, ""
        if folded(query.words) or query.levels or query.order:
            shelves = self._in_order(self._found(query), query.order)
        else:
            first, in_front = self.yours[:room], {*self.yours, *self.popular}
            shelves = [
                Shelf(tr("Your games"), first, is_yours=True),
                Shelf(tr("Popular"), self.popular),
                Shelf(tr("More of your games"), self.yours[len(first) :]),
                *self._in_order([entry for entry in self.entries if entry not in in_front], "family"),
            ]
        return [shelf for shelf in shelves if shelf.entries]

    @cached_property
    def _finder(self) -> "Finder":
        from qt_solitaire.window.dialogs.library.matching import Finder

        return Finder(self._outlines)

    def _found(self, query: Query) -> list[Entry]:
        """The closest first, and among equals the popular games and then the player's."""
        terms, ranks = self._finder.terms(query.words), {}
        for entry in dict.fromkeys((*self.popular, *self.yours, *self.entries)):
            matches = {
                outline: match
                for outline in dict.fromkeys((entry.outline, *entry.outlines.values()))
                if self._passes(entry, outline, query)
                and (match := self._finder.match(terms, outline, entry.measures(outline)))
            }
            if matches:
                best = min(matches, key=lambda outline: matches[outline].rank)
                ranks[entry], entry.found_as = matches[best]
                if len(matches) < len(entry.outlines) or best is not entry.outline:
                    entry.found = best
        return sorted(ranks, key=ranks.__getitem__)

    def _passes(self, entry: Entry, outline: Outline, query: Query) -> bool:
        places = {name: self.facets[name].of(outline, entry.measures(outline)) for name in query.levels}
        return all(place and place.level == query.levels[name] for name, place in places.items())

    def _in_order(self, entries: list[Entry], order: str) -> list[Shelf]:
        if order not in self.facets:
            if order == BY_NAME:
                entries = sorted(entries, key=lambda entry: folded(entry.name))
            return [Shelf(tr_n("{n} game found", "{n} games found", len(entries)), entries)]
        facet = self.facets[order]
        shelves = [Shelf(label, []) for label in (*facet.labels, tr("Not measured"))]
        places = {entry: facet.of(entry.outline, entry.measures()) or (-1, 0) for entry in entries}
        for entry in sorted(entries, key=places.__getitem__):
            shelves[places[entry][0]].entries.append(entry)
        return shelves
