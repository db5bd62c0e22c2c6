"""What the panel says of a win: the result against the player's best, its rank, and what it has earned."""

from collections.abc import Iterator, Sequence
from datetime import date

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.play import days
from qt_solitaire.play.clock import clock_time
from qt_solitaire.play.game import Game
from qt_solitaire.store.results import attempts
from qt_solitaire.store.results.achievements import earned_between
from qt_solitaire.store.results.bests import Bests, Standing
from qt_solitaire.store.store import Store, Win
from qt_solitaire.window import formatting
from qt_solitaire.window.chrome.ending import Figure, Report
from qt_solitaire.window.chrome.notices import Offer


def win_report(store: Store, game: Game, win: Win | None, offers: Sequence[Offer]) -> Report:
    """`win` is None unless the game has just been counted."""
    honours = "\n".join(filter(None, [" · ".join(_daily_honours(game, win)), _earned(win)])) if win else ""
    return Report(
        "trophy", tr("You won!"), _kind_and_rank(store, game), offers, _figures(store, game, win), honours
    )


def _kind_and_rank(store: Store, game: Game) -> str:
    if game.deal.midgame:
        return formatting.deal_name(game)
    if not store.database.read(lambda db: attempts.by_uid(db, game.uid)):
        return tr("This win does not count in the statistics")
    kind = tr("An assisted win") if game.assisted else tr("A clean win")
    ranked = [attempt.uid for attempt in store.top_ten(game.rules)]
    if game.uid not in ranked:
        return kind
    return f"{kind} · " + tr("No. {rank} in your top ten", rank=ranked.index(game.uid) + 1)


def _figures(store: Store, game: Game, win: Win | None) -> list[Figure]:
    standing, settings = win.standing if win else Standing(Bests(), [], 0), store.settings
    results = (
        (settings.show_score, "score", tr("Score"), game.score, formatting.number),
        (True, "moves", tr("Moves"), game.cursor, formatting.number),
        (settings.show_clock, "time_ms", tr("Time"), game.clock.elapsed_ms, clock_time),
        (win is not None, "streak", tr("Wins in a row"), standing.streak, formatting.number),
    )
    figures = []
    for shown, field, caption, value, written in results:
        best, is_new = getattr(standing.before, field), field in standing.beaten
        against = (
            tr("New best") if is_new else "" if best is None else tr("Best {value}", value=written(best))
        )
        if shown:
            figures.append(Figure(caption, written(value), against, is_new))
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
