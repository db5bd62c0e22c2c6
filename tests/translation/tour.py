"""Walks through every view and dialog in one language on an 800x600 screen, and prints whatever clips.

python -m tests.translation.tour LANGUAGE FONT_POINTS [FOLDER_FOR_PICTURES]

The language `widest` gives each text its widest translation, so that one walk tries every catalogue. Its
dates and numbers are German. The table and the library show a few games, or all with SOAK=1.
"""

import sys
import tempfile
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QLocale
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qt_solitaire import i18n
from qt_solitaire.app.request import Request
from qt_solitaire.app.translation import install_language
from qt_solitaire.coach.practice.judge import Outcome
from qt_solitaire.exercises.challenges import Challenge, challenges_of
from qt_solitaire.exercises.goals import Goal
from qt_solitaire.exercises.puzzles import puzzles_of
from qt_solitaire.i18n import tr
from qt_solitaire.play.game import Game
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import GAMES, rules_for
from qt_solitaire.rules.moves import DRAW
from qt_solitaire.store.results.bests import Bests, Standing
from qt_solitaire.store.results.career import Career
from qt_solitaire.store.store import Win
from qt_solitaire.window import languages, new_games
from qt_solitaire.window.coach import hints
from qt_solitaire.window.controllers.take_back import TAKE_BACK
from qt_solitaire.window.dialogs.statistics.history import History
from tests.coach.practice_positions import case_with
from tests.desktop import desktop, wait_for
from tests.dialogs.driving import click, each_page
from tests.exercises.solutions import solution_of
from tests.lines import dealt, hinted_line
from tests.samples import winning_record
from tests.soak import scaled
from tests.store.crowd import fill
from tests.translation.clipping import clipped
from tests.variety import varied
from tests.window.made_up import HeldCoach
from tests.window.player import Player, until
from tests.window.practising import open_puzzle, practise, said

MODULE = "tests.translation.tour"


def table_views(player):
    window, commands = player.window, player.window.wiring.commands
    window.wiring.sides.guide_offer._post(player.game.rules)
    yield "welcome"
    longest_named = max(GAMES.values(), key=lambda rules: len(rules.title))
    for rules in [*map(GAMES.get, varied()), longest_named, rules_for("klondike-3", "vegas")]:
        window.wiring.switcher.take(new_games.numbered(rules, 1))
        commands["draw"].trigger()
        commands["hint"].trigger()
        player.until_hint()
        yield f"{rules.game}-{rules.scoring}"
    window.wiring.switcher.take(new_games.numbered(GAMES["inquisitor"], 1))
    window.wiring.sides.guide.lead_through(player.game.rules)
    yield "guide"
    while window.wiring.sides.guide.game.cursor < 30:
        window.wiring.sides.guide.proceed()
    yield "guide-move"
    window.wiring.sides.guide.leave()
    yield from challenge_views(player)
    yield from practice_views(player)
    commands["read"].trigger()
    yield "reading"
    commands["report"].trigger()
    yield "report"
    commands["pause"].trigger()
    yield "paused"

    record = winning_record("klondike-3")
    window.wiring.switcher.take(Game(*record._replace(moves=record.moves[:-2])))
    commands["live"].trigger()
    commands["winnable"].trigger()
    until(lambda: tr("Yes, this game can still be won.") in player.notices())
    window.wiring.tell_once(tr("The file of saved games was missing, and has been restored from its backup."))
    yield "notices"
    window.set_fullscreen(True)
    until(lambda: window.height() == 600)
    yield "full-screen"
    window.set_fullscreen(False)
    until(lambda: window.height() < 600)
    window.wiring.notices.clear(*window.wiring.notices.shown)
    for move in record.moves[-2:]:
        player.session.play(move)
    player.game.daily = "2026-12-01"
    before = Career(GAMES, [], "", {date(2026, 12, day): {"golf"} for day in range(2, 11)})
    after = player.store.career()._replace(dailies=before.dailies | {date(2026, 12, 1): {"golf"}})
    player.session.won.emit(Win(Standing(Bests(1000, 1000, 5_000_000, 10), ["moves"], 2), before, after))
    yield "won"

    line = [*hinted_line(dealt(record.rules, 1))]
    window.wiring.switcher.take(
        Game(record.rules, numbered_deal(record.rules, 1), [move for _, move in line if move])
    )
    assert window.wiring.overlays.panel
    window.wiring.notices.post_progress("work", tr("Looking for where you could still win…"), print)
    yield "stuck"
    window.wiring.notices.clear(*window.wiring.notices.shown)
    yield from review_views(player)
    player.session.hold()
    window.wiring.switcher.take(new_games.numbered(GAMES["klondike-3"], 2))
    commands["draw"].trigger()
    yield from advice_views(player)


def challenge_views(player):
    sides, session = player.window.wiring.sides, player.session
    for challenge in challenges_of(date(2026, 12, 1)):
        sides.open(challenge)
        yield f"challenge-{challenge.tier}"
        for move in solution_of(challenge):
            session.play(move)
    yield "challenges-done"
    sides.open(Challenge(date(2026, 12, 2), 0, "spider-1", 1, Goal.parse("empty-columns 2 rows 0")))
    yield "challenge-rows"
    session.play(DRAW)
    yield "challenge-failed"
    session.hold()
    for exercise in player.store.exercises.all("challenge"):
        player.store.delete(exercise.uid)  # Or the made-up win would earn their achievements too.


def practice_views(player):
    case = case_with("klondike-1", Outcome.RIGHT)
    practise(player, case)
    yield "practice"
    player.session.play(case.mistake.played)
    said(player)
    yield "practice-wrong"
    player.session.side.onward()
    yield "practice-end"
    for puzzle in {each.is_choice: each for each in puzzles_of("freecell")}.values():
        open_puzzle(player, puzzle)
        yield f"puzzle-{puzzle.idea.key}"
    player.session.hold()


def review_views(player):
    window, coach = player.window, HeldCoach()
    with coach.in_place():
        player.review()
        yield "review-running"
        window.wiring.solver.drop()
        yield "review-stopped"
        coach.let_go()
        window.wiring.replay.review.start()
        findings = player.until_reviewed()
    window.wiring.solver.drop()
    window.wiring.replay.review.finder.close()
    window.wiring.replay.timeline.offer_practice(True)
    for point in {point.cause: point for point in findings.turning_points}.values():
        window.wiring.replay.timeline.track.setValue(point.at)
        yield f"review-{point.cause.name.lower()}"
    window.wiring.replay.timeline.track.setValue(findings.worst.at)
    window.wiring.replay.review.better_line_requested.emit(findings.worst.better)
    yield "review-better-line"
    window.wiring.replay.leave()
    window.wiring.replay.timeline.track.setValue(0)
    yield "review-graph"


def advice_views(player):
    window, commands, coach = player.window, player.window.wiring.commands, HeldCoach()
    with coach.in_place(), patch.object(hints, "_PATIENCE_MS", 1):
        window.wiring.switcher.take(new_games.numbered(GAMES["inquisitor"], 7))
        commands["hint"].trigger()
        player.until_hint()
        yield "hint-quick"
        coach.let_go()
        until(lambda: not window.wiring.solver.waiting)
        yield "hint-fair"
        for game in ("freecell", "spider-2", "klondike-3"):
            window.wiring.switcher.take(new_games.numbered(GAMES[game], 2))
            commands["compare"].trigger()
            until(lambda: window.wiring.suggestions.comparison.panel)
            yield f"compare-{game}"
    commands["draw"].trigger()
    commands["new"].trigger()
    assert TAKE_BACK in window.wiring.notices.shown
    yield "take-back"


def dialog_views(player):
    window = player.window
    for name in (
        "choose",
        "make",
        "daily",
        "challenges",
        "achievements",
        "top_ten",
        "number",
        "settings",
        "help",
        "keys",
        "about",
        "statistics",
    ):
        window.wiring.commands[name].trigger()
        dialog = player.dialog()
        until(dialog.isActiveWindow)
        if name == "statistics":
            yield from statistics_views(dialog)
        elif name == "choose":
            yield from library_views(dialog)
        else:
            for page in each_page(dialog):
                yield f"{name}-{page}", dialog
        dialog.close()
        player.activate()
    for game in ("pyramid", "canfield", "freecell"):
        window.wiring.switcher.take(new_games.numbered(GAMES[game], 1))
        for name in ("help", "keys", "number", "settings") if game == "freecell" else ("help",):
            window.wiring.commands[name].trigger()
            dialog = player.dialog()
            for page in each_page(dialog):
                yield f"{name}-{game}-{page}", dialog
            dialog.close()


def library_views(dialog):
    gallery = dialog.gallery
    rows = {entry: row for row, entry in gallery.entries.items()}
    wordiest = sorted(rows, key=lambda entry: len(entry.rules.title + tr(entry.rules.summary)))[-4:]
    with_options = [entry for entry in rows if entry.rules.variant]
    for entry in scaled([*wordiest, *with_options], rows):
        gallery.setCurrentRow(rows[entry])
        yield f"library-{entry.rules.key}", dialog
    for game in ("klondike", "pyramid", "freecell"):
        gallery.setCurrentRow(next(row for entry, row in rows.items() if entry.rules.key == game))
        click(dialog, tr("House rules…"))
        yield f"house-rules-{game}", dialog
    dialog.search.setText("zz")
    yield "library-nothing-found", dialog


def statistics_views(dialog):
    dialog.game.setCurrentIndex(0)
    for page in (1, 2, 3, 0):
        dialog.tabs.select(page)
        dialog.refresh()
        yield f"statistics-{page}", dialog
    dialog.as_text.click()
    yield "statistics-text", dialog
    for name, button in (("delete", dialog.findChild(History).delete), ("reset", dialog.reset)):
        button.click()
        question = until(QApplication.activeModalWidget)
        yield f"statistics-{name}", question
        question.close()


def install_widest(font):
    catalogues = [languages.catalogue(code) for code in languages.translated()]
    width = QFontMetrics(font).horizontalAdvance

    @cache
    def widest(text, n):
        return max((each.translate(i18n.CONTEXT, text, None, n) or "" for each in catalogues), key=width)

    i18n.install(widest, QLocale().toString)


def walk(language, points, pictures=None):
    application = QApplication(["tour", "-style", "fusion"])
    application.setFont(QFont("DejaVu Sans", int(points)))
    install_language(application, "de" if language == "widest" else language)
    if language == "widest":
        install_widest(application.font())

    def look(name, window):
        QTest.qWait(300 if pictures else 20)
        # A layout takes some rounds to settle, and a fault outlasts them.
        with suppress(AssertionError):
            wait_for(lambda: QTest.qWait(1) or not clipped(window), name, seconds=3)
        for fault in clipped(window):
            print(f"{name}: {fault}")
        if pictures:
            QTest.qWait(100)  # For the settled layout to be painted.
            Path(pictures).mkdir(parents=True, exist_ok=True)
            window.screen().grabWindow(0).save(f"{pictures}/{name}.png")

    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder), 120)
        player = Player(Path(folder), Request(), introduced=())
        player.window.showMaximized()
        until(lambda: player.window.width() == 800)
        for name in table_views(player):
            look(name, player.window)
        for name, dialog in dialog_views(player):
            look(name, dialog)
        player.quit()


def tour(*arguments, **options):
    with desktop(800, 600) as screen:
        process = screen.start([sys.executable, "-m", MODULE, "--here", *arguments], **options)
        return *process.communicate(timeout=300), process.returncode


if __name__ == "__main__":
    sys.exit(walk(*sys.argv[2:]) if sys.argv[1:2] == ["--here"] else tour(*sys.argv[1:])[-1])
