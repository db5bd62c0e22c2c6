"""The buttons that filter and sort the library. Where they do not all fit, one holds all their menus."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QActionGroup, QKeyEvent, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QMenu, QSizePolicy, QWidget

from qt_solitaire.i18n import tr
from qt_solitaire.window import formatting
from qt_solitaire.window.dialogs.library.facets import Facet
from qt_solitaire.window.dialogs.library.listing import BY_NAME
from qt_solitaire.window.widgets.buttons import PopupMenu
from qt_solitaire.window.widgets.layouts import row
from qt_solitaire.window.widgets.style import RING, colours, draw_box, draw_focus, em, inset, smooth_painter

_ORDER = "order"


class _Chip(QAbstractButton):
    """A pill that opens a menu. It paints itself, as seven style sheets would delay the first frame."""

    def __init__(self, fill_menu: Callable[[QMenu], None]) -> None:
        super().__init__()
        self._fill_menu, self._is_set = fill_menu, False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._open)

    def say(self, text: str, spoken: str, is_set: bool) -> None:
        self._is_set = is_set
        self.setText(text)
        self.setAccessibleName(spoken)

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self.text()) + em(self, 2.5)
        return QSize(width + 2 * RING, em(self, 1) + 14 + 2 * RING)

    def _open(self) -> None:
        menu = PopupMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._fill_menu(menu)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
        menu.setActiveAction(next((action for action in menu.actions() if action.isChecked()), None))  # type: ignore[arg-type]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, area, unit = colours(self), inset(QRectF(self.rect()), RING), em(self, 1)
        ink = scheme.accent_text if self._is_set else scheme.text
        fill = scheme.accent if self._is_set else scheme.control if self.underMouse() else scheme.panel
        tip = QPointF(area.right() - 0.95 * unit, area.center().y() + 0.15 * unit)
        with smooth_painter(self) as painter:
            draw_box(painter, area, fill, None if self._is_set else scheme.edge, area.height() / 2)
            painter.setPen(QPen(ink, unit / 10, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawText(area.adjusted(0.8 * unit, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, self.text())
            painter.drawPolyline([tip + QPointF(side, -abs(side)) * unit / 4 for side in (-1, 0, 1)])
            draw_focus(painter, self, area.height() / 2)


class FilterBar(QWidget):
    changed = Signal()

    def __init__(self, facets: Mapping[str, Facet]) -> None:
        super().__init__()
        self._chosen: dict[str, int | str] = {}
        """What differs from the usual: a level for a facet, and the order."""
        self._room = 0
        self.chips = {name: _Chip(partial(self._list_choices, name)) for name in (*facets, _ORDER)}
        self.all_in_one = _Chip(self._list_menus)
        self.setLayout(row(*self.chips.values(), self.all_in_one, gap=0))
        self.offer(facets)

    @property
    def levels(self) -> dict[str, int]:
        return {name: level for name, level in self._chosen.items() if isinstance(level, int)}

    @property
    def order(self) -> str:
        return str(self._chosen.get(_ORDER, ""))

    def offer(self, facets: Mapping[str, Facet]) -> None:
        """Drops every choice, and does not signal it."""
        self._names = {name: facet.name for name, facet in facets.items()} | {_ORDER: tr("Sort")}
        self._choices: dict[str, dict[int | str, str]] = {
            name: {"": tr("Any")} | dict[int | str, str](enumerate(facet.labels))
            for name, facet in facets.items()
        }
        by_facet = {name: facet.name for name, facet in facets.items()}
        self._choices[_ORDER] = {"": tr("Usual order"), BY_NAME: tr("Name"), **by_facet}  # type: ignore[dict-item]
        self._chosen.clear()
        self._show_choices()

    def minimumSizeHint(self) -> QSize:
        """The buttons that show must not keep the dialog from getting narrower."""
        return self.all_in_one.sizeHint()

    def fit(self, room: int) -> None:
        self._room = room
        is_narrow = sum(chip.sizeHint().width() for chip in self.chips.values()) > room
        self.all_in_one.setVisible(is_narrow)
        if is_narrow and self.window().focusWidget() in self.chips.values():
            self.all_in_one.setFocus()
        for chip in self.chips.values():
            chip.setVisible(not is_narrow)

    def choose(self, name: str, choice: int | str) -> None:
        self._chosen = {each: kept for each, kept in (self._chosen | {name: choice}).items() if kept != ""}
        self._show_choices()
        self.changed.emit()

    def clear(self) -> None:
        if self._chosen:
            self._chosen.clear()
            self.choose(_ORDER, "")

    def _label(self, name: str) -> str:
        if name not in self._chosen:
            return self._names[name]
        return tr(
            "{setting}: {value}", setting=self._names[name], value=self._choices[name][self._chosen[name]]
        )

    def _show_choices(self) -> None:
        for name, chip in self.chips.items():
            is_level = name in self.levels
            text = self._choices[name][self._chosen[name]] if is_level else self._label(name)
            chip.say(text, self._label(name), name in self._chosen)
        text = tr("Filter and sort") + (f" · {formatting.number(len(self._chosen))}" if self._chosen else "")
        self.all_in_one.say(
            text, ", ".join((tr("Filter and sort"), *map(self._label, self._chosen))), bool(self._chosen)
        )
        self.fit(self._room)

    def _list_choices(self, name: str, menu: QMenu) -> None:
        group = QActionGroup(menu)
        for choice, label in self._choices[name].items():
            action = group.addAction(menu.addAction(label))
            action.setCheckable(True)
            action.setChecked(choice == self._chosen.get(name, ""))
            action.triggered.connect(partial(self.choose, name, choice))

    def _list_menus(self, menu: QMenu) -> None:
        for name in self._choices:
            if name == _ORDER:
                menu.addSeparator()
            self._list_choices(name, menu.addMenu(self._label(name)))
        if self._chosen:
            menu.addSeparator()
            menu.addAction(tr("Show all games")).triggered.connect(self.clear)
