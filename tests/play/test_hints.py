import json
import random

import pytest

from qt_solitaire.cli.main import main
from qt_solitaire.play.dead_end import is_stuck
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.play.reasons import describe, reason
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import DRAW
from tests.lines import dealt, every_rules, hinted_line, wander
from tests.samples import position_of, sample_lines


def hints_in(position):
    return [str(move) for move in fair_hints(position)]


def followed(position):
    return [str(move) for _, move in hinted_line(position) if move]


def with_unseen_cards_shuffled(position, chance):
    """Twins swap identities too: which is the second deck's tells where the other was dealt."""
    stock_unseen = position.pass_number == 1
    columns = list(zip(position.columns, position.hidden, strict=True))
    unseen = [card for cards, hidden in columns for card in cards[:hidden]]
    unseen += position.stock if stock_unseen else ()
    shuffled = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    swapped = {face for face in range(52) if position.rules.decks == 2 and chance.random() < 0.5}

    def changed(pile):
        cards = (shuffled.get(card, card) for card in pile)
        return tuple((card + 52) % 104 if FACE[card] in swapped else card for card in cards)

    return position._replace(
        columns=tuple(map(changed, position.columns)),
        foundations=tuple(map(changed, position.foundations)),
        stock=changed(position.stock),
        waste=changed(position.waste),
    )


@every_rules
def test_hints_and_their_words_ignore_unseen_cards(rules):
    chance = random.Random(1)
    for position, _ in [*hinted_line(dealt(rules, 1))][:90]:
        other = with_unseen_cards_shuffled(position, chance)
        hints = fair_hints(position)
        assert fair_hints(other) == hints
        assert is_stuck(other) == is_stuck(position)
        for move in hints:
            assert describe(other, move) == describe(position, move)
            assert reason(other, [move]) == reason(position, [move])


@every_rules
def test_hints_are_legal_and_never_loop_even_after_aimless_play(rules):
    chance = random.Random(2)
    for number in range(1, 8 // rules.decks**2 + 1):
        for position, move in hinted_line(wander(dealt(rules, number), 15 * number, chance)):
            hints = fair_hints(position) if chance.random() < 0.2 else []
            assert len(set(hints)) == len(hints)
            assert set(hints) <= set(legal_moves(position))
            assert not (move and is_stuck(position))


@pytest.mark.parametrize(
    ("game", "deals", "least"), [("klondike-1", 100, 48), ("klondike-3", 100, 25), ("inquisitor", 20, 6)]
)
def test_hints_win_far_more_than_greedy_play(game, deals, least):
    starts = [parse_record(line).final_position() for line in sample_lines(game)[:deals]]
    assert sum([*hinted_line(start)][-1][0].won for start in starts) >= least


def test_a_card_that_can_only_swing_is_not_hinted():
    assert hints_in(position_of("klondike-1", ["2C|8S 7H", "3C|8C"], waste="5D")) == []


def test_a_king_is_not_moved_between_empty_columns():
    assert hints_in(position_of("klondike-1", ["KS QH", "2C|5D"])) == []


def test_an_unseen_stock_is_hinted_and_a_seen_one_only_if_it_helps():
    table = ["2C|8S", "3C|QC"]
    assert fair_hints(position_of("klondike-1", table, stock="5D 4D")) == [DRAW]
    assert hints_in(position_of("klondike-1", table, stock="5D 4D", pass_number=2)) == []
    assert followed(position_of("klondike-1", table, stock="5D 7D", pass_number=2)) == ["d", "d", "w>t1"]


def test_the_next_pass_is_hinted_only_if_there_is_one():
    table, waste = ["2C|8S"], "2D 3D 7D 4D"
    assert followed(position_of("klondike-3", table, waste=waste)) == ["r", "d", "w>t1"]
    assert hints_in(position_of("klondike-3", table, waste=waste, pass_number=3, scoring="vegas")) == []


def test_a_group_is_split_to_free_a_card():
    position = position_of("klondike-1", ["KD|8S 7H", "QD|8C"], foundations="7S")
    assert followed(position)[:2] == ["t1>t2", "t1>f1"]


def test_cards_come_back_from_the_foundations():
    one = position_of("klondike-1", ["KD|6S", "QD|8C"], foundations="7H")
    assert followed(one)[:2] == ["f1>t2", "t1>t2"]
    two = position_of("klondike-1", ["KD|5D", "QD|8C"], foundations="7H 6S")
    assert followed(two)[:3] == ["f1>t2", "f2>t2", "t1>t2"]


def test_a_column_of_mixed_suits_is_dug_out_run_by_run():
    position = position_of("lady-jane", ["AC 9H 8C 7H 6S", *["KD", "KD", "KH", "KH", "KS", "KS"]])
    assert any(after.foundations[0] for after, _ in hinted_line(position))


def test_further_hints_follow_the_best_and_end_with_the_stock():
    position = position_of("klondike-1", ["2C 3C 4C|7H", "5C|8S", "9C|AD"], stock="KD")
    assert hints_in(position) == ["t3>f1", "t1>t2", "d"]


def test_autoplay_goes_on_from_the_moves_until_no_hint_is_left(tmp_path, capsys):
    file = tmp_path / "deals.jsonl"
    file.write_text('{"id": "a", "game": "klondike-3", "deal": 5, "moves": ["d"]}\n{"game": "spider"}\n')
    assert main(["autoplay", str(file)]) == 1
    played, refused = map(json.loads, capsys.readouterr().out.splitlines())
    assert played["id"] == "a"
    record = parse_record(played)
    assert played["moves"] == ["d", *followed(apply(dealt(record.rules, 5), DRAW))]
    assert "spider" in refused["error"]
