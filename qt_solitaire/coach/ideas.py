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
    def fault(self) -> str:
        return {
            Idea.UNCOVER: tr("Leaving cards face down"),
            Idea.STOCK: tr("Using the stock badly"),
            Idea.PLACES: tr("Taking a card's only place"),
            Idea.COLUMNS: tr("Going without an empty column"),
            Idea.CELLS: tr("Filling cells"),
            Idea.DIG: tr("Leaving needed cards buried"),
            Idea.SUITS: tr("Mixing suits"),
            Idea.CHAINS: tr("Cutting a chain short"),
            Idea.PARTNERS: tr("Using up a partner"),
            Idea.AHEAD: tr("Other mistakes"),
        }[self]
