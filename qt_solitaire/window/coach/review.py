"""The review of the game that is being replayed: has it analysed, keeps the findings and shows them."""

from PySide6.QtCore import QObject

from qt_solitaire.coach.background_searches import SECONDS_FOR_A_LOOK
from qt_solitaire.coach.findings import Cause, Findings, TurningPoint
from qt_solitaire.coach.mistake_reasons import reason_for
from qt_solitaire.coach.samples import hides_cards
from qt_solitaire.i18n import tr
from qt_solitaire.play.game import Game
from qt_solitaire.play.reasons import describe
from qt_solitaire.solver import Verdict
from qt_solitaire.solver import available as solver_is_installed
from qt_solitaire.table.marks.option_marks import Option, OptionMarks
from qt_solitaire.table.view import TableView
from qt_solitaire.window import formatting
from qt_solitaire.window.chrome.notices import Notices, Tag
from qt_solitaire.window.chrome.timeline import Timeline
from qt_solitaire.window.coach.kept_findings import keep, kept
from qt_solitaire.window.coach.plan_words import sequel
from qt_solitaire.window.coach.solver_client import SolverClient
from qt_solitaire.window.session import Session

_VISIBLE_FALL = 0.15
"""The smallest drop in prospects that is quoted. Bad luck in cards that never came up shows no drop."""


class Review(QObject):
    def __init__(
        self, session: Session, view: TableView, notices: Notices, solver: SolverClient, timeline: Timeline
    ) -> None:
        super().__init__(session)
        self._session, self._view, self._notices, self._solver = session, view, notices, solver
        self._timeline, self.marks = timeline, OptionMarks(view.table)
        self._game, self._uid = session.game, ""
        self.findings: Findings | None = None
        self._running = False
        solver.progressed.connect(timeline.progress.setValue)
        solver.ended.connect(self._show_stopped)
        timeline.start_requested.connect(self.start)
        timeline.cancel_requested.connect(solver.drop)
        timeline.track.turn_requested.connect(self._turn)

    def open(self, game: Game, uid: str, asked: bool) -> None:
        """Shows the stored review of attempt `uid`, if any. Otherwise starts one if `asked`, or offers to."""
        self._game, self._uid = game, uid
        findings = kept(self._session.store, uid, game) if uid else None
        if findings:
            self._show(findings)
        elif not game.moves:
            self._say(tr("This game has no moves to review."))
        elif not solver_is_installed():
            self._say(tr("The solver is missing, so the game cannot be reviewed."))
        elif asked:
            self.start()
        else:
            self._say(tr("This game has not been reviewed."))
            self._timeline.show_work(running=False, can_start=True)

    def start(self) -> None:
        self._solver.drop()
        self._count_as_help()
        self._running = True
        self._timeline.show_work(running=True, can_start=False)
        self._say(tr("Reviewing the game…"))
        self._solver.analyse(self._game, self._analysed)

    def close(self) -> None:
        self.findings, self._running = None, False
        self.marks.clear()
        self._notices.keep_height(False)

    def show_step(self) -> None:
        """Shows the review's comment on the current position."""
        game, timeline = self._game, self._timeline
        points = self.findings.turning_points if self.findings else ()
        point = next((point for point in points if point.at == game.cursor), None)
        timeline.offer_retry(at_mistake=point is not None and point.cause is Cause.MISTAKE)
        timeline.track.setAccessibleDescription(_meaning(game) if self.findings else "")
        timeline.legend.earlier.setEnabled(any(point.at < game.cursor for point in points))
        timeline.legend.later.setEnabled(any(point.at > game.cursor for point in points))
        if point:
            self._show_point(point)
        elif self.findings:
            share = formatting.percent(self.findings.prospects[game.cursor])
            tag = Tag(
                tr("Prospects: {share}", share=share),
                tip=tr("A layout that the search cannot decide counts as half."),
            )
            self._notices.explain(_meaning(game), tag, silent=True)
            self._view.announce(tag.text)

    def _count_as_help(self) -> None:
        ours, theirs = self._session.game, self._game
        if (ours.rules.game, ours.deal.cards) == (theirs.rules.game, theirs.deal.cards):
            self._session.mark_assisted()
        if self._uid not in ("", ours.uid):
            self._session.store.mark_assisted(self._uid)

    def _show_stopped(self) -> None:
        """Resets the timeline when the analysis ends. If it completed, `_analysed` runs next."""
        if self._running:
            self._running = False
            self._timeline.show_work(running=False, can_start=True)
            self._timeline.say(tr("This game has not been reviewed."))

    def _analysed(self) -> None:
        if findings := self._solver.searches.findings:
            if self._uid:
                keep(self._session.store, self._uid, self._game, findings)
                self._session.report_storage()
            if self._session.replay is self._game:  # Saving may have brought a later game to the table.
                self._show(findings)

    def _show(self, findings: Findings) -> None:
        game, timeline = self._game, self._timeline
        self._count_as_help()
        self.findings = findings
        self._notices.keep_height(True)
        timeline.show_work(running=False, can_start=False)
        timeline.show_findings(findings)
        points = findings.turning_points
        self._say("" if points else tr("No mistakes were found."))
        if points:
            self._view.announce(", ".join(count.text() for count in timeline.legend.counts.values()))
        first = min(points, key=lambda point: point.cause is not Cause.MISTAKE, default=None)
        # Only if the player has not begun to look around.
        if first and game.cursor == len(game.moves):
            timeline.track.setValue(first.at)
        else:
            self.show_step()
        if not game.positions[-1].won and solver_is_installed():
            self._solver.ask(game.positions[0], self._judged_deal, SECONDS_FOR_A_LOOK)

    def _judged_deal(self) -> None:
        verdict = self._solver.searches.verdict(self._game.positions[0])
        if self._uid and verdict in (Verdict.WINNABLE, Verdict.UNWINNABLE):
            self._session.store.set_winnable(self._uid, verdict is Verdict.WINNABLE)
        if verdict is Verdict.UNWINNABLE:
            self._say(tr("This deal could never be won."))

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

    def _show_point(self, point: TurningPoint) -> None:
        played = Option((self._game.moves[point.at],), "", tr("You played"))
        if point.cause is Cause.MISTAKE:
            self.marks.show([Option(point.better, "", tr("Better")), played])
            self._notices.explain(_mistake(self._game, point), Tag(tr("Mistake"), "mistake"))
        else:
            self.marks.show([played], chosen=None)
            self._notices.explain(_bad_luck(self._game, point), Tag(tr("Bad luck"), "luck"))


def _meaning(game: Game) -> str:
    if hides_cards(game.position):
        return tr("The share of sampled layouts of the unseen cards that could be won, not your chance.")
    return tr("No card is hidden: 100% means winnable, 0% lost and 50% not sure.")


def _mistake(game: Game, point: TurningPoint) -> str:
    position = game.position
    played, better = describe(position, game.moves[point.at]), describe(position, point.better[0])
    if hides_cards(position):
        played += f" ({formatting.percent(point.share_played)})"
        better += f" ({formatting.percent(point.share_otherwise)})"
    lines = (
        (tr("Played: {move}", move=played), reason_for(game.positions, game.moves, point)),
        (tr("Better: {move}", move=better), sequel(position, point.better)),
    )
    return "\n".join(" ".join(f"{sentence}." for sentence in line if sentence) for line in lines)


def _bad_luck(game: Game, point: TurningPoint) -> str:
    played = tr("Played: {move}", move=describe(game.position, game.moves[point.at]))
    if point.share_otherwise - point.share_played < _VISIBLE_FALL:
        return f"{played}.\n" + tr("It was a fair choice, but the hidden cards lay badly.")
    before, after = map(formatting.percent, (point.share_otherwise, point.share_played))
    fall = tr(
        "The cards that came up took the prospects from {before} to {after}.", before=before, after=after
    )
    return f"{played}.\n{fall}"
