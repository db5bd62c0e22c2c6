"""Today's page of challenges: a day's five, and a calendar of how many are done."""

from datetime import date

from PySide6.QtCore import QLocale, QRectF, QSize
from PySide6.QtGui import QImage, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QSizePolicy

from qt_solitaire.exercises.challenges import TIERS, Challenge, challenges_of, tier_name
from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.play.days import parse_day
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.store.database.exercises import CHALLENGE
from qt_solitaire.store.store import Store
from qt_solitaire.window.dialogs.library.covers import Covers
from qt_solitaire.window.dialogs.statistics import cell_text
from qt_solitaire.window.dialogs.today.badge import GOLD, INK_ON_METAL
from qt_solitaire.window.dialogs.today.month import DayCell, MonthPanel
from qt_solitaire.window.dialogs.today.page import Page, beside_calendar
from qt_solitaire.window.dialogs.today.row_option import RowOption
from qt_solitaire.window.widgets.layouts import Scroller, column, row
from qt_solitaire.window.widgets.picture import Picture
from qt_solitaire.window.widgets.style import (
    RING,
    colours,
    draw_box,
    draw_tick,
    em,
    inset,
    smooth_painter,
)
from qt_solitaire.window.widgets.text import Note, Text

Tiers = dict[date, set[int]]
_MARK, _ROOMY = 1.1, 27
"""In lines of text: the side of a row's mark, and the height from which the page has room for its notes."""


class ChallengeRow(RowOption):
    def __init__(self, catalogue: Catalogue, covers: Covers, challenge: Challenge) -> None:
        name, goal, picture = Text(bold=True), Text(), Picture(self._cover, radius=5)
        picture.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
        name.setContentsMargins(0, 0, em(goal, _MARK + 0.2), 0)
        words = column(None, name, goal, None, gap=1)
        super().__init__(picture, words, grow=words)
        self._catalogue, self._covers, self.challenge = catalogue, covers, challenge
        self.name, self.goal, self._picture = name, goal, picture
        self.is_done = self.is_begun = False

    def show_challenge(self, challenge: Challenge, is_done: bool, is_begun: bool) -> None:
        self.challenge, self.is_done, self.is_begun = challenge, is_done, is_begun
        rules = self._catalogue[challenge.game]
        name = f"{tier_name(challenge.tier)} · {rules.title}"
        state = tr("Done") if is_done else tr("In progress") if is_begun else tr("Not played yet")
        self.name.setText(f"{name} · {state}" if is_begun and not is_done else name)
        self.goal.setText(challenge.goal.sentence(rules))
        self.setAccessibleName(name)
        self.setAccessibleDescription(f"{self.goal.text()} {state}")
        self._picture.redraw()
        self.update()

    def set_picture_width(self, width: int) -> None:
        self._picture.setFixedWidth(width)

    def _cover(self, size: QSize) -> QImage:
        return self._covers.image(self._catalogue[self.challenge.game], size)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        scheme, area, side = colours(self), inset(QRectF(self.rect()), RING), em(self, _MARK)
        mark = QRectF(area.right() - side - 6, area.top() + 5, side, side)
        with smooth_painter(self) as painter:
            if self.is_done:
                draw_tick(painter, mark, GOLD, INK_ON_METAL)
            elif self.is_begun:
                draw_box(painter, mark, None, scheme.accent, side / 2, weight=2)


class ChallengeMonth(MonthPanel):
    def __init__(self, done: Tiers, begun: Tiers, today: date) -> None:
        self._done = done
        whole = {day for day, tiers in done.items() if len(tiers) == len(TIERS)}
        super().__init__(whole, begun.keys(), today, icon_name="trophy")

    def show_cell(self, cell: DayCell, day: date) -> None:
        super().show_cell(cell, day)
        done = self._done.get(day, set())
        cell.pips = [tier in done for tier in TIERS] if done else []
        if done:
            count = tr("{done} of {total} done", done=len(done), total=len(TIERS))
            cell.setAccessibleName(f"{QLocale().toString(cell_text.qt_date(day))}, {count}")

    def show_summary(self) -> None:
        first = self.day.replace(day=1)
        counts = [len(tiers) for day, tiers in self._done.items() if day.replace(day=1) == first]
        whole = counts.count(len(TIERS))
        self.medal.say(
            tr_n("{n} challenge done", "{n} challenges done", sum(counts)),
            tr_n("All five on {n} day", "All five on {n} days", whole)
            if whole
            else tr("Past days can be played too"),
            GOLD if whole else None,
        )


class ChallengesPage(Page):
    def __init__(self, store: Store, today: date, day: date | None = None) -> None:
        super().__init__()
        self._done: Tiers = {}
        self._begun: Tiers = {}
        for exercise in store.exercises.all(CHALLENGE):
            when, _, tier = exercise.key.partition(":")
            if (its_day := parse_day(when)) and tier in map(str, TIERS):
                for tiers, applies in ((self._done, exercise.solved), (self._begun, exercise.line)):
                    if applies:
                        tiers.setdefault(its_day, set()).add(int(tier))
        self._covers = Covers(store.catalogue, store.settings)
        self.rows = [ChallengeRow(store.catalogue, self._covers, each) for each in challenges_of(today)]
        self._group = QButtonGroup(self)
        for each in self.rows:
            self._group.addButton(each)
            each.opened.connect(self.opened)
        self.date, self.count = Text(scale=1.3, bold=True), Note(bold=True)
        self.count.setWordWrap(False)
        self.month = ChallengeMonth(self._done, self._begun, today)
        self.month.choose(day or today)
        self._list = Scroller(column(*self.rows, gap=0))
        self._about = about = Note(tr("The same for everyone, and each can be done. Your games are kept."))
        left = column(row(self.date, self.count, grow=self.date), about, self._list, gap=4, grow=self._list)
        self.setLayout(beside_calendar(left, self.month))
        self._show_day()
        self.month.changed.connect(self._show_day)
        self.month.opened.connect(self.opened)
        self._group.buttonToggled.connect(self.changed)

    @property
    def chosen(self) -> ChallengeRow:
        return self.rows[[each.isChecked() for each in self.rows].index(True)]

    def action(self) -> str:
        return (
            tr("Resume") if self.chosen.is_begun else tr("Play again") if self.chosen.is_done else tr("Play")
        )

    def request(self) -> Challenge:
        return self.chosen.challenge

    def follow_date(self, today: date) -> None:
        self.month.set_today(today)

    def focus_on_choice(self) -> None:
        self.chosen.setFocus()

    def release(self) -> None:
        self._covers.release()

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_roomy = self.height() >= em(self, _ROOMY)
        for extra in (self._about, self.count):
            extra.setVisible(is_roomy)
        for each in self.rows:
            each.set_picture_width(em(self, 5.5 if is_roomy else 3.4))

    def _show_day(self) -> None:
        day = self.month.day
        done, begun = self._done.get(day, set()), self._begun.get(day, set())
        self.date.setText(QLocale().toString(cell_text.qt_date(day)))
        self.count.setText(tr("{done} of {total} done", done=len(done), total=len(TIERS)))
        for each, challenge in zip(self.rows, challenges_of(day), strict=True):
            each.show_challenge(challenge, challenge.tier in done, challenge.tier in begun)
        first = min(self.rows, key=lambda each: (each.is_done, not each.is_begun))
        first.setChecked(True)
        self._list.reveal(first)
        self.changed.emit()
