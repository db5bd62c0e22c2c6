"""Feeds damaged input to the readers: python -m tests.records.fuzzer INPUTS [FIRST]

A reader must refuse an input in one line, or give a game that can be played, saved, hinted and solved.
An input follows from its number alone, so `1 NUMBER` repeats one that failed.
"""

import faulthandler
import json
import math
import random
import resource
import sys
import traceback
from collections import Counter

from qt_solitaire.cli.replay import describe
from qt_solitaire.play.auto_complete import finishing_moves
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.play.safe_cards import safe_move
from qt_solitaire.records.files import decoded, entries_in
from qt_solitaire.records.layouts.posting import parse_posting
from qt_solitaire.records.layouts.recognition import readings_in_any_game
from qt_solitaire.records.packing import pack_deal, unpack_deal
from qt_solitaire.records.piles import parse_position, position_to_json
from qt_solitaire.records.record import Record, parse_record
from qt_solitaire.records.values import RecordError
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.game_file import encode
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.keys import RulesError
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.solver import Verdict, available, solve
from tests.records.game_files import damaged_game_file, damaged_own_record
from tests.records.inputs import damaged_layout, damaged_position, damaged_posting, damaged_record

MOST_BYTES = 2**30
MOST_SECONDS = 20
"""For one input, which takes milliseconds: only a hang comes near it."""
NODES = 2000


def read_records(content, game):
    entries = list(entries_in(content, "input", GAMES))
    assert entries
    for entry in entries:
        assert (entry.record is None) == bool(entry.error)
        json.dumps(entry.id, allow_nan=False)
        if entry.error:
            check_message(entry.error)
    return [entry.record for entry in entries if entry.record][:1]


def read_layout(content, game):
    try:
        return [
            one.record for one in readings_in_any_game(parse_posting(decoded(content), GAMES), GAMES[game])
        ][:3]
    except RecordError as error:
        check_message(str(error))
        return []


def read_game_file(content, game):
    try:
        rules = GAMES.read(content)
    except RulesError as error:
        check_message(str(error))
        return []
    for tables in (rules.own_keys, GAMES.whole_file(rules)):
        assert GAMES.read(encode(tables).encode()).game == rules.game
    return [Record(rules, numbered_deal(rules, 1))]


READERS = (
    ("record", damaged_record, read_records),
    ("position", damaged_position, read_records),
    ("layout", damaged_layout, read_layout),
    ("posting", damaged_posting, read_layout),
    ("game file", damaged_game_file, read_game_file),
    ("own record", damaged_own_record, read_records),
)


def check_message(message):
    assert message.isprintable() and 0 < len(message) < 600, ascii(message[:700])


def check_game(record, chance):
    rules, deal = record.rules, record.deal
    assert parse_record(record.to_json(), GAMES) == record
    assert unpack_deal(rules, pack_deal(deal), deal.number) == deal
    answer, position = describe(record), record.final_position()
    assert set(answer["hints"]) <= set(answer["legal"])
    can_win = answer["can_finish"] and position.rules.has_choices
    if can_win:
        assert after(position, finishing_moves(position)).won
    verdict = verdict_of(position)
    assert verdict is not Verdict.UNWINNABLE or not (can_win or answer["won"])
    for _ in range(chance.randint(1, 6)):
        if moves := legal_moves(position):
            assert safe_move(position) in (None, *moves)
            position = apply(position, chance.choice(moves))
    assert set(fair_hints(position)) <= set(legal_moves(position))
    parse_position(rules, position_to_json(position))  # The docs say that replay's answer is a position.
    if verdict is Verdict.UNWINNABLE:
        assert verdict_of(position) is not Verdict.WINNABLE


def verdict_of(position):
    if not available():
        return Verdict.UNKNOWN
    verdict, line, _ = solve(position, math.inf, node_limit=NODES, shorten=False)
    assert verdict is not Verdict.WINNABLE or after(position, line).won
    return verdict


def after(position, moves):
    for move in moves:
        position = apply(position, move)
    return position


def try_input(number):
    """Returns the reader, the game, and whether the input was read."""
    chance = random.Random(number)
    game = chance.choice(list(GAMES))
    name, damaged, read = READERS[number % len(READERS)]
    records = read(damaged(game, chance), game)
    for record in records:
        check_game(record, chance)
    return name, game, bool(records)


def main():
    inputs, first = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0
    if sys.platform == "linux":  # macOS does not keep to this limit.
        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    faulthandler.enable()
    outcomes, failed = Counter(), []
    for number in range(first, first + inputs):
        if sys.stderr.isatty():  # After a hang or a crash, this is the one to repeat.
            print(number, end="\r", file=sys.stderr, flush=True)
        faulthandler.dump_traceback_later(MOST_SECONDS, exit=True)
        try:
            outcomes[try_input(number)] += 1
        except Exception:
            print(f"Input {number}: {traceback.format_exc()}", file=sys.stderr)
            failed.append(number)
    faulthandler.cancel_dump_traceback_later()
    summary = {"failed": failed}
    for name, _, _ in READERS:
        read, refused = ([outcomes[name, game, was_read] for game in GAMES] for was_read in (True, False))
        summary[name] = {"read": sum(read), "refused": sum(refused), "games read": sum(map(bool, read))}
    print(json.dumps(summary))
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
