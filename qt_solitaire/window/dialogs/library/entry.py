"""One tile of the library: a game with all of its variants, and the choices made for it."""

from collections.abc import Set

from qt_solitaire.deals.measures import Measures, measures
from qt_solitaire.i18n import tr
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.description import STANDARD, Rules
from qt_solitaire.rules.house_rules import HouseRules
from qt_solitaire.rules.outlines import Outline
from qt_solitaire.store.settings import Settings


class Entry:
    """Only `house`, `standard` and `rules` read the game's file, unless it has house rules."""

    def __init__(
        self,
        catalogue: Catalogue,
        outlines: list[Outline],
        settings: Settings,
        on_table: str,
        suspended: Set[str],
    ) -> None:
        self._catalogue, self._suspended, self._scoring = catalogue, suspended, settings.scoring
        self.outlines, self.key = {outline.game: outline for outline in outlines}, outlines[0].key
        self.is_own, self.favourite = self.key in catalogue.own, self.key in settings.favourites
        self._first_lines = () if self.is_own else settings.house_rules.get(self.key, ())
        self._house: HouseRules | None = None
        self.found: Outline | None = None
        """The variant that a search or a filter has singled out. It shows in place of the chosen one."""
        self.found_as = ""
        """The other name that a search has matched."""
        self._chosen = outlines[0]
        if outlines[1:]:
            self._chosen = self.outlines[self._first_variant(settings, on_table)]

    def _first_variant(self, settings: Settings, on_table: str) -> str:
        """One that can be resumed, if there is one."""
        ids, usual = (
            self.variants,
            self._catalogue.chosen_variant(self._catalogue[self._chosen.game], settings),
        )
        in_order = [*(game for game in ids if on_table in (game, ids[game])), usual.game, *ids]
        return next((game for game in in_order if ids[game] in self._suspended), in_order[0])

    def choose(self, standard: Rules, house_rules: tuple[str, ...] | None = None) -> None:
        """Sets its variant and scoring. Its house rules stay unless others are given."""
        self._house = HouseRules(
            self._catalogue, standard, self._lines if house_rules is None else house_rules
        )
        self._chosen, self._scoring, self.found = self.outlines[standard.game], standard.scoring, None

    @property
    def outline(self) -> Outline:
        return self.found or self._chosen

    @property
    def _lines(self) -> tuple[str, ...]:
        return self._house.lines if self._house else self._first_lines

    @property
    def house(self) -> HouseRules:
        if not self._house or self._house.standard.game != self.outline.game:
            self._house = self._house_of(self.outline.game)
        return self._house

    def _house_of(self, game: str) -> HouseRules:
        return HouseRules(self._catalogue, self._catalogue.rules_for(game, self._scoring), self._lines)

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
    def changed(self) -> bool:
        return bool(self._lines) and self.house.rules is not self.standard

    @property
    def game(self) -> str:
        """The id of what would be played."""
        return self.rules.game if self.changed else self.outline.game

    @property
    def is_passing(self) -> bool:
        """It was deleted, or came with a record, and has a tile only while it is being played."""
        return self.is_own and not self._catalogue.own[self.key].listed

    @property
    def name(self) -> str:
        outline = self.outline
        if self.is_passing or (self.is_own and self.standard.has_house_rules):
            return self._catalogue.title(self.key)
        return outline.title if self.found else tr(outline.name)

    @property
    def summary(self) -> str:
        if self.changed:  # The usual summary could be false of it.
            return self.house.rules.full_title
        outline, base = self.outline, self.is_own and self.standard.base
        return tr(outline.summary) or (tr("Based on {game}.", game=base.title) if base else "")

    def measures(self, variant: Outline | None = None) -> Measures:
        """None of them hold under house rules."""
        outline = variant or self.outline
        scoring = self._scoring if self._scoring in outline.scorings else STANDARD
        return Measures() if self.changed else measures(outline, scoring)

    @property
    def variants(self) -> dict[str, str]:
        """From each variant's id to the id that it has under the house rules."""
        return {game: self._house_of(game).rules.game if self._lines else game for game in self.outlines}

    @property
    def waiting(self) -> set[str]:
        """The ids of its variants that have a game in progress."""
        return {game for game in (self.game, *self.variants.values()) if game in self._suspended}
