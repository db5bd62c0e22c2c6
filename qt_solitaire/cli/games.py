from argparse import Namespace

from qt_solitaire.cli.batch import print_answers
from qt_solitaire.rules.games import GAMES


def run(args: Namespace) -> int:
    if args.json:
        return print_answers(
            {"id": game, "name": rules.name, "title": rules.title, "family": rules.family}
            | {"summary": rules.summary, "decks": rules.decks}
            for game, rules in GAMES.items()
        )
    width = max(map(len, GAMES))
    for family, games in GAMES.families().items():
        print(family, *(f"  {rules.game:{width}}  {rules.title}" for rules in games), sep="\n")
    return 0
