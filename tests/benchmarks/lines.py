"""The solver's lines beside the wins of the quick hints: as first shown, and once improved."""

import argparse
import statistics

from qt_solitaire.rules.engine import apply_all
from qt_solitaire.rules.games import GAMES
from qt_solitaire.solver import Cancel
from qt_solitaire.solver.lines import better_lines
from tests.benchmarks.solver import timed
from tests.benchmarks.undecided import FIRST_DEAL
from tests.lines import dealt, hinted_line

MUCH_WORSE = 25


def report(name, wins, lines):
    gains = [apply_all(start, line).score - score for (start, score), line in zip(wins, lines, strict=True)]
    print(
        f"  {name}: mean {statistics.mean(map(len, lines)):.1f} moves, {statistics.mean(gains):+.0f} points;"
        f" more than {MUCH_WORSE} worse in {sum(gain < -MUCH_WORSE for gain in gains)} of {len(gains)}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=GAMES, metavar="GAME")
    parser.add_argument("--deals", type=int, default=300, help="of which those that the hints win are used")
    parser.add_argument("--improved", type=int, default=20, help="so many lines, for a second or two each")
    asked = parser.parse_args()
    for game in asked.games:
        starts = (dealt(GAMES[game], FIRST_DEAL + index) for index in range(asked.deals))
        wins = [(start, end.score) for start in starts if (end := [*hinted_line(start)][-1][0]).won]
        answers, times = zip(*(timed(start, 10) for start, _ in wins), strict=True)
        lines = [answer.line for answer in answers]
        print(f"{game}: median call {statistics.median(times):.1f} ms")
        report("first shown", wins, lines)
        wins, lines = wins[: asked.improved], lines[: asked.improved]
        report("of these, first shown", wins, lines)
        ways = zip(wins, lines, strict=True)
        report(
            "improved", wins, [[line, *better_lines(start, line, Cancel())][-1] for (start, _), line in ways]
        )


if __name__ == "__main__":
    main()
