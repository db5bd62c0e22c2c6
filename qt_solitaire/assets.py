"""Finds the shipped art, sound and data."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# Inside the package once installed, beside it in a checkout. importlib.resources would cost start-up time.
_CHECKOUT = _PACKAGE.parent
_ROOT = (_CHECKOUT if (_CHECKOUT / "resources" / "generators").is_dir() else _PACKAGE) / "resources"


def asset(name: str) -> Path:
    return _ROOT / name
