"""Plays the real window through Qt's input events, and checks that scene, model and store agree."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QMouseEvent, QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog

from qt_solitaire.app.opening import open_window
from qt_solitaire.app.request import Request
from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import DRAW, REDEAL, Kind, parse_move
from qt_solitaire.store.settings import Settings
from qt_solitaire.store.store import Store
from qt_solitaire.table.geometry.fans import Spot
from qt_solitaire.table.items.sprites import BACK
from qt_solitaire.window.main_window import MainWindow
from tests.desktop import wait_for

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, CTRL = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier
EVERY_GAME = tuple(dict.fromkeys(game.key for game in GAMES.outlines()))
A_WHILE = 1000
"""Milliseconds, added to an event's time stamp."""
AS_NEW = {name: getattr(Settings(), name) for name in ("winnable_only", "send_safe_cards", "auto_finish")}
"""What a new player has."""


def until(condition, what="the window"):
    def check():
        QTest.qWait(1)
        return condition()

    return wait_for(check, what, pause=0.002)


def close_windows():
    if windows := [each for each in QApplication.topLevelWidgets() if isinstance(each, MainWindow)]:
        for window in windows:
            window.quit_now()
            window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.setPalette(QPalette())


class TimerHold(QObject):
    """As its event filter, keeps a timer from expiring by itself."""

    def eventFilter(self, watched, event):
        return event.type() == QEvent.Type.Timer


class Player:
    def __init__(self, data_dir, request=None, **settings):
        self.data_dir = data_dir
        self._buttons, self._time = Qt.MouseButton.NoButton, 0
        self.store = Store(GAMES, data_dir)
        defaults = {"animation": "off", "introduced": EVERY_GAME, "muted": True}
        # A test gets the deals and moves that it asks for, and no others, unless it passes `**AS_NEW`.
        defaults |= {"winnable_only": False, "send_safe_cards": False, "auto_finish": False}
        self.store.save_settings(replace(self.store.settings, **defaults | settings))
        self.window = open_window(self.store, request or Request())
        self.view, self.session = self.window.view, self.window.session
        self.table = self.view.table
        started = []
        self.window.started.connect(lambda: started.append(True))
        until(lambda: started)
        # However slow the machine, a remark is still there when the test reads it.
        self.window.wiring.notices._remark_timer.installEventFilter(TimerHold(self.window))
        self.activate()

    def activate(self):
        self.window.activateWindow()
        until(self.window.isActiveWindow)

    def quit(self):
        if self.window:
            self.window.close()
            self.store.close()
            self.window.deleteLater()
            self.window = None
            QApplication.setPalette(QPalette())  # The window's theme would outlast it.
            QTest.qWait(1)

    @property
    def game(self):
        return self.session.game

    def set_position(self, position):
        """A position that no deal leads to, so the store cannot be compared afterwards."""
        self.game.positions[:] = [position]
        self.window.wiring.switcher.take(self.game)

    def grip(self, spot):
        """A point on the part of the card that always shows."""
        return self.table.board.card_area(spot).topLeft() + QPointF(9, 4)

    def top(self, pile):
        return self.grip(self.table.board.top(pile))

    def press(self, point, button=LEFT, after=A_WHILE):
        self._buttons |= button
        self._send(QEvent.Type.MouseButtonPress, point, button, after)

    def slide(self, point):
        self._send(QEvent.Type.MouseMove, point, Qt.MouseButton.NoButton)

    def release(self, point, button=LEFT):
        self._buttons &= ~button
        self._send(QEvent.Type.MouseButtonRelease, point, button)

    def _send(self, kind, point, button, after=1):
        """Not through QTest, which spaces its clicks so that they never make a double one."""
        viewport = self.view.viewport()
        event = QMouseEvent(kind, point, viewport.mapToGlobal(point), button, self._buttons, PLAIN)
        self._time += after
        event.setTimestamp(self._time)
        QApplication.sendEvent(viewport, event)

    def click(self, point, after=A_WHILE):
        self.press(point, after=after)
        self.release(point)

    def hold(self, move):
        """Drags the cards over their target, and returns the point."""
        move = parse_move(str(move))
        start, end = self.grip(self.table.board.lead(move)), self.top(move.target)
        self.press(start)
        self.slide((start + end) / 2)
        self.slide(end)
        return end

    def by_mouse(self, move):
        move = parse_move(str(move))
        if move in (DRAW, REDEAL):
            self.click(self.table.board.turning_area.center())
        else:
            self.release(self.hold(move))

    def key(self, key, modifiers=PLAIN):
        key = getattr(Qt.Key, f"Key_{key}")
        QTest.keyClick(QApplication.focusWidget() or self.window, key, modifiers)

    def by_keys(self, move):
        if move in (DRAW, REDEAL):
            self.key("D")
            return
        self.focus_by_keys(self.table.board.lead(move))
        self.key("Space")
        self.focus_by_keys(self.table.board.top(move.target))
        self.key("Space")

    def focus_by_keys(self, spot):
        """To the pile by its own key if it has one, and else by the arrows; then up to the card."""
        keyboard, rules, pile = self.view.keyboard, self.session.shown.rules, spot.pile
        key = {Kind.WASTE: "W", Kind.FOUNDATION: "F", Kind.CELL: "E", Kind.RESERVE: "V"}.get(
            pile.kind, "Right"
        )
        if pile.kind is Kind.COLUMN and pile.slot < 10 and not (rules.columns.covered_by or rules.grid):
            key = (pile.slot + 1) % 10
        for _ in range(2 * len(rules.piles) + 30):
            if keyboard.focus == spot:
                return
            self.key("Up" if keyboard.focus.pile == pile and keyboard.focus.depth > spot.depth else key)
        raise AssertionError(f"no key leads to {spot}")

    def dialog(self):
        return until(lambda: next((d for d in self.window.findChildren(QDialog) if d.isVisible()), None))

    def push(self, text):
        buttons = self.window.findChildren(QAbstractButton)
        button = next(b for b in reversed(buttons) if b.isVisible() and b.text() == text)
        QTest.mouseClick(button, LEFT)
        QTest.qWait(1)
        if not any(dialog.isVisible() for dialog in self.window.findChildren(QDialog)):
            self.activate()

    def ready_panel(self):
        """Once it has stopped ignoring the clicks and keys that were meant for the cards."""
        panel = self.window.wiring.overlays.panel
        until(lambda: not panel.testAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents))
        return panel

    def notices(self):
        return " ".join(notice.text.text() for notice in self.window.wiring.notices.shown.values())

    def tag_tip(self):
        return next(notice.tag.tip for notice in self.window.wiring.notices.shown.values() if notice.tag)

    def has_quick_hint(self):
        return self.tag_tip().startswith("A quick suggestion")

    def tag(self):
        """What kind of remark the strip says that it shows."""
        return next(
            (notice.tag.text for notice in self.window.wiring.notices.shown.values() if notice.tag), None
        )

    def review(self, record=None, uid=""):
        """The latest game, unless given another. Returns once it is on the table."""
        self.window.wiring.review(record, uid) if record else self.key("E", CTRL)
        until(lambda: self.session.watching)

    def until_reviewed(self):
        review = self.window.wiring.replay.review
        return until(lambda: not review.running and review.findings)

    def until_hint(self):
        return until(lambda: self.view.hint.move)

    def rest(self):
        until(lambda: self.table.resting and not self.window.wiring.auto_moves.running)

    def check_scene(self):
        self.rest()
        board, position = self.table.board, self.table.position
        assert position == self.session.shown.position
        assert self.table.cards.keys() == board.places.keys()
        for pile in position.piles:
            cards = position.cards(pile)
            for depth, card in enumerate(cards):
                item, area = self.table.cards[card], board.card_area(Spot(pile, depth))
                layer = board.table.fans[pile].layer
                assert (item.pos(), item.zValue()) == (area.topLeft(), layer + depth), (pile, depth)
                shows = depth + 1 == len(cards) or board.card_area(Spot(pile, depth + 1)) != area
                assert item.isVisible() == (shows and not self.session.paused), (pile, depth)
                if item.isVisible():
                    assert item.shown_face == (
                        BACK if depth in position.face_down_places(pile) else FACE[card]
                    )
                    assert item.transform().isIdentity() and item.opacity() == 1
                    sprite = self.table.sprites.pixmap(item.shown_face, item.dimmed and item.place.face_up)
                    if item.back_share and not item.place.face_up:
                        step = board.card_area(Spot(pile, depth + 1)).top() - area.top()
                        assert item.back_share == step / area.height()
                        sprite = self.table.sprites.top_of_back(item.back_share)
                    shown = item.pixmap()  # A top that has left the sprites' store is made anew.
                    assert shown.cacheKey() == sprite.cacheKey() or shown.toImage() == sprite.toImage()

    def check_store(self):
        reader = Store(GAMES, self.data_dir)
        stored = reader.resume(*reader.current_place())
        reader.close()
        for field in (
            "uid",
            "rules",
            "deal",
            "moves",
            "cursor",
            "jumped_from",
            "assisted",
            "started",
            "settled",
        ):
            assert getattr(stored, field) == getattr(self.game, field), field
