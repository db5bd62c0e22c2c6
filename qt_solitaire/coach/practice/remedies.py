"""Which puzzles help against a kind of mistake."""

from qt_solitaire.coach.ideas import Idea
from qt_solitaire.exercises.puzzles import GAMES, Puzzle, puzzles_of
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.description import Rules

REMEDIES = {
    Idea.UNCOVER: ("turn-up", "most-hidden", "uncover-more"),
    Idea.STOCK: ("in-pyramid", "long-chain"),
    Idea.PLACES: ("hold-back", "parent", "high-first", "take-back"),
    Idea.COLUMNS: ("empty-column",),
    Idea.CELLS: ("last-cell", "look-ahead"),
    Idea.DIG: ("look-ahead", "split-run", "way-out", "off-suit", "uncover-more"),
    Idea.SUITS: ("in-suit", "high-first"),
    Idea.CHAINS: ("long-chain", "corner", "last-chain"),
    Idea.PARTNERS: ("save-partner", "last-pairs"),
    Idea.AHEAD: ("look-ahead", "way-out", "high-first", "last-pairs", "last-chain"),
}
"""The keys of the ideas that the puzzles teach."""


def nearest_game(rules: Rules, catalogue: Catalogue) -> str | None:
    """The game with puzzles that is a variant of this one, or else is of its family."""
    games = [catalogue[game] for game in GAMES]
    variants = (each for each in games if each.key == rules.standard.key)
    kin = (each for each in games if each.family == rules.standard.family)
    return next((each.game for each in (*variants, *kin)), None)


def puzzles_against(idea: Idea, game: str | None) -> list[Puzzle]:
    """Of that game, or with None of any."""
    puzzles = (puzzle for each in ([game] if game else GAMES) for puzzle in puzzles_of(each))
    return [puzzle for puzzle in puzzles if puzzle.idea.key in REMEDIES[idea]]
