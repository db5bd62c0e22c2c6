"""How to play."""

from qt_solitaire.window.dialogs.help.dialog import HelpDialog

__all__ = ["HelpDialog"]
