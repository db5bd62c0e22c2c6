"""A question or an error, which opens itself and is deleted once answered."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from qt_solitaire.window.widgets.dialog import Dialog
from qt_solitaire.window.widgets.layouts import column
from qt_solitaire.window.widgets.text import Text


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


def confirm(
    parent: QWidget,
    question: str,
    detail: str,
    accept: str,
    reject: str,
    on_accept: Callable[[], None],
    enter_accepts: bool = True,
) -> Dialog:
    message = _Message(parent, question, detail)
    no = message.add_button(reject, QDialogButtonBox.ButtonRole.RejectRole, primary=not enter_accepts)
    yes = message.add_button(accept, QDialogButtonBox.ButtonRole.AcceptRole, primary=enter_accepts)
    (yes if enter_accepts else no).setFocus()
    message.buttons.accepted.connect(message.accept)
    message.accepted.connect(on_accept)
    message.present()
    return message


def complain(parent: QWidget, headline: str, cause: str) -> None:
    message = _Message(parent, headline, cause)
    message.add_close()
    message.present()
