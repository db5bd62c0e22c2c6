"""Plays further deals of each game, and adds them to the counts in resources/measures.json.

docs/contributing/measures.md has the method.
A game's counts of the hints start afresh if its hints have changed.
"""

import argparse
import json
import math
import time
import zlib
from collections.abc import Iterator
from itertools import takewhile
from random import Random

from qt_solitaire import solver
from qt_solitaire.deals.daily import daily_file, has_daily
from qt_solitaire.deals.measures import FILE, Counts, every_count, rules_id
from qt_solitaire.deals.number_lists import read_numbers
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.description import STANDARD, Rules
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import DRAW, REDEAL, Kind, Move
from qt_solitaire.rules.position import Position, opening
from qt_solitaire.solver import Answer, Verdict

FIRST_DEAL = 500_000_001
"""No deal from here on had a part in tuning."""
_NODES, _MORE_NODES, _CHEAP_SECONDS = 100_000, 6, 0.04
"""An undecided search is made again with more nodes, for as long as it is cheap."""
_LENGTHS = 5
_PATIENCE = 80
"""Careless play gives up after so many moves in which no card went home or was turned up."""


def hinted_game(rules: Rules, number: int) -> tuple[bool, int]:
    """Whether the hints win the deal, and a checksum of their moves."""
    position, checksum = _opening(rules, number), 0
    while hints := fair_hints(position):
        position, checksum = advance(position, hints[0]), zlib.crc32(str(hints[0]).encode(), checksum)
    return position.won, checksum


def careless_game(rules: Rules, number: int) -> tuple[bool, bool]:
    """Whether careless play wins the deal, and whether it ever had a choice.

    It sends a card home if it can, or else makes any move, or else turns the stock. Last of all it shifts a
    card from one good place to another. It never goes back to an earlier position.
    """
    position, chance = _opening(rules, number), Random(number).random
    seen, had_choice, best, idle = {position.contents}, False, -math.inf, 0
    while idle < _PATIENCE and (moves := legal_moves(position)):
        had_choice |= len(moves) > 1
        onward = [move for move in moves if move.source.kind is not Kind.FOUNDATION]
        onward.sort(key=lambda move: (-_appeal(position, move), chance()))
        after = next(
            (p for p in (advance(position, move) for move in onward) if p.contents not in seen), None
        )
        if after is None:
            break
        position = after
        seen.add(position.contents)
        progress = position.cards_home - sum(position.hidden) - len(position.stock) - len(position.waste) / 2
        best, idle = (progress, 0) if progress > best else (best, idle + 1)
    return position.won, had_choice


def _appeal(position: Position, move: Move) -> int:
    if move in (DRAW, REDEAL):
        return 0
    if move.is_pair or move.target.kind in (Kind.FOUNDATION, Kind.WASTE):
        return 2
    if position.rules.grid or not move.source.kind is move.target.kind is Kind.COLUMN:
        return 1
    cards = position.cards(move.source)
    left = len(cards) - move.size
    if not left:
        return 1 if position.cards(move.target) else -1
    is_built = left > position.face_down(move.source) and position.rules.columns.allows(
        cards[left], cards[left - 1]
    )
    return -1 if is_built else 1


def with_hinted_games(rules: Rules, counts: Counts, deals: int, seconds: float) -> Counts:
    won, checksum = hinted_game(rules, FIRST_DEAL)
    if not counts.played or checksum != counts.first_line:
        counts = counts._replace(played=1, won=int(won), first_line=checksum)
    for number in _numbers(counts.played, deals, seconds):
        counts = counts._replace(played=counts.played + 1, won=counts.won + hinted_game(rules, number)[0])
    return counts


def with_tried_deals(rules: Rules, counts: Counts, deals: int, seconds: float) -> Counts:
    for number in _numbers(counts.tried, deals, seconds):
        won, had_choice = careless_game(rules, number)
        is_timed = len(counts.moves) < _LENGTHS
        verdict, line, _ = _solved(rules, number, shorten=is_timed)
        counts = counts._replace(
            tried=counts.tried + 1,
            winnable=counts.winnable + (won or verdict is Verdict.WINNABLE),
            unwinnable=counts.unwinnable + (verdict is Verdict.UNWINNABLE),
            won_carelessly=counts.won_carelessly + won,
            with_a_choice=counts.with_a_choice + had_choice,
            moves=(*counts.moves, len(line)) if line and is_timed else counts.moves,
        )
    return counts


def with_a_win(rules: Rules, counts: Counts) -> Counts:
    """Where no deal that was tried has been won, takes the lengths of some daily deals."""
    if counts.moves or rules.scoring != STANDARD or not has_daily(rules):
        return counts
    lines = (
        _solved(rules, number, shorten=True).line for number in read_numbers(daily_file(rules))[:_LENGTHS]
    )
    return counts._replace(moves=tuple(len(line) for line in lines if line))


def _solved(rules: Rules, number: int, shorten: bool) -> Answer:
    position, nodes = _opening(rules, number), _NODES
    while True:
        started = time.process_time()
        answer = solver.solve(position, math.inf, shorten=shorten, node_limit=nodes)
        is_cheap = time.process_time() - started < _CHEAP_SECONDS and nodes < _NODES * _MORE_NODES**2
        if answer.verdict is not Verdict.UNKNOWN or not is_cheap:
            return answer
        nodes *= _MORE_NODES


def _numbers(done: int, most: int, seconds: float) -> Iterator[int]:
    """The deals after the first `done`, until there are `most` or the processor time is used up."""
    deadline = time.process_time() + seconds
    return takewhile(lambda _: time.process_time() < deadline, range(FIRST_DEAL + done, FIRST_DEAL + most))


def _opening(rules: Rules, number: int) -> Position:
    return opening(rules, numbered_deal(rules, number))


def _save(known: dict[str, Counts]) -> None:
    names = (name for name in map(rules_id, GAMES.every_scoring()) if name in known)
    lines = [f'  "{name}": {json.dumps(known[name]._asdict())}' for name in names]
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="only these ids")
    parser.add_argument("--deals", type=int, default=200, help="for the hints; half as many for the solver")
    parser.add_argument("--seconds", type=float, default=60, help="of processor time, for each of the two")
    parser.add_argument("--afresh", action="store_true", help="drop these games' counts first")
    arguments = parser.parse_args()
    if unknown := set(arguments.games) - set(GAMES):
        parser.error(f"no such game: {', '.join(sorted(unknown))}")
    known, deals, seconds = dict(every_count()), arguments.deals, arguments.seconds
    for rules in GAMES.every_scoring():
        if rules.game in arguments.games or not arguments.games:
            started, name = time.process_time(), rules_id(rules)
            counts = Counts() if arguments.afresh else known.get(name, Counts())
            counts = with_hinted_games(rules, counts, deals, seconds)
            counts = with_tried_deals(rules, counts, deals // 2, seconds)
            known[name] = with_a_win(rules, counts)
            _save(known)
            print(f"{name}: {known[name]}, {time.process_time() - started:.1f} s", flush=True)


if __name__ == "__main__":
    main()
