from argparse import Namespace

from qt_solitaire.cli.batch import print_answers
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.outlines import by_family


def run(args: Namespace) -> int:
    if args.json:
        return print_answers(
            {"id": outline.game, "name": outline.name, "title": outline.title, "family": outline.family}
            | {"summary": outline.summary, "decks": outline.decks}
            for outline in map(GAMES.outline, GAMES)
        )
    width = max(map(len, GAMES))
    for family, outlines in by_family(GAMES.outlines()).items():
        print(family)
        for outline in outlines:
            also = f" ({', '.join(outline.other_names)})" if outline.other_names else ""
            print(f"  {outline.game:{width}}  {outline.title}{also}")
    return 0
