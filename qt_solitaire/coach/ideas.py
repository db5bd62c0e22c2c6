"""The ideas of good play. A mistake goes against one of them, and a puzzle teaches one."""

from enum import StrEnum

from qt_solitaire.i18n import tr


class Idea(StrEnum):
    """The values are stored."""

    UNCOVER = "uncover"
    STOCK = "stock"
    PLACES = "places"
    COLUMNS = "columns"
    CELLS = "cells"
    DIG = "dig"
    SUITS = "suits"
    CHAINS = "chains"
    PARTNERS = "partners"
    AHEAD = "ahead"
    """Whatever fits none of the others."""

    @property
    def lesson(self) -> str:
        return self._words[0]

    @property
    def fault(self) -> str:
        """As a kind of mistake."""
        return self._words[1]

    @property
    def _words(self) -> tuple[str, str]:
        return {
            Idea.UNCOVER: (tr("Turn up hidden cards"), tr("Leaving cards face down")),
            Idea.STOCK: (tr("Use the stock well"), tr("Using the stock badly")),
            Idea.PLACES: (tr("Keep a place for each card"), tr("Taking a card's only place")),
            Idea.COLUMNS: (tr("Make use of empty columns"), tr("Going without an empty column")),
            Idea.CELLS: (tr("Keep cells free"), tr("Filling cells")),
            Idea.DIG: (tr("Free the cards that you need"), tr("Leaving needed cards buried")),
            Idea.SUITS: (tr("Keep suits together"), tr("Mixing suits")),
            Idea.CHAINS: (tr("Make long chains"), tr("Cutting a chain short")),
            Idea.PARTNERS: (tr("Save a partner for each card"), tr("Using up a partner")),
            Idea.AHEAD: (tr("Look ahead"), tr("Other mistakes")),
        }[self]
