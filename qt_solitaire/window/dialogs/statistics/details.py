"""The second page: every figure, the rates by grade and by game, and the deals that could be won."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from qt_solitaire import solver
from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.odds.winnable import has_winnable_deals
from qt_solitaire.rules.grades import GRADES
from qt_solitaire.store.results import figures
from qt_solitaire.store.results.bests import best_run
from qt_solitaire.store.results.figures import Figures, Tally
from qt_solitaire.store.store import Store
from qt_solitaire.window.dialogs.statistics import cell_text
from qt_solitaire.window.dialogs.statistics.cell_text import clock, duration, money, number, percent
from qt_solitaire.window.dialogs.statistics.tables import TextTable
from qt_solitaire.window.formatting import STAR
from qt_solitaire.window.widgets.buttons import Button
from qt_solitaire.window.widgets.layouts import Scroller, Section, column, row
from qt_solitaire.window.widgets.text import Note, Text


class Details(Scroller):
    def __init__(self, store: Store) -> None:
        self._store = store
        self.all, self.grades, self.games = map(
            TextTable, (tr("All figures"), tr("By difficulty"), tr("By game"))
        )
        self.rate, self.verdicts, self.unchecked = Text(scale=1.9, bold=True), Text(), Note()
        self.check = Button(tr("Check deals"))
        heading = Text(tr("Win rate among deals that could be won"), bold=True)
        self._winnable = Section(
            heading, row(self.rate, None, self.check), self.verdicts, self.unchecked, gap=4
        )
        self._grades_panel, self._games_panel = Section(self.grades), Section(self.games)
        left = column(Section(self.all), None)
        right = column(self._games_panel, self._winnable, self._grades_panel, None)
        self._halves = left, right
        self._box = row(left, right)
        for half in self._halves:
            self._box.setStretchFactor(half, 1)
        super().__init__(self._box, tr("Details"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def _arrange(self) -> None:
        """Stacks the two columns if they do not fit side by side, as with a large font."""
        needed = sum(half.minimumSize().width() for half in self._halves) + self._box.spacing()
        fits = needed + self.verticalScrollBar().sizeHint().width() <= self.width()
        self._box.setDirection(QBoxLayout.Direction.LeftToRight if fits else QBoxLayout.Direction.TopToBottom)

    def show_game(self, game: str | None, of: Figures) -> None:
        rows = _rows(of, one_game=game is not None)
        if run := game and self._store.database.read(lambda db: best_run(db, game)):
            reached = tr("{score} (board {number})", score=number(run.score), number=number(run.board))
            rows.append((tr("Best total, board after board"), reached))
        self.all.show_rows([tr("All figures"), ""], rows)
        self._show_winnable(game)
        grades = self._store.database.read(lambda db: figures.by_grade(db, game))
        self.grades.show_rows(
            cell_text.tally_headings(tr("Difficulty")),
            [
                cell_text.tally_cells(cell_text.grade_name(g), grades.get(g, Tally(0, 0)))
                for g in (None, *GRADES)
            ],
        )
        games = self._store.database.read(figures.by_game) if game is None else {}
        self.games.show_rows(
            cell_text.tally_headings(tr("Game")),
            [
                cell_text.tally_cells(self._store.catalogue.title(key), tally)
                for key, tally in games.items()
                if key in self._store.catalogue
            ],
        )
        self._grades_panel.setVisible(game is not None and has_winnable_deals(self._store.catalogue[game]))
        self._games_panel.setVisible(game is None)
        for table in (self.all, self.grades, self.games):
            table.show_whole()
        QTimer.singleShot(0, self, self._arrange)  # Once the layouts know the tables' widths.

    def _show_winnable(self, game: str | None) -> None:
        of = self._store.database.read(lambda db: figures.verdicts(db, game))
        self._winnable.setVisible(any(of))
        # The rate is a range, since any of the unchecked deals, or none, may be winnable.
        ends = (percent(of.won, of.winnable + unchecked) for unchecked in (of.unchecked, 0))
        self.rate.setText(" – ".join(dict.fromkeys(ends)) if of.winnable else percent(0, of.unchecked))
        self.verdicts.setText(
            tr(
                "Could be won: {winnable}. Could not: {unwinnable}.",
                winnable=number(of.winnable),
                unwinnable=number(of.unwinnable),
            )
        )
        lines = [
            tr_n(
                "{n} lost deal has not been checked, and may have been winnable.",
                "{n} lost deals have not been checked, and may have been winnable.",
                of.unchecked,
            )
        ]
        if not solver.available():
            lines.append(tr("Checking needs the coach, which is not installed."))
        self.unchecked.setText("\n".join(lines))
        self.unchecked.setVisible(of.unchecked > 0)
        self.check.setVisible(of.unchecked > 0 and solver.available())


def _rows(of: Figures, one_game: bool) -> list[tuple[str, str]]:
    """The rows of "All figures". Times, moves and scores are left out when games are mixed."""
    rows = [
        (tr("Played"), number(of.played)),
        (tr("Won"), number(of.won)),
        (tr("Win rate"), percent(of.won, of.played)),
        (tr("Current streak"), number(of.current_streak)),
        (tr("Best streak"), number(of.best_streak)),
        (f"{STAR} " + tr("Clean wins (no undo, no hints)"), number(of.won_clean)),
        (f"{STAR} " + tr("Current streak"), number(of.current_clean_streak)),
        (f"{STAR} " + tr("Best streak"), number(of.best_clean_streak)),
        (tr("Time played"), duration(of.time_played_ms)),
    ]
    if one_game:
        rows += [
            (tr("Best time"), clock(of.best_time_ms)),
            (tr("Average winning time"), clock(of.average_time_ms)),
            (tr("Fewest moves"), number(of.fewest_moves)),
            (tr("Best score"), number(of.best_score)),
        ]
    if one_game and of.vegas_balance is not None:
        rows.append((tr("Best Vegas score"), money(of.best_vegas_score)))
    if of.vegas_balance is not None:
        rows.append((tr("Vegas balance"), money(of.vegas_balance)))
    return rows
