"""The felt, the layout and what the table shows."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QDialogButtonBox

from qt_solitaire.i18n import tr
from qt_solitaire.table.art.felt import TABLES, paint_felt, table_palette
from qt_solitaire.window.dialogs.settings.form import Form
from qt_solitaire.window.dialogs.settings.swatches import OWN, Swatches
from qt_solitaire.window.widgets.buttons import Button
from qt_solitaire.window.widgets.layouts import Scroller, column, section


class TablePage(Scroller):
    def __init__(self, form: Form) -> None:
        self._form = form
        labels = {name: tr(table.label) for name, table in TABLES.items()} | {OWN: tr("My colour")}
        tables = Swatches(form, "table", tr("Table colour"), labels, paint_felt, QSize(84, 44))
        other = Button(tr("Another colour…"))
        speeds = [("off", tr("Off")), ("slow", tr("Slow")), ("normal", tr("Normal")), ("fast", tr("Fast"))]
        themes = [("system", tr("Same as the system")), ("light", tr("Light")), ("dark", tr("Dark"))]
        display = section(
            tr("Display"),
            form.choices("theme", tr("Menus and dialogs"), themes),
            form.choices("animation", tr("Animation"), speeds),
            form.switch(
                "left_handed", tr("Left-handed layout"), tr("The stock and the foundations change sides.")
            ),
            form.switch("show_score", tr("Show the score")),
            form.switch("show_clock", tr("Show the clock")),
        )
        super().__init__(column(section(tr("Table colour"), tables, other, gap=6), display, None, gap=14))
        other.clicked.connect(self._ask_for_colour)

    def _ask_for_colour(self) -> None:
        before = self._form.settings.table
        dialog = QColorDialog(table_palette(before).base, self)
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
