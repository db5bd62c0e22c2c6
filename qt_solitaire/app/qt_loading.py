"""Loads Qt as quickly as it can be loaded."""

import builtins
from importlib import import_module


def load_qt() -> None:
    """Raises ImportError."""
    plain_import = builtins.__import__
    import_module("PySide6.QtWidgets")
    # PySide's hook reads the source of every module imported, for the sake of `__feature__`, which we never use.
    builtins.__import__ = plain_import
