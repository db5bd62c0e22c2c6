"""The settings dialog."""

from qt_solitaire.window.dialogs.settings.dialog import SettingsDialog

__all__ = ["SettingsDialog"]
