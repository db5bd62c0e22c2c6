from argparse import Namespace

from qt_solitaire.cli.batch import print_answers
from qt_solitaire.play.records import Record
from qt_solitaire.rules.deals import numbered_deal, random_deal_number
from qt_solitaire.rules.games import rules_for


def run(args: Namespace) -> int:
    rules = rules_for(args.game, args.scoring)
    if rules.scoring != args.scoring:
        args.usage_error(f"{args.game} has no {args.scoring} scoring")
    if args.count and not args.winnable:
        args.usage_error("--count goes with --winnable")
    return print_answers([Record(rules, numbered_deal(rules, args.deal or random_deal_number())).to_json()])
