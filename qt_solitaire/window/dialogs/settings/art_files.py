"""Asks for a deck or a picture, and says on the page why one cannot be used."""

from collections.abc import Callable

from PySide6.QtCore import QDir, QStandardPaths, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.table.art.errors import ArtError
from qt_solitaire.window.widgets.layouts import Scroller
from qt_solitaire.window.widgets.text import Problem

_Place = QStandardPaths.StandardLocation


def loads(load: Callable[[], object], page: Scroller, problem: Problem) -> bool:
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        load()
    except ArtError as error:
        problem.say(str(error))
        page.reveal(problem)
        return False
    finally:
        QGuiApplication.restoreOverrideCursor()
    problem.say("")
    return True


def ask_for_deck(page: QWidget, take: Callable[[str], None]) -> None:
    _ask(page, tr("Choose a deck"), _Place.HomeLocation, tr("KDE and GNOME decks") + " (*.svg *.svgz)", take)


def ask_for_picture(page: QWidget, take: Callable[[str], None]) -> None:
    kinds = tr("Pictures") + " (*.png *.jpg *.jpeg *.webp *.gif *.bmp *.tif *.tiff)"
    _ask(page, tr("Choose a picture"), _Place.PicturesLocation, kinds, take)


def _ask(page: QWidget, title: str, start: _Place, kinds: str, take: Callable[[str], None]) -> None:
    dialog = QFileDialog(page, title, QStandardPaths.writableLocation(start))
    dialog.setNameFilters([kinds, tr("All files") + " (*)"])
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setLabelText(QFileDialog.DialogLabel.Accept, tr("Choose"))
    dialog.setLabelText(QFileDialog.DialogLabel.Reject, tr("Cancel"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: take(QDir.toNativeSeparators(name)))
    dialog.open()
