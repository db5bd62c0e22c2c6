"""The parts of a game's rules. Each file has one part's keys, checks, compiled form and sentences."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from qt_solitaire.rules.parts.old import *  # noqa: F403
else:

    def __getattr__(name):
        """Temporary: the names of the former single module."""
        from importlib import import_module

        if name[0].isupper() or name in ("built_foundations", "cells", "staircase", "all_but_last"):
            return getattr(import_module("qt_solitaire.rules.parts.old"), name)
        raise AttributeError(name)
