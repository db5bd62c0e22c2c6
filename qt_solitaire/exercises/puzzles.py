"""The shipped puzzles: which of two moves is better, and how to win from here."""

import json
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from qt_solitaire.assets import asset
from qt_solitaire.exercises.ideas import IDEAS, Idea
from qt_solitaire.i18n import tr
from qt_solitaire.play.safe_cards import first_move_up
from qt_solitaire.records.record import Record, parse_record
from qt_solitaire.rules.cards import Cards, faces_named
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.moves import Kind, Move, parse_move
from qt_solitaire.rules.position import Position

GAMES = ("klondike-1", "inquisitor", "spider-2", "freecell", "pyramid", "tripeaks")


class Puzzle(NamedTuple):
    id: str
    game: str
    idea: Idea
    options: tuple[Move, ...]
    """The two moves to choose from, or none if the task is to win."""
    solution: tuple[Move, ...]
    """The better move, or a whole line to the win."""
    cards: Cards
    """Those that the reason names."""
    source: str
    """Its line in the file, which is also a record."""

    @property
    def is_choice(self) -> bool:
        return bool(self.options)

    @property
    def question(self) -> str:
        return tr("Which of these two moves is better?") if self.is_choice else tr("Win from here.")

    @property
    def reason(self) -> str:
        return self.idea.reason(self.cards)

    def record(self, catalogue: Catalogue) -> Record:
        return parse_record(json.loads(self.source), catalogue)

    def option_of(self, position: Position, move: Move) -> Move | None:
        """The option that a legal move amounts to. One empty pile is as good as another of its kind."""

        def gist(move: Move) -> object:
            is_any = move.target.kind is not Kind.WASTE and not position.cards(move.target)
            return move.source, move.size, move.target.kind if is_any else move.target

        return next((option for option in self.options if gist(option) == gist(move)), None)


def puzzle_file(game: str) -> Path:
    return asset(f"exercises/puzzles/{game}.jsonl")


@cache
def puzzles_of(game: str) -> tuple[Puzzle, ...]:
    """Idea by idea, each from easy to hard."""
    return tuple(map(_parsed, puzzle_file(game).read_text("ascii").splitlines())) if game in GAMES else ()


def ideas_of(game: str) -> dict[Idea, tuple[Puzzle, ...]]:
    return {idea: tuple(group) for idea, group in groupby(puzzles_of(game), lambda puzzle: puzzle.idea)}


def finish(position: Position) -> tuple[Move, ...] | None:
    """The rest of the game, if every card can go straight up."""
    moves = []
    while not position.won and (move := first_move_up(position)):
        moves.append(move)
        position = advance(position, move)
    return tuple(moves) if position.won else None


def _parsed(line: str) -> Puzzle:
    fields = json.loads(line)
    options, solution = (tuple(map(parse_move, fields[key].split())) for key in ("options", "solution"))
    cards = faces_named(fields["names"].split())
    return Puzzle(fields["id"], fields["game"], IDEAS[fields["idea"]], options, solution, cards, line)
