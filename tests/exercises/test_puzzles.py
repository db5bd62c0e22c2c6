import pytest

from qt_solitaire.exercises import puzzles
from qt_solitaire.exercises.ideas import IDEAS
from qt_solitaire.exercises.puzzles import ideas_of, puzzles_of
from qt_solitaire.play.game import Game
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.refusals import refusal
from resources.generators.puzzles.lessons import LESSONS

ALL = [puzzle for game in puzzles.GAMES for puzzle in puzzles_of(game)]


def played(puzzle, moves=()):
    return Game(*puzzle.record(GAMES)._replace(moves=moves)).position


def test_every_ending_is_won_by_its_solution():
    for puzzle in ALL:
        if not puzzle.is_choice:
            assert played(puzzle, puzzle.solution).won, puzzle.id


def test_every_choice_is_between_two_legal_moves_and_one_is_the_answer():
    for puzzle in ALL:
        if puzzle.is_choice:
            start = played(puzzle)
            assert not any(refusal(start, move) for move in puzzle.options), puzzle.id
            assert [puzzle.option_of(start, move) for move in puzzle.options] == list(puzzle.options)
            assert len(set(puzzle.options) - set(puzzle.solution)) == 1, puzzle.id


@pytest.mark.parametrize("game", puzzles.GAMES)
def test_a_game_has_each_of_its_lessons_and_both_kinds_of_puzzle(game):
    sizes = [(idea.key, len(group)) for idea, group in ideas_of(game).items()]
    assert sizes == [(lesson.idea, lesson.size) for lesson in LESSONS[game]]
    assert {puzzle.is_choice for puzzle in puzzles_of(game)} == {True, False}


def test_every_idea_has_puzzles():
    assert {puzzle.idea.key for puzzle in ALL} == set(IDEAS)


def test_no_two_puzzles_share_an_id():
    assert len({puzzle.id for puzzle in ALL}) == len(ALL)
