"""What the library lists: an entry for each game, on shelves or as the results of a search."""

import unicodedata
from collections.abc import Set
from typing import NamedTuple

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.house_rules import HouseRules
from qt_solitaire.store.settings import Settings


class Entry:
    """One tile of the library: a game with all of its variants, and the house rules chosen for it."""

    def __init__(self, catalogue: Catalogue, rules: Rules, settings: Settings, suspended: Set[str]) -> None:
        self._catalogue, self._suspended = catalogue, suspended
        self.favourite = rules.key in settings.favourites
        self.house: HouseRules
        self.choose(rules, () if rules.own_keys else settings.house_rules.get(rules.key, ()))

    def choose(self, standard: Rules, house_rules: tuple[str, ...] | None = None) -> None:
        """Sets its variant and scoring. Its house rules stay unless others are given."""
        lines = self.house.lines if house_rules is None else house_rules
        self.house = HouseRules(self._catalogue, standard, lines)

    @property
    def standard(self) -> Rules:
        """The chosen variant and scoring, without house rules."""
        return self.house.standard

    @property
    def rules(self) -> Rules:
        """What would be played."""
        rules = self.house.rules
        twin = rules.own_keys and self._catalogue.known_as(rules)
        return twin if twin and not twin.own_keys else rules

    @property
    def name(self) -> str:
        rules = self.standard
        is_listed = rules.game not in self._catalogue.own or self._catalogue.own[rules.game].listed
        return (
            tr(rules.name) if is_listed and not rules.has_house_rules else self._catalogue.title(rules.game)
        )

    @property
    def summary(self) -> str:
        rules = self.standard
        if self.changed:  # The usual summary could be false of it.
            return self.house.rules.full_title
        return tr(rules.summary) or (tr("Based on {game}.", game=rules.base.title) if rules.base else "")

    @property
    def changed(self) -> bool:
        return self.house.rules is not self.standard

    @property
    def variants(self) -> dict[str, str]:
        """From each variant's id to the id that it has under the house rules."""
        catalogue, lines, scoring = self._catalogue, self.house.lines, self.standard.scoring
        games = (rules.game for rules in catalogue.variants(self.standard))
        return {
            game: HouseRules(catalogue, catalogue.rules_for(game, scoring), lines).rules.game
            for game in games
        }

    @property
    def waiting(self) -> set[str]:
        """The ids of its variants that have a game in progress."""
        return {game for game in (self.rules.game, *self.variants.values()) if game in self._suspended}


class Shelf(NamedTuple):
    heading: str
    entries: list[Entry]


class Listing:
    def __init__(
        self, catalogue: Catalogue, settings: Settings, on_table: Rules, suspended: Set[str]
    ) -> None:
        self._catalogue = catalogue
        shipped = {rules.key: rules for family in catalogue.families().values() for rules in family}
        listed = sorted(
            (own.rules for own in catalogue.own.values() if own.listed), key=lambda r: _folded(r.name)
        )
        self.entries = [
            _entry(catalogue, rules, settings, on_table, suspended) for rules in (*listed, *shipped.values())
        ]
        self._shelved = list(self.entries)
        # A game that is deleted, or that came with a record, has a tile for as long as it is being played.
        shown = {game for entry in self.entries for game in entry.variants.values()}
        for game in catalogue.own.keys() & {on_table.game, *suspended} - shown:
            self.entries.append(_entry(catalogue, catalogue[game], settings, on_table, suspended))
        self.on_table = self.entry_of(on_table)
        waiting = (entry for entry in (self.on_table, *self.entries) if entry.waiting)
        favourites = (entry for entry in self.entries if entry.favourite)
        self._yours = list(dict.fromkeys((*waiting, *favourites, self.on_table)))

    def entry_of(self, rules: Rules) -> Entry:
        return next(
            entry
            for entry in self.entries
            if rules.key == entry.standard.key or rules.game in entry.variants.values()
        )

    @property
    def favourites(self) -> tuple[str, ...]:
        return tuple(entry.standard.key for entry in self.entries if entry.favourite)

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
                if (rank := _rank(self._catalogue, entry.standard, words)) is not None
            }
            found = sorted(ranks, key=ranks.__getitem__)
            return [Shelf(tr_n("{n} game found", "{n} games found", len(found)), found)] if found else []
        families: dict[str, list[Entry]] = {}
        for entry in self._shelved:
            families.setdefault(tr(entry.standard.family), []).append(entry)
        return [Shelf(tr("Your games"), self._yours), *map(Shelf._make, families.items())]


def _entry(
    catalogue: Catalogue, rules: Rules, settings: Settings, on_table: Rules, suspended: Set[str]
) -> Entry:
    """The entry for a game, set to a variant that can be resumed if there is one."""
    usual = catalogue.rules_for(catalogue.chosen_variant(rules, settings).game, settings.scoring)
    entry = Entry(catalogue, usual, settings, suspended)
    ids = entry.variants
    in_order = [*(game for game in ids if on_table.game in (game, ids[game])), usual.game, *ids]
    game = next((game for game in in_order if ids[game] in suspended), in_order[0])
    entry.choose(catalogue.rules_for(game, settings.scoring))
    return entry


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
