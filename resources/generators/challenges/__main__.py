"""Makes the list of daily challenges, or goes on with one that was cut short. A whole list is frozen."""

import argparse
from pathlib import Path
from random import Random

from qt_solitaire.exercises.challenges import LIST
from qt_solitaire.exercises.goals import State
from qt_solitaire.play.game import Game
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import GAMES
from resources.generators.challenges.fitting import Fit, first_fit
from resources.generators.challenges.recipes import TIERS, Recipe

SOLUTIONS = Path(__file__).parents[3] / "tests" / "data" / "challenge-solutions.txt"
_DAYS = 371
_FIRST_DEAL, _DEALS_FOR_EACH = 20_000_001, 1000  # Above the banks and the daily deals.
_DAYS_BEFORE_A_RECIPE_RETURNS = 4


def _kind(game: str) -> str:
    """The same for a game's variants."""
    return game.partition("-")[0]


def _recipes(days: int) -> list[list[Recipe]]:
    """Five different games a day."""
    chance, chosen = Random(1), list[list[Recipe]]()
    while len(chosen) < days:
        day = [chance.choice(tier.recipes) for tier in TIERS]
        recent = [recipe for earlier in chosen[-_DAYS_BEFORE_A_RECIPE_RETURNS:] for recipe in earlier]
        if len({_kind(recipe.game) for recipe in day}) == len(day) and not any(map(recent.__contains__, day)):
            chosen.append(day)
    return chosen


def _prove(game: str, fit: Fit) -> None:
    rules, (deal, goal, solution) = GAMES[game], fit
    if goal.progress(Game(rules, numbered_deal(rules, deal), solution)).state is not State.REACHED:
        raise RuntimeError(f"the solution of {game} {deal} does not reach {goal}")


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="ascii").splitlines() if path.exists() else []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=_DAYS)
    days, solutions = _lines(LIST), _lines(SOLUTIONS)
    del solutions[len(days) :]
    for place, recipes in list(enumerate(_recipes(parser.parse_args().days)))[len(days) :]:
        entries, lines = [], []
        for number, (recipe, tier) in enumerate(zip(recipes, TIERS, strict=True), place * len(TIERS)):
            fit = first_fit(recipe, tier, _FIRST_DEAL + number * _DEALS_FOR_EACH)
            _prove(recipe.game, fit)
            entries.append(f"{recipe.game} {fit.deal} {fit.goal}")
            lines.append(" ".join(map(str, fit.solution)))
        days.append(",".join(entries))
        solutions.append(",".join(lines))
        for path, written in ((SOLUTIONS, solutions), (LIST, days)):
            path.write_text("".join(line + "\n" for line in written), encoding="ascii", newline="\n")
        print(f"{place + 1}: {days[-1]}", flush=True)


if __name__ == "__main__":
    main()
