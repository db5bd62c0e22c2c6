"""Questions and errors. None runs an event loop of its own, and none reads its text as markup."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from qt_solitaire.i18n import tr


def _box(parent: QWidget, icon: QMessageBox.Icon, headline: str, detail: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setIcon(icon)
    box.setWindowTitle("Qt Solitaire")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{headline}\n\n{detail}")
    return box


def confirm(
    parent: QWidget, question: str, detail: str, accept: str, reject: str, on_accept: Callable[[], None]
) -> None:
    box = _box(parent, QMessageBox.Icon.NoIcon, question, detail)
    yes = box.addButton(accept, QMessageBox.ButtonRole.AcceptRole)
    yes.clicked.connect(on_accept)
    box.setEscapeButton(box.addButton(reject, QMessageBox.ButtonRole.RejectRole))
    box.setDefaultButton(yes)
    box.open()


def complain(parent: QWidget, headline: str, cause: str) -> None:
    box = _box(parent, QMessageBox.Icon.Warning, headline, cause)
    box.addButton(tr("Close"), QMessageBox.ButtonRole.RejectRole)
    box.open()
