"""The page of achievements."""

from itertools import groupby

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.store.results.achievements import ACHIEVEMENTS, Achievement
from qt_solitaire.store.results.career import Career
from qt_solitaire.table.art.contrast import mix
from qt_solitaire.table.art.medals import in_one_ink, medal
from qt_solitaire.window.widgets.buttons import Progress
from qt_solitaire.window.widgets.layouts import Scroller, Section, column, row
from qt_solitaire.window.widgets.style import colours, draw_tick, em, is_dark, palette_key, smooth_painter
from qt_solitaire.window.widgets.text import Note, Text

_MEDAL_LINES, _COLUMN_LINES = 5.2, 17


class _Medal(QWidget):
    """In colour and ticked once it is earned. Until then it is like an engraving of itself."""

    def __init__(self, name: str, is_earned: bool) -> None:
        super().__init__()
        self._name, self._is_earned = name, is_earned
        self._image, self._drawn_for = QImage(), (0, palette_key(self.palette()))
        self.setFixedSize(em(self, _MEDAL_LINES), em(self, _MEDAL_LINES))

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, side = colours(self), round(self.width() * self.devicePixelRatioF())
        if self._drawn_for != (side, palette_key(self.palette())):
            self._image, self._drawn_for = medal(self._name, side), (side, palette_key(self.palette()))
            if not self._is_earned:
                shares = (0.0, 0.5) if is_dark(self.palette()) else (0.66, 0.0)
                self._image = in_one_ink(self._image, *(mix(scheme.panel, scheme.text, s) for s in shares))
        with smooth_painter(self) as painter:
            painter.drawImage(QRectF(self.rect()), self._image)
            if self._is_earned:
                tick = self.width() * 0.24
                corner = QRectF(self.width() - tick - 2, self.height() - tick - 2, tick, tick)
                draw_tick(painter, corner.adjusted(-2, -2, 2, 2), scheme.panel, scheme.panel)
                draw_tick(painter, corner, scheme.accent, scheme.accent_text)


class _Entry(QWidget):
    def __init__(self, achievement: Achievement, progress: int) -> None:
        super().__init__()
        name, goal = Text(tr(achievement.name), 1.08, bold=True), achievement.goal
        words = column(None, name, Note(tr(achievement.task)), None, gap=2)
        if progress >= goal:
            name.setAccessibleName(tr("{achievement}, earned", achievement=name.text()))
        elif goal > 1:
            bar, so_far = Progress(), Note(tr("{number} of {goal}", number=progress, goal=goal))
            bar.setRange(0, goal)
            bar.setValue(progress)
            bar.setAccessibleName(name.text())
            bar.setMinimumWidth(em(self, 2))
            so_far.setWordWrap(False)
            words.insertLayout(3, row(bar, so_far, gap=8, grow=bar))
        self.setLayout(row(_Medal(achievement.key, progress >= goal), words, gap=12, grow=words))


class AchievementsPage(Scroller):
    def __init__(self, career: Career) -> None:
        progress = {each: each.progress(career) for each in ACHIEVEMENTS}
        earned = sum(progress[each] >= each.goal for each in ACHIEVEMENTS)
        count = tr("{earned} of {all} earned", earned=earned, all=len(ACHIEVEMENTS))
        content = column(Note(f"{count}. " + tr("All your results count, imported ones too.")))
        self._shelves: list[tuple[QGridLayout, list[_Entry]]] = []
        for group, members in groupby(ACHIEVEMENTS, lambda each: each.group):
            grid = QGridLayout()
            grid.setSpacing(14)
            content.addWidget(Section(Text(tr(group.value), 1.2, bold=True), grid, gap=8))
            self._shelves.append((grid, [_Entry(each, progress[each]) for each in members]))
        content.addStretch()
        super().__init__(content, tr("Achievements"))
        self.setAccessibleDescription(count)
        self._columns = 0
        self._arrange(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        widest = max(entry.minimumSizeHint().width() for _, entries in self._shelves for entry in entries)
        self._arrange(max(1, self.width() // max(em(self, _COLUMN_LINES), widest + em(self, 3))))
        super().resizeEvent(event)

    def _arrange(self, columns: int) -> None:
        if columns == self._columns:
            return
        self._columns = columns
        for grid, entries in self._shelves:
            for place, entry in enumerate(entries):
                grid.addWidget(entry, *divmod(place, columns))
            for place in range(max(columns, grid.columnCount())):
                grid.setColumnStretch(place, int(place < columns))
