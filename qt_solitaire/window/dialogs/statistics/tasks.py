"""Export, import, reset and the check of given-up deals, as the window starts and reports them."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from qt_solitaire import solver
from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.position import opening
from qt_solitaire.store import attempts, connections, export, figures
from qt_solitaire.store.merge import Merged, import_json
from qt_solitaire.store.store import Store
from qt_solitaire.window import formatting
from qt_solitaire.window.dialogs.statistics.jobs import Job, JobBar
from qt_solitaire.window.widgets.dialog import Dialog
from qt_solitaire.window.widgets.layouts import column
from qt_solitaire.window.widgets.text import Note, Text, title

SECONDS_FOR_A_DEAL = (0.3, 10.0)
"""Most deals take a moment. They go first, and the hard ones get a second, longer round."""
_MOST_NAMED = 5


def _left_out(refused: list[str]) -> list[str]:
    if not refused:
        return []
    lines = [tr_n("{n} game was left out:", "{n} games were left out:", len(refused)), *refused[:_MOST_NAMED]]
    if more := len(refused[_MOST_NAMED:]):
        lines.append(tr_n("and {n} other", "and {n} others", more))
    return lines


class ResetQuestion(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("Reset statistics"), parent)
        what = tr("This clears the results of every game, with the days won and the Vegas balance.")
        backup = tr("A backup is saved first. Import it to get everything back. Games in progress stay.")
        reset = self.add_cancel_and(tr("Reset"))
        self.fill(column(title(tr("Reset all statistics?")), Text(what), Note(backup), None), 28)
        cancel = next(button for button in self.buttons.buttons() if button is not reset)
        cancel.setFocus()


class Tasks(JobBar):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store

    def ask_export(self, suffix: str) -> None:
        chooser = self._file_chooser(tr("Export statistics"), suffix)
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setDefaultSuffix(suffix)
        chooser.selectFile(f"{export.FORMAT}.{suffix}")
        chooser.fileSelected.connect(lambda name: self.export_to(Path(name), suffix))
        chooser.open()

    def ask_import(self) -> None:
        chooser = self._file_chooser(tr("Import statistics"), "json")
        chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
        chooser.fileSelected.connect(lambda name: self.import_from(Path(name)))
        chooser.open()

    def ask_reset(self) -> None:
        question = ResetQuestion(self.window())
        question.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        question.accepted.connect(self._reset)
        question.open()

    def _file_chooser(self, caption: str, suffix: str) -> QFileDialog:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        chooser = QFileDialog(self.window(), caption, documents, f"{suffix.upper()} (*.{suffix})")
        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return chooser

    def export_to(self, path: Path, suffix: str) -> None:
        self._store.flush()
        write = export.export_csv if suffix == "csv" else export.export_json
        unsaved = self._store.unsaved_results()
        self.start(
            tr("Exporting…"),
            lambda job: write(self._store.folders, path, job.progress, unsaved),
            lambda count: tr_n(
                "Exported {n} game to {file}.", "Exported {n} games to {file}.", count, file=path
            ),
            lambda cause: tr("Could not export to {file}: {cause}", file=path, cause=cause),
        )

    def import_from(self, path: Path) -> None:
        def work(job: Job) -> Merged:
            with self._store.database.expecting_lock():
                return import_json(self._store.folders, path, job.progress)

        def done(merged: Merged) -> str:
            self._store.results_rewritten()
            text = tr(
                "Games imported: {added}. Already here: {known}.",
                added=formatting.number(merged.added),
                known=formatting.number(merged.known),
            )
            return "\n".join([text, *_left_out(merged.refused)])

        self._store.flush()
        self.start(
            tr("Checking and importing…"),
            work,
            done,
            lambda cause: tr("Nothing was imported from {file}: {cause}", file=path.name, cause=cause),
        )

    def _reset(self) -> None:
        def work(job: Job) -> Path:
            with self._store.database.expecting_lock():
                return export.reset(self._store.folders, job.progress)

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
            return tr_n("{n} deal could not be decided.", "{n} deals could not be decided.", undecided)

        uids = self._store.database.read(lambda db: figures.unchecked(db, game))
        self.start(
            tr_n("Checking {n} deal…", "Checking {n} deals…", len(uids)),
            partial(self._solve, uids),
            done,
            lambda cause: tr("The deals could not be checked: {cause}", cause=cause),
        )

    def _solve(self, uids: list[str], job: Job) -> int:
        """On the worker. Each verdict is stored as it comes; returns how many deals are left without."""
        left, done = dict.fromkeys(uids), 0
        for round_number, seconds in enumerate(SECONDS_FOR_A_DEAL, 1):
            for uid in list(left):
                job.progress(done, len(uids) * len(SECONDS_FOR_A_DEAL))
                done += 1
                record = connections.read(self._store.folders.database, partial(attempts.record_of, uid=uid))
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
