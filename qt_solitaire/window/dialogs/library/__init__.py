"""The library of games."""

from qt_solitaire.window.dialogs.library.dialog import LibraryDialog

__all__ = ["LibraryDialog"]
