"""The games in a folder, and a player's own. A file is read when its game is first asked for.

What only lists games asks for their outlines, which come from the folder's index.
"""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from qt_solitaire.i18n import Verbatim, mark, tr
from qt_solitaire.rules.description import STANDARD, Option, Rules
from qt_solitaire.rules.game_file import decode
from qt_solitaire.rules.keys import KEYS, RulesError, Values, nested, parse_keys, shown, suggestion
from qt_solitaire.rules.parts.score import VEGAS_PASSES
from qt_solitaire.rules.reader import BASED_ON, FAMILY, NAME, OF_SHIPPED_GAMES, SUMMARY, TIPS, rules_from

if TYPE_CHECKING:
    from qt_solitaire.rules.outlines import Outline

CUSTOM = "custom"
"""What a record says in place of an id when it carries its rules."""
OWN_FAMILY = mark("Your own games")
_LONGEST_NAME = 60
_FILE_ORDER = (
    "name",
    "summary",
    "tips",
    "grid",
    "columns",
    "cells",
    "reserve",
    "foundations",
    "stock",
    "waste",
)

Source = bytes | Mapping[str, object]
"""A game file, or its tables."""


class OwnGame(NamedTuple):
    by_scoring: dict[str, Rules]
    listed: bool
    """The library shows it. One that is deleted stays known, for the sake of its results."""
    changed_ms: int = 0

    @property
    def rules(self) -> Rules:
        return self.by_scoring[STANDARD]


def _place_in_a_file(name: str) -> tuple[int, int]:
    start = name.partition(".")[0]
    return _FILE_ORDER.index(start) if start in _FILE_ORDER else len(_FILE_ORDER), list(KEYS).index(name)


def _shortened(name: str) -> str:
    """Menus and buttons have to fit it. The file keeps the whole name."""
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


class Catalogue(Mapping[str, Rules]):
    """From id to rules under standard scoring: those in `order.txt` first, then the rest by id.

    A player's own games are found by their ids too, but only `own` and `every_id` list them.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._values: dict[str, Values] = {}
        self._rules: dict[str, dict[str, Rules]] = {}
        self._outlines: dict[str, Outline] = {}
        self.own: Mapping[str, OwnGame] = {}
        """It is replaced and never changed, since other threads read it."""

    def with_own(self, own: Mapping[str, OwnGame]) -> "Catalogue":
        """The same shipped games, beside these."""
        other = copy(self)
        other.own = own
        return other

    @property
    def every_id(self) -> list[str]:
        return [*self, *self.own]

    def __getitem__(self, game: str) -> Rules:
        return self.rules_for(game)

    def __iter__(self) -> Iterator[str]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)

    def __contains__(self, game: object) -> bool:
        return game in self._ids or game in self.own

    # By identity, so that it can key a cache. Comparing by value would read every file.
    __eq__ = object.__eq__
    __hash__ = object.__hash__

    @property
    def first(self) -> str:
        """The game that a new player starts with."""
        return next(iter(self))

    def rules_for(self, game: str, scoring: str = STANDARD) -> Rules:
        """The game under that scoring, or under standard scoring if it has no such thing."""
        found = own.by_scoring if (own := self.own.get(game)) else self._shipped(game)
        return found.get(scoring) or found[STANDARD]

    def read(self, source: Source, scoring: str = STANDARD) -> Rules:
        """A player's game, whether or not it is known here. Raises RulesError."""
        found = self.read_scorings(source)
        return found.get(scoring) or found[STANDARD]

    def read_scorings(self, source: Source) -> dict[str, Rules]:
        return self.own_rules(self.values_in(source))

    def values_in(self, source: Source, *, strict: bool = True) -> Values:
        values = self._inheriting(parse_keys(decode(source) if isinstance(source, bytes) else source), strict)
        values.ignore(*OF_SHIPPED_GAMES)
        return values

    def own_rules(self, values: Values) -> dict[str, Rules]:
        """A player's game under each scoring that it has."""
        from qt_solitaire.rules.fingerprint import (
            fingerprint,  # Loads hashlib, which most starts do not need.
        )

        found, own = rules_from(CUSTOM, values), values.own
        base = self[values[BASED_ON]] if values[BASED_ON] else None
        own_words: dict[str, Any] = {
            "game": fingerprint(values),
            "name": Verbatim(_shortened(values[NAME])) if NAME.name in own else values[NAME],
            "family": OWN_FAMILY,
            # The summary of its base could be false of it.
            "summary": Verbatim(own.get(SUMMARY.name, "")),
            "tips": tuple(map(Verbatim, values[TIPS])),
            "other_names": tuple(map(Verbatim, found[STANDARD].other_names)),
            "own_keys": nested({name: KEYS[name].written(value) for name, value in own.items()}),
        }
        return {scoring: replace(rules, base=base, **own_words) for scoring, rules in found.items()}

    def known_as(self, rules: Rules) -> Rules | None:
        """The same rules under the id and name that they have here, if they are known."""
        game = rules.game if rules.game in self else self._by_fingerprint.get(rules.game)
        return self.rules_for(game, rules.scoring) if game else None

    def whole_file(self, rules: Rules) -> dict[str, Any]:
        """Tables that say all of a game's rules, with no `based_on`."""
        values = self.values_in(rules.own_keys) if rules.own_keys else self._values_of(rules.game)
        rules_from(rules.game, values)  # This finds the keys that mean nothing.
        left_out = {*values.moot, *(key.name for key in (BASED_ON, FAMILY, *OF_SHIPPED_GAMES))}
        said = {name: key.written(values[key]) for name, key in KEYS.items() if name not in left_out}
        said[SUMMARY.name] = rules.summary
        unsaid = {name for name, value in said.items() if value in ("", [])}
        unsaid |= set() if values[VEGAS_PASSES] != 0 else {VEGAS_PASSES.name}
        in_order = sorted(said.keys() - unsaid, key=_place_in_a_file)
        return nested({name: said[name] for name in in_order})

    def title(self, game: str) -> str:
        """A title that tells it from every other game."""
        if game not in self.own:
            return self.outline(game).title
        title = self[game].full_title
        namesakes = [outline.game for outline in self.outlines() if outline.title == title]
        namesakes += [other for other in self.own if self[other].full_title == title]
        number = namesakes.index(game) + 1
        return title if number == 1 else tr("{game}, version {number}", game=title, number=number)

    def variants(self, rules: Rules) -> list[Rules]:
        """All that go by this game's name, under standard scoring."""
        if not rules.variant:
            return [self.get(rules.game, rules)]
        alike = (self[game] for game in self if game.rpartition("-")[0] == rules.key)
        found = {other.variant.value: other for other in alike if other.variant and other.key == rules.key}
        return [found[value] for value in sorted(found)]

    def chosen_variant(self, rules: Rules, settings: object) -> Rules:
        """The game of this name that the settings ask for."""
        chosen = rules.variant and f"{rules.key}-{getattr(settings, rules.variant.option.setting)}"
        return self[chosen if chosen and chosen in self else rules.game]

    def options(self) -> dict[Option, list[Rules]]:
        """Each option, with the variants that it chooses between."""
        games = (self[outline.game] for outline in self.outlines() if outline.variant_title)
        return {rules.variant.option: self.variants(rules) for rules in games if rules.variant}

    def daily(self) -> list[Rules]:
        """Those whose daily deal everyone is shown. Each stands for all its variants."""
        return [self[outline.game] for outline in self.outlines() if outline.daily]

    def outlines(self) -> "list[Outline]":
        """Of the shipped games. A game's variants stand together, in the order of their ids."""
        by_key: dict[str, list[Outline]] = {}
        for outline in map(self.outline, self):
            by_key.setdefault(outline.key, []).append(outline)
        return [outline for variants in by_key.values() for outline in sorted(variants)]

    def advice(self, word: str = "") -> str:
        """Ends a message about a word that is no id. It may be a slip, or one of a game's names."""
        from difflib import get_close_matches

        ids = {game: game for game in self}
        for outline in self.outlines():
            for name in (outline.name, *outline.other_names):
                ids.setdefault(name.lower(), outline.game)
        listed = tr("`qt-solitaire games` lists the games")
        if nearest := get_close_matches(word[:60], ids, n=1):
            return tr('did you mean "{word}"?', word=ids[nearest[0]]) + f" {listed}"
        return listed

    def outline(self, game: str) -> "Outline":
        if not self._outlines:
            from qt_solitaire.rules.outlines import INDEX, read_index

            with suppress(FileNotFoundError):
                self._outlines.update(read_index((self._folder / INDEX).read_bytes()))
        return self._outlines.get(game) or self.outline_from_file(game)

    def outline_from_file(self, game: str) -> "Outline":
        from qt_solitaire.rules.fingerprint import fingerprint
        from qt_solitaire.rules.outlines import outline_of

        rules = self[game]
        if game in self.own:
            return outline_of(rules)
        # A copy that lacks a game's Vegas scoring is that game too.
        ids = (fingerprint(self._values[game], without) for without in ([], [VEGAS_PASSES.name]))
        return outline_of(rules, tuple(dict.fromkeys(ids)))

    # The next two read every file.

    def every_scoring(self) -> list[Rules]:
        """Every game under every scoring that it has."""
        return [self.rules_for(game, scoring) for game in self for scoring in self[game].scorings]

    def families(self) -> dict[str, list[Rules]]:
        found: dict[str, list[Rules]] = {}
        for rules in self.values():
            found.setdefault(rules.family, []).append(rules)
        return found

    @cached_property
    def _ids(self) -> dict[str, None]:
        names = os.listdir(self._folder)
        found = sorted(name.removesuffix(".toml") for name in names if name.endswith(".toml"))
        listed = (self._folder / "order.txt").read_text("utf-8").splitlines() if "order.txt" in names else []
        return dict.fromkeys([*(game for game in listed if game in found), *found])

    @cached_property
    def _by_fingerprint(self) -> dict[str, str]:
        return {each: outline.game for outline in self.outlines() for each in outline.fingerprints}

    def _shipped(self, game: str) -> dict[str, Rules]:
        if game not in self._rules:
            if game not in self._ids:
                raise KeyError(game)
            try:
                self._rules.setdefault(game, rules_from(game, self._values_of(game)))
            except RulesError as error:
                raise RulesError(str(error), f"{game}.toml") from None
        return self._rules[game]

    def _values_of(self, game: str, heirs: tuple[str, ...] = ()) -> Values:
        if game in heirs:
            BASED_ON.refuse(f"{game} is based on itself")
        if game not in self._values:
            own = parse_keys(decode((self._folder / f"{game}.toml").read_bytes()))
            self._values[game] = self._inheriting(own, heirs=(*heirs, game))
        return self._values[game]

    def _inheriting(self, own: dict[str, Any], strict: bool = True, heirs: tuple[str, ...] = ()) -> Values:
        base = own.get(BASED_ON.name)
        if base is not None and base not in self._ids:
            BASED_ON.refuse(tr("there is no game {game}", game=shown(base)) + suggestion(base, self))
        return Values(own, self._values_of(base, heirs) if base else None, strict=strict)
