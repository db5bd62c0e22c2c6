"""Real mistakes, with the judge's ruling on every other move."""

from functools import cache
from typing import NamedTuple

from qt_solitaire.coach.findings import Findings
from qt_solitaire.coach.plans import distinct_moves, shows_a_card
from qt_solitaire.coach.practice.judge import Judge
from qt_solitaire.coach.practice.mistakes import faults_of, is_clear
from qt_solitaire.play.game import Game
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import GAMES
from tests.coach.real_mistakes import FILE, read


class Case(NamedTuple):
    game: Game
    """Its last move is the mistake."""
    mistake: object
    outcomes: dict

    def moves(self, outcome, shows=None):
        position = self.mistake.position
        ruled = [move for move, its in self.outcomes.items() if its is outcome]
        return [move for move in ruled if shows in (None, shows_a_card(position, move))]


def cases(game_id):
    lines = (line for line in FILE.read_text().splitlines() if line.startswith(f"{game_id}|"))
    return filter(None, map(_case, lines))


def case_with(game_id, *wanted):
    """The first that has a move of each wanted outcome, or pair of outcome and whether it shows a card."""
    pairs = [each if isinstance(each, tuple) else (each,) for each in wanted]
    return next(case for case in cases(game_id) if all(case.moves(*pair) for pair in pairs))


@cache
def _case(line):
    ((positions, moves, point),) = read([line])
    rules = GAMES[line.split("|")[0]]
    game, judge = Game(rules, numbered_deal(rules, int(line.split("|")[1])), moves), Judge()
    ((mistake, better),) = faults_of(game, Findings((None,) * len(positions), (point,)))
    if not is_clear(judge, mistake, better):
        return None
    start, played = mistake.position, mistake.played
    others = distinct_moves(start, (played,))
    return Case(game, mistake, {move: judge.answer(start, played, start, move).outcome for move in others})
