"""The offer of a guided deal, and the guide in the real window."""

import pytest

from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import parse_move
from qt_solitaire.store.results.figures import by_game
from qt_solitaire.window.controllers.winnable_deals import WinnableDeals
from qt_solitaire.window.guide.controller import Phase
from tests.variety import varied
from tests.window.player import CTRL, until


def guided(player, game=None):
    wiring = player.window.wiring
    wiring.dialogs.guide_requested.emit(GAMES[game] if game else player.game.rules)
    return wiring.sides.guide


def on_to_a_move(guide):
    while guide.phase in (Phase.READING, Phase.PLAYING_ON):
        guide.panel.next.click()
    return guide.phase is Phase.ASKING and guide.lesson.move


def test_a_game_is_introduced_once_in_all_its_variants(start):
    player = start(introduced=())
    assert player.notices().startswith("Collect each suit from ace to king. Build down in alternating")
    switcher = player.window.wiring.switcher
    switcher.switch_to("tripeaks")
    assert "one rank higher or lower" in player.notices() and "Collect" not in player.notices()
    for game in ("klondike-3", "tripeaks"):
        switcher.switch_to(game)
        assert not player.notices()
    switcher.switch_to("pyramid")
    player.push("Show me how")
    assert player.session.side and player.window.windowTitle() == "Pyramid · Guided deal"
    assert player.store.settings.introduced == ("klondike", "tripeaks", "pyramid")


def test_a_game_played_with_an_earlier_release_is_not_introduced(start, tmp_path):
    player = start("klondike-3")
    player.by_mouse("d")
    player.quit()
    (tmp_path / "settings.json").write_text('{"version": 1, "help_offered": true}')
    player = start("klondike-1", introduced=())
    assert not player.notices()
    player.window.wiring.switcher.switch_to("golf")
    assert "Clear the table" in player.notices()


def test_cards_that_go_up_at_the_deal_do_not_make_a_game_known(start):
    player = start("freecell", 2, introduced=(), send_safe_cards=True)
    player.rest()
    assert player.game.cursor and "Collect each suit" in player.notices()


def test_a_winnable_deal_found_during_the_guide_is_dealt_after_it(start, monkeypatch):
    monkeypatch.setattr(WinnableDeals, "_prepare", lambda *_: None)
    monkeypatch.setattr(WinnableDeals, "_start_trial", lambda *_: None)
    player = start("calculation", winnable_only=True)
    guided(player)
    player.store.found_deals.add(player.game.rules, {"easy": 77})
    player.window.wiring.winnable_deals._follow()
    assert player.game.stands_in and "winnable" not in player.notices()
    player.key("Escape")
    until(lambda: player.game.deal.number == 77)


def test_guides_are_played_to_the_win_and_leave_no_trace(start):
    player = start()
    player.by_mouse("d")
    own, before = player.game, player.game.record()
    for number, game in enumerate(varied()):
        guide = guided(player, game)
        while move := on_to_a_move(guide):
            assert player.view.hint.move == move
            made = guide.game.cursor + 1
            player.by_keys(move) if number % 3 == 1 else player.by_mouse(move)
            assert guide.game.moves[made - 1 :] == [move], (game, move)
        assert guide.game.position.won
        assert guide.panel.count.text() == f"Step {len(guide.steps)} of {len(guide.steps)}"
        player.check_scene()
    player.check_store()
    player.key("Escape")
    assert (player.session.shown, own.record(), own.assisted) == (own, before, False)
    assert not player.store.database.read(by_game) and len(player.store.under_way()) == 1
    player.check_scene()


def test_another_move_is_answered_and_not_made(start):
    player = start("inquisitor")
    guide = guided(player)
    asked = on_to_a_move(guide)
    other = parse_move("t2>t7")
    assert other in legal_moves(guide.game.position)
    for move, answer in ((other, "allowed too"), ("t1>t2", "Columns build down")):
        player.by_mouse(move)
        assert answer in player.notices() and "ten of diamonds" in player.notices()
        assert (guide.game.cursor, player.view.hint.move) == (0, asked)
    player.click(player.top(asked.source))
    assert guide.game.moves == [asked]
    player.key("Z", CTRL)
    assert (guide.game.cursor, guide.lesson.move) == (0, asked)
    player.check_scene()


def test_the_guide_plays_on_by_itself_between_steps(start):
    player = start("tripeaks")
    guide = guided(player)
    while on_to_a_move(guide) and len(guide.lesson.line) < 2:
        player.push("Do it for me")
    player.push("Do it for me")
    player.key("Return")
    until(lambda: guide.phase is Phase.ASKING)
    assert guide.game.cursor == 6 and "The guide has played 3 moves." in player.notices()


@pytest.mark.parametrize("way", ["button", "new deal", "switch", "review"])
def test_it_can_be_left_while_it_plays_on(start, way):
    player = start("golf")
    player.by_mouse("d")
    guide = guided(player, "tripeaks")
    guide.panel.next.click()
    while guide.phase is not Phase.PLAYING_ON:
        guide.panel.next.click()
    if way == "button":
        player.push("Leave the guide")
    elif way == "new deal":
        player.push("New deal")
        assert player.game.rules.game == "tripeaks" and player.store.resume("golf").cursor == 1
    elif way == "switch":
        player.window.wiring.switcher.switch_to("freecell")
    else:
        player.window.wiring.review(player.game.record())
        until(lambda: not guide.running)
    assert guide.panel.isHidden() and not guide._ticker.isActive() and not player.view.hint.move
    player.check_scene()


def test_how_to_play_starts_the_guide_of_the_game_that_it_shows_which_ends_in_a_real_deal(start):
    player = start("golf")
    player.key("F1")
    player.dialog().choose_game(GAMES["tripeaks"])
    player.push("Start a guided deal")
    guide = player.window.wiring.sides.guide
    while on_to_a_move(guide):
        guide.panel.next.click()
    player.push("Play a real deal")
    assert (player.session.shown.rules.game, player.session.shown.untouched) == ("tripeaks", True)
    player.check_scene()
