"""House rules and a player's own games, in the real window."""

import threading
import tomllib

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QSpinBox

from qt_solitaire.odds import winnable
from qt_solitaire.records.record import Record
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.draft import Draft
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import pairs_with_cover
from qt_solitaire.rules.position import opening
from qt_solitaire.rules.questions import Answered
from qt_solitaire.solver import solve
from qt_solitaire.window.controllers import winnable_deals
from qt_solitaire.window.controllers.winnable_deals import WinnableDeals
from qt_solitaire.window.dialogs.editor.dialog import EditorDialog
from tests.dialogs.driving import click, control, shelves, words
from tests.soak import scaled
from tests.window.player import LEFT, PLAIN, until

SHORT = 'name = "R&D <b>"\nbased_on = "golf"\ncolumns.cards = [2, 2, 2]\n'


def run(player, command):
    player.window.wiring.commands[command].trigger()


def opened(player, command):
    run(player, command)
    return player.dialog()


def paste(player, text):
    QApplication.clipboard().setText(text)
    run(player, "paste")


def editor_over(library, button):
    click(library, button)
    return library.findChild(EditorDialog)


def test_house_rules_are_chosen_with_their_odds_kept_and_dropped(start):
    player = start("klondike-3", deal=1)
    player.key("D")
    library = opened(player, "choose")
    for name in ("House rules…", "3", "Any card may fill an empty column"):
        click(library, name)
    until(lambda: library.changes.odds.odds.winnable)
    click(library, "Play")
    until(lambda: player.game.rules.passes == 3 and player.game.rules.columns.starts_with_any)
    assert player.window.windowTitle().startswith("Klondike, draw 3 (house rules)")
    until(lambda: not any(thread.name == "odds" for thread in threading.enumerate()))
    player = start()
    player.session.change_settings(draw_mode=1)
    assert player.game.rules.full_title == "Klondike, draw 1 (3 times through the stock, any card in a gap)"
    player.session.change_settings(draw_mode=3)
    library = opened(player, "choose")
    click(library, "Standard rules")
    click(library, "Resume")
    until(lambda: player.game.rules is GAMES["klondike-3"])
    assert (player.game.cursor, player.store.settings.house_rules) == (1, {})


def test_tab_goes_down_the_house_rules_and_the_editor(start):
    def stops(first, count):
        first.setFocus()
        for _ in range(count):
            QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
            yield QApplication.focusWidget().accessibleName() or QApplication.focusWidget().text()

    library = opened(start("pyramid"), "choose")
    until(library.isActiveWindow)
    click(library, "House rules…")
    assert list(stops(control(library, "3"), 3)) == [
        "The stock must be cleared too",
        "A card may pair with the one that covers it",
        "Done",
    ]
    editor = editor_over(library, "Make your own…")
    until(editor.isActiveWindow)
    click(editor, "Columns")
    assert list(stops(control(editor, "Columns"), 3)) == [
        "Number of columns",
        "Cards in each column 1",
        "Cards in each column 2",
    ]


def test_the_editor_explains_an_impossible_choice_where_it_is_made(start):
    editor = opened(start("freecell"), "make")
    filled = editor.form.controls["cells.filled"]
    assert "These are the rules of FreeCell" in words(editor) and not control(editor, "Play").isEnabled()
    filled.findChild(QSpinBox).stepUp()
    assert "more cards (53) than the pack has" in filled.problem.text()
    assert not control(editor, "Save").isEnabled()
    click(editor, "Deal every card")
    assert filled.problem.isHidden() and "The deal fills 1 cell." in words(editor)
    click(editor, "Cancel")
    assert editor.isVisible() and "Discard your changes?" in words(editor)


def test_the_editor_offers_no_answer_that_the_way_of_playing_rules_out(start):
    editor = opened(start("montana"), "make")
    redeals = editor.form.controls["redeal.count"].findChild(QSpinBox)
    in_order = control(editor, "Keeps the order")
    assert not in_order.isEnabled() and in_order.toolTip() == "A grid with gaps can only be shuffled."
    assert control(editor, "Is not allowed").isEnabled()
    redeals.stepBy(-5)
    assert (editor.draft.fault, editor.draft.rules.redeal.most, redeals.text()) == (None, 1, "1")
    editor.form.answers = editor.draft = Draft(GAMES, GAMES["la-belle-lucie"])
    editor.form.change("name", "Mine")
    click(editor, "Keeps the order")
    redeals.stepBy(-5)
    assert (editor.draft.fault, editor.draft.rules.redeal.most, redeals.text()) == (None, None, "Unlimited")


def test_the_editor_says_what_scores_in_this_game(start):
    editor = opened(start("montana"), "make")
    points = editor.form.controls["score.to_foundation"]
    assert words(points).startswith("Each card that is in its place")
    click(editor, "Jumps along a line")
    assert points.findChild(QSpinBox).accessibleName() == "A card is removed"


def test_the_editor_shows_each_games_own_answers(start):
    editor = opened(start("montana"), "make")
    assert control(editor, "Sorting through gaps").isChecked() and "An empty column takes" not in words(
        editor
    )
    for game in scaled(("sultan", "clock"), GAMES):
        editor.form.answers = editor.draft = draft = Draft(GAMES, GAMES[game])
        editor.form.change("name", "Mine")
        assert f"These are the rules of {GAMES[game].title}" in words(editor)
        for key, shown in editor.form.controls.items():
            assert shown.isVisibleTo(editor) == (key not in draft.moot), (game, key)
            if shown.isVisibleTo(editor) and shown.question.answered is Answered.BY_CHOICE:
                (chosen,) = (button for button in shown.findChildren(QAbstractButton) if button.isChecked())
                labels = (label for value, label in shown.question.answers if value == draft[key])
                assert chosen.text() == next(labels, "As in its file"), (game, key)


def test_a_game_is_made_renamed_changed_and_deleted_without_harm_to_its_game(start):
    player = start("golf")
    editor = editor_over(opened(player, "choose"), "Make your own…")
    click(editor, "Time counts in the score")
    click(editor, "Play")
    player.activate()
    player.key("D")
    uid, first = player.game.uid, player.game.rules.game
    library = opened(player, "choose")
    editor = editor_over(library, "Edit…")
    editor.name.selectAll()
    QTest.keyClicks(editor.name, "Putt")
    click(editor, "Save")
    assert (player.game.uid, player.game.rules.game, player.game.rules.title) == (uid, first, "Putt")
    until(lambda: not library.findChild(EditorDialog))
    editor = editor_over(library, "Edit…")
    click(editor, "Unlimited")
    click(editor, "Save")
    assert not library.gallery.entry.is_passing and library.gallery.entry.rules.passes is None
    library.changes.requested.emit("delete")
    click(library, "Delete")
    assert shelves(library)["Your games"] == ["Putt"] and control(library, "Keep this game")
    assert (start().game.uid, player.game.cursor) == (uid, 1)


def test_a_dropped_file_joins_the_library_and_its_win_counts_under_its_id(start, results, tmp_path):
    player, data = start(), QMimeData()
    (tmp_path / "short.toml").write_text(SHORT, encoding="utf-16")
    data.setUrls([QUrl.fromLocalFile(tmp_path / "short.toml")])
    anyhow = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction, data, LEFT, PLAIN
    for event in (QDragEnterEvent(QPointF(300, 300), *anyhow), QDropEvent(QPointF(300, 300), *anyhow)):
        QApplication.sendEvent(player.window.windowHandle(), event)
    rules = player.game.rules
    assert (
        player.window.windowTitle().startswith("R&D <b> ·") and player.store.catalogue.own[rules.game].listed
    )
    for move in solve(player.game.position).line:
        player.by_mouse(move)
    assert results() == {rules.game: (1, 1)}
    assert opened(player, "statistics").game.currentText() == "R&D <b>"


def test_a_bad_file_gets_one_message_and_the_game_stays(start):
    player = start("golf")
    uid = player.game.uid
    paste(player, SHORT + "stock.pases = 2")
    assert 'stock.pases: there is no such key; did you mean "stock.passes"?' in words(player.dialog())
    assert player.game.uid == uid and not player.store.catalogue.own


def test_a_record_brings_its_rules_and_the_library_offers_to_keep_them(start):
    rules = GAMES.read({"name": "Relaxed", "based_on": "pyramid", "foundations": {"pairs_with_cover": True}})
    deal = numbered_deal(rules, 1)
    player = start(record=Record(rules, deal))
    by_cover = 0
    for move in solve(opening(rules, deal)).line[:-1]:
        is_by_cover = move in pairs_with_cover(player.game.position)
        by_cover += is_by_cover
        if is_by_cover:  # First by a click on each card, and again by one on the covered card.
            player.click(player.top(move.target))
            player.click(player.top(move.source))
            assert player.game.moves[-1] == move
            player.key("U")
            player.click(player.top(move.source))
        else:
            player.by_mouse(move)
        assert player.game.record().moves[-1] == move
    library = opened(player, "choose")
    assert by_cover and not any(own.listed for own in player.store.catalogue.own.values())
    click(library, "Keep this game")
    assert shelves(library)["Your games"] == ["Relaxed"] and control(library, "Edit…")


def test_winnable_deals_are_found_ahead_and_outlast_a_restart(start):
    rules = GAMES.read(SHORT.encode())
    player = start(grades={rules.game: "easy"})
    paste(player, SHORT)
    assert player.game.stands_in
    until(lambda: player.game.grade == "easy" and player.store.found_deals.count(rules, "easy") >= 3)
    player = start()
    run(player, "new")
    assert player.game.grade == "easy" and solve(player.game.position).line


@pytest.mark.parametrize(("moved", "notice"), [(False, "Looking for"), (True, "may not be winnable")])
def test_a_deal_that_stood_in_is_resumed_with_its_notice(start, monkeypatch, moved, notice):
    monkeypatch.setattr(WinnableDeals, "_prepare", lambda *_: None)
    monkeypatch.setattr(winnable_deals, "is_soon_won", lambda *_: False)
    player = start("calculation", winnable_only=True)
    if moved:
        player.key("D")
    uid = player.game.uid
    player = start(winnable_only=True)
    until(lambda: notice in player.notices())
    assert player.game.uid == uid


def test_a_deal_chosen_by_number_is_resumed_though_winnable_ones_are_in_hand(start):
    player = start("calculation", deal=5, winnable_only=True)
    player.store.found_deals.add(player.game.rules, {"easy": 77})
    player = start(winnable_only=True)
    player.window.wiring.winnable_deals._follow()
    assert (player.game.deal.number, player.game.stands_in) == (5, False)


def test_looking_for_a_deal_does_not_hide_the_offer_of_the_guide(start, monkeypatch):
    monkeypatch.setattr(WinnableDeals, "_prepare", lambda *_: None)
    monkeypatch.setattr(winnable_deals, "is_soon_won", lambda *_: False)
    player = start("calculation", winnable_only=True, introduced=())
    player.window.resize(640, 480)
    shown = player.window.wiring.notices.shown
    until(lambda: "winnable deals" in shown)
    assert shown["guide"].isVisible() and not shown["winnable deals"].isVisible()


@pytest.mark.parametrize("moved", [False, True])
def test_a_game_with_no_winnable_deals_says_so(start, monkeypatch, moved):
    monkeypatch.setattr(winnable, "PATIENCE", 0.05)
    hopeless = 'name = "None"\nbased_on = "golf"\ndecks = 2\ncolumns.cards = [51, 51]'
    player = start(grades={GAMES.read(hopeless.encode()).game: "easy"})
    paste(player, hopeless)
    if moved:
        player.key("D")
    until(lambda: "shuffled at random, and may not be winnable" in player.notices())
    assert (moved or "almost none" in player.notices()) and player.game.cursor == moved


def test_a_game_is_shared_as_text_and_as_a_file(start, tmp_path):
    player = start()
    paste(player, SHORT)
    rules = until(lambda: player.game.rules.name == "R&D <b>" and player.game.rules)
    library = opened(player, "choose")
    shares = {action.text(): action for action in library.changes.findChildren(QAction)}
    QApplication.clipboard().clear()
    shares["Copy as text"].trigger()
    text = QApplication.clipboard().text()
    assert GAMES.read(tomllib.loads(text)).game == rules.game
    shares["Save as a file…"].trigger()
    chooser = until(lambda: player.window.findChild(QFileDialog))
    chooser.fileSelected.emit(str(tmp_path / "shared.toml"))
    assert (tmp_path / "shared.toml").read_text(encoding="utf-8") == text
