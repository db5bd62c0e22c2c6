"""Opens the side games. Each is imported when it is first asked for, which keeps the start quick."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import Rules
from qt_solitaire.window.actions import Actions
from qt_solitaire.window.chrome.notices import Notices
from qt_solitaire.window.controllers.auto_moves import AutoMoves
from qt_solitaire.window.controllers.feedback import Feedback
from qt_solitaire.window.controllers.game_switching import GameSwitcher
from qt_solitaire.window.controllers.overlays import KEPT, RESTARTED
from qt_solitaire.window.controllers.take_back import TAKE_BACK
from qt_solitaire.window.guide.offer import GuideOffer
from qt_solitaire.window.table_window import TableWindow

if TYPE_CHECKING:
    from qt_solitaire.window.guide.controller import Guide
    from qt_solitaire.window.practice.controller import Practice
    from qt_solitaire.window.side.challenge import ChallengeGame
    from qt_solitaire.window.side.game import Stage

_WAITING = "waiting challenge"


class Sides(QObject):
    panel_made = Signal(object)
    """The stage's panel, for the window to put under the table."""
    stepped = Signal()
    challenges_requested = Signal(object)
    """Carries the day to show in Today."""

    def __init__(
        self,
        window: TableWindow,
        notices: Notices,
        feedback: Feedback,
        switcher: GameSwitcher,
        actions: Actions,
        auto_moves: AutoMoves,
    ) -> None:
        super().__init__(window)
        self._window, self._session, self._notices = window, window.session, notices
        self._feedback, self._switcher, self._actions = feedback, switcher, actions
        self._auto_moves = auto_moves
        self._stage: Stage | None = None
        self.guide_offer = GuideOffer(self._session, notices)
        self.guide_offer.accepted.connect(self.start_guide)
        self._session.held.connect(self._clear_offers)

    @property
    def stage(self) -> "Stage":
        if self._stage is None:
            from qt_solitaire.window.side.game import Stage

            self._stage = Stage(self._session, self._window.view, self._notices, self._feedback)
            self._stage.stepped.connect(self.stepped)
            self.panel_made.emit(self._stage.panel)
            self.restyle()
        return self._stage

    @cached_property
    def guide(self) -> "Guide":
        from qt_solitaire.window.guide.controller import Guide

        return Guide(self.stage, self._switcher, self._actions["draw"])

    @cached_property
    def practice(self) -> "Practice":
        from qt_solitaire.window.practice.controller import Practice

        return Practice(self.stage)

    @cached_property
    def challenge(self) -> "ChallengeGame":
        from qt_solitaire.window.side.challenge import ChallengeGame

        challenge = ChallengeGame(self.stage, self._auto_moves)
        challenge.list_requested.connect(self.challenges_requested)
        return challenge

    def offer_to_resume(self) -> None:
        """Offers, once, the challenge that was on the table when the program last ended."""
        exercise = self._session.store.exercises.take_interrupted()
        if not exercise:
            return
        from qt_solitaire.exercises.challenges import challenge_by_key

        if challenge := challenge_by_key(exercise.key):
            resume = tr("Resume"), lambda: self.open(challenge)
            self._notices.post(_WAITING, tr("Your challenge is kept where you left it."), [resume])

    def start_guide(self, rules: Rules) -> None:
        self.guide.lead_through(rules)
        self.guide_offer.count_as_offered(rules)

    def open(self, request: object) -> None:
        """Carries out what was chosen in Today."""
        from qt_solitaire.exercises.challenges import Challenge
        from qt_solitaire.window.dialogs.today.page import DailyDeal
        from qt_solitaire.window.practice.requests import PracticeRequest

        if isinstance(request, DailyDeal):
            self._switcher.daily(request.game, request.day)
        elif isinstance(request, PracticeRequest):
            self.practice.open(request)
        elif isinstance(request, Challenge):
            self.challenge.open(request)

    def _clear_offers(self) -> None:
        """They are about the game that a side game hides."""
        if self._session.side:
            self.guide_offer.withdraw()
            self._notices.clear(_WAITING, KEPT, RESTARTED, TAKE_BACK)

    def restyle(self) -> None:
        if self._stage:
            self._stage.panel.restyle(self._window.view.table.skin.palette, self._window.zoom)
