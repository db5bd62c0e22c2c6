"""The felt, the layout and what the table shows."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QDialogButtonBox

from qt_solitaire.i18n import tr
from qt_solitaire.store.settings import Settings
from qt_solitaire.table.art.felt import TABLES
from qt_solitaire.window.dialogs.settings.art_files import ask_for_picture, loads
from qt_solitaire.window.dialogs.settings.form import Form
from qt_solitaire.window.dialogs.settings.preview import Art
from qt_solitaire.window.dialogs.settings.swatches import COLOUR, PICTURE, Swatches
from qt_solitaire.window.widgets.buttons import Button
from qt_solitaire.window.widgets.layouts import Flow, Scroller, column, section
from qt_solitaire.window.widgets.text import Problem


class TablePage(Scroller):
    def __init__(self, form: Form, art: Art) -> None:
        self._form, self._art = form, art
        self._table_shown, self._problem = "", Problem()
        labels = {name: tr(table.label) for name, table in TABLES.items()}
        labels |= {COLOUR: tr("My colour"), PICTURE: tr("My picture")}
        tables = Swatches(form, "table", tr("Table"), labels, art.shown_table, QSize(84, 44))
        other, picture = Button(tr("Another colour…")), Button(tr("Use my own picture…"))
        own = Flow(gap=4)
        own.add(other)
        own.add(picture)
        speeds = [("off", tr("Off")), ("slow", tr("Slow")), ("normal", tr("Normal")), ("fast", tr("Fast"))]
        themes = [("system", tr("Same as the system")), ("light", tr("Light")), ("dark", tr("Dark"))]
        display = section(
            tr("Display"),
            form.choices("theme", tr("Menus and windows"), themes),
            form.choices("animation", tr("Animation"), speeds),
            form.switch(
                "left_handed", tr("Left-handed layout"), tr("Swaps the piles on the left and the right.")
            ),
            form.switch("show_score", tr("Show the score")),
            form.switch("show_clock", tr("Show the clock")),
        )
        cloth = section(tr("Table"), tables, own, self._problem, gap=6)
        super().__init__(column(cloth, display, None, gap=14))
        other.clicked.connect(self._ask_for_colour)
        picture.clicked.connect(lambda: ask_for_picture(self, self._choose_picture))
        form.follow(self._follow)

    def _follow(self, settings: Settings) -> None:
        """Reloads the table's picture, to report one that has gone missing since it was chosen."""
        if settings.table != self._table_shown:
            self._table_shown = settings.table
            self._loads(settings.table)

    def _loads(self, table: str) -> bool:
        return loads(lambda: self._art.read_table(table), self, self._problem)

    def _choose_picture(self, path: str) -> None:
        if self._loads(path):
            self._form.change(table=path)

    def _ask_for_colour(self) -> None:
        before = self._form.settings.table
        start = QColor(TABLES[before].colour if before in TABLES else before)
        dialog = QColorDialog(start if start.isValid() else QColor(TABLES[Settings.table].colour), self)
        dialog.setWindowTitle(tr("Table colour"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.currentColorChanged.connect(self._take_colour)
        dialog.colorSelected.connect(self._take_colour)
        dialog.rejected.connect(lambda: self._form.change(table=before))
        dialog.open()
        for box in dialog.findChildren(QDialogButtonBox):
            box.button(QDialogButtonBox.StandardButton.Ok).setText(tr("Choose"))
            box.button(QDialogButtonBox.StandardButton.Cancel).setText(tr("Cancel"))

    def _take_colour(self, colour: QColor) -> None:
        self._form.change(table=colour.name())
