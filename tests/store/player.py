"""The real program, played at random as fast as it goes, until it is killed.

Before each step it prints what the step should leave behind, worked out on a copy; after it, "done".
"""

import copy
import json
import os
import random
import sys

from PySide6.QtCore import QTimer

from qt_solitaire.app import launch
from qt_solitaire.cli.main import main
from qt_solitaire.play.game import Game
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.window import new_games
from tests.samples import winning_record
from tests.store.playing import summary

_STEPS_A_FRAME = 8

PLAYED = ("klondike-1", "inquisitor", "freecell", "spider-1", "pyramid")


def say(line):
    os.write(1, json.dumps(line).encode() + b"\n")


class Player:
    def __init__(self, window, seed):
        self.session, self.switcher, self.chance = (
            window.session,
            window.wiring.switcher,
            random.Random(seed),
        )
        self.records = {game: winning_record(game) for game in PLAYED}
        say({"resumed": summary(self.session.game)})
        self.timer = QTimer(window)
        self.timer.timeout.connect(lambda: [self.step() for _ in range(_STEPS_A_FRAME)])
        window.started.connect(self.timer.start)

    def step(self):
        game, roll = self.session.game, self.chance.random()
        record = self.records[game.rules.game]
        on_course = game.deal == record.deal and game.record().moves == record.moves[: game.cursor]
        if roll < (0.5 if game.position.won else 0.02 if on_course else 0.1):
            self.change_game()
        elif roll > 0.99:
            self.session.store.back_up()
        elif roll > 0.9 or game.position.won or not legal_moves(game.position):
            self.act("undo")
        elif roll > 0.85:
            self.act("redo")
        elif roll > 0.845:
            self.act("jump_back", 0)
        else:
            self.act(
                "play",
                record.moves[game.cursor] if on_course else self.chance.choice(legal_moves(game.position)),
            )

    def act(self, name, *arguments):
        after = copy.copy(self.session.game)
        after.moves, after.positions = list(after.moves), list(after.positions)
        getattr(after, name)(*arguments)
        wins = after.position.won and after.in_progress
        say({"game": summary(after), "result": [after.uid, True] if wins else None})
        getattr(self.session, name)(*arguments)
        say("done")

    def change_game(self):
        game_id, roll = self.chance.choice(list(self.records)), self.chance.random()
        record, waiting = self.records[game_id], self.session.store.resume(game_id)
        if waiting and roll < 0.2:
            game = waiting
        elif roll < 0.4:
            game = new_games.numbered(record.rules, self.chance.randrange(1, 10**9))
        else:
            # Played, since a record with moves counts for nothing once its deal has been won.
            game = Game(record.rules, record.deal)
            for move in record.moves[: -self.chance.randint(1, 25)]:
                game.play(move)
        gives_up = waiting and waiting is not game and waiting.in_progress
        say({"game": summary(game), "result": [waiting.uid, False] if gives_up else None})
        self.switcher.take(game)
        say("done")


if __name__ == "__main__":
    folder, seed = sys.argv[1:]
    open_window = launch.open_window

    def open_and_play(store, request):
        window = open_window(store, request)
        window.player = Player(window, int(seed))
        return window

    launch.open_window = open_and_play
    main(["--data-dir", folder])
