"""Makes the puzzles of each idea that has none. Progress is kept by id, so those that exist stay."""

import argparse
import time

from qt_solitaire.exercises.puzzles import ideas_of, puzzle_file
from qt_solitaire.rules.games import GAMES
from resources.generators.puzzles.lessons import LESSONS

_FIRST_DEAL, _DEALS_FOR_EACH = 30_000_001, 100_000  # Above the challenges.


def _make(game: str, wanted: list[str] | None) -> None:
    puzzle_file(game).touch()
    lines = {idea.key: [puzzle.source for puzzle in puzzles] for idea, puzzles in ideas_of(game).items()}
    for place, lesson in enumerate(LESSONS[game]):
        if lesson.idea in lines or (wanted and lesson.idea not in wanted):
            continue
        started = time.process_time()
        puzzles = lesson.puzzles(GAMES[game], _FIRST_DEAL + place * _DEALS_FOR_EACH)
        lines[lesson.idea] = [found.line(lesson.idea) for found in puzzles]
        text = "".join(line + "\n" for each in LESSONS[game] for line in lines.get(each.idea, ()))
        puzzle_file(game).write_text(text, encoding="ascii", newline="\n")
        print(f"{game}, {lesson.idea}: {time.process_time() - started:.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=LESSONS, default=LESSONS)
    parser.add_argument("--ideas", nargs="+")
    asked = parser.parse_args()
    for game in asked.games:
        _make(game, asked.ideas)


if __name__ == "__main__":
    main()
