"""The spread of winning times."""

from collections import Counter
from itertools import accumulate, count

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from qt_solitaire.i18n import tr
from qt_solitaire.store.results.figures import TIME_STEP_MS
from qt_solitaire.window import formatting
from qt_solitaire.window.dialogs.statistics.cell_text import clock
from qt_solitaire.window.dialogs.statistics.chart import Chart, Label
from qt_solitaire.window.widgets.style import colours, draw_box

_BAR_STEPS = (2, 4, 8, 20, 40, 120, 240)
_FEWEST_BARS, _MOST_BARS = 6, 14
_USUAL = 0.98
"""The share of wins that sets the scale, so that one game left running does not squash the rest."""


class TimesChart(Chart):
    def __init__(self) -> None:
        super().__init__(tr("Winning times"), tr("Your winning times will show here."), 6.5)
        self._bars: dict[int, int] = {}

    def show_times(self, wins: dict[int, int]) -> None:
        self._bars, rows = {}, []
        if wins:
            starts, total = sorted(wins), sum(wins.values())
            so_far = zip(starts, accumulate(wins[start] for start in starts), strict=True)
            usual = next(start for start, seen in so_far if seen >= _USUAL * total)
            widths = [steps * TIME_STEP_MS for steps in _BAR_STEPS]
            width = next((w for w in widths if usual // w - starts[0] // w < _MOST_BARS - 1), widths[-1])
            first = starts[0] // width
            last = min(max(starts[-1] // width, first + _FEWEST_BARS - 1), first + _MOST_BARS - 1)
            heights: Counter[int] = Counter()
            for start in starts:
                heights[min(start // width, last)] += wins[start]
            for bar in range(first, last + 1):
                self._bars[bar * width] = heights[bar]
                low, high = clock(bar * width), clock((bar + 1) * width - 1)
                if bar == last < starts[-1] // width:
                    rows.append([tr("{time} or more", time=low), formatting.number(heights[bar])])
                else:
                    rows.append([tr("{low} to {high}", low=low, high=high), formatting.number(heights[bar])])
        self.describe([tr("Time"), tr("Wins")], rows)

    def draw(self, painter: QPainter) -> None:
        round_numbers = (digit * 10**power for power in count() for digit in (1, 2, 3, 4, 5, 6, 8))
        step = next(step for step in round_numbers if 2 * step >= max(self._bars.values()))
        plot = self.draw_scale(painter, [formatting.number(step * line) for line in range(3)])
        width, accent = plot.width() / len(self._bars), colours(self).accent
        lefts = [plot.left() + width * place for place in range(len(self._bars))]
        self.draw_labels(
            painter, [Label(x, clock(start)) for x, start in zip(lefts, self._bars, strict=True)]
        )
        painter.setClipRect(QRectF(0, 0, self.width(), round(plot.bottom())))
        for row, (left, wins) in enumerate(zip(lefts, self._bars.values(), strict=True)):
            self.spots.append((QRectF(left, 0, width, self.height()), row))
            if wins:
                height = max(2, plot.height() * wins / (2 * step))
                draw_box(
                    painter,
                    QRectF(left + 1.5, plot.bottom() - height, width - 3, height + 4),
                    accent,
                    radius=3,
                )
