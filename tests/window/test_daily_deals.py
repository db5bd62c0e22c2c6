"""A daily deal lies beside the ordinary game, and neither replaces the other."""

import shutil
from datetime import date, timedelta

import pytest

from qt_solitaire.app.opening import answer
from qt_solitaire.app.request import Request, parse_request
from qt_solitaire.cli.parser import build_parser
from qt_solitaire.rules.games import GAMES
from qt_solitaire.solver import solve
from tests.desktop import command, current
from tests.samples import DATA
from tests.window.player import CTRL, Player

DAY = date(2026, 12, 1)


@pytest.fixture
def player(start):
    """With an ordinary game one move in, and the daily deal two."""
    player = start("klondike-1", 5)
    player.key("D")
    player.window.wiring.switcher.daily("klondike-1", DAY)
    assert "Your other game of Klondike, draw 1 is kept" in player.notices()
    for _ in range(2):
        player.key("D")
    return player


def where(player):
    return player.game.daily, player.game.cursor


def win(player):
    *line, last = solve(player.game.position, shorten=False).line
    for move in line:
        player.game.play(move)
    player.session.play(last)


def test_both_outlast_a_restart_and_neither_is_a_loss(player, start, results):
    record = player.game.record()
    player = start()
    assert where(player) == ("2026-12-01", 2)
    assert current(player.data_dir) == record.to_json()
    player.push("Back to my game")
    assert (where(player), player.game.deal.number) == ((None, 1), 5)
    player.window.wiring.switcher.daily("klondike-1", DAY)
    assert where(player) == ("2026-12-01", 2)
    assert where(start("klondike-1")) == (None, 1)
    assert results() == {}


def test_a_second_launch_goes_between_them(player):
    for request, expected in (
        (Request(), ("2026-12-01", 2)),
        (Request(game="klondike-1"), (None, 1)),
        (Request(daily=DAY), ("2026-12-01", 2)),
    ):
        answer(player.window, parse_request(GAMES, request.to_json()))
        assert where(player) == expected


def test_a_launch_with_a_date_opens_that_deal(player, tmp_path):
    player.quit()
    for day, cursor in ((DAY, 2), (DAY + timedelta(1), 0)):
        player = Player(tmp_path, Request(game="klondike-1", daily=day))
        assert where(player) == (day.isoformat(), cursor)
        assert f'"deal": {player.game.deal.number},' in command("deal", "klondike-1", "--daily", day).stdout
        player.quit()


def test_the_command_line_takes_a_date_or_today(tmp_path, set_today):
    set_today(date(2028, 3, 2))
    assert build_parser().parse_args(["play", "--daily", "2026-12-01"]).daily == DAY
    assert build_parser().parse_args(["play", "--daily"]).daily == date(2028, 3, 2)
    for words, cause in (
        (["--daily", "1.12.2026"], "YYYY-MM-DD"),
        (["--daily", "--deal", "4"], "not allowed with"),
        (["record.json", "--daily"], "names its own game"),
    ):
        done = command("play", "--data-dir", tmp_path, *words)
        assert (done.returncode, cause in done.stderr) == (2, True)


def test_each_days_deal_keeps_its_own_progress_and_its_mark(player, start, results):
    player.key("U")
    player.window.wiring.switcher.daily("klondike-1", DAY + timedelta(1))
    assert (where(player), "Your daily deal is kept" in player.notices()) == (("2026-12-02", 0), True)
    player.key("D")
    player = start()
    player.window.wiring.switcher.daily("klondike-1", DAY)
    assert (where(player), player.game.assisted, results()) == (("2026-12-01", 1), True, {})


def test_a_days_deal_counts_once(player, results):
    win(player)
    player.window.wiring.switcher.daily("klondike-1", DAY)
    assert "will not count again" in player.notices()
    win(player)
    assert "does not count" in player.ready_panel().accessibleDescription()
    assert results() == {"klondike-1": (1, 1)}


def test_a_deal_begun_before_its_day_counts_for_nothing_and_makes_way(start, results, set_today):
    set_today(DAY)
    tomorrow = DAY + timedelta(1)
    player = start()
    player.window.wiring.switcher.daily("klondike-1", tomorrow)
    assert "before its day" in player.notices()
    win(player)
    player.window.wiring.switcher.new_deal()
    set_today(tomorrow)
    player.window.wiring.switcher.daily("klondike-1", tomorrow)
    assert (player.game.cursor, player.game.assisted, results()) == (0, True, {})
    win(player)
    assert results() == {"klondike-1": (1, 1)}


def test_a_new_deal_replaces_the_ordinary_game_and_not_the_daily(player, results):
    player.key("N", CTRL)
    assert "Your daily deal is kept" in player.notices()
    assert "Your other game of Klondike, draw 1 counts as lost" in player.notices()
    assert results() == {"klondike-1": (1, 0)}
    player.push("Go back")
    assert (player.game.deal.number, results()) == (5, {})
    player.window.wiring.switcher.daily("klondike-1", DAY)
    assert where(player) == ("2026-12-01", 2)


def test_choosing_a_grade_at_an_untouched_daily_gives_up_nothing(start, results):
    player = start("klondike-1", 5)
    player.key("D")
    player.window.wiring.switcher.daily("klondike-1", DAY)
    player.session.change_settings(grades={"klondike-1": "easy"})
    assert (where(player), results()) == (("2026-12-01", 0), {})


def test_a_won_daily_leads_to_the_next_or_back_to_the_ordinary_game(start, results, set_today):
    set_today(DAY)
    player = start("klondike-1", 5)
    player.key("D")
    player.window.wiring.switcher.daily("klondike-1", DAY)
    win(player)
    panel = player.ready_panel()
    assert "Daily streak: 1 day" in panel.accessibleDescription()
    assert [button.text() for button in panel.buttons[:2]] == ["Next daily: Inquisitor", "Back to my game"]
    player.key("Return")
    assert (player.game.rules.game, player.game.daily) == ("inquisitor", DAY.isoformat())
    assert results() == {"klondike-1": (1, 1)}


def test_a_daily_that_release_1_left_in_progress_costs_no_loss(start, tmp_path, results):
    shutil.copy(DATA / "stored/1/games.sqlite", tmp_path)
    before = results()
    assert where(start()) == ("2026-03-05", 1)
    player = start("klondike-3", 3)
    assert (results(), player.store.under_way()) == (before, {("klondike-3", "2026-03-05")})
