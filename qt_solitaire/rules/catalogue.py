"""The games in a folder. A game's file is read when the game is first asked for."""

import os
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from qt_solitaire.rules.description import STANDARD, Option, Rules
from qt_solitaire.rules.keys import RulesError, Values, parse_keys, suggestion
from qt_solitaire.rules.reader import BASED_ON, decode, rules_from

CUSTOM = "custom"


class Catalogue(Mapping[str, Rules]):
    """From id to rules under standard scoring: those in `order.txt` first, then the rest by id."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._values: dict[str, Values] = {}
        self._rules: dict[str, dict[str, Rules]] = {}

    def __getitem__(self, game: str) -> Rules:
        return self.rules_for(game)

    def __iter__(self) -> Iterator[str]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)

    def __contains__(self, game: object) -> bool:
        return game in self._ids

    # By identity, so that it can key a cache. Comparing by value would read every file.
    __eq__ = object.__eq__
    __hash__ = object.__hash__

    @property
    def first(self) -> str:
        """The game that a new player starts with."""
        return next(iter(self))

    def rules_for(self, game: str, scoring: str = STANDARD) -> Rules:
        """The game under that scoring, or under standard scoring if it has no such thing."""
        if game not in self._rules:
            if game not in self:
                raise KeyError(game)
            try:
                self._rules.setdefault(game, rules_from(game, self._values_of(game)))
            except RulesError as error:
                raise RulesError(f"{game}.toml: {error}") from None
        return self._rules[game].get(scoring) or self._rules[game][STANDARD]

    def read(self, source: bytes | Mapping[str, object], game: str = CUSTOM) -> Rules:
        """A game that is not in the folder, from its file or its keys. Raises RulesError."""
        own = parse_keys(decode(source) if isinstance(source, bytes) else source)
        return rules_from(game, self._inheriting(own))[STANDARD]

    def variants(self, rules: Rules) -> list[Rules]:
        """All that go by this game's name, under standard scoring."""
        if not rules.variant:
            return [self[rules.game]]
        alike = (self[game] for game in self if game.rpartition("-")[0] == rules.key)
        return [other for other in alike if other.key == rules.key]

    def chosen_variant(self, rules: Rules, settings: object) -> Rules:
        """The game of this name that the settings ask for."""
        chosen = rules.variant and f"{rules.key}-{getattr(settings, rules.variant.option.setting)}"
        return self[chosen if chosen and chosen in self else rules.game]

    # The rest read every file.

    def every_scoring(self) -> list[Rules]:
        """Every game under every scoring that it has."""
        return [self.rules_for(game, scoring) for game in self for scoring in self[game].scorings]

    def families(self) -> dict[str, list[Rules]]:
        found: dict[str, list[Rules]] = {}
        for rules in self.values():
            found.setdefault(rules.family, []).append(rules)
        return found

    def options(self) -> dict[Option, list[Rules]]:
        """Each option, with the variants that it chooses between."""
        return {rules.variant.option: self.variants(rules) for rules in self.values() if rules.variant}

    def daily(self) -> list[Rules]:
        """Those whose daily deal everyone is shown. Each stands for all its variants."""
        return [rules for rules in self.values() if rules.daily]

    @cached_property
    def _ids(self) -> dict[str, None]:
        names = os.listdir(self._folder)
        found = sorted(name.removesuffix(".toml") for name in names if name.endswith(".toml"))
        listed = (self._folder / "order.txt").read_text("utf-8").splitlines() if "order.txt" in names else []
        return dict.fromkeys([*(game for game in listed if game in found), *found])

    def _values_of(self, game: str, heirs: tuple[str, ...] = ()) -> Values:
        if game in heirs:
            BASED_ON.refuse(f"{game} is based on itself")
        if game not in self._values:
            own = parse_keys(decode((self._folder / f"{game}.toml").read_bytes()))
            self._values[game] = self._inheriting(own, (*heirs, game))
        return self._values[game]

    def _inheriting(self, own: dict[str, Any], heirs: tuple[str, ...] = ()) -> Values:
        base = own.get(BASED_ON.name)
        if base is not None and base not in self:
            BASED_ON.refuse(f'there is no game "{base}"{suggestion(base, self)}')
        return Values(own, self._values_of(base, heirs) if base else None)
