"""Carries out a launch request, in a new window or in the one that is already open."""

from qt_solitaire.app.request import Request
from qt_solitaire.play.game import Game
from qt_solitaire.store.database.games import Place
from qt_solitaire.store.store import Store
from qt_solitaire.window import new_games, placement
from qt_solitaire.window.main_window import MainWindow


def open_window(store: Store, request: Request) -> MainWindow:
    request = _made_known(store, request)
    game_id = _game_id(request) or _game_to_resume(store)
    waiting = _waiting_game(store, request, game_id)
    game = _requested_game(store, request, game_id) or waiting or new_games.fresh(store, game_id)
    window = MainWindow(store, game)
    dealt = game.untouched and not (waiting and waiting.uid == game.uid)
    placement.restore(window, store.settings, request.fullscreen)
    if dealt:
        window.view.table.deal(game.position)
    window.view.first_painted.connect(lambda: placement.fit_frame(window))
    window.started.connect(lambda: _show_what_was_named(window, request))
    window.show()
    _review_if_won(window, request)
    return window


def answer(window: MainWindow, request: Request) -> None:
    from qt_solitaire.app.foreground import bring_forward

    session = window.session
    request = _made_known(session.store, request)
    session.follow_name()
    game_id = _game_id(request) or session.game.rules.game
    game = _requested_game(session.store, request, game_id)
    if game:
        window.wiring.switcher.take(game)
    elif _game_id(request) and Place.of(session.game) != Place(game_id):
        window.wiring.switcher.switch_to(game_id)
    _review_if_won(window, request)
    if request.fullscreen:
        window.set_fullscreen(True)
    bring_forward(window, request.activation_token)
    _show_what_was_named(window, request)


def _made_known(store: Store, request: Request) -> Request:
    """The request, with any rules that it brings as the store knows them."""
    if request.rules:
        request = request._replace(game=new_games.add_to_library(store, request.rules).game)
    return request._replace(record=request.record and new_games.known_record(store, request.record))


def _show_what_was_named(window: MainWindow, request: Request) -> None:
    if request.file:
        window.wiring.exchange.open_file(request.file)
    if request.library:
        window.wiring.commands["choose"].trigger()


def _game_to_resume(store: Store) -> str:
    """The id of the game played last, or of another variant if the settings file was edited to choose it."""
    left = place.game if (place := store.current_place()) else None
    rules = store.catalogue[left or store.catalogue.first]
    edited = rules.variant and rules.variant.option.setting in store.edited_settings
    return left if left and not edited else store.catalogue.chosen_variant(rules, store.settings).game


def _waiting_game(store: Store, request: Request, game_id: str) -> Game | None:
    """The saved game to resume. A request that names a game means its ordinary game, not its daily deal."""
    place = store.current_place()
    if place and place.game == game_id and place.daily and not request.game:
        return store.resume(*place)
    ordinary = new_games.resumed(store, game_id)
    if ordinary and (place != Place(game_id) or "scoring" in store.edited_settings):
        return new_games.rescored(store, ordinary)
    return ordinary


def _is_won(request: Request) -> bool:
    return request.record is not None and request.record.final_position().won


def _game_id(request: Request) -> str | None:
    return request.record.rules.game if request.record and not _is_won(request) else request.game


def _requested_game(store: Store, request: Request, game_id: str) -> Game | None:
    if request.record and not _is_won(request):
        return new_games.unless_under_way(store, new_games.from_record(request.record))
    if request.deal:
        return new_games.by_number(store, game_id, request.deal)
    if request.daily:
        return new_games.daily(store, game_id, request.daily)
    return None


def _review_if_won(window: MainWindow, request: Request) -> None:
    """Opens a won record for review. It gets no result, so the game in progress is not given up."""
    if request.record and _is_won(request):
        window.wiring.show_won(request.record)
