import json
import random
from itertools import islice

import pytest

from qt_solitaire.cli.main import main
from qt_solitaire.deals.measures import rules_id
from qt_solitaire.play.dead_end import is_stuck
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.play.hints.building.piles import pile_maker
from qt_solitaire.play.planner_choice import Planner, planner_for
from qt_solitaire.play.reasons import describe, reason
from qt_solitaire.play.safe_cards import safe_move
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves, stock_move
from qt_solitaire.rules.moves import CELLS, DRAW, REDEAL
from qt_solitaire.rules.position import opening
from tests.lines import (
    dealt,
    greedy_end,
    hinted_line,
    standing,
    wander,
    with_unseen_cards_shuffled,
)
from tests.play.games import INVENTED, RELATIVES, one_of_each
from tests.samples import position_of, winning_record
from tests.soak import scaled


def hints_in(position):
    return [str(move) for move in fair_hints(position)]


def followed(position):
    return [str(move) for _, move in hinted_line(position) if move]


def assert_fair(position, chance):
    other, hints = with_unseen_cards_shuffled(position, chance), fair_hints(position)
    assert fair_hints(other) == hints
    assert is_stuck(other) == is_stuck(position)
    assert safe_move(other) == safe_move(position)
    for move in hints[:3]:
        assert describe(other, move) == describe(position, move)
        assert reason(other, [move]) == reason(position, [move])


def assert_sound_to_the_end(start, chance):
    """`hinted_line` itself fails on an illegal first hint, and on a position that repeats."""
    for position, move in hinted_line(start):
        if chance.random() < 0.1:
            hints = fair_hints(position)
            assert len(set(hints)) == len(hints)
            assert set(hints) <= set(legal_moves(position))
            assert not (move and is_stuck(position))


@pytest.mark.parametrize("rules", one_of_each(lambda rules: rules.features), ids=rules_id)
def test_every_game_has_legal_and_fair_hints(rules):
    chance = random.Random(2)
    start = next(start for number in range(1, 9) if fair_hints(start := dealt(rules, number)))
    assert_fair(wander(apply(start, fair_hints(start)[0]), 4, chance), chance)


@pytest.mark.parametrize(
    "rules", one_of_each(lambda rules: (planner_for(rules), rules.deals_rows)), ids=rules_id
)
def test_hints_and_their_words_ignore_unseen_cards_all_through_a_game(rules):
    chance, record = random.Random(1), winning_record(rules.game)
    position = opening(rules, record.deal)
    for move in record.moves:
        if chance.random() < 14 / len(record.moves):
            assert_fair(position, chance)
        if move not in (DRAW, REDEAL) or stock_move(position):
            position = apply(position, move)
        else:
            break  # Vegas has fewer passes.


@pytest.mark.parametrize("rules", scaled(INVENTED[:12], [*GAMES.every_scoring(), *INVENTED]), ids=rules_id)
def test_hints_are_legal_and_fair_and_never_loop_even_after_aimless_play(rules):
    chance = random.Random(2)
    start = wander(dealt(rules, 1), 12, chance)
    assert_fair(start, chance)
    assert_sound_to_the_end(start, chance)


def test_a_pocket_that_each_redeal_closes_is_left_to_the_engine():
    rules = GAMES.read(
        {"based_on": "miss-milligan", "name": "With a waste", "stock": {"draw": 5, "passes": 3}}
    )
    assert planner_for(rules) is Planner.GENERAL


@pytest.mark.parametrize("game", ["freecell", "spider-2", "canfield", "pyramid"])
def test_hints_do_not_depend_on_what_was_asked_before(game):
    line = [*islice(hinted_line(dealt(GAMES[game], 3)), scaled(10, 25))]
    pile_maker.cache_clear()
    assert all(fair_hints(position)[:1] == [move] for position, move in reversed(line) if move)


@pytest.mark.parametrize("rules", RELATIVES, ids=rules_id)
def test_new_rules_get_useful_hints_with_no_code_of_their_own(rules):
    start = dealt(rules, 1)
    assert standing([*islice(hinted_line(start), 15)][-1][0]) < standing(start)


@pytest.mark.parametrize(
    ("game", "deals", "margin"),
    scaled(
        [("klondike-1", 4, 1), ("yukon", 4, 1), ("pyramid", 3, 1)],
        [
            ("klondike-3", 30, 3),
            ("inquisitor", 4, 2),
            ("freecell", 4, 3),
            ("spider-1", 3, 2),
            ("yukon", 16, 3),
            ("black-hole", 6, 2),
            ("pyramid", 12, 2),
            ("tripeaks", 30, 4),
        ],
    ),
)
def test_hints_win_far_more_than_greedy_play(game, deals, margin):
    starts = [dealt(GAMES[game], number) for number in range(1, deals + 1)]
    hinted = sum([*hinted_line(start)][-1][0].won for start in starts)
    greedy = sum(greedy_end(start).won for start in starts)
    assert hinted >= max(greedy + margin, 1.5 * greedy)


@pytest.mark.parametrize(
    "game",
    scaled(["carpet", "cruel", "monte-carlo"], ["fortunes-favor", "grandfathers-clock", "calculation"]),
)
def test_the_general_planner_wins_games_that_people_often_win(game):
    assert any([*hinted_line(dealt(GAMES[game], number))][-1][0].won for number in range(1, 4))


@pytest.mark.parametrize("game", ["la-belle-lucie", "montana"])
def test_a_reshuffle_is_hinted_last_and_its_result_is_not_foreseen(game, monkeypatch):
    def reshuffled(*_):
        raise AssertionError("it was looked at")

    monkeypatch.setattr("qt_solitaire.rules.parts.redeal.reshuffled", reshuffled)
    monkeypatch.setattr("qt_solitaire.rules.parts.grids.reshuffled", reshuffled)
    position = position_of(game, ["2C", "", "KD", "3C"] if game == "montana" else ["KD AC", "2D 9S"])
    while (hints := fair_hints(position)) != [REDEAL]:
        assert hints[-1] == REDEAL
        position = apply(position, hints[0])
    assert position.cards_home and reason(position, hints)


@pytest.mark.parametrize(
    ("position", "line"),
    [
        (position_of("miss-milligan", ["AC 9H 8S", *["KD", "KH", "KS"] * 2, "KC"]), "t1>c1x2 t1>f1"),
        (position_of("worm-hole", ["2C 9H"], foundations="AS"), "t1>c1 t1>f1"),
        (position_of("all-in-a-row", ["9C 8H", "7D"]), "t2>f1 t1>f1 t1>f1"),
        (position_of("fourteen", ["KC 7H", "AD 7S"]), "t1+t2 t1+t2"),
        (position_of("baroness", ["4C 9H", "", "QD", "QH", "QS"]), "t1>t2 t1+t2"),
        (position_of("sir-tommy", ["KC", "3H", "9S", "QD"], waste="8D", stock="2C"), "w>t3 d"),
    ],
)
def test_each_part_is_used_as_a_player_would(position, line):
    assert followed(position)[: len(line.split())] == line.split()


def test_empty_columns_are_filled_so_that_a_row_can_be_dealt():
    columns = ["KS QS JS TS", *["KH"] * 4, *["KS"] * 3]
    line = followed(position_of("spider-2", columns, stock="2H " * 4 + "2S " * 4 + "5H 5S"))
    assert {move.partition(">")[2] for move in line[: line.index("d")]} == {"t9", "t10"}


def test_a_run_is_hinted_only_if_there_is_room_to_move_it():
    others = ["KC", "KD", "KH", "KS", "QC", "QS"]
    position = position_of("freecell", ["AH 9S 8H", "TD", *others], cells="2C 2D 2S 3C")
    assert not any(move.size > 1 for move in fair_hints(position))
    assert hints_in(position.with_piles({CELLS[3]: ()}))[0] == "t1>t2x2"


def test_the_longest_chain_is_hinted_before_a_short_one():
    position = position_of("golf", ["KC 6H", "KD 8H", "KH 9C", "KS TD"], waste="7S", stock="2C")
    assert hints_in(position) == ["t2>w", "t1>w", "d"]


def test_a_pair_that_only_the_next_pass_brings_is_hinted():
    position = position_of("pyramid", ["9H"], waste="2C 4D 2S", pass_number=2)
    assert followed(position) == ["r", "d", "s+t1"]
    assert hints_in(position._replace(pass_number=3)) == []


def test_a_gap_takes_the_card_that_lets_another_be_discarded():
    position = position_of("aces-up", ["3H 9C", "2D 5S", "KH"], stock="2C 3C 4C 5C")
    assert followed(position)[:2] == ["t1>t4", "t1>f1"]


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


def test_a_gap_is_borrowed_but_not_spent_while_the_stock_has_more_to_show():
    full = ["KD", "KD", "KH", "KH", "KS", "KS", "KC"]
    assert hints_in(position_of("inquisitor", ["5H 9C", "2S JD", *full], stock="3D")) == ["d"]
    assert followed(position_of("inquisitor", ["AH 8C 9C", "2S TC 4D", *full], stock="3D"))[0] != "d"


def test_a_waste_card_waits_where_taking_it_would_regroup_the_draws():
    table, cards = ["2C|8S", "3C|QC"], {"waste": "7H", "stock": "5D 4D 9D"}
    assert hints_in(position_of("klondike-1", table, **cards))[0] == "w>t1"
    assert hints_in(position_of("klondike-3", table, **cards))[0] == "d"
    assert hints_in(position_of("klondike-3", ["2C|8S", "3C|6C"], **cards))[0] == "w>t1"


def test_a_run_built_both_ways_is_split_to_open_a_place():
    position = position_of("alaska", ["KS 8H 7H", "3C|9H 2D", "5H 6H"])
    assert followed(position)[:2] == ["t1>t3", "t2>t1x2"]


def test_no_card_is_hinted_onto_a_full_column():
    assert "t3>t2" not in hints_in(position_of("shamrocks", ["KS 9C", "KD 2S 7D", "AH 6C"]))
    assert hints_in(position_of("shamrocks", ["KS 9C", "KD 7D", "AH 6C"]))[0] == "t3>t2"


def test_further_hints_follow_the_best_and_end_with_the_stock():
    position = position_of("klondike-1", ["2C 3C 4C|7H", "5C|8S", "9C|AD"], stock="KD")
    assert hints_in(position) == ["t3>f1", "t1>t2", "d"]


def test_autoplay_goes_on_from_the_moves_until_no_hint_is_left(tmp_path, capsys):
    file = tmp_path / "deals.jsonl"
    file.write_text('{"id": "a", "game": "klondike-3", "deal": 5, "moves": ["d"]}\n{"game": "spider"}\n')
    assert main(["autoplay", str(file)]) == 1
    played, refused = map(json.loads, capsys.readouterr().out.splitlines())
    assert played["id"] == "a"
    record = parse_record(played, GAMES)
    assert played["moves"] == ["d", *followed(apply(dealt(record.rules, 5), DRAW))]
    assert "spider" in refused["error"]
