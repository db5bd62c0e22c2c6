"""Picks the Game for a request, such as a deal number or a day: a saved one, or a new deal."""

from datetime import date

from qt_solitaire.play.boards import Board
from qt_solitaire.play.game import Game
from qt_solitaire.records.record import Record
from qt_solitaire.rules.deals import numbered_deal, random_deal_number
from qt_solitaire.rules.description import Rules
from qt_solitaire.store.results.attempts import Attempt
from qt_solitaire.store.settings import Settings
from qt_solitaire.store.store import Store
from qt_solitaire.window.habits import auto_plays, plays_runs, wanted_grades

_EASY_AT_FIRST = 3
"""So many of a player's first deals in a game are the easiest of those wanted."""


def chosen_rules(store: Store, game_id: str) -> Rules:
    return store.catalogue.rules_for(game_id, store.settings.scoring)


def chosen_variant(store: Store, rules: Rules, settings: Settings) -> Rules:
    """The game of that name which the settings ask for. Under house rules, it keeps them."""
    standard = store.catalogue.chosen_variant(rules.standard, settings)
    if not rules.has_house_rules:
        return standard
    if standard.game == rules.standard.game:
        return rules
    from qt_solitaire.rules.house_rules import HouseRules

    standard = store.catalogue.rules_for(standard.game, rules.scoring)
    return HouseRules(store.catalogue, standard, settings.house_rules.get(standard.key, ())).rules


def _auto_played(store: Store, game: Game) -> Game:
    if auto_plays(store.settings, game.rules):
        game.auto_play_opening()
    return game


def numbered(rules: Rules, number: int) -> Game:
    return Game(rules, numbered_deal(rules, number))


def by_number(store: Store, game_id: str, number: int) -> Game:
    """The deal with that number. An attempt in progress at it is resumed, whatever its scoring."""
    for waiting in _within_reach(store, game_id):
        if waiting.in_progress and waiting.deal.number == number:
            return waiting
    return _auto_played(store, numbered(chosen_rules(store, game_id), number))


def again(store: Store, record: Record, attempt: Attempt) -> Game:
    if attempt.daily:
        return daily(store, attempt.game, date.fromisoformat(attempt.daily))
    game = _auto_played(store, Game(record.rules, record.deal))
    game.grade, game.winnable = attempt.grade, attempt.winnable
    return unless_under_way(store, game)


def from_record(record: Record) -> Game:
    return Game(record.rules, record.deal, record.moves)


def known_record(store: Store, record: Record) -> Record:
    """A record may carry rules that have another name here, or that are new."""
    return record._replace(rules=store.own_games.known(record.rules))


def add_to_library(store: Store, rules: Rules) -> Rules:
    """Returns the game as it is listed. Rules that a shipped game has are that game."""
    known = store.catalogue.known_as(rules)
    if not known or known.own_keys:
        store.own_games.set_listed(rules, listed=True)
    return store.own_games.known(rules)


def fresh(store: Store, game_id: str, board: Board | None = None) -> Game:
    """A new deal as the settings ask. In a run it is `board`, or else the next or the first board."""
    rules = chosen_rules(store, game_id)
    grades = wanted_grades(store.settings, rules)
    found = _winnable_deal(store, rules, grades) if grades else None
    game = _auto_played(store, numbered(rules, found[1] if found else random_deal_number()))
    if found:
        game.grade, game.winnable = found[0], True
    game.stands_in = bool(grades) and not found
    if plays_runs(store.settings, rules):
        game.uid = (board or next_board(store, store.resume(game_id)) or Board()).new_uid()
    return game


def _winnable_deal(store: Store, rules: Rules, grades: tuple[str, ...]) -> tuple[str, int] | None:
    import random

    from qt_solitaire.deals.bank import has_grades, next_deal

    if not has_grades(rules):
        return store.found_deals.take(rules, *grades)
    played = store.dealt(rules)
    grade = random.choice(grades) if sum(played.values()) >= _EASY_AT_FIRST else grades[0]
    return grade, next_deal(rules, grade, played)


def resumed(store: Store, game_id: str) -> Game | None:
    """The ordinary game that waits. Whether it stood in for a winnable deal is not stored, so is inferred."""
    game = store.resume(game_id)
    if game and not game.winnable and game.deal.number and (game.untouched or game.in_progress):
        from qt_solitaire.deals.bank import has_grades

        if (grades := wanted_grades(store.settings, game.rules)) and not has_grades(game.rules):
            # A deal that was in hand would have replaced an untouched stand-in, so the player chose this one.
            game.stands_in = game.in_progress or not store.found_deals.count(game.rules, *grades)
    return game


def next_board(store: Store, game: Game | None) -> Board | None:
    """The board that follows, if the player has cleared this one and runs are still chosen."""
    if not (game and game.board and plays_runs(store.settings, game.rules)):
        return None
    result = store.result_of(game)
    return game.board.next(result.score) if result and result.won and not result.head_start else None


def is_outdated(settings: Settings, game: Game) -> bool:
    """Whether the game is an untouched deal of another kind than the settings ask for."""
    if not game.untouched or game.daily:
        return False
    if plays_runs(settings, game.rules) != bool(game.board):
        return True
    if game.board and game.board.number > 1:
        return False
    grades = wanted_grades(settings, game.rules)
    if len(grades) > 1:
        return not game.winnable
    return game.grade != next(iter(grades), None)


def daily(store: Store, game_id: str, day: date) -> Game:
    """That day's daily deal, resumed if it is under way."""
    from qt_solitaire.deals.daily import daily_deal

    waiting = store.resume(game_id, day.isoformat())
    if waiting and not waiting.position.won:
        # A daily deal begun before its day does not count, so it is dealt again once the day has come.
        counts_now = day <= date.today() and game_id not in store.daily_wins().get(day, ())
        if not (waiting.settled and counts_now):
            return waiting
    rules = store.catalogue[game_id]
    game = _auto_played(store, numbered(rules, daily_deal(rules, day)))
    game.daily, game.winnable = day.isoformat(), True
    game.assisted = bool(waiting and (waiting.started or waiting.assisted))
    return game


def daily_games(store: Store) -> list[Rules]:
    """The games offered as daily deals: the standard ones, then the favourites, in their chosen variants."""
    catalogue, settings = store.catalogue, store.settings
    favourites = (catalogue[each.game] for each in catalogue.outlines() if each.key in settings.favourites)
    return [
        *dict.fromkeys(
            catalogue.chosen_variant(rules, settings) for rules in (*catalogue.daily(), *favourites)
        )
    ]


def next_daily(store: Store, day: date) -> Rules | None:
    """The first of that day's games that is not yet won, in any variant."""
    won = {store.catalogue[game].key for game in store.daily_wins().get(day, ())}
    return next((rules for rules in daily_games(store) if rules.key not in won), None)


def rescored(store: Store, game: Game) -> Game:
    """The game under the scoring now chosen, if it is untouched and not a daily deal; otherwise as it is."""
    rules = chosen_rules(store, game.rules.game)
    if rules == game.rules or not game.untouched or game.daily:
        return game
    # A grade holds under one scoring only.
    if game.grade or game.board or wanted_grades(store.settings, rules):
        return fresh(store, rules.game)
    return _auto_played(store, Game(rules, game.deal))


def unless_under_way(store: Store, game: Game) -> Game:
    """`game`, or the attempt in progress at the same deal, so that asking for it gives nothing up."""
    for waiting in _within_reach(store, game.rules.game):
        same_deal = (waiting.rules, waiting.deal) == (game.rules, game.deal)
        if waiting.in_progress and same_deal and (game.untouched or waiting.record() == game.record()):
            return waiting
    return game


def _within_reach(store: Store, game_id: str) -> list[Game]:
    """The ordinary game of that id, and its daily deal if that is the game on the table."""
    current = store.current_place()
    days = dict.fromkeys([None, current.daily if current and current.game == game_id else None])
    return [game for day in days if (game := store.resume(game_id, day))]
