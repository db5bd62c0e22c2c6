"""Faults that show only after hours of play, or at midnight, and so are looked for in the source."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def files_with(pattern, glob):
    return {path.name for path in ROOT.glob(glob) if re.search(pattern, path.read_text(encoding="utf-8"))}


def test_no_cache_keeps_every_set_of_rules_or_position():
    """The editor makes new rules at each change."""
    keyed = r"\n *def \w+\([^)]*: (Rules|Position)\b"
    assert files_with(r"@lru_cache\(.*\)" + keyed, "qt_solitaire/**/*.py")
    assert not files_with("@cache" + keyed, "qt_solitaire/**/*.py")


def test_no_test_reads_the_real_date():
    """Use the fixture `set_today`. The exception runs another process, and takes either day."""
    assert files_with(r"\bdate\.today\(\)", "tests/**/test_*.py") == {"test_deal.py"}
