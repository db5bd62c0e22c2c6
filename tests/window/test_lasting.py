"""What counts, and what is kept, as seen through the window."""

import json
from datetime import date

import pytest
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from qt_solitaire.app.opening import answer
from qt_solitaire.app.request import Request
from qt_solitaire.records.piles import position_to_json
from qt_solitaire.records.record import Record, parse_record
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import DRAW, REDEAL
from qt_solitaire.solver import solve
from tests.desktop import command
from tests.samples import winning_record
from tests.systems import MARKUP
from tests.window.player import CTRL, until


def test_the_first_start_deals_klondike(start):
    player = start()
    assert (player.game.rules.game, player.window.isActiveWindow()) == ("klondike-1", True)


def test_a_game_comes_back_with_its_history_and_the_same_cards(start):
    player = start("inquisitor")
    first = player.game.position
    for key in "DDDU":
        player.key(key)
    until(lambda: player.game.clock.elapsed_ms > 0)
    left = player.game
    player = start()
    assert (player.game.uid, player.game.cursor, player.game.can_redo) == (left.uid, 2, True)
    assert player.game.clock.elapsed_ms >= left.clock.elapsed_ms
    player.key("R", CTRL)
    assert player.game.position == first


def test_a_restart_and_a_new_deal_can_be_taken_back(start, results):
    player = start()
    uid = player.game.uid
    player.key("D")
    player.key("D")
    player.key("R", CTRL)
    assert player.game.cursor == 0
    player.push("Undo")
    assert player.game.cursor == 2
    player.key("U")
    player.key("N", CTRL)
    assert "counts as lost, unless you go back" in player.notices()
    assert (player.game.cursor, results()) == (0, {"klondike-1": (1, 0)})
    player.key("N", CTRL)
    player.push("Go back")
    assert (player.game.uid, player.game.cursor, player.game.can_redo, results()) == (uid, 1, True, {})
    assert player.notices() == ""
    player.check_scene()
    buttons = player.window.wiring.bar.buttons
    assert buttons["undo"].x() - buttons["new"].geometry().right() >= 10


def test_a_game_that_a_launch_replaces_can_be_taken_back(start, results):
    start(deal=7).key("D")
    player = start(deal=8)
    assert results() == {"klondike-1": (1, 0)}
    player.push("Go back")
    assert (player.game.deal.number, player.game.cursor, results()) == (7, 1, {})


def test_the_offer_does_not_follow_to_another_game(start):
    player = start()
    player.key("D")
    player.key("F2")
    player.window.wiring.switcher.switch_to("golf")
    assert player.notices() == ""


def layout_of(game_id):
    """A record that starts from the middle of a game."""
    won = winning_record(game_id)
    position = position_to_json(won._replace(moves=won.moves[:9]).final_position())
    return parse_record({"game": game_id, "position": position}, GAMES)


def open_history(player):
    player.window.wiring.commands["history"].trigger()
    return player.dialog().history


def test_history_continues_a_game_from_a_position(start, results):
    player = start(record=layout_of("freecell"))
    player.session.play(legal_moves(player.game.position)[0])
    record = player.game.record()
    player.key("F2")
    assert "kept in History" in player.notices()
    player = start()
    history = open_history(player)
    assert history.model.index(0, 2).data() == "Unfinished"
    player.push("Continue")
    assert (player.game.record(), results()) == (record, {})


def test_history_continues_a_given_up_game_and_the_offer_goes_after_some_moves(start, results):
    player = start(deal=7)
    player.key("D")
    player.key("F2")
    for _ in range(5):
        assert "go back" in player.notices()
        player.key("D")
    assert player.notices() == ""
    history = open_history(player)
    assert not history.delete.isEnabled()  # The first row is the game on the table.
    history.table.selectRow(1)
    player.push("Continue")
    assert (player.game.deal.number, player.game.cursor, player.game.assisted) == (7, 1, False)
    assert (results(), "go back" in player.notices()) == ({"klondike-1": (1, 0)}, True)


def test_a_shown_solution_sets_no_best_and_its_result_can_be_deleted(start, results):
    player = start(record=winning_record("klondike-1")._replace(moves=()))
    line = winning_record("klondike-1").moves
    player.window.wiring.verdicts.line_found.emit(line)
    player.key("End")
    player.key("Left")
    player.push("Play on from here")
    player.by_mouse(line[-1])
    figures = json.loads(command("stats", "--json", "--data-dir", player.data_dir).stdout.splitlines()[0])
    assert [figures[key] for key in ("won", "best_time_ms", "fewest_moves", "best_score")] == [
        1,
        None,
        None,
        None,
    ]
    assert "top ten" not in player.ready_panel().accessibleDescription()
    open_history(player)
    for answer_given, left in (("Cancel", {"klondike-1": (1, 1)}), ("Delete", {})):
        player.push("Delete…")
        player.push(answer_given)
        assert results() == left


def test_leaving_switching_and_quitting_count_no_loss(start, results):
    player = start()
    player.key("N", CTRL)
    player.key("D")
    draw_one = player.game
    player.session.change_settings(draw_mode=3)
    assert player.game.rules.game == "klondike-3"
    player.key("D")
    player.window.wiring.switcher.choose("quizzie", "")
    player = start()
    assert player.game.rules.game == "quizzie"
    player.window.wiring.switcher.choose("klondike-1", "")
    assert (player.game.uid, player.session.settings.draw_mode) == (draw_one.uid, 1)
    assert results() == {}


def test_winning_twice_is_one_result(start, results):
    record = winning_record("klondike-3")
    player = start(record=record._replace(moves=record.moves[:-1]), animation="normal")
    player.by_mouse(record.moves[-1])
    player.key("U")
    player.by_mouse(record.moves[-1])
    player = start()
    assert player.window.wiring.overlays.panel.isVisible()
    player.push("Next deal")
    assert results() == {"klondike-3": (1, 1)}


def test_scoring_changes_at_once_only_if_untouched(start):
    player = start(deal=5, vegas_balance=True)
    player.session.change_settings(scoring="vegas")
    assert (player.game.position.score, player.game.deal.number) == (-52, 5)
    player.key("D")
    player.key("N", CTRL)
    assert player.window.wiring.bar.score.value.text() == "−$104"
    player.key("D")
    player.session.change_settings(scoring="standard")
    assert player.game.rules.scoring == "vegas"


def test_the_clock_stops_while_the_window_is_minimised_or_behind(start, qtbot):
    player = start()
    clock = player.game.clock
    assert not clock.running
    player.key("D")
    assert clock.running
    other = QWidget()
    qtbot.addWidget(other)
    other.show()
    other.activateWindow()
    until(lambda: not clock.running)
    player.activate()
    assert clock.running
    player.window.showMinimized()
    until(lambda: not clock.running)


def test_settings_take_effect_at_once_and_last(start):
    player = start()
    player.session.change_settings(table="#ffffff", show_score=False, show_clock=False, deck="large-print")
    player.key("M")
    player.window.setGeometry(20, 30, 700, 520)
    for shown in (player, None):
        player = shown or start(muted=False)
        assert (player.table.skin.felt, player.session.settings.muted) == ("#ffffff", False)
        assert (
            not player.window.wiring.bar.score.isVisible() and not player.window.wiring.bar.time.isVisible()
        )
        assert player.window.geometry() == QRect(20, 30, 700, 520)
        player.check_scene()


def test_art_that_is_gone_is_named_and_the_game_goes_on(start, tmp_path):
    player = start(deck=str(tmp_path / f"{MARKUP}gone.svg"))
    assert f"{MARKUP}gone.svg" in player.notices()
    player.check_scene()


def choose_file(player, key, path):
    player.key(key, CTRL)
    dialog = player.dialog()
    dialog.findChild(QWidget, "fileNameEdit").setText(str(path))
    dialog.accept()


@pytest.mark.parametrize("name", ["mine", "mine.json"])
def test_a_record_is_saved_and_opened(start, tmp_path, name):
    player = start("quizzie", 9)
    player.key("D")
    record = player.game.record()
    choose_file(player, "S", tmp_path / name)
    player.window.wiring.switcher.switch_to("klondike-1")
    player.activate()
    choose_file(player, "O", tmp_path / ("mine.json" if name.endswith(".json") else "mine.solitaire"))
    assert player.game.record() == record


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("<b>no", "neither a saved game"),
        ('{"game": "klondike-1", "deal": 1, "moves": ["r"]}', "line 1: move 1"),
    ],
)
def test_a_bad_file_leaves_the_game_untouched(start, tmp_path, content, cause):
    player = start()
    player.key("D")
    game = player.game
    (tmp_path / "bad.json").write_text(content)
    choose_file(player, "O", tmp_path / "bad.json")
    assert cause in player.dialog().accessibleDescription()
    assert (player.game, game.cursor) == (game, 1)
    player.check_store()


def test_a_won_record_counts_for_nothing(start, results, tmp_path):
    player = start()
    player.key("D")
    game = player.game
    (tmp_path / "won.json").write_text(json.dumps(winning_record("klondike-1").to_json()))
    choose_file(player, "O", tmp_path / "won.json")
    assert player.table.position.won
    player.push("Back to my game")
    assert (player.game, results()) == (game, {})
    player.check_scene()


def test_a_game_of_ten_thousand_moves_resumes(start):
    rules = GAMES["klondike-1"]
    player = start(record=Record(rules, numbered_deal(rules, 1), ((DRAW,) * 24 + (REDEAL,)) * 400))
    player.key("D")
    player = start()
    player.key("U")
    assert player.game.cursor == 10_000
    player.check_store()


@pytest.mark.parametrize("own", [True, False])
def test_playing_on_from_the_review_of_a_win_is_no_second_win(start, results, own):
    record = winning_record("klondike-1")
    player = start(record=record._replace(moves=record.moves[:-1]))
    player.by_mouse(record.moves[-1])
    player.review(record, player.game.uid if own else "")
    player.key("Left")
    player.push("Play on from here")
    assert "will not count again" in player.notices()
    player.by_mouse(record.moves[-1])
    assert player.game.position.won
    assert results() == {"klondike-1": (1, 1)}


def test_asking_for_the_deal_in_progress_gives_up_nothing(start, results):
    player = start()
    player.window.wiring.switcher.daily("klondike-1", date(2026, 12, 1))
    player.key("D")
    game = player.game
    player.session.change_settings(scoring="vegas")
    for request in (Request(game.record()), Request(deal=game.deal.number)):
        answer(player.window, request)
        assert player.game is game
    assert results() == {}


def test_a_daily_deal_played_again_from_the_history_keeps_its_date(start):
    player = start()
    player.window.wiring.switcher.daily("klondike-1", date(2026, 12, 1))
    for move in solve(player.game.position).line:
        player.session.play(move)
    player.key("N", CTRL)
    player.key("T", CTRL)
    history = player.dialog().history
    player.push("History")
    history.table.selectRow(0)
    player.push("Play this deal again")
    assert (player.game.daily, player.game.cursor) == ("2026-12-01", 0)


def test_a_hint_is_not_forgotten_by_dealing_the_same_cards_again(start):
    player = start(deal=5)
    player.key("H")
    player.session.change_settings(scoring="vegas")
    assert (player.game.rules.scoring, player.game.assisted) == ("vegas", True)


def test_a_suspended_game_is_not_offered_for_review(start):
    player = start()
    player.key("D")
    player.window.wiring.switcher.switch_to("quizzie")
    assert not player.window.wiring.commands["review"].isEnabled()
