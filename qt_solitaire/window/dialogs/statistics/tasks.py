"""Export, import, reset, the check of given-up deals and reviews, as the window starts and reports them."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QStandardPaths, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from qt_solitaire import solver
from qt_solitaire.coach import review
from qt_solitaire.coach.ranked_moves import Coach
from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.play.game import Game
from qt_solitaire.records.record import Record
from qt_solitaire.rules.position import opening
from qt_solitaire.store.database import connections
from qt_solitaire.store.database.database import Reader
from qt_solitaire.store.exchange import export
from qt_solitaire.store.exchange.importing import Imported, import_json
from qt_solitaire.store.results import attempts, figures
from qt_solitaire.store.store import Store
from qt_solitaire.window import formatting
from qt_solitaire.window.coach.kept_findings import keep
from qt_solitaire.window.dialogs.message import ask
from qt_solitaire.window.dialogs.statistics.jobs import Job, JobBar

SECONDS_FOR_A_DEAL = (0.3, 10.0)
"""The solver's time limit in each round. Most deals take a moment, and only the rest get the second."""
_MOST_NAMED = 5


def _left_out(refused: list[str]) -> list[str]:
    if not refused:
        return []
    lines = [tr("Left out:"), *refused[:_MOST_NAMED]]
    if more := len(refused[_MOST_NAMED:]):
        lines.append(tr_n("and {n} other", "and {n} others", more))
    return lines


def _file_chooser(parent: QWidget, caption: str, suffix: str) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    chooser = QFileDialog(parent, caption, documents, f"{suffix.upper()} (*.{suffix})")
    chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return chooser


def export_chooser(parent: QWidget, name: str, suffix: str) -> QFileDialog:
    chooser = _file_chooser(parent, tr("Export games"), suffix)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix(suffix)
    chooser.selectFile(f"{name}.{suffix}")
    return chooser


class Tasks(JobBar):
    imported = Signal(object)
    reviewed = Signal()
    """One more game's review is stored."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._is_checking = False
        self.busy_changed.connect(self._forget_kind)

    @property
    def is_moving_data(self) -> bool:
        """Whether an export, import or reset is running. Unlike the coach's work, it is lost if stopped."""
        return self.busy and not self._is_checking

    def ask_export(self, suffix: str) -> None:
        chooser = export_chooser(self.window(), export.FORMAT, suffix)
        chooser.fileSelected.connect(lambda name: self.export_to(Path(name), suffix))
        chooser.open()

    def ask_import(self) -> None:
        chooser = _file_chooser(self.window(), tr("Import games and settings"), "json")
        chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
        chooser.fileSelected.connect(lambda name: self.import_from(Path(name)))
        chooser.open()

    def ask_reset(self) -> None:
        what = tr("This clears the results of every game, with the days won and the Vegas balance.")
        what += " " + tr("It also clears your challenges, puzzles and practice.")
        backup = tr("A backup is saved first. Import it to get everything back. Games in progress stay.")
        ask(self.window(), tr("Reset all statistics?"), f"{what}\n\n{backup}", [], (tr("Reset"), self._reset))

    def export_to(self, path: Path, suffix: str) -> None:
        store = self._store
        store.flush()
        read: Reader[Any] = store.database.reader()
        folders, settings = store.folders, store.settings

        def work(job: Job) -> int:
            if suffix == "csv":
                return export.export_csv(folders, read, path, job.progress)
            return export.export_json(folders, read, path, job.progress, settings)

        def done(count: int) -> str:
            text = tr_n("Exported {n} game to {file}.", "Exported {n} games to {file}.", count, file=path)
            return text if suffix == "csv" else f"{text} " + tr("Your settings are in it too.")

        self.start(
            tr("Exporting…"),
            work,
            done,
            lambda cause: tr("Could not export to {file}: {cause}", file=path, cause=cause),
        )

    def import_from(self, path: Path) -> None:
        def work(job: Job) -> Imported:
            with self._store.database.file.own_lock():
                return import_json(self._store.catalogue, self._store.folders, path, job.progress)

        def done(imported: Imported) -> str:
            self._store.results_rewritten()
            settings_before = self._store.settings
            self.imported.emit(imported)
            lines = [
                tr(
                    "Games imported: {added}. Already here: {known}.",
                    added=formatting.number(imported.added + imported.unfinished),
                    known=formatting.number(imported.known),
                )
            ]
            if count := imported.unfinished:
                lines.append(
                    tr_n(
                        "{n} is unfinished, and History lists it.",
                        "{n} are unfinished, and History lists them.",
                        count,
                    )
                )
            if count := imported.exercises:
                lines.append(
                    tr(
                        "Challenges, puzzles and practice imported: {number}.",
                        number=formatting.number(count),
                    )
                )
            if imported.settings_over(settings_before) != settings_before:
                lines.append(tr("The settings came along, except those that you had changed here."))
            return "\n".join([" ".join(lines), *_left_out(imported.left_out)])

        self._store.flush()
        self.start(
            tr("Checking and importing…"),
            work,
            done,
            lambda cause: tr("Nothing was imported from {file}: {cause}", file=path.name, cause=cause),
        )

    def _reset(self) -> None:
        def work(job: Job) -> Path:
            with self._store.database.file.own_lock():
                return export.reset(self._store.catalogue, self._store.folders, job.progress)

        def done(backup: Path) -> str:
            self._store.results_rewritten()
            return tr("The statistics are reset. To get them back, import {file}.", file=backup)

        self._store.flush()
        self.start(
            tr("Saving a backup…"),
            work,
            done,
            lambda cause: tr("Nothing was reset: {cause}", cause=cause),
        )

    def check_deals(self, game: str | None) -> None:
        def done(undecided: int) -> str:
            if not undecided:
                return tr("Every deal is checked.")
            return tr_n(
                "The coach is not sure about {n} deal.", "The coach is not sure about {n} deals.", undecided
            )

        uids = self._store.database.read(lambda db: figures.unchecked(db, game))
        self.start(
            tr_n("Checking {n} deal…", "Checking {n} deals…", len(uids)),
            partial(self._solve, uids),
            done,
            lambda cause: tr("The deals could not be checked: {cause}", cause=cause),
        )
        self._is_checking = True

    def review_games(self, uids: list[str]) -> None:
        self.start(
            tr_n("Reviewing {n} game…", "Reviewing {n} games…", len(uids)),
            partial(self._review, uids),
            lambda count: tr_n("Reviewed {n} game.", "Reviewed {n} games.", count),
            lambda cause: tr("The games could not be reviewed: {cause}", cause=cause),
        )
        self._is_checking = True

    def _review(self, uids: list[str], job: Job) -> int:
        """Reviews the games on the worker, storing each review at once. Returns how many it reviewed."""
        reviewed = 0

        def report(before: int, share: float, *_: object) -> None:
            job.progress(before + share, len(uids))

        for before, uid in enumerate(uids):
            if record := self._record_of(uid):
                game, coach = Game(*record), Coach()
                coach.rollouts.cancel = job.cancel
                findings = review.review(coach, game.positions, game.moves, partial(report, before))
                report(before, 1)  # Stops here if it was cancelled, so half a review is never stored.
                job.errand.emit(partial(keep, self._store, uid, game, findings))
                job.errand.emit(self.reviewed.emit)
                reviewed += 1
        return reviewed

    def _record_of(self, uid: str) -> Record | None:
        store = self._store
        return connections.read(store.catalogue, store.folders.database, partial(attempts.record_of, uid=uid))

    def _forget_kind(self) -> None:
        self._is_checking = False

    def _solve(self, uids: list[str], job: Job) -> int:
        """Solves the deals on the worker, storing each verdict at once. Returns how many stay undecided."""
        left, done = dict.fromkeys(uids), 0
        for round_number, seconds in enumerate(SECONDS_FOR_A_DEAL, 1):
            for uid in list(left):
                job.progress(done, len(uids) * len(SECONDS_FOR_A_DEAL))
                done += 1
                record = self._record_of(uid)
                if record is None:
                    continue
                verdict = solver.solve(
                    opening(record.rules, record.deal), seconds, cancel=job.cancel, shorten=False
                ).verdict
                if verdict is not solver.Verdict.UNKNOWN:
                    job.errand.emit(
                        partial(self._store.set_winnable, uid, verdict is solver.Verdict.WINNABLE)
                    )
                    del left[uid]
                    done += len(SECONDS_FOR_A_DEAL) - round_number
        job.progress(1, 1)
        return len(left)
