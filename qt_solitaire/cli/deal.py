from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Iterator

from qt_solitaire.cli.batch import print_answers
from qt_solitaire.deals.bank import has_grades, next_deal
from qt_solitaire.deals.daily import NoDailyDealError, daily_deal
from qt_solitaire.records.record import Record
from qt_solitaire.rules.deals import numbered_deal, random_deal_number
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.games import rules_for


def run(args: Namespace) -> int:
    rules = rules_for(args.game, args.scoring)
    if rules.scoring != args.scoring:
        args.usage_error(f"{args.game} has no {args.scoring} scoring")
    if args.count and not args.winnable:
        args.usage_error("--count goes with --winnable")
    if args.winnable and not has_grades(rules):
        args.usage_error(f"--winnable: {args.game} has no graded deals")
    try:
        numbers = _numbers(rules, args)
    except NoDailyDealError as error:
        args.usage_error(f"--daily: {error}")
    return print_answers(Record(rules, numbered_deal(rules, number)).to_json() for number in numbers)


def _numbers(rules: Rules, args: Namespace) -> Iterable[int]:
    if args.winnable:
        return _from_bank(rules, args.winnable, args.count or 1)
    if args.daily is None:
        return [args.deal or random_deal_number()]
    return [daily_deal(rules, args.daily)]


def _from_bank(rules: Rules, grade: str, count: int) -> Iterator[int]:
    used: Counter[int] = Counter()
    for _ in range(count):
        number = next_deal(rules, grade, used)
        used[number] += 1
        yield number
