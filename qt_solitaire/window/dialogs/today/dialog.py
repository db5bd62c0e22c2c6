"""Today's dialog: its pages, and the button that plays what is chosen on them."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QDialogButtonBox, QStackedWidget, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.rules.description import Rules
from qt_solitaire.store.store import Store
from qt_solitaire.window.dialogs.today.achievements import AchievementsPage
from qt_solitaire.window.dialogs.today.challenges import ChallengesPage
from qt_solitaire.window.dialogs.today.daily_page import DailyPage
from qt_solitaire.window.dialogs.today.page import Page
from qt_solitaire.window.dialogs.today.practice.page import PracticePage
from qt_solitaire.window.widgets.buttons import Tabs
from qt_solitaire.window.widgets.dialog import Dialog
from qt_solitaire.window.widgets.layouts import column

_DATE_CHECK_MS = 1000
"""The date is polled: a timer set for midnight would go wrong after sleep or a clock or zone change."""


class TodayDialog(Dialog):
    chosen = Signal(object)
    """A page's request."""

    def __init__(
        self,
        store: Store,
        in_play: Rules,
        parent: QWidget | None = None,
        page: str = "deals",
        day: date | None = None,
    ) -> None:
        """`day` is the day to show on the page of challenges, if not today."""
        super().__init__(tr("Today"), parent)
        self._day = day
        self._store, self._in_play, self._today = store, in_play, date.today()
        self._built: dict[str, QWidget] = {}
        self.tabs = Tabs(tr("Today"), [(name, title) for name, (title, _) in self._pages().items()])
        self.pages = QStackedWidget()
        self.add_button(tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        self.play = self.add_button(tr("Play"), QDialogButtonBox.ButtonRole.AcceptRole, primary=True)
        self.buttons.accepted.connect(self.accept)
        self._turn_to(page)
        self.fill(column(self.tabs, self.pages, grow=self.pages), 58, 38)
        self.tabs.select(page)
        self.tabs.picked.connect(self._turn_to)
        self.tabs.options[page].setFocus()
        if isinstance(self.page, Page):
            self.page.focus_on_choice()
        self.date_timer = QTimer(self, interval=_DATE_CHECK_MS)
        self.date_timer.timeout.connect(self._follow_date)
        self.date_timer.start()

    def _pages(self) -> dict[str, tuple[str, Callable[[], QWidget]]]:
        """Each page's title, and how to build it when it is first shown."""
        store = self._store
        return {
            "deals": (tr("Daily deals"), lambda: DailyPage(store, self._in_play, self._today)),
            "challenges": (tr("Challenges"), lambda: ChallengesPage(store, self._today, self._day)),
            "practice": (tr("Practice"), lambda: PracticePage(store, self._in_play, self._today)),
            "achievements": (tr("Achievements"), lambda: AchievementsPage(store.career())),
        }

    @property
    def page(self) -> QWidget:
        return self._built[self._shown]

    def accept(self) -> None:
        self._follow_date()
        request = self.page.request() if isinstance(self.page, Page) and self.page.action() else None
        super().accept()
        if request is not None:
            self.chosen.emit(request)

    def _follow_date(self) -> None:
        if date.today() != self._today:
            self._today = date.today()
            for page in self._built.values():
                if isinstance(page, Page):
                    page.follow_date(self._today)

    def _turn_to(self, name: str) -> None:
        if name not in self._built:
            page = self._built[name] = self._pages()[name][1]()
            self.pages.addWidget(page)
            if isinstance(page, Page):
                page.changed.connect(self._show_action)
                page.opened.connect(self.accept)
                self.finished.connect(page.release)
        self._shown = name
        self.pages.setCurrentWidget(self.page)
        self._show_action()

    def _show_action(self) -> None:
        action = self.page.action() if isinstance(self.page, Page) else ""
        self.play.setText(action or tr("Play"))
        self.play.setVisible(bool(action))
