"""The guided deal of every game wins, and stops at each kind of move that the rules have."""

import pytest

from qt_solitaire.play.game import Game
from qt_solitaire.play.guide.scripts import script_for
from qt_solitaire.play.guide.stacking import stacked_game
from qt_solitaire.play.guide.steps import guided_deal, means
from qt_solitaire.play.guide.words import one_line
from qt_solitaire.rules.cards import card_code
from qt_solitaire.rules.engine import apply, play
from qt_solitaire.rules.events import DealtRow, Drew, Paired, Redealt, Refilled, RunLeft, TurnedUp
from qt_solitaire.rules.games import GAMES, rules_for
from qt_solitaire.rules.moves import DRAW, REDEAL, Kind, parse_move
from tests.rules.invented import invented, mixed, relatives
from tests.soak import scaled
from tests.variety import varied

SCRIPTED = ("inquisitor", "klondike-1", "klondike-3", "spider-1", "freecell", "pyramid", "tripeaks")


def played(rules):
    """The position and move of each step that asks for one. An illegal move raises."""
    deal, steps = guided_deal(rules)
    assert all(step.text for step in steps) and one_line(rules)
    return [(Game(rules, deal, step.line).position, step.move) for step in steps if step.move]


def what_the_rules_have(rules):
    columns = rules.columns
    expected = {
        Drew: rules.waste.count and rules.stock,
        DealtRow: rules.row_targets,
        Redealt: rules.passes != 1,
        Paired: rules.foundations.takes_pairs,
        RunLeft: rules.foundations.takes_runs,
        Refilled: columns.refills or rules.stock_fills,
        TurnedUp: any(columns.face_down),
        "group": columns.gives_groups,
        (Kind.COLUMN, "onto a card"): columns.builds,
        (Kind.COLUMN, "into a gap"): rules.has_choices and not columns.stays_empty,
        (Kind.CELL, "into a gap"): rules.cells.count,
        Kind.CELL: rules.cells.count,
        Kind.RESERVE: rules.reserve.count,
        Kind.WASTE: rules.waste.gives,
        Kind.FOUNDATION: rules.foundations.gives,
    }
    return {kind for kind, applies in expected.items() if applies}


def what_is_made(position, move):
    made = set(map(type, play(position, move)[1]))
    if move not in (DRAW, REDEAL):
        made |= {move.source.kind, "group" * (move.size > 1)}
        place = "onto a card" if position.cards(move.target) else "into a gap"
        made.add(move.target.kind if move.is_pair else (move.target.kind, place))
    return made


@pytest.mark.parametrize("game", dict.fromkeys([*varied(), *SCRIPTED]))
def test_the_player_makes_each_kind_of_move_and_the_winning_one(game):
    moves = played(GAMES[game])
    assert what_the_rules_have(GAMES[game]) <= set().union(*(what_is_made(*each) for each in moves))
    assert apply(*moves[-1]).won


@pytest.mark.parametrize("game", SCRIPTED)
def test_every_sentence_of_a_script_is_said(game):
    said = " ".join(f"{step.text} {step.afterwards}" for step in guided_deal(GAMES[game]).steps)
    notes = script_for(game).notes
    assert notes and all(note.say in said and note.then in said for note in notes)


def test_inquisitor_shows_a_buried_card_coming_to_the_top_in_the_next_pass():
    wastes = [
        (p.pass_number, *map(card_code, p.waste[-3:]))
        for each in played(GAMES["inquisitor"])
        for p in (each[0], apply(*each))
    ]
    assert (1, "7S", "3D", "6D") in wastes and (2, "QC", "4H", "7S") in wastes


def test_other_rules_get_no_sentence_of_the_script_and_still_a_win():
    two_passes = GAMES.read({"based_on": "inquisitor", "name": "Mine", "stock": {"passes": 2}})
    assert not any("three passes" in step.text for step in guided_deal(two_passes).steps)
    for rules in (two_passes, rules_for("klondike-1", "vegas")):
        assert apply(*played(rules)[-1]).won


@pytest.mark.parametrize("game", ["pyramid", "golf", "freecell", "calculation"])
def test_a_stacked_pack_wins_and_holds_the_games_cards(game):
    stacked = stacked_game(GAMES[game])
    assert stacked.position.won and sorted(card % 52 for card in stacked.deal.cards) == sorted(
        GAMES[game].faces
    )


def test_invented_games_have_a_guide_that_can_be_played():
    for invent in (invented, relatives, mixed):
        for _, rules in invent(27, scaled(1, 40)):
            for position, move in played(rules):
                apply(position, move)


def test_another_free_cell_is_as_good_but_another_card_is_not():
    position, asked = played(GAMES["freecell"])[0]
    assert [means(position, parse_move(made), asked) for made in ("t5>c3", "t4>c1", "t5>f1")] == [
        True,
        False,
        False,
    ]
