"""Solutions in FreeCell's standard notation."""

import random

import pytest

from qt_solitaire.records.layouts.notation import has_notation
from qt_solitaire.records.layouts.writing import in_standard_notation
from qt_solitaire.records.piles import parse_position, position_to_json
from qt_solitaire.records.record import Record
from qt_solitaire.records.values import RecordError
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.position import opening
from tests.records.inputs import layout_text
from tests.records.postings import AUTOPLAYS, as_seen, pasted, read, solution_steps, solution_text
from tests.samples import DATA, winning_record
from tests.soak import scaled

WITH_NOTATION = [game for game, rules in GAMES.items() if has_notation(rules)]
NUMBERED = (DATA / "layouts" / "freecell-solution-numbered.txt").read_text()


def test_the_games_that_have_it():
    assert WITH_NOTATION == [
        "freecell",
        "bakers-game",
        "eight-off",
        "seahaven-towers",
        "beleaguered-castle",
        "forecell",
        "streets-and-alleys",
        "stronghold",
        "siegecraft",
        "citadel",
    ]


@pytest.mark.parametrize("game", scaled(WITH_NOTATION[:5], WITH_NOTATION))
@pytest.mark.parametrize("autoplay", AUTOPLAYS)
def test_a_solution_wins_with_or_without_its_safe_moves(game, autoplay):
    record, chance = winning_record(game), random.Random(game + autoplay)
    layout = layout_text(position_to_json(opening(record.rules, record.deal)), record.rules)
    steps = solution_steps(record, AUTOPLAYS[autoplay])
    for _ in range(scaled(1, 3)):
        text = layout + chance.choice(["\n", "\n\n", "\nSolution:\n"]) + solution_text(steps, chance)
        assert read(game, text).final_position().won, text


@pytest.mark.parametrize("title", ["#2430 by a reader", "FreeCell #2,430", "Deal 2430:", "MS 2430", "2430"])
def test_the_number_may_be_written_in_many_ways(title):
    text = NUMBERED.replace("Game #2430", title)
    assert read("freecell", text) == read("freecell", NUMBERED)
    assert pasted(text, "bakers-game") == ["freecell"]


@pytest.mark.parametrize("game", ["freecell", "eight-off", "seahaven-towers"])
def test_the_output_of_freecell_solver_wins(game):
    """Its cells have gaps and the letter k, and its tenth column is 10."""
    assert read(game, (DATA / "layouts" / f"{game}-fc-solve.txt").read_text()).final_position().won


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (NUMBERED.replace("4b 45 85", "4b 45 55"), r'move 33 \("55"\)'),
        (NUMBERED.replace("86 68", "86 6x"), 'line 2: "6x" is not a move'),
        (NUMBERED.replace("8a 86", "9a 86"), r'move 1 \("9a"\): FreeCell has no such column or cell'),
        ("83 53 6a", "the moves need a layout"),
    ],
)
def test_a_wrong_move_is_named(text, cause):
    with pytest.raises(RecordError, match=f"^{cause}"):
        read("freecell", text)


def test_moves_that_take_other_cards_with_autoplay_are_ambiguous():
    text = "Game #1\n6a 6b 6c"  # The second move uncovers an ace.
    with pytest.raises(RecordError, match=r"Autoplay: no.*Autoplay: yes"):
        read("freecell", text)
    assert len(read("freecell", text + "\nAutoplay: no").moves) == 3
    assert len(read("freecell", text + "\nAutoplay: yes").moves) > 3


@pytest.mark.parametrize("game", scaled(["freecell", "eight-off", "citadel"], WITH_NOTATION))
def test_what_is_written_reads_back_as_the_same_game(game):
    won, chance = winning_record(game), random.Random(game)
    records = [won, won._replace(moves=()), won._replace(moves=won.moves[:-2])]
    for cut in (0, 25, 60):
        position = won._replace(moves=won.moves[:cut]).final_position()
        start, moves = parse_position(won.rules, position_to_json(position)) if cut else won.deal, []
        while len(moves) < 12 and legal_moves(position):
            moves.append(chance.choice(legal_moves(position)))
            position = apply(position, moves[-1])
        records.append(Record(won.rules, start, tuple(moves)))
    for record in records:
        text = in_standard_notation(record)
        back = read(game, text)
        assert (back.deal, len(back.moves)) == (record.deal, len(record.moves)), text
        assert as_seen(back.final_position()) == as_seen(record.final_position())
        assert pasted(text, "freecell") == [game]
