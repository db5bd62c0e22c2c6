"""The Coach menu's choice between hints that know the hidden cards and hints that do not."""

from PySide6.QtGui import QActionGroup

from qt_solitaire.solver import available as solver_is_installed
from qt_solitaire.window.actions import Actions
from qt_solitaire.window.session import Session


class HintChoice(QActionGroup):
    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__(session)
        self._session = session
        self._winning, self._fair = (
            self.addAction(actions[name]) for name in ("winning_hints", "fair_hints")
        )
        # Wait until the menu opens, because checking for the solver loads it.
        actions.menu_with("hint").aboutToShow.connect(self._show)

    def _show(self) -> None:
        able = solver_is_installed()
        self._winning.setEnabled(able)
        (self._winning if able and not self._session.settings.fair_hints_only else self._fair).setChecked(
            True
        )
