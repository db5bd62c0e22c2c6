"""The main window, its actions, dialogs and sound."""
