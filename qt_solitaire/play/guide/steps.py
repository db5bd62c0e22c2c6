"""Lays out a guided deal: a line that wins, with a stop at the first example of everything to learn."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from qt_solitaire.i18n import tr
from qt_solitaire.play.click import click_move
from qt_solitaire.play.game import Game
from qt_solitaire.play.guide import words
from qt_solitaire.play.guide.scripts import Note, script_for
from qt_solitaire.play.guide.stacking import stacked_game
from qt_solitaire.play.guide.topics import Sequel, Topic, sequels_of, topics_of
from qt_solitaire.rules import rulebook
from qt_solitaire.rules.deals import Deal, numbered_deal
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import IllegalMoveError, advance, play
from qt_solitaire.rules.events import TurnedUp
from qt_solitaire.rules.legality import legal_moves, stock_move
from qt_solitaire.rules.moves import DRAW, REDEAL, Kind, Move, Pile
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.refusals import refusal

_DETOUR_WORK = 200_000
"""In pairs of piles looked at. A long game with many piles is looked at only every few moves."""


class Step(NamedTuple):
    line: tuple[Move, ...]
    """The moves from the deal to this step."""
    text: str
    move: Move | None = None
    """For the player to make. Without one, there is only something to read."""
    afterwards: str = ""
    marked: tuple[Pile, ...] = ()
    """While there is something to read: the text of a step with no move, or `afterwards`."""


class GuidedDeal(NamedTuple):
    deal: Deal
    steps: list[Step]
    """The last one wins, unless no win was found."""


def guided_deal(rules: Rules) -> GuidedDeal:
    game, notes = _game_and_notes(rules)
    planner = _Planner(game)
    steps = list(planner.along_the_line(notes))
    detours = list(planner.detours(max((len(step.line) for step in steps), default=0)))
    # A detour that leaves the line at some move comes before the step that makes that move.
    placed = [(len(step.line), 2 * bool(step.move), step) for step in steps]
    placed += [(at, 1, step) for at, step in detours]
    steps = [_goal(rules), *(step for *_, step in sorted(placed, key=lambda each: each[:2]))]
    if game.position.won:
        steps.append(Step(tuple(game.moves[:-1]), tr("One more move wins the game."), game.moves[-1]))
    return GuidedDeal(game.deal, steps)


def means(position: Position, made: Move, asked: Move) -> bool:
    """Whether the player's move is the one asked for, but for the choice among like places or by a click."""
    if made == asked:
        return True
    if made.is_pair or asked.is_pair or (made.source, made.size) != (asked.source, asked.size):
        return False
    if refusal(position, made) or DRAW in (made, asked) or REDEAL in (made, asked):
        return False
    both_empty = not (position.cards(made.target) or position.cards(asked.target) or position.rules.grid)
    is_alike = made.target.kind is asked.target.kind and (both_empty or made.target.kind is Kind.FOUNDATION)
    return is_alike or made == click_move(position, made.source, made.size)


def _game_and_notes(rules: Rules) -> tuple[Game, Sequence[Note]]:
    """A script's sentences may be false under other rules, even where its moves still win."""
    if script := script_for((rules.base or rules).game):
        with suppress(IllegalMoveError):
            game = Game(rules, numbered_deal(rules, script.deal), script.moves)
            if game.position.won and not game.positions[-2].won:
                return game, () if rules.base or rules.scoring != rules.scorings[0] else script.notes
    return stacked_game(rules), ()


def _goal(rules: Rules) -> Step:
    piles = rules.piles_of[Kind.FOUNDATION]
    if rules.chain_pile:
        return Step((), tr("To win, clear the table onto the marked pile."), marked=(rules.chain_pile,))
    text = tr("Your goal: {goal}", goal=rulebook.goal(rules))
    if len(piles) < 2 or rules.foundations.takes_runs:
        return Step((), text)
    return Step((), f"{text} " + tr("The foundations are the marked places."), marked=piles)


class _Planner:
    """Makes steps from a game, and keeps track of what they have taught."""

    def __init__(self, game: Game) -> None:
        self._moves, self._positions = tuple(game.moves), game.positions
        self._last = len(game.moves) - game.position.won
        self._taught: set[Topic | Sequel] = set()

    def along_the_line(self, notes: Sequence[Note]) -> Iterator[Step]:
        """A step for each note, and for each move that shows something new."""
        for at, (position, move) in enumerate(zip(self._positions, self._moves[: self._last], strict=False)):
            here = [self._noted(note) for note in notes if note.at == at]
            yield from here
            found = [*topics_of(position, move), *sequels_of(play(position, move)[1])]
            if not (any(step.move for step in here) or self._taught.issuperset(found)):
                yield self._step(self._moves[:at], position, move)

    def _noted(self, note: Note) -> Step:
        if note.look_at and not note.then:
            return Step(self._moves[: note.at], tr(note.say), marked=note.look_at)
        step = self._step(self._moves[: note.at], self._positions[note.at], self._moves[note.at])
        afterwards = " ".join(filter(None, (step.afterwards, note.then and tr(note.then))))
        text = tr(note.say) if note.say else step.text
        return step._replace(text=text, afterwards=afterwards, marked=step.marked + note.look_at)

    def detours(self, start: int) -> Iterator[tuple[int, Step]]:
        """Steps for the moves that the line can do without, and where they leave it: late if possible."""
        taken_back = tr("This deal does not need that move, so it will be taken back.")
        places = [*range(start + 1, self._last + 1), *range(min(start, self._last), -1, -1)]
        for at in places[:: 1 + len(places) * len(self._positions[0].piles) ** 2 // _DETOUR_WORK]:
            position = self._positions[at]
            for move in legal_moves(position):
                is_new = not self._taught.issuperset(topics_of(position, move))
                if is_new and move not in self._moves[at : at + 1] and not advance(position, move).won:
                    step = self._step(self._moves[:at], position, move)
                    yield at, step._replace(afterwards=f"{step.afterwards} {taken_back}".strip())
        position, line = self._positions[places[0]], self._moves[: places[0]]
        while Topic.REDEALING not in self._taught and (turn := stock_move(position)):
            if turn == REDEAL:
                yield places[0], self._step(line, position, turn)._replace(afterwards=taken_back)
            position, line = advance(position, turn), (*line, turn)

    def _step(self, line: tuple[Move, ...], position: Position, move: Move) -> Step:
        """Teaches one kind of move, and whatever is new in what follows from it."""
        topic = next((topic for topic in topics_of(position, move) if topic not in self._taught), None)
        text = words.lesson(topic, position, move) if topic else tr("See what this move sets off.")
        sequels = sequels_of(play(position, move)[1])
        new = {kind: event for kind, event in sequels.items() if kind not in self._taught}
        self._taught.update(new, [topic] if topic else [])
        return Step(
            line,
            text,
            move,
            " ".join(words.sequel(kind, position.rules) for kind in new),
            tuple(event.pile if isinstance(event, TurnedUp) else event.target for event in new.values()),
        )
