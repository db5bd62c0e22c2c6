import multiprocessing
import signal
import sys
from argparse import Namespace
from functools import partial
from multiprocessing.pool import Pool, ThreadPool

from qt_solitaire.cli.batch import ProgressLine, has_solver, print_answers
from qt_solitaire.cli.solve import most_jobs, starting_a_thread
from qt_solitaire.odds.survey import Odds, try_deal
from qt_solitaire.solver import Cancel

_QUEUED = 10_000


def run(args: Namespace) -> int:
    if not has_solver():
        return 1
    odds, cancel, progress = Odds(), Cancel(), ProgressLine()
    with starting_a_thread():
        pool = _pool(min(args.jobs, args.deals, most_jobs()))
    try:
        trial = partial(try_deal, args.game, args.time_limit, cancel)
        while odds.deals < args.deals:
            numbers = range(odds.deals + 1, min(odds.deals + _QUEUED, args.deals) + 1)
            for outcome in pool.imap_unordered(trial, numbers):
                odds = odds.plus(outcome)
                progress.show(odds.deals)
    finally:
        cancel.set()
        pool.terminate()
        progress.clear()
    counts = {name: getattr(odds, name) for name in ("deals", "winnable", "unwinnable", "unknown")}
    shares = zip(("low", "high", "fair_wins"), (*odds.winnable_range, odds.won / odds.played), strict=True)
    return print_answers([counts | {name: round(share, 4) for name, share in shares}])


def _pool(jobs: int) -> Pool:
    """Processes where they can simply be forked, since fair play is Python and threads would take turns."""
    if jobs > 1 and sys.platform == "linux":
        return multiprocessing.get_context("fork").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    return ThreadPool(jobs)
