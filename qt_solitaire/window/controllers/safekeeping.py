"""Shows when games cannot be saved as usual, and stops a Quit that would lose something."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.store.errors import STORAGE_ERRORS
from qt_solitaire.store.files import cause_of
from qt_solitaire.window.chrome.notices import Notices
from qt_solitaire.window.controllers.dialog_launcher import DialogLauncher
from qt_solitaire.window.dialogs.opening import open_once
from qt_solitaire.window.session import Session


class Safekeeping(QObject):
    def __init__(
        self,
        session: Session,
        window: QWidget,
        notices: Notices,
        dialogs: DialogLauncher,
        quit_now: Callable[[], object],
    ) -> None:
        super().__init__(window)
        self._session, self._store, self._window = session, session.store, window
        self._notices, self._dialogs, self._quit_now = notices, dialogs, quit_now
        self._explained = ""
        session.storage_reported.connect(self._show_state)
        notices.flag.clicked.connect(self._explain)

    def may_quit(self) -> bool:
        """Whether quitting would lose nothing. If it would, asks the player, whose answer may then quit."""
        if self._dialogs.is_moving_data:
            self._ask(
                tr("Your games are still being copied."),
                tr("If you quit now, the export, import or reset stops and changes nothing."),
                lambda: self._all_is_saved() and self._quit_now(),
            )
            return False
        return self._all_is_saved()

    def _all_is_saved(self) -> bool:
        """If not, asks the player."""
        self._session.save()
        self._store.database.rescue.wait()
        if self._store.at_risk:
            self._store.flush(insist=True)
            self._session.report_storage()
        if not self._store.at_risk:
            return True
        advice = tr("Save it as a file on another disk. Import in Statistics brings it back.")
        self._ask(
            tr("What you played is not saved."),
            f"{self._store.database.trouble}\n\n{advice}",
            self._quit_now,
            (tr("Save as…"), lambda: self._save_as(then=self._quit_now)),
        )
        return False

    def _ask(
        self,
        question: str,
        detail: str,
        anyway: Callable[[], object],
        *better: tuple[str, Callable[[], object]],
    ) -> None:
        from qt_solitaire.window.dialogs.message import ask

        ask(self._window, question, detail, better, (tr("Quit anyway"), anyway))

    def _show_state(self) -> None:
        database = self._store.database
        if not database.trouble:
            self._notices.set_flag("")
        else:
            self._notices.set_flag(tr("Saved elsewhere") if database.rescue.file else tr("Not saved"))
        if self._explained not in ("", database.trouble):
            self._notices.clear(self._explained)
            self._explained = ""

    def _explain(self) -> None:
        self._explained = self._store.database.trouble
        offers = [] if self._store.database.rescue.file else [(tr("Save as…"), self._save_as)]
        self._notices.post(self._explained, self._explained, offers)

    def _save_as(self, then: Callable[[], object] = lambda: None) -> None:
        from qt_solitaire.store.exchange.export import export_unsaved
        from qt_solitaire.window.dialogs.message import complain
        from qt_solitaire.window.dialogs.statistics.tasks import export_chooser

        def write(name: str) -> None:
            try:
                export_unsaved(
                    self._store.catalogue, self._store.folders, self._store.database.unsaved, Path(name)
                )
            except STORAGE_ERRORS as error:
                complain(self._window, tr("{file} could not be saved.", file=name), cause_of(error))
            else:
                self._notices.remark(tr("Saved {file}", file=Path(name).name))
                then()

        chooser = export_chooser(self._window, "qt-solitaire-unsaved", "json")
        chooser.fileSelected.connect(write)
        open_once(chooser)
