"""Takes time and chance away from the window, so that a test decides both."""

import math
import random
from contextlib import contextmanager
from itertools import count
from unittest.mock import patch

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from qt_solitaire import solver
from qt_solitaire.window import new_games, sound
from qt_solitaire.window.coach.solver_client import SolverClient
from qt_solitaire.window.controllers.winnable_deals import WinnableDeals
from qt_solitaire.window.practice.errands import Errands
from tests.desktop import wait_for
from tests.window.made_up import in_place_of_the_coach, in_place_of_the_judge
from tests.window.player import TimerHold


@contextmanager
def nothing_left_to_chance(seed):
    """Deals follow from the seed, and a search is bounded by a count, and the coach makes its answers up."""
    solve = solver.solve

    def counted(position, seconds=None, **options):
        return solve(position, math.inf, **options | {"node_limit": 3000})

    random.seed(seed)
    QGuiApplication.clipboard().clear()
    with (
        patch.object(new_games, "random_deal_number", count(seed).__next__),
        # Whether a sound plays depends on real time, so it must not draw from the dice that deal.
        patch.object(sound, "random", random.Random(seed)),
        patch.object(solver, "solve", counted),
        patch.object(WinnableDeals, "prepare", lambda *wanted: None),
        in_place_of_the_coach(),
        in_place_of_the_judge(),
    ):
        yield


def answering_at_once():
    """Otherwise it is a race whether a question's progress shows, and so how the window is laid out."""
    plain = SolverClient._await

    def patiently(client, then):
        wait_for(lambda: not client.searches.busy, "the solver", pause=0.001)
        plain(client, then)

    return patch.object(SolverClient, "_await", patiently)


class DrivenClock(TimerHold):
    """The window's timers expire, and its cards move, only in `advance`."""

    def __init__(self, player):
        super().__init__(player.window)
        self._window, self._animator = player.window, player.table.animator
        self._animator.finish_all()
        self._ms = 0
        self._animator.now = lambda: self._ms / 1000
        self._due = {}
        self.advance(0)

    def wait_for_solver(self):
        wait_for(lambda: not self._window.wiring.solver.searches.busy, "the solver")
        errands = self._window.findChildren(Errands)
        wait_for(lambda: not any(each.busy for each in errands), "practice", pause=0.001)

    def advance(self, milliseconds):
        """Each timer that falls due fires once."""
        self._ms += milliseconds
        for timer in self._timers():
            timer.installEventFilter(self)
            if not timer.isActive():
                self._due.pop(timer, None)
            elif self._due.setdefault(timer, self._ms + timer.interval()) <= self._ms:
                del self._due[timer]
                if timer.isSingleShot():
                    timer.stop()
                timer.timeout.emit()

    def _timers(self):
        """Those of the table, notices and controllers. The session's only save and show the time."""
        session = self._window.session
        owners = [
            self._window.view,
            self._window.wiring.notices,
            *(child for child in session.children() if not isinstance(child, QTimer)),
        ]
        return [timer for owner in owners for timer in owner.findChildren(QTimer)]
