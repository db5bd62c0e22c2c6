"""Opens the side games. Each is imported when it is first asked for, which keeps the start quick."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from qt_solitaire.rules.description import Rules
from qt_solitaire.window.actions import Actions
from qt_solitaire.window.chrome.notices import Notices
from qt_solitaire.window.controllers.feedback import Feedback
from qt_solitaire.window.controllers.game_switching import GameSwitcher
from qt_solitaire.window.guide.offer import GuideOffer
from qt_solitaire.window.table_window import TableWindow

if TYPE_CHECKING:
    from qt_solitaire.window.guide.controller import Guide
    from qt_solitaire.window.side.game import Stage


class Sides(QObject):
    panel_made = Signal(object)
    """The stage's panel, for the window to put under the table."""
    stepped = Signal()

    def __init__(
        self,
        window: TableWindow,
        notices: Notices,
        feedback: Feedback,
        switcher: GameSwitcher,
        actions: Actions,
    ) -> None:
        super().__init__(window)
        self._window, self._session, self._notices = window, window.session, notices
        self._feedback, self._switcher, self._actions = feedback, switcher, actions
        self._stage: Stage | None = None
        self.guide_offer = GuideOffer(self._session, notices)
        self.guide_offer.accepted.connect(self.start_guide)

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

    def start_guide(self, rules: Rules) -> None:
        self.guide_offer.withdraw()
        self.guide.lead_through(rules)
        self.guide_offer.count_as_offered(rules)

    def open(self, request: object) -> None:
        """Carries out what was chosen in Today."""
        from qt_solitaire.window.dialogs.today.page import DailyDeal

        if isinstance(request, DailyDeal):
            self._switcher.daily(request.game, request.day)

    def restyle(self) -> None:
        if self._stage:
            self._stage.panel.restyle(self._window.view.table.skin.palette, self._window.zoom)
