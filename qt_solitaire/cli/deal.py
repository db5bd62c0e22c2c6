from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from qt_solitaire.cli.batch import has_solver, print_answers
from qt_solitaire.deals.bank import has_grades, next_deal
from qt_solitaire.deals.daily import NoDailyDealError, daily_deal
from qt_solitaire.records.record import Record
from qt_solitaire.rules.deals import numbered_deal, random_deal_number
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.games import GAMES
from qt_solitaire.solver import Cancel


def run(args: Namespace) -> int:
    keys = args.game.own_keys
    rules = GAMES.read(keys, args.scoring) if keys else GAMES.rules_for(args.game.game, args.scoring)
    if rules.scoring != args.scoring:
        args.usage_error(f"{rules.name if keys else rules.game} has no {args.scoring} scoring")
    if args.count and not args.winnable:
        args.usage_error("--count goes with --winnable")
    if args.winnable and not has_grades(rules):
        return _find(rules, args.winnable, args.count or 1) if has_solver() else 1
    try:
        numbers = _numbers(rules, args)
    except NoDailyDealError as error:
        args.usage_error(f"--daily: {error}")
    return _print(rules, numbers)


def _print(rules: Rules, numbers: Iterable[int]) -> int:
    return print_answers(Record(rules, numbered_deal(rules, number)).to_json() for number in numbers)


def _find(rules: Rules, grade: str, count: int) -> int:
    from qt_solitaire.odds.winnable import NoWinnableDealError, graded_deals

    try:
        return _print(rules, (deals[grade] for deals in islice(graded_deals(rules, Cancel()), count)))
    except NoWinnableDealError as error:
        return print_answers([{"id": None, "error": str(error)}])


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
