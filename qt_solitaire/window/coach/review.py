"""The review of the game that is being replayed: has it analysed, keeps the findings and shows them."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from qt_solitaire.coach.background_searches import SECONDS_FOR_A_LOOK
from qt_solitaire.coach.findings import Findings, TurningPoint
from qt_solitaire.coach.plans import gist
from qt_solitaire.i18n import tr
from qt_solitaire.play.game import Game
from qt_solitaire.solver import Verdict
from qt_solitaire.solver import available as solver_is_installed
from qt_solitaire.store.database.exercises import Exercise
from qt_solitaire.table.marks.option_marks import Option, OptionMarks
from qt_solitaire.table.view import TableView
from qt_solitaire.window.chrome.notices import Notices
from qt_solitaire.window.chrome.timeline import Timeline
from qt_solitaire.window.coach import review_words
from qt_solitaire.window.coach.kept_findings import keep, kept
from qt_solitaire.window.coach.solver_client import SolverClient
from qt_solitaire.window.coach.verdicts import missing_solver
from qt_solitaire.window.practice.requests import PractiseMistakes
from qt_solitaire.window.session import Session

if TYPE_CHECKING:
    from qt_solitaire.window.practice.finder import MistakeFinder


class Review(QObject):
    better_line_requested = Signal(object)
    """The moves to step through, from the position on the table."""
    practice_requested = Signal(object)
    reopening_requested = Signal(object, str)
    """The record and uid of a review to go back to."""

    def __init__(
        self, session: Session, view: TableView, notices: Notices, solver: SolverClient, timeline: Timeline
    ) -> None:
        super().__init__(session)
        self._session, self._view, self._notices, self._solver = session, view, notices, solver
        self._timeline, self.marks = timeline, OptionMarks(view.table)
        self._game, self._uid = session.game, ""
        self.findings: Findings | None = None
        self.running = False
        self._mistakes: tuple[Exercise, ...] = ()
        solver.progressed.connect(timeline.progress.setValue)
        solver.progressed.connect(self._show_so_far)
        solver.ended.connect(self._show_stopped)
        timeline.start_requested.connect(self.start)
        timeline.cancel_requested.connect(solver.drop)
        timeline.practice_requested.connect(self._practise)
        timeline.track.turn_requested.connect(self._turn)

    @cached_property
    def finder(self) -> "MistakeFinder":
        from qt_solitaire.window.practice.finder import MistakeFinder

        return MistakeFinder(self._session)

    def open(self, game: Game, uid: str, asked: bool) -> None:
        """Shows the stored review of attempt `uid`, if any. Otherwise starts one if `asked`, or offers to."""
        self._game, self._uid = game, uid
        findings = kept(self._session.store, uid, game) if uid else None
        if findings and not (findings.is_outdated and asked and solver_is_installed()):
            self.show(findings)
        elif not game.moves:
            self._say(tr("This game has no moves to review."))
        elif not solver_is_installed():
            self._say(f"{missing_solver()}.")
        elif asked:
            self.start()
        else:
            self._say(tr("This game has not been reviewed."))
            self._timeline.show_work(running=False, can_start=True)

    def start(self) -> None:
        self._solver.drop()
        self._count_as_help()
        self.running = True
        self._forget_findings()
        self._timeline.show_work(running=True, can_start=False)
        self._say(tr("Reviewing the game…"))
        self._solver.review(self._game, self._reviewed)

    def close(self) -> None:
        self.findings, self.running = None, False
        self.marks.clear()
        self._notices.keep_height(False)

    def show_step(self) -> None:
        """Shows the review's comment on the current position."""
        game, timeline, findings = self._game, self._timeline, self.findings
        points = findings.turning_points if findings else ()
        point = next((point for point in points if point.at == game.cursor), None)
        timeline.offer_retry(at_mistake=point is not None and point.is_fault)
        timeline.legend.earlier.setEnabled(any(point.at < game.cursor for point in points))
        timeline.legend.later.setEnabled(any(point.at > game.cursor for point in points))
        if findings and point:
            self._show_point(findings, point)
        elif findings:
            tag, text = review_words.of_position(game, findings)
            timeline.track.setAccessibleDescription(text)
            self._notices.explain(text, tag, silent=True)
            if tag:
                self._view.announce(tag.text)

    def resume(self, game: Game, findings: Findings) -> None:
        """Goes on with the review that was last open."""
        self._game = game
        self.show(findings)

    def show(self, findings: Findings) -> None:
        game, timeline = self._game, self._timeline
        self._count_as_help()
        self._take(findings)
        timeline.show_work(running=False, can_start=findings.is_outdated and solver_is_installed())
        self._say(review_words.summary(game, findings))
        if findings.turning_points:
            self._view.announce(timeline.legend.spoken())
        # Only if the player has not begun to look around.
        if findings.worst and game.cursor == len(game.moves):
            timeline.track.setValue(findings.worst.at)
        else:
            self.show_step()
        if findings.lost_by_play and solver_is_installed():
            self.finder.in_review(game, findings, partial(self._offer_practice, findings))
        if not game.positions[-1].won and solver_is_installed():
            self._solver.ask(game.positions[0], self._judged_deal, SECONDS_FOR_A_LOOK)

    def _offer_practice(self, findings: Findings, mistakes: list[Exercise]) -> None:
        if findings is self.findings:
            self._mistakes = tuple(mistakes)
            self._timeline.offer_practice(bool(mistakes))

    def _practise(self) -> None:
        record = self._game.record()._replace(moves=tuple(self._game.moves))
        back = tr("Back to the review"), partial(self.reopening_requested.emit, record, self._uid)
        self.practice_requested.emit(PractiseMistakes(self._mistakes, back))

    def _take(self, findings: Findings | None) -> None:
        self.findings = findings
        self._notices.keep_height(findings is not None)
        self._timeline.show_findings(findings)

    def _forget_findings(self) -> None:
        self._take(None)
        self.marks.clear()
        self._notices.clear_remark()

    def _show_so_far(self) -> None:
        """The graph grows while the review runs, and what it has found can already be looked at."""
        findings = self._solver.searches.findings_so_far
        if self.running and findings and findings is not self.findings:
            self._take(findings)

    def _count_as_help(self) -> None:
        ours, theirs = self._session.game, self._game
        if (ours.rules.game, ours.deal.cards) == (theirs.rules.game, theirs.deal.cards):
            self._session.mark_assisted()
        if self._uid not in ("", ours.uid):
            self._session.store.mark_assisted(self._uid)

    def _show_stopped(self) -> None:
        """Resets the timeline when the review ends. If it completed, `_reviewed` runs next."""
        if self.running:
            self.running = False
            self._forget_findings()
            self._timeline.show_work(running=False, can_start=True)
            self._timeline.say(tr("This game has not been reviewed."))

    def _reviewed(self) -> None:
        if findings := self._solver.searches.findings:
            if self._uid:
                keep(self._session.store, self._uid, self._game, findings)
                self._session.report_storage()
            if self._session.replay is self._game:  # Saving may have brought a later game to the table.
                self.show(findings)

    def _judged_deal(self) -> None:
        verdict = self._solver.searches.verdict(self._game.positions[0])
        if self._uid and verdict in (Verdict.WINNABLE, Verdict.UNWINNABLE):
            self._session.store.set_winnable(self._uid, verdict is Verdict.WINNABLE)
        if verdict is Verdict.UNWINNABLE:
            self._timeline.say(
                f"{self._timeline.verdict.text()} {tr('This deal could never be won.')}".strip()
            )
            self._view.announce(tr("This deal could never be won."))

    def _say(self, text: str) -> None:
        self._timeline.say(text)
        if text:
            self._view.announce(text)

    def _turn(self, forwards: bool) -> None:
        steps = [point.at for point in self.findings.turning_points] if self.findings else []
        cursor = self._game.cursor
        further = (
            [at for at in steps if at > cursor] if forwards else [at for at in steps[::-1] if at < cursor]
        )
        if further:
            self._timeline.track.slide_to(further[0])

    def _show_point(self, findings: Findings, point: TurningPoint) -> None:
        game = self._game
        played = Option((game.moves[point.at],), "", tr("You played"))
        tag, text = review_words.of_point(game, findings, point)
        if point.is_fault:
            self.marks.show([Option(gist(game.position, point.better), "", tr("Better")), played])
            offer = tr("Show me"), lambda: self.better_line_requested.emit(point.better)
            self._notices.explain(text, tag, None if self.running else offer)
        else:
            self.marks.show([played], chosen=None)
            self._notices.explain(text, tag)
