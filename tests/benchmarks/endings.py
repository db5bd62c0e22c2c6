"""Whether each game that the hints lose gets an ending in the real window, and agrees with the Hint key.

The quick hints play until they have no move. The Hint key then plays on until it has none either.
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qt_solitaire.cli.autoplay import play_out
from qt_solitaire.deals.measures import rules_id
from qt_solitaire.records.record import Record
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import GAMES
from qt_solitaire.window import new_games
from tests.desktop import wait_for
from tests.window.player import Player, until


def ending_of(player):
    controls = player.window.wiring
    for _ in range(2000):
        if player.game.position.won:
            return "won after all"
        until(lambda: controls.overlays.panel or controls.suggestions.known.any(), "an ending or a hint")
        controls.suggestions.hint()
        wait_for(lambda: QTest.qWait(1) or not controls.suggestions.hints.waiting, "the coach", 300)
        move, panel = player.view.hint.move, controls.overlays.panel
        assert not (move and panel), "a hint beside an ending"
        if not move:
            return until(lambda: controls.overlays.panel, "an ending").report.line
        player.session.play(move)
    raise AssertionError("the hints go round in circles")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20)
    args, total = parser.parse_args(), Counter()
    QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        player = Player(Path(folder))
        for rules in GAMES.every_scoring():
            endings = Counter()
            for number in range(1, args.deals + 1):
                record = play_out(Record(rules, numbered_deal(rules, number), ()))
                if not record.final_position().won:
                    player.window.wiring.switcher.take(new_games.from_record(record))
                    endings[ending_of(player)] += 1
            print(rules_id(rules), dict(endings), flush=True)
            total += endings
        player.quit()
    print(f"{total.total()} lost games:", dict(total))


if __name__ == "__main__":
    main()
