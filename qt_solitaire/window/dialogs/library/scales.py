"""The words for a game's measures. Those for its difficulty are not those for a deal's."""

from qt_solitaire.deals.measures import Measures
from qt_solitaire.i18n import mark, tr, tr_n
from qt_solitaire.window import formatting

LEVELS = {
    "difficulty": (mark("Very gentle"), mark("Gentle"), mark("Moderate"), mark("Tough"), mark("Very tough")),
    "length": (mark("Quick"), mark("Medium length"), mark("Long")),
    "skill": (
        mark("Pure luck"),
        mark("Mostly luck"),
        mark("Luck and skill"),
        mark("Mostly skill"),
        mark("Pure skill"),
    ),
}
"""For each field of `Measures`."""


def level_words(scale: str) -> list[str]:
    return [tr(level_word) for level_word in LEVELS[scale]]


def levels_of(measures: Measures) -> dict[str, tuple[int, str]]:
    """The level on each scale that has been measured, and its word."""
    found = {}
    for scale, measure in measures._asdict().items():
        if measure:
            found[scale] = measure.level, tr(LEVELS[scale][measure.level])
    return found


def in_plain_words(measures: Measures) -> str:
    sentences = [_wins(1 - measures.difficulty.value)] if measures.difficulty else []
    if measures.length:
        moves = max(10, round(measures.length.value / 10) * 10)
        sentences.append(tr("It can be won in about {number} moves.", number=formatting.number(moves)))
    return " ".join(sentences)


def _wins(share: float) -> str:
    """No finer than the counts allow."""
    tenths = round(10 * share)
    if tenths == 10:
        return tr("A simple computer player wins nearly every game.")
    if tenths == 5:
        return tr("A simple computer player wins about half of its games.")
    if share >= 0.07:
        return tr_n(
            "A simple computer player wins about {n} game in 10.",
            "A simple computer player wins about {n} games in 10.",
            tenths,
        )
    if share >= 0.03:
        return tr("A simple computer player wins about 1 game in 20.")
    return tr("A simple computer player hardly ever wins.")
