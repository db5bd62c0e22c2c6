"""Any mix of keys that the reader accepts must deal, play and be recorded, and say nothing false."""

import random
import re

import pytest

from qt_solitaire.records.packing import pack_deal, unpack_deal
from qt_solitaire.records.piles import parse_position, position_to_json
from qt_solitaire.records.record import Record, parse_record
from qt_solitaire.rules import rulebook
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.game_file import encode
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import DRAW, REDEAL, Move, pair
from qt_solitaire.rules.position import opening
from qt_solitaire.rules.refusals import refusal
from tests.lines import dealt
from tests.rules.claims import broken_help, is_true_refusal
from tests.rules.invented import mixed
from tests.rules.samples import EACH_PART, hurried
from tests.soak import scaled

MIXES = [({"based_on": game}, GAMES[game]) for game in EACH_PART] + mixed(2026, scaled(20, 2000))
every_mix = pytest.mark.parametrize(("keys", "rules"), MIXES, ids=[rules.game for _, rules in MIXES])


def some_moves(position, rng):
    piles = position.piles
    ends = [(rng.choice(piles), rng.choice(piles)) for _ in range(50)]
    near = [move._replace(size=move.size + 1) for move in legal_moves(position) if move not in (DRAW, REDEAL)]
    moves = [Move(*two, rng.choice([1, 1, 2, 3])) for two in ends] + [pair(*two) for two in ends[:5]]
    moves += [move for move in near if not move.is_pair]
    return [DRAW, REDEAL, *(move for move in moves if move[:2] not in (DRAW[:2], REDEAL[:2]) or move.is_pair)]


def check_moves_against_words(keys, position, rng):
    legal, help_text = legal_moves(position), str(rulebook.sections(position.rules, str))
    for move in legal + some_moves(position, rng):
        reason = refusal(position, move)
        assert (reason is None) == (move in legal), (keys, move)
        assert reason is None or is_true_refusal(reason, position, move), (keys, position, move, reason)
    for move in legal:
        assert broken_help(help_text, position, move) == [], (keys, position, move)
        assert sorted(sum(advance(position, move).contents, ())) == sorted(sum(position.contents, ()))


@every_mix
def test_its_moves_agree_with_its_words_and_its_positions_are_stored(keys, rules):
    rng = random.Random(1)
    for position in hurried(dealt(rules, 1), scaled(40, 150), rng)[:: -scaled(25, 15)]:
        check_moves_against_words(keys, position, rng)
        start = parse_position(rules, position_to_json(position))
        assert position_to_json(opening(rules, start)) == position_to_json(position), keys
        assert unpack_deal(rules, pack_deal(start), None) == start, keys


@every_mix
def test_it_has_its_words_its_file_and_its_records(keys, rules):
    words = [rulebook.goal(rules), *rulebook.in_short(rules), str(rulebook.sections(rules, str))]
    assert all(words) and not re.search(r"\{\w+\}|None", str(words)), keys
    copy = GAMES.read(encode(GAMES.whole_file(rules)).encode())
    assert rules.game in (copy.game, (GAMES.known_as(copy) or copy).game), keys
    assert copy.plays_as(rules), keys
    deal = numbered_deal(rules, 3)
    assert sorted(card % 52 for card in deal.cards) == sorted(rules.faces), keys
    assert unpack_deal(rules, pack_deal(deal), 3) == deal, keys
    spelled_out = Record(rules, deal._replace(number=None))
    assert parse_record(spelled_out.to_json(), GAMES) == spelled_out, keys


def test_a_waste_that_is_built_on_may_be_empty_after_a_redeal():
    rules = GAMES.read({"name": "Again", "based_on": "golf", "stock": {"passes": 2}})
    position = dealt(rules, 1)
    while position.pass_number == 1:
        position = advance(position, DRAW if position.stock else REDEAL)
    stored = position_to_json(position)
    assert stored["waste"] == []
    assert position_to_json(opening(rules, parse_position(rules, stored))) == stored
