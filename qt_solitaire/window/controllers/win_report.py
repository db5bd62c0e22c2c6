"""What the panel says of a win: the result against the player's best, its rank, and what it has earned."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.play import days
from qt_solitaire.play.clock import clock_time
from qt_solitaire.play.game import Game
from qt_solitaire.store.results.achievements import earned_between
from qt_solitaire.store.results.bests import Bests, Standing
from qt_solitaire.store.results.figures import clean_streaks
from qt_solitaire.store.store import Store, Win
from qt_solitaire.window import formatting, new_games
from qt_solitaire.window.chrome.ending import Figure, Report
from qt_solitaire.window.chrome.notices import Offer


def win_report(store: Store, game: Game, win: Win | None, offers: Sequence[Offer]) -> Report:
    """`win` is None unless the game has just been counted."""
    honours = "\n".join(filter(None, [" · ".join(_daily_honours(game, win)), _earned(win)])) if win else ""
    is_board = bool(new_games.next_board(store, game))
    headline = (
        tr("Board {number} cleared!", number=game.board.number) if game.board and is_board else tr("You won!")
    )
    figures = run_figures(store, game) or _figures(store, game, win)
    result = store.result_of(game)
    icon = "starred" if result and not result.assisted else "trophy"
    return Report(icon, headline, _star_and_rank(store, game), offers, figures, honours)


def run_figures(store: Store, game: Game) -> list[Figure]:
    """The scores of a run of boards, or nothing for a game that is in none."""
    if not game.board:
        return []
    result = store.result_of(game)
    score = result.score if result and result.won else game.score  # Winning again after an undo adds nothing.
    total, best = game.board.total(score), store.best_run(game)
    is_new = best is not None and total > best.score and not game.head_start
    against = _against(best and best.score, is_new, formatting.number)
    return [
        Figure(tr("Board {number}", number=game.board.number), formatting.number(score)),
        Figure(tr("Total"), formatting.number(total), against, is_new),
    ]


def _star_and_rank(store: Store, game: Game) -> str:
    if game.deal.midgame:
        return formatting.deal_name(game)
    result = store.result_of(game)
    if not result:
        return tr("This win does not count in the statistics")
    parts = []
    if not result.assisted:
        streak, _ = store.database.read(lambda db: clean_streaks(db, game.rules.game))
        in_a_row = tr_n("{n} clean win in a row", "{n} clean wins in a row", streak)
        parts.append(f"{formatting.STAR} " + (in_a_row if streak > 1 else tr("Clean win: no undo, no hints")))
    ranked = [attempt.uid for attempt in store.top_ten(game.rules)]
    if game.uid in ranked:
        parts.append(tr("No. {rank} in your top ten", rank=ranked.index(game.uid) + 1))
    return " · ".join(parts) or formatting.deal_name(game)


def _against(best: int | None, is_new: bool, written: Callable[[int], str]) -> str:
    return tr("New best") if is_new else "" if best is None else tr("Best {value}", value=written(best))


def _figures(store: Store, game: Game, win: Win | None) -> list[Figure]:
    standing, settings = win.standing if win else Standing(Bests(), [], 0), store.settings
    results: tuple[tuple[bool, str, str, int, Callable[[int], str]], ...] = (
        (
            settings.show_score,
            "score",
            tr("Score"),
            game.score,
            partial(formatting.score, scoring=game.rules.scoring),
        ),
        (True, "moves", tr("Moves"), game.cursor, formatting.number),
        (settings.show_clock, "time_ms", tr("Time"), game.clock.elapsed_ms, clock_time),
        (win is not None, "streak", tr("Wins in a row"), standing.streak, formatting.number),
    )
    figures = []
    for shown, field, caption, value, written in results:
        best, is_new = getattr(standing.before, field), field in standing.beaten
        if shown:
            figures.append(Figure(caption, written(value), _against(best, is_new, written), is_new))
    return figures


def _daily_honours(game: Game, win: Win) -> Iterator[str]:
    if game.daily:
        day, before, after = (
            date.fromisoformat(game.daily),
            win.before.dailies.keys(),
            win.after.dailies.keys(),
        )
        if run := days.streak(after, date.today()):
            yield tr_n("Daily streak: {n} day", "Daily streak: {n} days", run)
        if (medal := days.medal_of(day, after)) and medal != days.medal_of(day, before):
            yield formatting.medal_name(medal)


def _earned(win: Win) -> str:
    names = ", ".join(tr(achievement.name) for achievement in earned_between(win.before, win.after))
    return names and tr("Earned: {achievements}", achievements=names)
