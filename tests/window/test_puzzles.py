import pytest
from PySide6.QtCore import Qt

from qt_solitaire import solver
from qt_solitaire.coach.ideas import Idea
from qt_solitaire.coach.practice.remedies import REMEDIES
from qt_solitaire.exercises.ideas import IDEAS
from qt_solitaire.exercises.puzzles import GAMES as PUZZLE_GAMES
from qt_solitaire.exercises.puzzles import finish, ideas_of, puzzles_of
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.store.database.exercises import PUZZLE
from qt_solitaire.window.practice.requests import PractiseIdea, SolvePuzzles
from tests.window.player import CTRL, until
from tests.window.practising import marked, offers, open_puzzle, said, sitting, tries

ALT = Qt.KeyboardModifier.AltModifier


def first(game, is_choice):
    return next(each for each in puzzles_of(game) if each.is_choice == is_choice)


def solve(player, puzzle):
    for move in puzzle.solution:
        if player.session.takes_moves:
            player.by_mouse(move)


@pytest.mark.parametrize("game", list(filter(puzzles_of, PUZZLE_GAMES)))
def test_both_kinds_are_solved_on_the_table_and_the_own_game_is_untouched(start, results, game):
    player = start("klondike-1", deal=1, send_safe_cards=True, auto_finish=True)
    player.key("D")
    own, before = player.game.record(), results()
    kinds = sorted({each.is_choice for each in puzzles_of(game)})
    for is_choice in kinds:
        puzzle = first(game, is_choice)
        open_puzzle(player, puzzle)
        assert said(player).startswith(puzzle.question)
        solve(player, puzzle)
        assert said(player).endswith(puzzle.reason) and offers(player) == ["Next"]
        assert player.table.position.won or is_choice
    assert tries(player, PUZZLE) == [[True]] * len(kinds)
    player.key("Escape")
    assert (player.game.record(), player.game.assisted, results()) == (own, False, before)
    player.check_scene()


def test_a_choice_is_made_by_key_and_a_wrong_one_shows_the_better_move(start):
    player, puzzle = start(), first("freecell", is_choice=True)
    (right,), (wrong,) = puzzle.solution, set(puzzle.options) - set(puzzle.solution)
    open_puzzle(player, puzzle)
    assert marked(player) == list(zip(puzzle.options, "12", strict=True))
    player.key(puzzle.options.index(wrong) + 1, ALT)
    until(lambda: tries(player, PUZZLE) == [[False]])
    assert marked(player) == [(right, "Better"), (wrong, "Your move")] and puzzle.reason in said(player)
    open_puzzle(player, puzzle)
    player.push(f"Choose &{puzzle.options.index(right) + 1}")
    assert said(player).startswith("Right!") and tries(player, PUZZLE) == [[False, True]]


def test_a_third_move_is_no_answer_to_a_choice(start):
    player = start()
    puzzle, other = next(
        (puzzle, move)
        for puzzle in puzzles_of("freecell")
        for position in [puzzle.record(GAMES).final_position()]
        for move in legal_moves(position)
        if puzzle.is_choice and not puzzle.option_of(position, move)
    )
    open_puzzle(player, puzzle)
    player.by_mouse(other)
    assert "Choose one of the two" in player.notices() and not tries(player, PUZZLE)
    assert sitting(player).game.cursor == 0 and len(marked(player)) == 2


def test_a_move_that_loses_an_ending_is_told_and_can_be_tried_again(start):
    player, puzzle = start(), first("pyramid", is_choice=False)
    position = puzzle.record(GAMES).final_position()
    verdicts = {solver.solve(apply(position, move)).verdict: move for move in legal_moves(position)}
    open_puzzle(player, puzzle)
    player.by_mouse(verdicts[solver.Verdict.UNWINNABLE])
    until(lambda: said(player).startswith("After that, the game cannot be won."))
    player.key("Return")
    assert player.table.position == position
    solve(player, puzzle)
    assert tries(player, PUZZLE) == [[True]]


@pytest.mark.parametrize("has_solver", [True, False])
def test_the_shown_answer_leads_to_the_win_but_does_not_solve_it(start, monkeypatch, has_solver):
    player, puzzle = start(), first("pyramid", is_choice=False)
    if not has_solver:
        monkeypatch.setattr(solver.kernel, "_module", lambda: None)
    open_puzzle(player, puzzle)
    player.key("H")
    while finish(player.table.position) is None:
        player.by_mouse(marked(player)[0][0])
    assert player.table.position.won and said(player) == puzzle.reason and tries(player, PUZZLE) == [[False]]


def test_a_group_sets_what_is_unsolved_and_leads_on_to_the_next(start):
    player, ((idea, group), (next_idea, _), *_) = start(), ideas_of("tripeaks").items()
    player.window.wiring.sides.open(SolvePuzzles("tripeaks", idea.key))
    solve(player, group[0])
    player.window.wiring.sides.open(SolvePuzzles("tripeaks", idea.key))
    assert [task.puzzle for task in sitting(player).tasks] == list(group[1:])
    for puzzle in group[1:]:
        solve(player, puzzle)
        player.key("N", CTRL)
    assert said(player).startswith("Well done!")
    player.key("Return")
    assert sitting(player).task.puzzle.idea == next_idea


def test_every_idea_of_a_puzzle_is_a_remedy_for_a_kind_of_mistake():
    assert set(REMEDIES) == set(Idea) and {key for keys in REMEDIES.values() for key in keys} == set(IDEAS)


@pytest.mark.parametrize("game", ["klondike-3", "golf", "aces-up"])
def test_every_kind_of_mistake_leads_to_some_practice(start, game):
    player = start()
    for idea in Idea:
        player.session.hold()
        player.window.wiring.sides.open(PractiseIdea(idea, game))
        until(lambda: player.session.side)
        assert sitting(player).task.puzzle and "so here are puzzles" in player.notices()
