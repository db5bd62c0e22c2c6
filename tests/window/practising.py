"""Reads and drives a sitting of practice."""

from qt_solitaire.store.database.exercises import MISTAKE
from qt_solitaire.window.practice.kept import as_exercise
from qt_solitaire.window.practice.requests import PractiseMistakes, SolvePuzzles
from tests.window.player import until


def panel(player):
    return player.window.wiring.sides.stage.panel


def sitting(player):
    return player.window.wiring.sides.practice.sitting


def said(player):
    """Once nothing is being worked out."""
    return until(lambda: not (text := panel(player).text.text()).endswith("…") and text)


def offers(player):
    return [each.text() for each in (panel(player).next, panel(player).other) if each.isVisible()]


def marked(player):
    return [(option.plan[0], option.number or option.text) for option in sitting(player).marks.options]


def practise(player, *cases):
    player.window.wiring.sides.open(PractiseMistakes(tuple(as_exercise(case.mistake) for case in cases)))


def tries(player, kind=MISTAKE):
    return [[each.solved for each in exercise.tries] for exercise in player.store.exercises.all(kind)]


def open_puzzle(player, puzzle):
    player.window.wiring.sides.open(SolvePuzzles(puzzle.game, puzzle.idea.key))
    while sitting(player).task.puzzle != puzzle:
        sitting(player).onward()
