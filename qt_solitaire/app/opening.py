"""Carries out a request: at the start, and when a second launch hands one over."""

from qt_solitaire.app.foreground import bring_forward
from qt_solitaire.app.request import Request
from qt_solitaire.play.game import Game
from qt_solitaire.rules.games import FIRST_GAME, GAMES, chosen_variant
from qt_solitaire.store.store import Store
from qt_solitaire.window import new_games, placement
from qt_solitaire.window.main_window import MainWindow


def open_window(store: Store, request: Request) -> MainWindow:
    game_id = _game_id(request) or _game_to_resume(store)
    ordinary, daily = store.resume(game_id), store.resume(game_id, daily_slot=True)
    if ordinary and (store.current_slot() != (game_id, False) or "scoring" in store.edited_settings):
        ordinary = new_games.rescored(store, ordinary)
    waiting = daily if not request.game and store.current_slot() == (game_id, True) else ordinary
    requested = _requested_game(store, request, game_id, [ordinary, daily])
    game = requested or waiting or new_games.fresh(store, game_id)
    window = MainWindow(store, game)
    dealt = game is not waiting and new_games.is_untouched(game)
    placement.restore(window, store.settings, request.fullscreen)
    if dealt:
        window.view.table.deal(game.position)
    window.view.first_painted.connect(lambda: placement.fit_frame(window))
    window.started.connect(lambda: _show_what_was_named(window, request))
    window.show()
    _review_if_won(window, request)
    return window


def answer(window: MainWindow, request: Request) -> None:
    session = window.session
    game_id = _game_id(request) or session.game.rules.game
    game = _requested_game(session.store, request, game_id, window.controls.switcher.both_waiting(game_id))
    if game:
        window.controls.switcher.take(game)
    elif _game_id(request) and session.slot_for(session.game) != (game_id, False):
        window.controls.switcher.switch_to(game_id)
    _review_if_won(window, request)
    if request.fullscreen:
        window.set_fullscreen(True)
    bring_forward(window, request.activation_token)
    _show_what_was_named(window, request)


def _show_what_was_named(window: MainWindow, request: Request) -> None:
    if request.file:
        window.controls.exchange.open_file(request.file)
    if request.library:
        window.controls.commands["choose"].trigger()


def _game_to_resume(store: Store) -> str:
    """The game that was left, unless an edit of the settings file has since chosen another variant of it."""
    left = store.current_game()
    rules = GAMES[left or FIRST_GAME]
    edited = rules.variant and rules.variant.option.setting in store.edited_settings
    return left if left and not edited else chosen_variant(rules, store.settings).game


def _is_won(request: Request) -> bool:
    return request.record is not None and request.record.final_position().won


def _game_id(request: Request) -> str | None:
    return request.record.rules.game if request.record and not _is_won(request) else request.game


def _requested_game(store: Store, request: Request, game_id: str, waiting: list[Game | None]) -> Game | None:
    if request.record and not _is_won(request):
        return new_games.unless_under_way(new_games.from_record(request.record), *waiting)
    if request.deal:
        return new_games.by_number(store, game_id, request.deal, *waiting)
    if request.daily:
        return new_games.unless_under_way(new_games.daily(game_id, request.daily), *waiting)
    return None


def _review_if_won(window: MainWindow, request: Request) -> None:
    """A won record counts for nothing, so it is shown without giving up the game in progress."""
    if request.record and _is_won(request):
        window.controls.show_won(request.record)
