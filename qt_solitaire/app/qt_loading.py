"""Loads Qt without two costs that PySide adds to every start."""

import builtins
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from types import CodeType
from typing import Any

from qt_solitaire.caches import read_cache, write_cache

COMPILED_SUPPORT = Path(cache_from_source(Path(__file__).with_name("pyside_support.py")))
"""Among Python's own compiled modules, and as safe to delete."""


def load_qt() -> None:
    """Raises ImportError."""
    plain_import = builtins.__import__
    with _keeping_compiled_support(COMPILED_SUPPORT):
        import_module("PySide6.QtWidgets")
    # PySide's hook reads the source of every module imported, to serve `__feature__`, which we never use.
    builtins.__import__ = plain_import


@contextmanager
def _keeping_compiled_support(path: Path) -> Iterator[None]:
    """PySide holds its support modules as source, and would compile them anew: a fifth of its loading time.

    Code is filed under its whole source, so another release of PySide never gets this one's.
    """
    kept, used, plain_compile = read_cache(path, MAGIC_NUMBER), dict[bytes, CodeType](), builtins.compile

    def compile_once(source: Any, filename: Any, *arguments: Any, **options: Any) -> Any:
        if not (isinstance(source, bytes) and str(filename).startswith("shibokensupport/")):
            return plain_compile(source, filename, *arguments, **options)
        used[source] = kept.get(source) or plain_compile(source, filename, "exec", dont_inherit=True)
        return used[source]

    builtins.compile = compile_once
    try:
        yield
    finally:
        builtins.compile = plain_compile
    if used.keys() - kept.keys():
        write_cache(path, MAGIC_NUMBER, used)
