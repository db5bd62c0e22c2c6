from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor, wait

from qt_solitaire.cli.batch import ProgressLine, has_solver, print_answers
from qt_solitaire.cli.solve import most_jobs, starting_a_thread
from qt_solitaire.odds.survey import Survey


def run(args: Namespace) -> int:
    if not has_solver():
        return 1
    survey, progress = Survey(args.game, args.deals, args.time_limit), ProgressLine()

    def work() -> None:
        # A deal that fair play has won needs no search.
        while survey.play_next() | survey.solve_next():
            pass

    jobs = min(args.jobs, args.deals, most_jobs())
    with ThreadPoolExecutor(jobs) as pool:
        try:
            with starting_a_thread():
                workers = [pool.submit(work) for _ in range(jobs)]
            # The main thread only waits, so Ctrl+C reaches it even in the middle of a search.
            while wait(workers, 0.2).not_done:
                progress.show(survey.odds.deals)
        finally:
            survey.cancel.set()
            progress.clear()
    for worker in workers:
        worker.result()
    odds = survey.odds
    counts = {name: getattr(odds, name) for name in ("deals", "winnable", "unwinnable", "unknown")}
    shares = zip(("low", "high", "fair_wins"), (*odds.winnable_range, odds.won / odds.played), strict=True)
    return print_answers([counts | {name: round(share, 4) for name, share in shares}])
