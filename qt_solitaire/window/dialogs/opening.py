"""Shows dialogs without blocking."""

from PySide6.QtWidgets import QDialog


def open_once(dialog: QDialog) -> None:
    """Opens a window-modal dialog without blocking, or raises the same dialog if it is already open."""
    from qt_solitaire.window.widgets.dialog import open_twin

    if twin := open_twin(dialog):
        dialog.deleteLater()
        bring_up(twin)
    else:
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()


def bring_up(dialog: QDialog) -> None:
    dialog.show()
    dialog.raise_()
    dialog.activateWindow()
