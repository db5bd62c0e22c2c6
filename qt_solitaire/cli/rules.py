import sys
from argparse import Namespace

from qt_solitaire.rules.game_file import encode
from qt_solitaire.rules.games import GAMES


def run(args: Namespace) -> int:
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(encoding="utf-8")  # A game file is UTF-8, whatever the locale.
    print(encode(GAMES.whole_file(args.game)), end="")
    return 0
