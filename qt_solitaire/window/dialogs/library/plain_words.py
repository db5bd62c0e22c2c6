"""The everyday words that a search understands, and the games that each is true of."""

from collections.abc import Callable

from qt_solitaire.deals.measures import Measures
from qt_solitaire.i18n import mark
from qt_solitaire.rules.description import VEGAS
from qt_solitaire.rules.outlines import Outline
from qt_solitaire.window.dialogs.library.scales import LEVELS

Test = Callable[[Outline, Measures], bool]


def _at(scale: str, *levels: int) -> Test:
    return lambda _, measures: bool((measure := getattr(measures, scale)) and measure.level in levels)


def _with(*traits: str) -> Test:
    return lambda game, _: not game.traits.isdisjoint(traits)


OF_ANY_GAME = mark("solitaire, solitaires, patience, card, cards, game, games, a, the, of, and, with, for")
PLAIN_WORDS: dict[str, Test] = {
    **{word: _at(scale, level) for scale, words in LEVELS.items() for level, word in enumerate(words)},
    mark("easy, simple, gentle, relaxing, beginner, beginners, children, kids"): _at("difficulty", 0, 1),
    mark("very easy, easiest"): _at("difficulty", 0),
    mark("medium, average"): _at("difficulty", 2),
    mark("hard, difficult, tough, challenging, expert"): _at("difficulty", 3, 4),
    mark("very hard, hardest"): _at("difficulty", 4),
    mark("quick, short, fast"): _at("length", 0),
    mark("long, slow, big"): _at("length", 2),
    mark("luck, lucky, chance"): _at("skill", 0, 1),
    mark("skill, strategy, puzzle, thinking, logic"): _at("skill", 3, 4),
    mark("one deck, 1 deck, single deck, one pack, 52 cards"): _with("decks=1"),
    mark("two decks, 2 decks, two deck, double deck, two packs, 104 cards"): _with("decks=2"),
    mark("pairs, pair, pairing, matching"): _with("pairs"),
    mark("open, face up, all visible, no hidden cards"): _with("open"),
    mark("cells, free cells"): _with("cells"),
    mark("Vegas"): lambda game, _: VEGAS in game.scorings,
    mark("popular, famous, classic, well known"): lambda game, _: game.daily,
}
"""Each key lists its phrases between commas. A translation may have more or fewer."""
