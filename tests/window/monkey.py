"""A seeded monkey at the real window: python -m tests.window.monkey ACTIONS [SEED]

Any exception or Qt warning ends the run. Whenever motion rests, scene, model and store must agree.
Time passes only as the monkey lets it, so a seed repeats its run on any machine.
"""

import gc
import random
import sys
import tempfile
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, QPointF, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog

from qt_solitaire.coach.ideas import Idea
from qt_solitaire.exercises import puzzles
from qt_solitaire.exercises.challenges import challenges_of
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.rules.game_file import encode
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.store.database.exercises import MISTAKE
from qt_solitaire.table.art.backs import BACKS
from qt_solitaire.table.art.felt import TABLES
from qt_solitaire.table.geometry.fans import Spot
from qt_solitaire.window import new_games
from qt_solitaire.window.controllers.take_back import TAKE_BACK
from qt_solitaire.window.dialogs.statistics.history import History
from qt_solitaire.window.dialogs.statistics.jobs import JobBar
from qt_solitaire.window.practice.requests import PractiseIdea, PractiseMistakes, SolvePuzzles
from tests.exercises.solutions import solution_of
from tests.rules.invented import invented, relatives
from tests.samples import winning_record
from tests.store.model import Version
from tests.window.driven_clock import DrivenClock, nothing_left_to_chance
from tests.window.player import LEFT, RIGHT, Player, until

KEYS = (
    *"UUURRDDDDHHOOPASCBWFEVTM1234567890",
    "Left",
    "Right",
    "Up",
    "Down",
    "Space",
    "Space",
    "Return",
    "Escape",
)
COMMANDS = (
    "new",
    "restart",
    "review",
    "show_me",
    "fullscreen",
    "copy",
    "paste",
    "compare",
)
DIALOGS = (
    "choose",
    "make",
    "daily",
    "challenges",
    "practice",
    "top_ten",
    "achievements",
    "number",
    "open",
    "save",
    "statistics",
    "settings",
    "help",
    "keys",
    "about",
)
SETTINGS = {
    "deck": ["classic", "large-print"],
    "card_size": ["smaller", "normal", "larger"],
    "mark_related_cards": [False, True, True],
    "back": list(BACKS),
    "table": [*TABLES, "#ffffff", "#808080"],
    "animation": ["off", "fast", "fast", "normal", "slow"],
    "draw_mode": [1, 3],
    "spider_suits": [1, 2, 4],
    "dimming": [{}, {rules.key: True for rules in GAMES.values()}],
    "scoring": ["standard", "vegas"],
    "grades": [{}, dict.fromkeys(GAMES, "medium")],
    **dict.fromkeys(
        (
            "winnable_only",
            "auto_finish",
            "allow_undo",
            "board_runs",
            "four_colour",
            "left_handed",
            "show_score",
            "show_clock",
            "vegas_balance",
            "send_safe_cards",
        ),
        (False, True),
    ),
    **dict.fromkeys(("pick_then_place", "live_verdict"), (False, False, True)),
}


class Monkey:
    def __init__(self, player, seed):
        self.player, self.window, self.chance = player, player.window, random.Random(seed)
        self.seen = Counter()
        # Built now, as the first review would wait for real time.
        self.timeline = self.window.wiring.replay.timeline
        self.clock = DrivenClock(player)
        self.trace = []
        player.session.changed.connect(lambda change: self.seen.update([change.name.lower()]))
        player.session.won.connect(lambda _: self.seen.update(["won"]))
        self.habits = {
            self.move: 300,
            self.click: 150,
            self.press: 50,
            self.slide: 80,
            self.release: 50,
            self.key: 280,
            self.push: 15,
            self.resume: 40,
            self.command: 10,
            self.review: 6,
            self.deal: 8,
            self.invent: 5,
            self.near_the_end: 2,
            self.challenge: 12,
            self.practice: 12,
            self.go_back: 6,
            self.history: 3,
            self.resize: 3,
            self.setting: 5,
            self.dialog: 2,
            self.check: 15,
        }

    def run(self, actions):
        """Every habit comes at least once, so that even a short run has the rare ones."""
        self.trace = []
        habits = list(self.habits)
        habits += self.chance.choices(habits, list(self.habits.values()), k=actions - len(habits))
        self.chance.shuffle(habits)
        for habit in habits:
            if any(dialog.isVisible() for dialog in self.window.findChildren(QDialog)):
                self.leave_dialogs()
            habit()
            self.breathe()
            self.clock.advance(self.chance.choice([0, 0, 5, 16, 50, 250]))
            self.trace.append((habit.__name__, self.player.table.position))
        self.leave_dialogs()
        self.check()

    def breathe(self):
        self.clock.wait_for_solver()
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def point(self):
        position, size = self.player.table.position, self.player.view.size()
        if self.chance.random() < 0.2:
            return QPointF(
                self.chance.uniform(-9, size.width() + 9), self.chance.uniform(-9, size.height() + 9)
            )
        pile = self.chance.choice(position.piles)
        return self.player.grip(
            Spot(pile, max(0, len(position.cards(pile)) - self.chance.choice([1, 1, 2, 5])))
        )

    def move(self):
        position = self.player.table.position
        moves = fair_hints(position)[:1] if self.chance.random() < 0.2 else legal_moves(position)
        if moves:
            self.player.by_mouse(self.chance.choice(moves))

    def click(self):
        self.player.click(self.point(), after=self.chance.choice([30, 1000]))

    def press(self):
        self.player.press(self.point(), self.chance.choice([LEFT, LEFT, RIGHT]))

    def slide(self):
        self.player.slide(self.point())

    def release(self):
        self.player.release(self.point(), self.chance.choice([LEFT, LEFT, RIGHT]))

    def key(self):
        self.player.key(self.chance.choice(KEYS))

    def push(self, within=None):
        buttons = (within or self.window.centralWidget()).findChildren(QAbstractButton)
        with_menus = (self.window.wiring.bar.menu_button, self.window.wiring.bar.buttons["coach"])
        usable = [b for b in buttons if b.isVisible() and b.isEnabled() and b not in with_menus]
        usable = [b for b in usable if b.text() != "More…"]
        if usable:
            self.chance.choice(usable).click()

    def resume(self):
        if not self.player.session.side or self.chance.random() < 0.5:
            self.player.session.hold()

    def command(self):
        self.window.wiring.commands[self.chance.choice(COMMANDS)].trigger()

    def review(self):
        self.window.wiring.commands["review"].trigger()
        self.breathe()
        if self.player.session.watching and not self.player.session.side:
            track = self.timeline.track
            QTest.mouseClick(track, LEFT, pos=QPoint(self.chance.randrange(track.width() + 1), 9))
            self.player.key(self.chance.choice(["Up", "Down"]))
            self.push(self.timeline)
            self.seen["reviews"] += 1

    def deal(self):
        game = self.chance.choice(list(GAMES))
        if self.chance.random() < 0.3:
            self.window.wiring.switcher.switch_to(game)
        else:
            rules = new_games.chosen_rules(self.player.store, game)
            self.window.wiring.switcher.take(new_games.numbered(rules, self.chance.randint(1, 10**9)))

    def invent(self):
        """Pastes the file of a game that nobody has seen."""
        keys, rules = self.chance.choice([invented, relatives])(self.chance.random(), 1)[0]
        QApplication.clipboard().setText(encode(keys))
        self.window.wiring.commands["paste"].trigger()
        assert self.player.game.rules.game == self.player.store.catalogue.known_as(rules).game
        self.seen["invented"] += 1

    def near_the_end(self):
        record = winning_record(self.chance.choice(list(GAMES)))
        self.window.wiring.switcher.take(
            new_games.from_record(record._replace(moves=record.moves[: -self.chance.randint(1, 9)]))
        )
        self.player.key("A")

    def challenge(self):
        """Opens one of a few, so that some are resumed, and may play it up to its goal or nearly."""
        session = self.player.session
        challenge = self.chance.choice(challenges_of(date(2026, 1, 1) + timedelta(self.chance.randrange(3))))
        self.window.wiring.sides.open(challenge)
        before = Version.of(session.game)
        if self.chance.random() < 0.4:
            session.side.restart()
            for move in solution_of(challenge)[: self.chance.choice([None, -1, -3])]:
                assert session.play(move)
        self.key()
        assert Version.of(session.game) == before
        self.seen["challenges"] += 1

    def practice(self):
        """Opens its own mistakes or some puzzles, and answers a few in any way."""
        session = self.player.session
        puzzle = self.chance.choice([each for game in puzzles.GAMES for each in puzzles.puzzles_of(game)])
        requests = [
            SolvePuzzles(puzzle.game, puzzle.idea.key),
            PractiseIdea(self.chance.choice(list(Idea)), session.game.rules.game),
        ]
        if mistakes := self.player.store.exercises.all(MISTAKE):
            requests += [PractiseMistakes(tuple(self.chance.choices(mistakes, k=3)))] * 3
        self.window.wiring.sides.open(self.chance.choice(requests))
        self.breathe()
        before = Version.of(session.game)
        answers = [self.move, self.move, self.key, lambda: self.push(self.window.wiring.sides.stage.panel)]
        for answer in self.chance.choices(answers, k=6):
            if session.side:
                self.seen[type(session.side.task).__name__] += 1
                answer()
                self.breathe()
            assert Version.of(session.game) == before

    def go_back(self):
        self.window.wiring.commands["new"].trigger()
        if notice := self.window.wiring.notices.shown.get(TAKE_BACK):
            next(b for b in notice.findChildren(QAbstractButton) if b.text() == "Go back").click()
            self.seen["gone back"] += 1

    def history(self):
        """Presses a button for one of the games in History. `leave_dialogs` answers if it asks."""
        self.window.wiring.commands["statistics"].trigger()
        dialog = self.player.dialog()
        dialog.game.setCurrentIndex(0)
        dialog.tabs.select(2)
        dialog.refresh()
        page = dialog.findChild(History)
        if page.model.rows:
            page.table.selectRow(self.chance.randrange(len(page.model.rows)))
            self.chance.choice([page.resume, page.delete, page.play, page.review]).click()
            self.seen["history"] += 1

    def resize(self):
        self.window.resize(self.chance.randint(600, 1500), self.chance.randint(450, 1000))

    def setting(self):
        name = self.chance.choice(list(SETTINGS))
        self.player.session.change_settings(**{name: self.chance.choice(SETTINGS[name])})

    def dialog(self):
        self.window.wiring.commands[self.chance.choice(DIALOGS)].trigger()

    def leave_dialogs(self):
        """After pushing a few of their buttons. A file dialog is only cancelled: it could reach any file."""
        for pushes_left in range(self.chance.randint(1, 4), -9, -1):
            self.breathe()
            shown = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
            if not shown:
                break
            if pushes_left > 0 and not isinstance(shown[-1], QFileDialog):
                self.push(shown[-1])
                until(lambda: not any(job.busy for job in self.window.findChildren(JobBar)))
            else:
                shown[-1].close()
        self.seen["dialogs"] += 1
        self.player.session.change_settings(muted=True)
        self.player.activate()

    def check(self):
        player = self.player
        player.view.pointer.cancel()
        if player.session.watching and not player.session.side:
            self.window.wiring.replay.step(forwards=False)
        self.window.wiring.solver.drop()
        self.window.wiring.auto_moves.stop()
        self.breathe()  # A strip that has come or gone sets the cards moving.
        while not player.table.resting:
            self.clock.advance(60_000)
            self.breathe()
        player.check_scene()
        player.check_store()
        self.seen["checks"] += 1


def resident_mb():
    gc.collect()
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    return int(status["VmRSS"].split()[0]) / 1024


def held(window):
    """A leak shows in the counts. Resident memory also rises without one, as glibc keeps freed pixmaps."""
    resident = resident_mb()
    return f"{resident:.0f} MB, {len(gc.get_objects())} objects, {len(window.findChildren(QObject))} QObjects"


def main():
    actions, seed = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 1
    faults = []
    qInstallMessageHandler(lambda kind, context, text: "does not support" in text or faults.append(text))
    sys.excepthook = lambda *fault: (sys.__excepthook__(*fault), faults.append(fault[1]))
    QApplication(["monkey", "-style", "fusion"])
    with tempfile.TemporaryDirectory() as folder, nothing_left_to_chance(seed):
        monkey = Monkey(Player(Path(folder), animation="normal"), seed)
        for done in range(1000, actions + 1, 1000):
            monkey.run(1000)
            assert not faults, faults
            if done % (max(1, actions // 10_000) * 1000) == 0:
                print(f"{done} actions, {held(monkey.window)}, {dict(monkey.seen)}", flush=True)
        monkey.player.quit()


if __name__ == "__main__":
    main()
