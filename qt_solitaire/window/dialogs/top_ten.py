"""The ten best wins of a game."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.play.clock import clock_time
from qt_solitaire.rules.description import Rules
from qt_solitaire.store.results.attempts import Attempt
from qt_solitaire.table.art.contrast import mix
from qt_solitaire.window.dialogs.statistics.cell_text import short_date
from qt_solitaire.window.dialogs.today.badge import BRONZE, GOLD, INK_ON_METAL, SILVER, Badge
from qt_solitaire.window.formatting import STAR, game_name, number, score
from qt_solitaire.window.widgets.dialog import Dialog
from qt_solitaire.window.widgets.layouts import Scroller, Section, column
from qt_solitaire.window.widgets.style import colours, draw_box, em, smooth_painter
from qt_solitaire.window.widgets.text import Note, Text

_METALS = {1: GOLD, 2: SILVER, 3: BRONZE}


class TopTenDialog(Dialog):
    def __init__(
        self, rules: Rules, wins: Sequence[Attempt], on_table: str, parent: QWidget | None = None
    ) -> None:
        """`on_table` is the uid of the attempt to mark."""
        super().__init__(tr("Top ten"), parent)
        about = (
            tr("Your best scores. A star marks a win with no undo and no hints.")
            if wins
            else tr("Your ten best wins will show here.")
        )
        heading = Badge("trophy", scale=1.45)
        heading.say(game_name(rules), about, GOLD if wins else None)
        table = [_Table(wins, on_table)] if wins else []
        self.add_close()
        self.fill(Scroller(column(heading, *table, None), tr("Top ten")), 36)


class _Rank(Text):
    """A rank number, on a medal for the first three."""

    def __init__(self, rank: int) -> None:
        super().__init__(number(rank), bold=True)
        self._metal = _METALS.get(rank)
        self.setFixedSize(em(self, 1.7), em(self, 1.7))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_box(painter, QRectF(self.rect()), self._metal, radius=self.width() / 2)
            painter.setPen(INK_ON_METAL if self._metal else colours(self).muted)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())


class _Table(Section):
    def __init__(self, wins: Sequence[Attempt], on_table: str) -> None:
        headings = (tr("Score"), tr("Time"), tr("Moves"), tr("Clean win"), tr("Date"))
        rows: list[list[Text]] = [[Note(heading, bold=True) for heading in headings]]
        self._ranks = [_Rank(rank) for rank in range(1, len(wins) + 1)]
        self._marked: _Rank | None = None
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(6)
        for rank, win in zip(self._ranks, wins, strict=True):
            grid.addWidget(rank, len(rows), 0)
            rows.append([Text(cell, bold=win.uid == on_table) for cell in _cells(win)])
            for heading, cell in zip(headings, rows[-1], strict=True):
                cell.setAccessibleName(tr("{name}: {value}", name=heading, value=cell.text()))
            if win.uid == on_table:
                self._marked = rank
                rank.setAccessibleDescription(tr("On the table"))
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        for row, labels in enumerate(rows):
            for place, label in enumerate(labels, 1):
                label.setWordWrap(False)
                grid.addWidget(label, row, place, right)
        super().__init__(grid)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        scheme = colours(self)
        with smooth_painter(self) as painter:
            for place, rank in enumerate(self._ranks):
                band = QRectF(7, rank.y() - 3, self.width() - 14, rank.height() + 6)
                if rank is self._marked:
                    draw_box(painter, band, mix(scheme.panel, scheme.accent, 0.12), scheme.accent, 6)
                elif place % 2 == 0:
                    draw_box(painter, band, mix(scheme.panel, scheme.control, 0.6), radius=6)


def _cells(win: Attempt) -> tuple[str, ...]:
    return (
        score(win.score, win.scoring),
        clock_time(win.elapsed_ms),
        number(win.moves),
        "" if win.assisted else STAR,
        short_date(date.fromisoformat(win.day)),
    )
