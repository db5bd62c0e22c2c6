"""A question or an error, which opens itself and is deleted once answered."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.window.widgets.dialog import Dialog
from qt_solitaire.window.widgets.layouts import column
from qt_solitaire.window.widgets.text import Text

Answer = tuple[str, Callable[[], object]]
"""A button's text, and what it does."""


class _Message(Dialog):
    def __init__(self, parent: QWidget, headline: str, detail: str) -> None:
        super().__init__("Qt Solitaire", parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAccessibleName(headline)
        self.setAccessibleDescription(detail)
        self._lines = (Text(headline, 1.25, bold=True), Text(detail))
        for line in self._lines:
            line.setMinimumWidth(1)  # A long path must not widen the dialog.

    def present(self) -> None:
        self.fill(column(*self._lines, None), 30)
        self.open()


def ask(parent: QWidget, question: str, detail: str, safe: Sequence[Answer], risky: Answer) -> Dialog:
    """Opens a question. Enter picks the first safe answer or else Cancel, never the risky one."""
    message, role = _Message(parent, question, detail), QDialogButtonBox.ButtonRole
    buttons = [message.add_button(text, role.AcceptRole, primary=True) for text, _ in safe]
    buttons.append(message.add_button(risky[0], role.DestructiveRole))
    cancel = message.add_button(tr("Cancel"), role.RejectRole, primary=not safe)
    for button, (_, act) in zip(buttons, (*safe, risky), strict=True):
        button.clicked.connect(message.accept)
        button.clicked.connect(lambda _=False, act=act: act())
    (buttons[0] if safe else cancel).setFocus()
    message.present()
    return message


def complain(parent: QWidget, headline: str, cause: str) -> None:
    message = _Message(parent, headline, cause)
    message.add_close()
    message.present()
