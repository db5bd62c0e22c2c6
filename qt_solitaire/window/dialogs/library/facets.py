"""The properties by which the library filters and sorts."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from qt_solitaire.deals.measures import Measure, Measures
from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.outlines import Outline, by_family
from qt_solitaire.window.dialogs.library.scales import level_words


class Facet(NamedTuple):
    name: str
    labels: Sequence[str]
    """One for each level."""
    of: Callable[[Outline, Measures], Measure | None]
    """A game's level, and a value that orders the games within it."""


def facets(outlines: list[Outline]) -> dict[str, Facet]:
    families = list(by_family(outlines))
    decks = sorted({outline.decks for outline in outlines})
    return {
        "family": Facet(tr("Family"), families, lambda game, _: Measure(families.index(tr(game.family)), 0)),
        "decks": Facet(
            tr("Decks"),
            [tr_n("{n} deck", "{n} decks", count) for count in decks],
            lambda game, _: Measure(decks.index(game.decks), 0),
        ),
        **{
            scale: Facet(name, level_words(scale), partial(_measured, scale))
            for scale, name in (
                ("length", tr("Length")),
                ("difficulty", tr("Difficulty")),
                ("skill", tr("Luck or skill")),
            )
        },
    }


def _measured(scale: str, _: Outline, measures: Measures) -> Measure | None:
    measure: Measure | None = getattr(measures, scale)
    return measure
