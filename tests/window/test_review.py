import json
import re
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from qt_solitaire import solver
from qt_solitaire.app.request import Request
from qt_solitaire.coach.findings import Cause, Findings, TurningPoint
from qt_solitaire.play.game import Game
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.engine import apply_all
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.store.exchange import importing
from qt_solitaire.window.chrome.turning_signs import sign_picture
from qt_solitaire.window.coach import review_words
from tests.samples import winning_record
from tests.store.playing import export_json, ignore
from tests.window.made_up import APART, LUCK_AT, MISTAKE_AT, UNJUDGED_AT
from tests.window.player import CTRL, LEFT, Player, until
from tests.window.test_coach import searching

WIN = winning_record("klondike-1")


def playing(start, moves=20):
    """An attempt in progress, so many moves along a win."""
    player = start(record=WIN._replace(moves=()))
    for move in WIN.moves[:moves]:
        player.session.play(move)
    return player


def reviewed(player):
    player.review()
    return player.until_reviewed()


def give_up(player):
    player.key("N", CTRL)


def test_in_a_low_window_the_graph_leaves_its_room_to_the_cards(start):
    player = playing(start, moves=2)
    player.review()
    timeline = player.view.focusProxy().parent()
    controls = timeline.buttons["play"].height() + timeline.count.sizeHint().height()
    player.window.resize(800, 800)
    until(lambda: timeline.track.height() > 1.5 * controls)
    player.window.resize(800, 600)
    until(lambda: timeline.track.height() <= controls)


def test_a_real_blunder_is_a_mistake_with_a_better_move_that_wins(start):
    game = Game(GAMES["freecell"], numbered_deal(GAMES["freecell"], 1))
    while solver.solve(game.position).verdict == "winnable":
        game.play(next(m for m in legal_moves(game.position) if m.target.kind == "c" != m.source.kind))
    player = start(record=game.record())
    (point,) = reviewed(player).turning_points
    assert (point.at, point.cause, player.tag()) == (game.cursor - 1, Cause.MISTAKE, "Mistake")
    better, played = player.window.wiring.replay.review.marks.options
    assert played.plan == (game.moves[-1],)
    assert solver.solve(apply_all(player.table.position, better.plan)).verdict == "winnable"


def test_keys_and_mouse_scrub_and_step_through_the_turning_points(start, coach, monkeypatch):
    monkeypatch.setattr(review_words, "reason_for", lambda *_: "Why")
    coach.let_go()
    player = playing(start)
    findings, replay = reviewed(player), player.window.wiring.replay
    track, marks = replay.timeline.track, replay.review.marks
    assert (track.value(), player.tag()) == (MISTAKE_AT, "Mistake")
    assert "(30%). Why.\nBetter:" in player.notices()
    assert marks.options[0].plan == findings.turning_points[1].better
    stops = []
    for key in ("Up", "Up", "Down", "Down", "Down", "Down"):
        player.key(key)
        stops.append((track.value(), player.tag()))
    luck, slip = (LUCK_AT, "Bad luck"), (MISTAKE_AT, "Mistake")
    assert stops == [luck, luck, slip, (13, "Bad luck"), (16, "Small mistake"), (16, "Small mistake")]
    assert re.search(r"\(30%\)\. .* 2 .*\nBetter: .* \(34%\)\. \w", player.notices())
    player.key("Right")
    assert (marks.options, player.tag()) == ((), f"{findings.chances[17]:.0%} to win")
    track.setValue(UNJUDGED_AT)
    assert player.tag() == "Not sure"
    QTest.mousePress(track, LEFT, pos=track.point_at(LUCK_AT).toPoint() + QPoint(5, 0))
    assert "from 70% to 20%" in player.notices()
    QTest.mouseMove(track, track.point_at(11).toPoint())
    QTest.mouseRelease(track, LEFT)
    assert player.table.position == player.game.positions[11]
    player.check_scene()
    player.key("Escape")
    assert (player.game.cursor, marks.options, player.notices()) == (20, (), "")


def test_the_causes_differ_in_shape(start):
    palette = start().table.skin.palette
    shapes = (sign_picture(cause, 40, palette, 1).toImage().createAlphaMask() for cause in Cause)
    assert all(one != other for one, other in combinations(shapes, 2))


def test_the_better_line_is_stepped_through_and_leads_back_to_the_review(start, coach):
    coach.let_go()
    player = playing(start)
    findings, replay = reviewed(player), player.window.wiring.replay
    better, before = findings.worst.better, player.table.position
    player.push("Show me")
    assert (player.table.position, replay.timeline.play_on.isVisible()) == (before, False)
    for made, move in enumerate(better, 1):
        assert replay.review.marks.options[0].plan == (move,)
        player.key("Right")
        assert player.table.position == apply_all(before, better[:made])
    player.key("Escape")
    assert (player.table.position, player.tag(), replay.review.findings) == (before, "Mistake", findings)
    assert (replay.timeline.track.maximum(), coach.asked) == (20, 1)
    player.key("Escape")
    assert not player.session.watching and player.game.record().moves == WIN.moves[:20]


SLIP = TurningPoint(0, Cause.MISTAKE, WIN.moves[:1], 0.3, 0.5, 0.2)


@pytest.mark.parametrize(
    ("game", "chances", "points", "words"),
    [
        ("golf", (0.5, 0.3, 0), [SLIP], "from 50% to 0%. Bad luck cost you more than mistakes did."),
        ("golf", (0.5, 0.3, 1), [SLIP], "from 50% to 100%. Mistakes cost you more than luck did."),
        ("golf", (0.5, 0.3, 0), [], "from 50% to 0%. No mistakes were found."),
        ("golf", (0.5, 0.3, None), [], "from 50% to 30%. The coach is not sure about 1 move."),
        ("golf", (None, None, None), [], "The coach is not sure about 2 moves."),
        ("freecell", (1, 0, 0), [SLIP], "this deal could have been won."),
        ("freecell", (1, None, 0), [], "The coach is not sure about 2 moves."),
        ("untuned", (0.5, 0.3, 0.2), [SLIP], "Mistakes cost you more than luck did."),
    ],
)
def test_the_game_is_summed_up_and_nothing_is_claimed_of_moves_not_judged(game, chances, points, words):
    rules = GAMES.get(game) or GAMES.read({"name": "Untuned", "based_on": "yukon", "cells": {"count": 1}})
    summary = review_words.summary(Game(rules, numbered_deal(rules, 1)), Findings(chances, tuple(points)))
    assert summary.endswith(words)


def test_findings_of_the_last_release_open_and_are_made_anew_when_asked(start, coach):
    coach.let_go()
    player = playing(start, 4)
    reviewed(player)
    uid, record, replay = player.game.uid, player.game.record(), player.window.wiring.replay
    row = player.store.findings(uid)
    old = '{"version":1,"prospects":[88,90,57,29,0],"turning_points":[{"at":3,"cause":"bad luck",'
    old += '"better":[],"played":0,"otherwise":29}]}'
    player.store.save_findings(uid, row._replace(details=f"{row.details.split()[0]} {old}"))
    replay.show_game(record, uid, asked=False)
    assert (player.tag(), coach.asked, "%" in player.notices()) == ("Bad luck", 1, False)
    assert "older version" in replay.timeline.verdict.text() and replay.timeline.start.isVisible()
    replay.show_game(record, uid, asked=True)
    assert not player.until_reviewed().is_outdated
    assert player.store.findings(uid) == row


def test_progress_shows_and_a_cancelled_review_leaves_nothing(start, coach):
    player = playing(start)
    player.review()
    replay = player.window.wiring.replay
    until(lambda: replay.timeline.progress.isVisible() and replay.timeline.progress.value() == 40)
    assert until(lambda: replay.timeline.track.findings).turning_points[0].at == LUCK_AT
    player.push("Cancel")
    coach.let_go()
    until(lambda: not searching())
    assert (replay.review.findings, player.store.findings(player.game.uid)) == (None, None)
    player.key("Left")
    player.push("Review")
    player.until_reviewed()
    assert replay.timeline.track.value() == 19  # The player had begun to look around.
    assert not replay.timeline.progress.isVisible()


def test_findings_of_a_review_that_was_left_are_not_shown_in_the_next(start, coach):
    player = playing(start)
    player.review()
    until(lambda: coach.asked)
    player.key("Escape")
    player.key("U")
    player.review()
    coach.let_go()
    assert len(player.until_reviewed().chances) == 20


def test_findings_are_kept_but_only_for_the_very_moves(start, coach):
    coach.let_go()
    findings = reviewed(playing(start))
    player = start()
    player.review()
    assert (player.window.wiring.replay.review.findings, coach.asked) == (findings, 1)
    player.key("Escape")
    player.key("U")
    player.session.play(next(move for move in legal_moves(player.game.position) if move != WIN.moves[19]))
    reviewed(player)
    assert coach.asked == 2


@pytest.mark.parametrize(
    "damage", [('chances":[', 'chances":[1,'), ('better":["', 'better":["t1>t1","'), ("{", "")]
)
def test_findings_that_do_not_fit_are_made_anew(start, coach, damage):
    coach.let_go()
    player = playing(start)
    findings, row = reviewed(player), player.store.findings(player.game.uid)
    player.store.save_findings(player.game.uid, row._replace(details=row.details.replace(*damage)))
    player.key("Escape")
    assert (reviewed(player), coach.asked) == (findings, 2)


def test_findings_travel_with_an_export_and_show_without_the_solver(start, coach, tmp_path, monkeypatch):
    coach.let_go()
    player = playing(start)
    findings, game = reviewed(player), player.game
    give_up(player)
    export_json(player.store, tmp_path / "out.json")
    written = json.loads((tmp_path / "out.json").read_text())
    assert (written["version"], written["attempts"][0]["findings"]["mistakes"]) == (1, 1)
    player.quit()
    monkeypatch.setattr(solver.kernel, "_module", lambda: None)
    other = Player(tmp_path / "other", Request())
    importing.import_json(GAMES, other.store.folders, tmp_path / "out.json", ignore)
    assert other.store.findings(game.uid).mistakes == 1
    other.review(game.record(), game.uid)
    assert other.window.wiring.replay.review.findings == findings
    other.review(game.record())
    assert "coach, which is not installed" in other.window.wiring.replay.timeline.verdict.text()
    other.key("Left")
    assert other.table.position == game.positions[19]
    other.quit()


def test_trying_again_in_the_game_in_play_is_the_same_attempt(start, coach, results):
    coach.let_go()
    player = playing(start)
    game = player.game
    reviewed(player)
    player.push("Try again from here")
    assert (player.game, game.cursor, game.assisted) == (game, MISTAKE_AT, True)
    player.check_scene()
    player.key("U")
    assert (game.cursor, results()) == (20, {})


def test_trying_again_in_a_game_given_up_takes_its_loss_back_and_is_assisted(start, coach, results):
    coach.let_go()
    player = playing(start)
    record, uid = player.game.record(), player.game.uid
    give_up(player)
    player.key("D")
    in_play = player.game
    player.review(record, uid)
    player.until_reviewed()
    player.push("Try again from here")
    assert (player.game.uid, in_play.assisted, "go back" in player.notices()) == (uid, False, True)
    assert (player.game.record().moves, player.game.assisted) == (WIN.moves[:MISTAKE_AT], True)
    for move in WIN.moves[MISTAKE_AT:]:
        player.session.play(move)
    assert results() == {"klondike-1": (2, 1)}


def test_a_game_that_was_reviewed_after_it_was_given_up_comes_back_assisted(start, coach):
    coach.let_go()
    player = playing(start)
    uid = player.game.uid
    give_up(player)
    assert not player.store.unfinished(uid).assisted
    reviewed(player)
    player.window.wiring.switcher.take_back(uid)
    assert (player.game.uid, player.game.assisted, player.session.watching) == (uid, True, False)


def test_a_won_game_is_reviewed_and_cannot_be_won_twice(start, coach, results):
    coach.let_go()
    player = playing(start, len(WIN.moves))
    uid = player.game.uid
    reviewed(player)
    kept = player.store.findings(uid)
    player.push("Try again from here")
    player.session.jump_back(0)
    for _ in range(APART):
        player.key("D")
    reviewed(player)
    assert player.store.findings(uid) == kept  # They belong to the result.
    player.review(WIN, uid)
    player.push("Try again from here")
    assert player.game.position == apply_all(player.game.positions[0], WIN.moves[:MISTAKE_AT])
    for move in WIN.moves[MISTAKE_AT:]:
        player.session.play(move)
    assert player.game.position.won
    assert results() == {"klondike-1": (1, 1)}


def test_a_won_record_waits_to_be_asked_and_a_game_without_moves_says_so(start, coach):
    coach.let_go()
    player = start(record=WIN)
    timeline = player.window.wiring.replay.timeline
    assert (timeline.verdict.text(), coach.asked) == ("This game has not been reviewed.", 0)
    player.push("Review")
    player.until_reviewed()
    player.review(WIN._replace(moves=()))
    QTest.mouseClick(timeline.track, LEFT)
    assert (timeline.verdict.text(), timeline.track.findings) == ("This game has no moves to review.", None)
