"""The page of achievements."""

from PySide6.QtWidgets import QGridLayout

from qt_solitaire.i18n import tr
from qt_solitaire.store.results.achievements import ACHIEVEMENTS, Achievement
from qt_solitaire.store.results.career import Career
from qt_solitaire.window.dialogs.today.badge import GOLD, Badge
from qt_solitaire.window.widgets.layouts import Scroller, Section, column
from qt_solitaire.window.widgets.text import Note

_COLUMNS = 2


class AchievementsPage(Scroller):
    def __init__(self, career: Career) -> None:
        progress = {each: each.progress(career) for each in ACHIEVEMENTS}
        earned = [each for each in ACHIEVEMENTS if progress[each] >= each.goal]
        self.badges = [
            _badge(each, progress[each]) for each in sorted(ACHIEVEMENTS, key=lambda each: each not in earned)
        ]
        grid = QGridLayout()
        grid.setSpacing(12)
        for place, badge in enumerate(self.badges):
            grid.addWidget(badge, *divmod(place, _COLUMNS))
            grid.setColumnStretch(place % _COLUMNS, 1)
        count = tr("{earned} of {all} earned", earned=len(earned), all=len(ACHIEVEMENTS))
        about = Note(f"{count}. " + tr("All your results count, imported ones too."))
        super().__init__(column(about, Section(grid), None), tr("Achievements"))
        self.setAccessibleDescription(count)


def _badge(achievement: Achievement, progress: int) -> Badge:
    badge, name, goal = Badge(achievement.icon), tr(achievement.name), achievement.goal
    if progress >= goal:
        badge.say(f"{name} ✓", tr(achievement.task), GOLD)
        badge.headline.setAccessibleName(tr("{achievement}, earned", achievement=name))
    else:
        so_far = " · " + tr("{number} of {goal}", number=progress, goal=goal) if goal > 1 else ""
        badge.say(name + so_far, tr(achievement.task), None, progress / goal)
    return badge
