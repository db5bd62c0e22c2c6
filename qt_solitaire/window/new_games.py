"""Makes the game that a request means, by the player's settings."""

from datetime import date

from qt_solitaire.play.game import Game
from qt_solitaire.records.record import Record
from qt_solitaire.rules.deals import numbered_deal, random_deal_number
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.games import DAILY_GAMES, GAMES, chosen_variant, rules_for
from qt_solitaire.store.attempts import Attempt
from qt_solitaire.store.settings import Settings
from qt_solitaire.store.store import Store


def chosen_rules(store: Store, game_id: str) -> Rules:
    return rules_for(game_id, store.settings.scoring)


def numbered(rules: Rules, number: int) -> Game:
    return Game(rules, numbered_deal(rules, number))


def by_number(store: Store, game_id: str, number: int, *suspended: Game | None) -> Game:
    """A suspended attempt if one is at that deal, whatever its scoring."""
    for waiting in suspended:
        if waiting and waiting.in_progress and waiting.deal.number == number:
            return waiting
    return numbered(chosen_rules(store, game_id), number)


def again(record: Record, attempt: Attempt) -> Game:
    game = Game(record.rules, record.deal)
    game.grade, game.daily, game.winnable = attempt.grade, attempt.daily, attempt.winnable
    return game


def from_record(record: Record) -> Game:
    return Game(record.rules, record.deal, record.moves)


def fresh(store: Store, game_id: str) -> Game:
    rules, grade = chosen_rules(store, game_id), store.settings.grades.get(game_id)
    if not grade:
        return numbered(rules, random_deal_number())
    from qt_solitaire.coach.bank import has_grades, next_deal

    if not has_grades(rules):
        return numbered(rules, random_deal_number())
    game = numbered(rules, next_deal(rules, grade, store.dealt(rules)))
    game.grade, game.winnable = grade, True
    return game


def daily(game_id: str, day: date) -> Game:
    from qt_solitaire.coach.daily import daily_deal

    game = numbered(GAMES[game_id], daily_deal(GAMES[game_id], day))
    game.daily, game.winnable = day.isoformat(), True
    return game


def daily_games(settings: Settings) -> list[Rules]:
    """Those that everyone is shown and then the favourites, each in its chosen variant."""
    favourites = (rules for rules in GAMES.values() if rules.key in settings.favourites)
    return [*dict.fromkeys(chosen_variant(rules, settings) for rules in (*DAILY_GAMES, *favourites))]


def next_daily(store: Store, day: date) -> Rules | None:
    """The first of that day's games that is not yet won, in any variant."""
    won = {GAMES[game].key for game in store.daily_wins().get(day, ())}
    return next((rules for rules in daily_games(store.settings) if rules.key not in won), None)


def is_untouched(game: Game) -> bool:
    """It lies as it was dealt, so another deal would do as well."""
    return not game.started and not game.moves and not game.deal.midgame


def rescored(store: Store, game: Game) -> Game:
    """An untouched deal takes the chosen scoring at once. A daily deal is the same for everyone."""
    rules = chosen_rules(store, game.rules.game)
    if rules == game.rules or not is_untouched(game) or game.daily:
        return game
    # A grade holds under one scoring only.
    return fresh(store, rules.game) if game.grade else Game(rules, game.deal)


def unless_under_way(game: Game, *suspended: Game | None) -> Game:
    """Asking for the very deal of a suspended attempt resumes it, so that nothing is given up."""
    for waiting in suspended:
        if waiting and waiting.in_progress and game.daily in (None, waiting.daily):
            same_deal = (waiting.rules, waiting.deal) == (game.rules, game.deal)
            if same_deal and (not game.moves or waiting.record() == game.record()):
                return waiting
    return game
