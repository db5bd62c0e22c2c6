"""The frame that the dialogs share, and the list of pages that two of them have."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QLayout,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QStackedWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from qt_solitaire.i18n import tr
from qt_solitaire.table.art.contrast import mix
from qt_solitaire.table.art.icons import icon
from qt_solitaire.table.art.paper import rounded
from qt_solitaire.window.widgets.buttons import Button
from qt_solitaire.window.widgets.layouts import Scroller, column
from qt_solitaire.window.widgets.style import RADIUS, colours, draw_box, em, inset, is_dark, smooth_painter

Page = tuple[str, str, Callable[[], QWidget]]
"""A title, an icon's name and what builds the page."""

_WINDOW_FRAME = QSize(16, 48)
_MARGIN = 16
_RAIL_PADDING = 5
_ICON = Qt.ItemDataRole.UserRole


def open_twin(dialog: QDialog) -> QDialog | None:
    """The same dialog, if it is open already anywhere in the program."""

    def kind(each: QWidget) -> object:
        return type(each), each.windowTitle(), each.accessibleName()

    others = (each for each in QApplication.topLevelWidgets() if each is not dialog and each.isVisible())
    return next((each for each in others if isinstance(each, QDialog) and kind(each) == kind(dialog)), None)


class Dialog(QDialog):
    def __init__(self, title: str, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._primary: Button | None = None
        self.buttons = QDialogButtonBox()
        self.buttons.rejected.connect(self.reject)

    def open(self) -> None:
        """Opens the dialog, closing any open copy of it, whose message is out of date."""
        if twin := open_twin(self):
            twin.reject()
        super().open()

    def add_button(self, text: str, role: QDialogButtonBox.ButtonRole, primary: bool = False) -> Button:
        button = Button(text, primary)
        self.buttons.addButton(button, role)
        if primary:
            self._primary = button
        return button

    def add_close(self) -> None:
        self.add_button(tr("Close"), QDialogButtonBox.ButtonRole.RejectRole, primary=True)

    def add_cancel_and(self, text: str) -> Button:
        self.add_button(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        self.buttons.accepted.connect(self.accept)
        return self.add_button(text, QDialogButtonBox.ButtonRole.AcceptRole, primary=True)

    def fill(self, body: QLayout | Scroller, width: float, height: float | None = None) -> None:
        """Lays the dialog out. Sizes are in lines of text, capped by the screen; no height means to fit."""
        box = column(body, self.buttons, margin=_MARGIN, grow=body)
        self.setLayout(box)
        if self._primary:
            self._primary.setDefault(True)  # Works only once the button is in the dialog.
        room = self.screen().availableSize() - _WINDOW_FRAME
        across = min(em(self, width), room.width())
        margins = 2 * _MARGIN
        content = body.content if isinstance(body, Scroller) else body
        footer = box.spacing() + self.buttons.sizeHint().height()
        down = em(self, height) if height else content.heightForWidth(across - margins) + footer + margins
        self.resize(across, min(down, room.height()))


class _Rail(NamedTuple):
    """The colours of the list of pages, which lies on a strip of the table's cloth."""

    ground: QColor
    text: QColor
    chosen: QColor
    chosen_text: QColor


def _rail(widget: QWidget) -> _Rail:
    scheme = colours(widget)
    if is_dark(widget.palette()):
        return _Rail(widget.palette().base().color(), scheme.text, scheme.accent, scheme.accent_text)
    return _Rail(scheme.accent, scheme.accent_text, scheme.panel, scheme.accent)


class _PageEntry(QStyledItemDelegate):
    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        width = self._view.fontMetrics().horizontalAdvance(index.data())
        return QSize(width + em(self._view, 3) + 2 * _RAIL_PADDING, em(self._view, 1) + 22)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        view, rail = self._view, _rail(self._view)
        area = QRectF(option.rect).adjusted(_RAIL_PADDING, _RAIL_PADDING, -_RAIL_PADDING, 0)
        chosen = index.row() == view.currentRow()
        ink = rail.chosen_text if chosen else rail.text
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if chosen or option.state & QStyle.StateFlag.State_MouseOver:
            draw_box(painter, area, rail.chosen if chosen else mix(rail.ground, rail.text, 0.1), radius=6)
        if chosen and view.hasFocus() and option.state & QStyle.StateFlag.State_KeyboardFocusChange:
            draw_box(painter, inset(area, 2), None, ink, radius=4, weight=2)
        side = em(view, 1.2)
        square = QRect(_RAIL_PADDING + em(view, 0.6), round(area.center().y() - side / 2), side, side)
        icon(index.data(_ICON), ink).paint(painter, square)
        painter.setPen(ink)
        painter.drawText(area.adjusted(em(view, 2.2), 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, index.data())
        painter.restore()


class PageList(QListWidget):
    """Chooses what `pages` shows. A page is built when it is first asked for."""

    def __init__(self, name: str, entries: list[Page]) -> None:
        super().__init__()
        self.pages = QStackedWidget()
        self._builders = [build for _, _, build in entries]
        self._built: dict[int, QWidget] = {}
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setItemDelegate(_PageEntry(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        for title, icon_name, _ in entries:
            QListWidgetItem(title, self).setData(_ICON, icon_name)
        self.currentRowChanged.connect(self._show)

    def sizeHint(self) -> QSize:
        return QSize(max(self.sizeHintForColumn(0), em(self, 8)), em(self, 4))

    def paintEvent(self, event: QPaintEvent) -> None:
        area, ground = QRectF(self.viewport().rect()), _rail(self).ground
        light = QLinearGradient(area.topLeft(), area.bottomLeft())
        light.setStops([(0, ground), (1, mix(ground, QColor("black"), 0.35))])
        with smooth_painter(self.viewport()) as painter:
            painter.fillPath(rounded(area, RADIUS), light)
            if is_dark(self.palette()):
                draw_box(painter, area, None, colours(self).line)
        super().paintEvent(event)

    def rebuild(self) -> None:
        for page in self._built.values():
            self.pages.removeWidget(page)
            page.deleteLater()
        self._built.clear()
        self._show(self.currentRow())

    def _show(self, row: int) -> None:
        if row not in self._built:
            page = self._built[row] = self._builders[row]()
            self.pages.addWidget(page)
            # In the tab order, Qt would put a page that is built late after the dialog's buttons.
            previous: QWidget = self
            for widget in (page, *page.findChildren(QWidget)):
                if widget.focusPolicy() != Qt.FocusPolicy.NoFocus and widget.window() is self.window():
                    QWidget.setTabOrder(previous, widget)
                    previous = widget
        self.pages.setCurrentWidget(self._built[row])
